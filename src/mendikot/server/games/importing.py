"""Taking in an export. A child process checks a long one, since years of deals would hold the GIL for many seconds."""

import asyncio
import pickle
import subprocess
import sys
from http import HTTPStatus
from tempfile import TemporaryFile
from typing import IO

from starlette.requests import Request

from ...records.decoding import MOST_BYTES, MOST_MEBIBYTES
from ...rules import MendikotError
from ...store.importing import keep_imported
from ...store.store import Store
from ...tables.refused import RefusedError
from ..bodies import chunks_of, cut_off
from ..children import run_child
from ..limits import Rate, address_of
from .checking import CheckedExport, checked_export
from .wire import GamesImported

_COMMAND = [sys.executable, "-P", "-c", "from mendikot.server.games.checking import main; main()"]
_SHORT_BYTES = 64 * 1024  # a hundred deals, which are checked sooner than a child could start
_one_at_a_time = asyncio.Lock()
"""A check of the largest file takes a core and some hundreds of megabytes."""


async def import_games(request: Request, store: Store, browser: str, allowance: Rate) -> GamesImported:
    """Add all that is new in the request's body, or nothing. If anything is, its KiB count against `allowance`."""
    with TemporaryFile() as upload:
        async for chunk in chunks_of(request, MOST_BYTES, _too_large):
            upload.write(chunk)
        size = upload.tell()
        upload.seek(0)
        async with _one_at_a_time:
            if await request.is_disconnected():
                raise cut_off()
            # In turn, or many that were sent together would all pass.
            allowance.check(address_of(request))
            is_short = size <= _SHORT_BYTES
            checked = await (asyncio.to_thread(checked_export, upload.read()) if is_short else _checked_apart(upload))
            matches, deals = await keep_imported(store, browser, checked.matches)
            if deals:
                allowance.spend(address_of(request), size / 1024)
    return {"matches": matches, "deals": deals, "lessons": checked.lessons}


def _too_large() -> RefusedError:
    sentence = f"An export can be at most {MOST_MEBIBYTES} MiB."
    return RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "export-too-large", sentence, most=MOST_MEBIBYTES)


async def _checked_apart(upload: IO[bytes]) -> CheckedExport:
    with TemporaryFile() as answers:
        # Its own words are dropped, since a traceback could quote a hand or a name.
        if status := await run_child(_COMMAND, niceness=5, stdin=upload, stdout=answers, stderr=subprocess.DEVNULL):
            raise subprocess.CalledProcessError(status, _COMMAND)
        answers.seek(0)
        matches = []
        while not isinstance(answer := pickle.load(answers), str):
            if isinstance(answer, MendikotError):
                raise answer
            matches.append(answer)
            await asyncio.sleep(0)
    return CheckedExport(matches, answer)
