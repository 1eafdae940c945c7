"""`mendikot bot`: a computer player for other programs."""

import errno
import io
import os
import sys
from typing import Annotated, cast

import typer

from .refusal import INTERRUPTED, refuse


def bot(
    level: Annotated[str, typer.Argument(metavar="LEVEL", hidden=True)],
    think_ms: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=0, help="Search for at most N milliseconds a move. easy and medium answer at once."
        ),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help="Always give the same answer to the same view: search by work, not time."),
    ] = None,
) -> None:
    """Be a computer player for another program.

    LEVEL is easy, medium, hard or expert.

    Reads one seat's view a line, as JSON, and writes one action a line, such as 'TH' or 'ask', until the input ends.

    A view that cannot be answered gets one line on standard error, and exit status 1.
    """
    from ..bots import create_bot
    from ..bots.protocol import answer_views
    from ..rules import MendikotError

    if sys.stdin is None or sys.stdout is None:
        refuse("A bot needs standard input and standard output, and one of them is closed.")
    try:
        player = create_bot(level, seed=seed, think_ms=think_ms)
        answer_views(player, cast(io.BufferedReader, sys.stdin.buffer), sys.stdout.buffer)
    except MendikotError as error:
        refuse(str(error))
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    except OSError as error:
        # Python flushes once more as it exits, and would complain of the unwritten action then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a pipe that nobody reads as an invalid argument.
        if not isinstance(error, ConnectionError) and error.errno != errno.EINVAL:
            refuse(f"The bot could not read a view or write its action: {error.strerror or error}.")
