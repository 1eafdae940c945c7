"""Deleting a player's games, and deals that nobody has. It is the one thing that takes rows out of the log."""

from collections.abc import Iterable, Sequence
from functools import partial

from sqlalchemy import ColumnElement, Connection, exists, select, text

from .beside import insert_new, roomy, step, take_turn
from .entries import Entry
from .players import Player, owner
from .schema import daily_deals, daily_tries, deals, devices, heads, links, log, matches, played, reviews, sittings
from .statements import MOST_VALUES, in_parts
from .store import Store

_REMEMBERED_SECONDS = 600.0
"""Far longer than a process keeps a table in memory without reading on."""
_DEALS_A_STEP, _MOST_SWEPT = 2000, 200_000
_SEAT = "deal = :deal AND seat = :seat"
_DROP_PLAYED = text(f"DELETE FROM played WHERE {_SEAT} AND player = :player")
_DROP_REVIEW = text(f"DELETE FROM reviews WHERE {_SEAT} AND NOT EXISTS (SELECT 1 FROM played WHERE {_SEAT})")
_EXPERTS = select(daily_deals.c.expert_deal).where(daily_deals.c.expert_deal.is_not(None))
_UNWANTED = ~exists().where(played.c.deal == deals.c.key) & deals.c.key.not_in(_EXPERTS)


async def erase_tables(store: Store, player: Player, closings: Iterable[Entry], keys: Sequence[str]) -> None:
    """Leave nothing of each table but its closing row, unless it has moved on; and drop those deals."""

    def work(connection: Connection) -> None:
        whose, codes = owner(connection, player.browser), []
        _leave_no_trace(connection)
        for closing in closings:
            if not insert_new(connection, log, [closing._asdict()]):
                continue
            earlier = (log.c.code == closing.code) & (log.c.sequence < closing.sequence)
            connection.execute(log.delete().where(earlier, log.c.at < closing.at - _REMEMBERED_SECONDS))
            # These keep their places, or a process that is behind would write its next row into the gap.
            connection.execute(log.update().where(earlier).values(kind=closing.kind, body=closing.body, step=0))
            ended = {"sequence": closing.sequence, "changed_at": closing.at, "due_at": None, "is_unfinished": False}
            connection.execute(heads.update().filter_by(code=closing.code).values(ended))
            codes.append(closing.code)
        connection.execute(sittings.delete().where(sittings.c.browser.in_(player.browsers), sittings.c.code.in_(codes)))
        # A table seemed shared if it was read before the player's two devices at it were joined.
        there = select(matches.c.id).where(matches.c.player == whose, matches.c.code.in_(codes))
        misjudged = played.update().where(played.c.player == whose, played.c.match_id.in_(there), ~played.c.is_own)
        connection.execute(misjudged.values(is_own=True))
        _drop_deals(connection, keys)

    await step(store, work)


async def erase_player(store: Store, browser: str, today: str) -> None:
    """Drop all that is kept beside the log, and part the player's browsers. Each keeps today's tries, as used."""

    def work(connection: Connection) -> bool:
        player = owner(connection, browser)
        _leave_no_trace(connection)
        with roomy(connection):
            if not (_drop_some_matches(connection, player) and _drop_some_played(connection, player)):
                return False
        browsers = {player, *connection.scalars(select(devices.c.browser).filter_by(player=player))}
        tries = select(*daily_tries.c["day", "number", "at", "is_finished"]).filter_by(player=player, day=today)
        used = [{**row, "player": each} for row in connection.execute(tries).mappings() for each in browsers]
        for table in (daily_tries, devices):
            connection.execute(table.delete().filter_by(player=player))
        insert_new(connection, daily_tries, used)
        connection.execute(links.delete().where(links.c.browser.in_(browsers)))
        return True

    while not await step(store, work):
        pass


async def drop_unwanted(store: Store, kept_by: float) -> None:
    """Drop the deals that no player has and that were last kept by that time, with their reviews."""
    is_old = deals.c.at <= kept_by

    def work(keys: Sequence[str], connection: Connection) -> None:
        take_turn(connection)
        _drop_deals(connection, keys, is_old)

    found = await store.rows(select(deals.c.key).where(is_old, _UNWANTED).limit(_MOST_SWEPT))
    for part in in_parts([key for (key,) in found]):
        await step(store, partial(work, part))


def _leave_no_trace(connection: Connection) -> None:
    """SQLite would otherwise leave deleted text in the file's free pages."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA secure_delete = ON")


def _drop_some_matches(connection: Connection, player: str) -> bool:
    """Whether that was all of them."""
    ids = connection.scalars(select(matches.c.id).filter_by(player=player).limit(MOST_VALUES)).all()
    connection.execute(matches.delete().where(matches.c.player == player, matches.c.id.in_(ids)))
    return len(ids) < MOST_VALUES


def _drop_some_played(connection: Connection, player: str) -> bool:
    """Whether that was all of them."""
    some = select(*played.c["deal", "seat", "is_own"]).filter_by(player=player).limit(_DEALS_A_STEP)
    rows = sorted(connection.execute(some))
    if rows:
        places = [{"deal": deal, "seat": seat, "player": player} for deal, seat, _ in rows]
        connection.execute(_DROP_PLAYED, places)
        connection.execute(_DROP_REVIEW, places)
    for part in in_parts([deal for deal, _, is_own in rows if is_own]):
        _drop_deals(connection, part)
    return len(rows) < _DEALS_A_STEP


def _drop_deals(connection: Connection, keys: Sequence[str], *conditions: ColumnElement[bool]) -> None:
    """With their reviews, unless another player has the very same deal."""
    connection.execute(deals.delete().where(deals.c.key.in_(keys), _UNWANTED, *conditions))
    gone = ~exists().where(deals.c.key == reviews.c.deal)
    connection.execute(reviews.delete().where(reviews.c.deal.in_(keys), gone))
