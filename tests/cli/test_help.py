"""Each command's help, on a terminal of 80 columns."""

import re

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from mendikot.cli import app

GROUP = get_command(app)


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("name", ["", *GROUP.commands])
def test_help_is_whole_fits_and_shows_no_python_type(name):
    shown = CliRunner().invoke(app, [*name.split(), "--help"], env={"COLUMNS": "80"}, terminal_width=78).output
    assert max(map(len, shown.splitlines())) <= 80
    assert not re.search(r"<\w|…|[a-z]\.\.\.", shown)
    command = GROUP.commands.get(name, GROUP)
    for parameter in command.params:
        if parameter.param_type_name == "argument":
            assert parameter.metavar in command.help
        else:
            assert squeezed(parameter.help) in squeezed(shown)
