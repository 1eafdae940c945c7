"""Adding to a player's past games, and reading the log for them."""

import time
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select, text

from .beside import insert_new, insert_values
from .entries import Entry
from .players import Player, owner
from .schema import deals, heads, log, matches, played, sittings
from .store import Store


class Played(NamedTuple):
    """One deal from one seat. `deal` is its key, and `tens` are that seat's team's."""

    deal: str
    seat: int
    match_id: str
    number: int
    at: float
    method: str
    level: str
    outcome: str
    result: str
    tens: int
    points: int
    helped: str
    is_own: bool


class KeptMatch(NamedTuple):
    """A match as far as the player's last deal in it, which is deal `length` and has the key `last_deal`."""

    id: str
    at: float
    length: int
    last_deal: str
    body: str
    code: str | None = None
    number: int | None = None
    record: str | None = None


class Found(NamedTuple):
    """A match, and some of the player's deals in it, each with its body."""

    match: KeptMatch
    deals: list[tuple[Played, str]]


class Sitting(NamedTuple):
    """A browser at a table whose log reaches `head`, and has been read for it as far as `read_to`."""

    browser: str
    code: str
    read_to: int
    bookmark: str | None
    head: int


class Reading(NamedTuple):
    """What came of reading on from a sitting's `read_to`."""

    sitting: Sitting
    read_to: int
    bookmark: str
    found: list[Found]


_SITTINGS = select(sittings, heads.c.sequence).join(heads, heads.c.code == sittings.c.code)
_DROP_SHORTER = text("DELETE FROM matches WHERE player = :player AND id = :id AND length < :length")


async def find_sittings(store: Store, player: Player, codes: Collection[str] | None = None) -> list[Sitting]:
    """The player's sittings at those tables, or else at all."""
    query = _SITTINGS.where(sittings.c.browser.in_(player.browsers))
    rows = await store.rows(query if codes is None else query.where(sittings.c.code.in_(codes)))
    return [Sitting(*row) for row in rows]


async def unread_sittings(store: Store, player: Player, most: int) -> list[Sitting]:
    """The player's sittings at which something has happened since, the latest first."""
    query = _SITTINGS.where(sittings.c.browser.in_(player.browsers), heads.c.sequence > sittings.c.read_to)
    return [Sitting(*row) for row in await store.rows(query.order_by(heads.c.changed_at.desc()).limit(most))]


async def unread_entries(store: Store, sitting: Sitting, kinds: Collection[str], most: int) -> list[Entry]:
    """The next rows of those kinds."""
    unread = log.c.sequence.between(sitting.read_to + 1, sitting.head)
    query = select(log).where(log.c.code == sitting.code, unread, log.c.kind.in_(kinds))
    return [Entry(*row) for row in await store.rows(query.order_by(log.c.sequence).limit(most))]


async def keep_readings(store: Store, browser: str, readings: Iterable[Reading]) -> None:
    """Store what was read. A reading that another has overtaken is dropped, so a deleted game cannot come back."""

    def work(connection: Connection) -> None:
        player, now = owner(connection, browser), time.time()
        for sitting, read_to, bookmark, found in readings:
            unmoved = sittings.update().filter_by(browser=sitting.browser, code=sitting.code, read_to=sitting.read_to)
            if connection.execute(unmoved.values(read_to=read_to, bookmark=bookmark)).rowcount:
                bodies = [{"key": each.deal, "at": now, "body": body} for one in found for each, body in one.deals]
                insert_new(connection, deals, bodies)
                give_to(connection, player, found)

    await store.transact(work)


def give_to(connection: Connection, player: str, found: Sequence[Found]) -> None:
    """Make those matches and deals the player's. The deals' bodies are stored already."""
    own = [(*each, player) for one in found for each, _ in one.deals]
    insert_values(connection, played, (*Played._fields, "player"), own)
    if rows := [{"player": player, **each.match._asdict()} for each in found]:
        connection.execute(_DROP_SHORTER, rows)
        insert_new(connection, matches, rows)
