"""Reading a player's past games."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import func, select

from .keeping import KeptMatch, Played
from .schema import log, matches, played
from .store import Store

_MATCHES = select(*(matches.c[name] for name in KeptMatch._fields))
_PLAYED = select(*(played.c[name] for name in Played._fields))


class Group(NamedTuple):
    """How many of a player's deals are alike in all that the statistics tell apart."""

    method: str
    level: str
    outcome: str
    result: str
    tens: int
    helped: str
    deals: int


async def latest_matches(store: Store, player: str, skipped: int, most: int) -> list[KeptMatch]:
    """A page of matches, the latest first, without their records."""
    query = select(*_MATCHES.selected_columns[:-1]).filter_by(player=player).order_by(matches.c.at.desc(), matches.c.id)
    return [KeptMatch(*row) for row in await store.rows(query.offset(skipped).limit(most))]


async def whole_matches(store: Store, player: str, after: str, most: int) -> list[KeptMatch]:
    """The matches whose ids come next after `after`."""
    query = _MATCHES.where(matches.c.player == player, matches.c.id > after).order_by(matches.c.id)
    return [KeptMatch(*row) for row in await store.rows(query.limit(most))]


async def deals_before(store: Store, player: str, match_id: str, number: int, most: int) -> list[Played]:
    """The player's deals in one match before deal `number`, the latest first."""
    query = _PLAYED.filter_by(player=player, match_id=match_id).where(played.c.number < number)
    return [Played(*row) for row in await store.rows(query.order_by(played.c.number.desc()).limit(most))]


async def deals_in(store: Store, player: str, match_ids: Collection[str]) -> list[Played]:
    """All the player's deals in those matches."""
    query = _PLAYED.filter_by(player=player).where(played.c.match_id.in_(match_ids))
    return [Played(*row) for row in await store.rows(query)]


async def latest_deals(store: Store, player: str, most: int) -> list[Played]:
    """The latest first."""
    query = _PLAYED.filter_by(player=player).order_by(played.c.at.desc(), played.c.number.desc())
    return [Played(*row) for row in await store.rows(query.limit(most))]


async def groups(store: Store, player: str) -> list[Group]:
    """All the player's deals, counted by the database."""
    alike = [played.c[name] for name in Group._fields[:-1]]
    query = select(*alike, func.count()).where(played.c.player == player).group_by(*alike)
    return [Group(*row) for row in await store.rows(query)]


async def bodies_of_kind(store: Store, codes: Collection[str], kind: str) -> list[tuple[str, str]]:
    """The code and body of each such row of those tables, in order."""
    query = select(log.c.code, log.c.body).where(log.c.code.in_(codes), log.c.kind == kind)
    return [(code, body) for code, body in await store.rows(query.order_by(log.c.code, log.c.sequence))]
