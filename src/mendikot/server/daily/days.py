"""Each day's deals."""

import asyncio
import json
from collections.abc import Callable, Iterable, Sequence

from starlette.requests import HTTPConnection

from ...store import daily
from ...store.daily import DailyDeal
from ...store.players import find_player
from ...store.store import Store
from ...tables.refused import forbidden
from ...tables.rows import Scored, read_row
from ..computers import Computers
from ..identity import caller_of
from . import clock
from .expert import Expert
from .making import METHODS, make_deal
from .scoring import score_of

_MOST_SETTLED = 100  # at once


class Days:
    """The daily deals of one server."""

    def __init__(self, store: Store, computers: Computers) -> None:
        self._store, self.expert = store, Expert(store, computers)
        self._making = asyncio.Lock()

    async def deals(self, day: str) -> list[DailyDeal]:
        """Today's are made when first asked for, and stored, so that no upgrade can change them."""
        if (found := await daily.find_deals(self._store, day)) or day != clock.today():
            return found
        async with self._making:
            if not await daily.find_deals(self._store, day):
                secret = await daily.daily_secret(self._store)
                made = [await make_deal(secret, day, number + 1) for number in range(len(METHODS))]
                await daily.keep_deals(self._store, day, made)
        return await daily.find_deals(self._store, day)

    async def settle(self, **whose: str) -> None:
        """Score the tries of a `player` or a `day` whose deals have ended. A move at a table never does."""
        while ended := await daily.endings(self._store, Scored.kind, _MOST_SETTLED, **whose):
            rows = ((player, day, code, read_row(Scored.kind, body)) for player, day, code, body in ended)
            scores = [
                (player, day, code, *score_of(row.winner, row.points, row.tens))
                for player, day, code, row in rows
                if isinstance(row, Scored)
            ]
            await daily.finish_tries(self._store, scores)

    async def check_may_see(self, connection: HTTPConnection, hands: Sequence[str]) -> None:
        """Refuse today's cards to an identity that has yet to play them. `hands` are as in a record."""
        browser = caller_of(connection).browser
        player = (await find_player(self._store, browser)).id if browser else ""
        if (await self.secrets_from(player))(hands):
            raise forbidden("daily-unplayed", "These are the cards of a daily deal: finish it yourself first.")

    async def secrets_from(self, player: str) -> Callable[[Sequence[str]], bool]:
        """A test of whether any of some hands is from a daily deal that `player` has yet to finish.

        Seats, order and house rules are ignored, so that no rewritten record gets past it.
        """
        await self.settle(player=player)
        bodies = await daily.unfinished_deals(self._store, player, clock.today())
        secret = {hand for body in bodies for hand in _as_sets(json.loads(body)["hands"])}
        return lambda hands: not secret.isdisjoint(_as_sets(hands))


def _as_sets(hands: Iterable[str]) -> Iterable[frozenset[str]]:
    return (frozenset(hand.replace(",", " ").split()) for hand in hands)
