"""A player is one browser, or several that a link has joined."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, exists, func, select

from .beside import LONG_SECONDS, insert_new, roomy, take_turn
from .schema import daily_tries, devices, links, matches, played
from .store import Store

MOST_BROWSERS = 100


class Player(NamedTuple):
    """`browser` is the one that is asking, and `browsers` are all of them."""

    id: str
    browser: str
    browsers: tuple[str, ...]


class Link(NamedTuple):
    """An offer to join `browser`. `token` is a hash, and `lessons` is what that browser sends along."""

    token: str
    browser: str
    expires_at: float
    lessons: str


async def find_player(store: Store, browser: str) -> Player:
    """The player at `browser`."""
    own = select(devices.c.player).where(devices.c.browser == browser).correlate(None).scalar_subquery()
    rows = await store.rows(select(devices).where(devices.c.player == own))
    if not rows:
        return Player(browser, browser, (browser,))
    return Player(rows[0].player, browser, tuple(row.browser for row in rows))


def owner(connection: Connection, browser: str) -> str:
    """Take a turn, and give the id of the player at `browser`, which cannot change until the transaction ends."""
    take_turn(connection)
    return _id(connection, browser)


async def keep_link(store: Store, link: Link, now: float) -> None:
    """Store a link, in place of any that its browser made before."""

    def work(connection: Connection) -> None:
        take_turn(connection)
        connection.execute(links.delete().where((links.c.browser == link.browser) | (links.c.expires_at <= now)))
        connection.execute(links.insert(), link._asdict())

    await store.transact(work)


async def find_link(store: Store, token: str, now: float) -> Link | None:
    """The link, if it can still be used."""
    rows = await store.rows(select(links).where(links.c.token == token, links.c.expires_at > now))
    return Link(*rows[0]) if rows else None


async def use_link(store: Store, link: Link, browser: str) -> Literal["joined", "used", "full"]:
    """Make one player of the two, with all that either has."""

    def work(connection: Connection) -> Literal["joined", "used", "full"]:
        joining, staying = owner(connection, browser), _id(connection, link.browser)
        joined = select(func.count()).where(devices.c.player.in_([joining, staying]))
        if connection.execute(joined).scalar_one() >= MOST_BROWSERS:
            return "full"
        if not connection.execute(links.delete().where(links.c.token == link.token)).rowcount:
            return "used"
        if joining != staying:
            with roomy(connection):
                _merge(connection, joining, staying)
        return "joined"

    return await store.transact(work, LONG_SECONDS)


def _id(connection: Connection, browser: str) -> str:
    return connection.scalar(select(devices.c.player).where(devices.c.browser == browser)) or browser


def _merge(connection: Connection, joining: str, staying: str) -> None:
    insert_new(connection, devices, [{"browser": each, "player": each} for each in (joining, staying)])
    connection.execute(devices.update().where(devices.c.player == joining).values(player=staying))
    _hand_over(connection, played, joining, staying, lambda one, other: one.at < other.at)
    _hand_over(connection, matches, joining, staying, lambda one, other: one.length > other.length)
    # Of two tries at one daily deal, the first to be begun counts, unless only the other is finished.
    _hand_over(
        connection,
        daily_tries,
        joining,
        staying,
        lambda one, other: (
            (one.is_finished & ~other.is_finished) | ((one.is_finished == other.is_finished) & (one.at < other.at))
        ),
    )


def _hand_over(
    connection: Connection, table: Table, joining: str, staying: str, beats: Callable[[Any, Any], ColumnElement[bool]]
) -> None:
    """Give one player's rows to the other. Where both have a row, the newcomer's stands only if it `beats` the old."""
    ours, rival = table.c, table.alias().c
    twin = exists().where(*(rival[key.name] == key for key in table.primary_key if key.name != "player"))
    connection.execute(
        table.delete().where(ours.player == staying, twin.where(rival.player == joining, beats(rival, ours)))
    )
    connection.execute(table.delete().where(ours.player == joining, twin.where(rival.player == staying)))
    connection.execute(table.update().where(ours.player == joining).values(player=staying))
