"""The SQL that stores a batch. It is written out, many rows to a statement, because every move pays for it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from sqlalchemy import Connection

from .entries import Append, Entry

T = TypeVar("T")

# Old SQLite takes 999 parameters in one statement.
_MOST_ROWS, MOST_VALUES = 160, 400
_LOG = f"INSERT INTO log ({', '.join(Entry._fields)}) VALUES {{}}"
_HEADS = (
    "INSERT INTO heads (code, sequence, changed_at, due_at, is_unfinished) VALUES {} ON CONFLICT (code) DO UPDATE SET "
    "sequence = excluded.sequence, changed_at = excluded.changed_at, due_at = excluded.due_at, "
    "is_unfinished = excluded.is_unfinished"
)
# Someone who left and came back has a row already.
_SITTINGS = "INSERT INTO sittings (browser, code) VALUES {} ON CONFLICT DO NOTHING"


def write(connection: Connection, appends: list[Append]) -> None:
    """Add to the logs, and bring the heads and sittings up to date."""
    lasts = [(append.entries[-1], append) for append in appends]
    _insert(connection, _LOG, [entry for append in appends for entry in append.entries])
    # By code, since a write that timed out can share a batch with the next of its table.
    heads = {last.code: (last.code, last.sequence, last.at, of.due_at, of.is_unfinished) for last, of in lasts}
    _insert(connection, _HEADS, list(heads.values()))
    _insert(connection, _SITTINGS, [(browser, last.code) for last, of in lasts for browser in of.new_browsers])


def in_parts(values: Sequence[T], most: int = MOST_VALUES) -> Iterator[Sequence[T]]:
    """By default, few enough at a time for one query."""
    return (values[start : start + most] for start in range(0, len(values), most))


def _insert(connection: Connection, template: str, rows: Sequence[tuple[object, ...]]) -> None:
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    for start in range(0, len(rows), _MOST_ROWS):
        some = rows[start : start + _MOST_ROWS]
        values = tuple([value for row in some for value in row])
        connection.exec_driver_sql(_statement(template, mark, len(some), len(some[0])), values)


@lru_cache(maxsize=512)
def _statement(template: str, mark: str, rows: int, columns: int) -> str:
    return template.format(", ".join([f"({', '.join([mark] * columns)})"] * rows))
