"""A table's rows as the store's entries, and back."""

import time

from ..store.entries import Append, Entry
from ..store.errors import DamagedLogError
from ..tables.deadlines import next_due
from ..tables.rows import Row, read_row, write_row
from ..tables.table import Table, table_after


def appending(code: str, sequence: int, table: Table | None, rows: list[Row]) -> tuple[Append, list[Table]]:
    """What to store for `rows` after the row `sequence`, and the table after each of them."""
    now, entries, tables, latest = time.time(), [], [], table
    for number, row in enumerate(rows, sequence + 1):
        entries.append(Entry(code, number, now, latest.step if latest else 0, row.kind, write_row(row)))
        latest = table_after(latest, row, now)
        tables.append(latest)
    last = tables[-1]
    due = next_due(last)
    is_open_match = last.seating.purpose == "match" and not last.seating.is_closed
    is_unfinished = is_open_match and (last.game is None or last.is_mid_match)
    is_same = table is not None and table.seating is last.seating
    browsers = frozenset() if is_same else _browsers(last) - _browsers(table)
    return Append(entries, due.at if due else None, is_unfinished, browsers), tables


def _browsers(table: Table | None) -> frozenset[str]:
    return frozenset(browser for seat in table.seating.seats for browser in seat.browsers) if table else frozenset()


def replayed(table: Table | None, sequence: int, entry: Entry) -> tuple[Row, Table]:
    """The row `sequence`, which `entry` should be, and the table after it."""
    if entry.sequence != sequence:
        raise DamagedLogError(entry.code, sequence)
    try:
        row = read_row(entry.kind, entry.body)
        return row, table_after(table, row, entry.at)
    except (ValueError, LookupError) as error:
        # Left as it is, the referee's refusal of a stored action would reach a player, and it can name a hand.
        raise DamagedLogError(entry.code, sequence) from error
