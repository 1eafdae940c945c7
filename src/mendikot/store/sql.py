"""SQL that SQLite and PostgreSQL write differently, or that has many values."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from sqlalchemy import Connection, Table

T = TypeVar("T")

MOST_VALUES = 400


def in_parts(values: Sequence[T], most: int = MOST_VALUES) -> Iterator[Sequence[T]]:
    """By default, few enough at a time for one query."""
    return (values[start : start + most] for start in range(0, len(values), most))


def placeholder(connection: Connection) -> str:
    """How the driver marks a parameter."""
    return "?" if connection.dialect.paramstyle == "qmark" else "%s"


def insert_new(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> int:
    """Add the rows whose keys are free, and count them. All have the same names in the same order."""
    return insert_values(connection, table, list(rows[0]), [tuple(row.values()) for row in rows]) if rows else 0


def insert_values(
    connection: Connection, table: Table, names: Sequence[str], rows: Sequence[tuple[object, ...]]
) -> int:
    """The same, for so many rows that naming each value would take long."""
    if not rows:
        return 0
    marks = ", ".join([placeholder(connection)] * len(names))
    statement = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({marks}) ON CONFLICT DO NOTHING"
    return connection.exec_driver_sql(statement, rows).rowcount
