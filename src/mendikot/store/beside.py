"""What the modules share that keep a player's things beside the log."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from sqlalchemy import Connection, Table

T = TypeVar("T")

LONG_SECONDS = 120.0
"""The patience for a transaction over all of a player's games."""
_LOCK = 0x47414D45
_MOST_VALUES = 400  # in one query: old SQLite takes 999 parameters


def take_turn(connection: Connection) -> None:
    """Wait until no other process is changing any player's things. Such changes are few, and moves never wait here."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")


def insert_new(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> int:
    """Add the rows whose keys are free, and count them. All have the same names in the same order."""
    if not rows:
        return 0
    # Straight to the driver, since on SQLite moves wait while a whole import goes through here.
    marks = ", ".join(["?" if connection.dialect.paramstyle == "qmark" else "%s"] * len(rows[0]))
    statement = f"INSERT INTO {table.name} ({', '.join(rows[0])}) VALUES ({marks}) ON CONFLICT DO NOTHING"
    return connection.exec_driver_sql(statement, [tuple(row.values()) for row in rows]).rowcount


def in_parts(values: Sequence[T]) -> Iterator[Sequence[T]]:
    """Few enough at a time for one query."""
    return (values[start : start + _MOST_VALUES] for start in range(0, len(values), _MOST_VALUES))
