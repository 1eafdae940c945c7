"""What the modules share that keep a player's things beside the log."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sqlalchemy import Connection

from .store import Store

T = TypeVar("T")

LONG_SECONDS = 120.0
"""The patience for a transaction over all of a player's games."""
_ROOMY_KIB = 64 * 1024
_LONGEST_PAUSE = 0.12  # SQLite's waiters try again at least this often


@contextmanager
def roomy(connection: Connection) -> Iterator[None]:
    """With SQLite's usual 2 MB of cache, a large change writes each page of an index many times over."""
    if connection.dialect.name != "sqlite":
        yield
        return
    usual = connection.exec_driver_sql("PRAGMA cache_size").scalar_one()
    connection.exec_driver_sql(f"PRAGMA cache_size = -{_ROOMY_KIB}")
    try:
        yield
    finally:
        connection.exec_driver_sql(f"PRAGMA cache_size = {usual}")


async def step(store: Store, work: Callable[[Connection], T]) -> T:
    """One of a run of transactions. SQLite's lock has no queue, so with no pause a move could lose it to each."""
    began = time.monotonic()
    result = await store.transact(work, LONG_SECONDS)
    await asyncio.sleep(min(time.monotonic() - began, _LONGEST_PAUSE))
    return result
