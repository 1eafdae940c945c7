"""Deleting a player's games."""

import asyncio
import time

from ...store.entries import Entry
from ...store.erasing import erase_player, erase_tables
from ...store.errors import UnavailableError
from ...store.keeping import Sitting, find_sittings
from ...store.players import Player
from ...store.statements import in_parts
from ...store.store import Store
from ...tables.rows import Arranged, write_row
from ...tables.seating import ERASED
from .bookmark import read_bookmark
from .catching_up import catch_up

_CLOSING = write_row(Arranged(ERASED, clears_match=True))
_TABLES_AT_ONCE = 10  # on SQLite, moves wait for each batch
_MOST_ROUNDS = 20


async def delete_games(store: Store, player: Player, today: str) -> None:
    """Tables at which nobody else sat are erased. The rest stay, and have been read, so they are never read again."""
    for _ in range(_MOST_ROUNDS):
        await catch_up(store, player)
        # A table at which a computer has moved since it was read is left for the next round.
        if not (own := await _own_tables(store, player)):
            return await erase_player(store, player.browser, today)
        for some in in_parts(own, _TABLES_AT_ONCE):
            closings = [Entry(each.code, each.read_to + 1, time.time(), 0, Arranged.kind, _CLOSING) for each in some]
            retried = [read_bookmark(each.bookmark).retried for each in some]
            await erase_tables(store, player, closings, [key for key in retried if key])
    raise UnavailableError("the tables kept changing")


async def _own_tables(store: Store, player: Player) -> list[Sitting]:
    own = []
    for sitting in await find_sittings(store, player):
        if sitting.bookmark and not read_bookmark(sitting.bookmark).is_shared(player.browsers):
            own.append(sitting)
        await asyncio.sleep(0)
    return own
