"""Bringing a player's games up to date with the log. It is done when they ask, so that no move pays for it."""

import asyncio

from ...store.entries import Entry
from ...store.errors import DamagedLogError
from ...store.keeping import Found, Reading, Sitting, keep_readings, unread_entries, unread_sittings
from ...store.players import Player
from ...store.store import Store
from ...tables.rows import read_row
from ..refusals import log_fault
from .bookmark import KINDS, read_bookmark, write_bookmark

_MOST_TABLES, _MOST_ROWS = 50, 500
_ROWS_AT_ONCE = 10  # about a millisecond's work


async def read_on(store: Store, player: Player) -> bool:
    """Read some of what is new, from the latest tables first, and say whether that was all."""
    sittings, readings, rows = await unread_sittings(store, player, _MOST_TABLES), [], 0
    for sitting in sittings:
        entries = await unread_entries(store, sitting, KINDS, _MOST_ROWS)
        readings.append(await _reading(player, sitting, entries))
        if (rows := rows + len(entries)) >= _MOST_ROWS:
            break
    if readings:
        await keep_readings(store, player.browser, readings)
    return len(sittings) < _MOST_TABLES and rows < _MOST_ROWS


async def catch_up(store: Store, player: Player) -> None:
    """Read all that is new."""
    while not await read_on(store, player):
        pass


async def _reading(player: Player, sitting: Sitting, entries: list[Entry]) -> Reading:
    bookmark, by_match = read_bookmark(sitting.bookmark), dict[str, Found]()
    for count, entry in enumerate(entries):
        # In slices on the event loop, since a thread would hold the GIL for longer at a time.
        if count % _ROWS_AT_ONCE == 0:
            await asyncio.sleep(0)
        try:
            found = bookmark.read(sitting.browser, player.browsers, entry, read_row(entry.kind, entry.body))
        except (ValueError, LookupError):
            # One damaged row must not hide every other game. Not knowing who sat here, nobody may erase the table.
            log_fault("A past game cannot be read", DamagedLogError(entry.code, entry.sequence))
            bookmark.company.append([])
            continue
        if found:
            earlier = by_match.get(found.match.id, Found(found.match, []))
            by_match[found.match.id] = Found(found.match, earlier.deals + found.deals)
    read_to = entries[-1].sequence if len(entries) == _MOST_ROWS else sitting.head
    return Reading(sitting, read_to, write_bookmark(bookmark), list(by_match.values()))
