"""What the modules share that keep a player's things beside the log."""

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from sqlalchemy import Connection, Table

from .store import Store

T = TypeVar("T")

LONG_SECONDS = 120.0
"""The patience for a transaction over all of a player's games."""
_LOCK = 0x47414D45
_ROOMY_KIB = 64 * 1024
_LONGEST_PAUSE = 0.12  # SQLite's waiters try again at least this often


def take_turn(connection: Connection) -> None:
    """Wait until no other process is changing any player's things. On SQLite moves wait too, so be brief."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")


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


def insert_new(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> int:
    """Add the rows whose keys are free, and count them. All have the same names in the same order."""
    return insert_values(connection, table, list(rows[0]), [tuple(row.values()) for row in rows]) if rows else 0


def insert_values(
    connection: Connection, table: Table, names: Sequence[str], rows: Sequence[tuple[object, ...]]
) -> int:
    """The same, for so many rows that naming each value would take long."""
    if not rows:
        return 0
    marks = ", ".join(["?" if connection.dialect.paramstyle == "qmark" else "%s"] * len(names))
    statement = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({marks}) ON CONFLICT DO NOTHING"
    return connection.exec_driver_sql(statement, rows).rowcount
