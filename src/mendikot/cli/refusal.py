"""How a command says no."""

from typing import NoReturn

import typer

INTERRUPTED = 130
"""The exit status after Ctrl-C, as shells have it."""


def refuse(sentence: str) -> NoReturn:
    """Say why on standard error, and exit with status 1."""
    typer.echo(sentence, err=True)
    raise typer.Exit(1)
