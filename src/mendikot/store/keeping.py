"""Adding to a player's past games, from the log or from an import."""

import time
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, exists, select, text

from .beside import LONG_SECONDS, in_parts, insert_new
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
        player = owner(connection, browser)
        for sitting, read_to, bookmark, found in readings:
            unmoved = sittings.update().filter_by(browser=sitting.browser, code=sitting.code, read_to=sitting.read_to)
            if connection.execute(unmoved.values(read_to=read_to, bookmark=bookmark)).rowcount:
                _keep(connection, player, found)

    await store.transact(work)


async def keep_imported(store: Store, browser: str, imported: Iterable[tuple[Found, Sequence[str]]]) -> tuple[int, int]:
    """Store the deals that the player lacks, and count their matches and them. Each match comes with all its keys."""

    def work(connection: Connection) -> tuple[int, int]:
        player, new = owner(connection, browser), []
        have = {
            (key, seat)
            for key, seat in connection.execute(select(played.c.deal, played.c.seat).filter_by(player=player))
        }
        kept = select(matches.c.id, matches.c.length, matches.c.last_deal).filter_by(player=player)
        ends = {id_: (length, last_deal) for id_, length, last_deal in connection.execute(kept)}
        for (match, its_deals), keys in imported:
            if lacking := [(each, body) for each, body in its_deals if (each.deal, each.seat) not in have]:
                length, last_deal = ends.get(match.id, (1, keys[0]))
                if length <= len(keys) and keys[length - 1] != last_deal:
                    # It began like a match that is here and went on otherwise, as can happen after a restored backup.
                    match = match._replace(id=match.id.replace(keys[0], keys[-1]))
                have.update((each.deal, each.seat) for each, _ in lacking)
                ends.setdefault(match.id, (match.length, match.last_deal))
                new.append(Found(match, lacking))
        theirs = _kept_for_others(connection, [each.deal for found in new for each, _ in found.deals])
        for match, its_deals in new:
            its_deals[:] = [
                (each._replace(match_id=match.id, is_own=each.deal not in theirs), body) for each, body in its_deals
            ]
        _keep(connection, player, new)
        return len(new), sum(len(found.deals) for found in new)

    return await store.transact(work, LONG_SECONDS)


def _kept_for_others(connection: Connection, keys: list[str]) -> set[str]:
    """The deals that are here for a shared table or a review's link, and so are not an importer's to delete."""
    query = select(deals.c.key).where(~exists().where(played.c.deal == deals.c.key, played.c.is_own))
    return {key for part in in_parts(keys) for key in connection.scalars(query.where(deals.c.key.in_(part)))}


def _keep(connection: Connection, player: str, found: list[Found]) -> None:
    if not found:
        return
    now, its_deals = time.time(), [deal for each in found for deal in each.deals]
    insert_new(connection, deals, [{"key": each.deal, "at": now, "body": body} for each, body in its_deals])
    insert_new(connection, played, [{"player": player, **each._asdict()} for each, _ in its_deals])
    rows = [{"player": player, **each.match._asdict()} for each in found]
    connection.execute(_DROP_SHORTER, rows)
    insert_new(connection, matches, rows)
