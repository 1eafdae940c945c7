"""Transactions over all of a player's games."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

LONG_SECONDS = 120.0
"""The patience for a transaction over all of a player's games."""
_ROOMY_KIB = 16 * 1024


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
