"""Deleting a player's games. It is the one thing that takes rows out of the log."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, exists, select

from .beside import LONG_SECONDS, in_parts, insert_new, take_turn
from .entries import Entry
from .players import owner
from .schema import daily_deals, daily_tries, deals, devices, heads, links, log, matches, played, reviews, sittings
from .store import Store

_REMEMBERED_SECONDS = 600.0
"""Far longer than a process keeps a table in memory without reading on."""


async def erase_tables(store: Store, browsers: Sequence[str], closings: Iterable[Entry], keys: Sequence[str]) -> None:
    """Leave nothing of each table but its closing row, unless it has moved on; and drop those deals."""

    def work(connection: Connection) -> None:
        take_turn(connection)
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
            connection.execute(sittings.delete().where(sittings.c.browser.in_(browsers)).filter_by(code=closing.code))
        _drop_deals(connection, keys)

    await store.transact(work, LONG_SECONDS)


async def erase_player(store: Store, browser: str, today: str) -> None:
    """Drop all that is kept beside the log, and part the player's browsers. Each keeps today's tries, as used."""

    def work(connection: Connection) -> None:
        player = owner(connection, browser)
        _leave_no_trace(connection)
        browsers = {player, *connection.scalars(select(devices.c.browser).filter_by(player=player))}
        own = list(connection.scalars(select(played.c.deal).where(played.c.player == player, played.c.is_own)))
        sat = exists().where(played.c.deal == reviews.c.deal, played.c.seat == reviews.c.seat)
        mine = reviews.c.deal.in_(select(played.c.deal).filter_by(player=player).correlate(None))
        only_mine = sat.where(played.c.player == player) & ~sat.where(played.c.player != player)
        connection.execute(reviews.delete().where(mine, only_mine))
        tries = select(*daily_tries.c["day", "number", "at", "is_finished"]).filter_by(player=player, day=today)
        used = [{**row, "player": each} for row in connection.execute(tries).mappings() for each in browsers]
        for table in (played, matches, daily_tries, devices):
            connection.execute(table.delete().filter_by(player=player))
        insert_new(connection, daily_tries, used)
        connection.execute(links.delete().where(links.c.browser.in_(browsers)))
        _drop_deals(connection, own)

    await store.transact(work, LONG_SECONDS)


def _leave_no_trace(connection: Connection) -> None:
    """SQLite would otherwise leave deleted text in the file's free pages."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA secure_delete = ON")


def _drop_deals(connection: Connection, keys: Sequence[str]) -> None:
    """With their reviews, unless another player has the very same deal."""
    experts = select(daily_deals.c.expert_deal).where(daily_deals.c.expert_deal.is_not(None))
    unwanted = ~exists().where(played.c.deal == deals.c.key) & deals.c.key.not_in(experts)
    for part in in_parts(keys):
        connection.execute(deals.delete().where(deals.c.key.in_(part), unwanted))
        gone = ~exists().where(deals.c.key == reviews.c.deal)
        connection.execute(reviews.delete().where(reviews.c.deal.in_(part), gone))
