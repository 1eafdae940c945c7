"""Taking in an export. A child process checks a long one, since years of deals would hold the GIL for many seconds."""

import asyncio
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from http import HTTPStatus
from tempfile import TemporaryFile
from typing import IO

from starlette.requests import ClientDisconnect, Request

from ...records.decoding import MOST_BYTES, MOST_MEBIBYTES
from ...rules import MalformedError, MendikotError
from ...store.keeping import keep_imported
from ...store.store import Store
from ...tables.refused import RefusedError
from .checking import CheckedExport, checked_export
from .wire import GamesImported

_COMMAND = [sys.executable, "-P", "-c", "from mendikot.server.games.checking import main; main()"]
_SHORT_BYTES = 64 * 1024  # a hundred deals, which are checked sooner than a child could start
_one_at_a_time = asyncio.Lock()
"""A check of the largest file takes a core and some hundreds of megabytes."""


async def import_games(request: Request, store: Store, browser: str) -> GamesImported:
    """Add all that is new in the request's body, or nothing."""
    with TemporaryFile() as upload:
        is_short = await _receive(request, upload) <= _SHORT_BYTES
        async with _one_at_a_time:
            if await request.is_disconnected():
                raise _cut_off()
            checked = await (asyncio.to_thread(checked_export, upload.read()) if is_short else _checked_apart(upload))
            matches, deals = await keep_imported(store, browser, checked.matches)
    return {"matches": matches, "deals": deals, "lessons": checked.lessons}


async def _receive(request: Request, upload: IO[bytes]) -> int:
    try:
        async for chunk in request.stream():
            if upload.tell() + len(chunk) > MOST_BYTES:
                sentence = f"An export can be at most {MOST_MEBIBYTES} MiB."
                raise RefusedError(
                    HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "export-too-large", sentence, most=MOST_MEBIBYTES
                )
            upload.write(chunk)
    except ClientDisconnect:
        raise _cut_off() from None
    size = upload.tell()
    upload.seek(0)
    return size


def _cut_off() -> MalformedError:
    return MalformedError("cut-off", "The request is cut off.")


async def _checked_apart(upload: IO[bytes]) -> CheckedExport:
    with TemporaryFile() as answers:
        await _run_child(upload, answers)
        matches = []
        while not isinstance(answer := pickle.load(answers), str):
            if isinstance(answer, MendikotError):
                raise answer
            matches.append(answer)
            await asyncio.sleep(0)
    return CheckedExport(matches, answer)


async def _run_child(upload: IO[bytes], answers: IO[bytes]) -> None:
    with _start_child(upload, answers) as child:
        try:
            # Polled, since Windows' selector loop cannot wait for a child.
            while child.poll() is None:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        finally:
            child.kill()
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, _COMMAND)
    answers.seek(0)


def _start_child(upload: IO[bytes], answers: IO[bytes]) -> subprocess.Popen[bytes]:
    """At low priority. Its own words are dropped, since a traceback could quote a hand or a name."""
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return subprocess.Popen(_COMMAND, stdin=upload, stdout=answers, stderr=subprocess.DEVNULL, creationflags=flags)
    child = subprocess.Popen(_COMMAND, stdin=upload, stdout=answers, stderr=subprocess.DEVNULL)
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, child.pid, os.nice(0) + 5)
    return child
