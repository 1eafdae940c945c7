"""A player's games as one file, in which each match is a record. docs/games.md describes it."""

import asyncio
import json
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from datetime import UTC, datetime
from typing import Any

from ...records.writing import FORMAT, deal_json
from ...store import games
from ...store.keeping import KeptMatch, Played
from ...store.players import Player
from ...store.store import Store
from ...tables.rows import Scored, read_row

EXPORT_FORMAT = 1
_MATCHES_AT_ONCE, _DEALS_AT_ONCE = 50, 20

Deals = list[dict[str, Any]]
IsSecret = Callable[[Sequence[str]], bool]
_compact = json.JSONEncoder(separators=(",", ":")).encode


async def export_text(store: Store, player: Player, is_secret: IsSecret) -> AsyncIterator[str]:
    """The file in pieces, a match a line. It has finished deals only, and no match with hands that are secret."""
    yield f'{{"export": {EXPORT_FORMAT}, "matches": ['
    after, comma = "", ""
    while matches := await games.whole_matches(store, player.id, after, _MATCHES_AT_ONCE):
        after, logged = matches[-1].id, await _logged(store, matches)
        played = defaultdict[str, list[Played]](list)
        for each in await games.deals_in(store, player.id, [match.id for match in matches]):
            played[each.match_id].append(each)
        for match in matches:
            deals = json.loads(match.record) if match.record else logged[match.code, match.number][: match.length]
            if len(deals) == match.length and (text := await _line(match, deals, played[match.id], is_secret)):
                yield f"{comma}\n{text}"
                comma = ","
            await asyncio.sleep(0)
    yield "\n]}\n"


async def _logged(store: Store, matches: list[KeptMatch]) -> dict[tuple[str | None, int | None], Deals]:
    """From each match's first deal, whoever played it, or the scores and dealers would not follow."""
    logged = defaultdict[tuple[str | None, int | None], Deals](list)
    codes = {match.code for match in matches if match.code}
    for count, (code, body) in enumerate(await games.bodies_of_kind(store, codes, Scored.kind)):
        if count % _DEALS_AT_ONCE == 0:
            await asyncio.sleep(0)
        try:
            row = read_row(Scored.kind, body)
        except ValueError:
            # It was logged when it was first read. Its match comes out short and is left out, and the rest are saved.
            continue
        if isinstance(row, Scored):
            logged[code, row.match].append(deal_json(row.dealer, row.hands, row.drawn, row.actions.split(",")))
    return logged


async def _line(match: KeptMatch, deals: Deals, played: list[Played], is_secret: IsSecret) -> str | None:
    """The match as a record. It is written a few deals at a time, since an endless one can have thousands."""
    facts, by_number, texts = json.loads(match.body), {each.number: each for each in played}, []
    for number, deal in enumerate(deals, 1):
        if is_secret(deal["hands"]):
            return None
        texts.append(_compact(deal | {"played": _marks(by_number[number])} if number in by_number else deal))
        if number % _DEALS_AT_ONCE == 0:
            await asyncio.sleep(0)
    head = {"format": FORMAT, "rules": facts["rules"], "seat": facts["you"], "seats": facts["seats"]}
    if "daily" in facts:
        head["daily"] = facts["daily"]
    return f'{_compact(head)[:-1]},"deals":[{",".join(texts)}]}}'


def _marks(played: Played) -> dict[str, object]:
    at = datetime.fromtimestamp(played.at, UTC).isoformat(timespec="seconds")
    return {"at": at, "against": played.level, **({"helped": played.helped.split()} if played.helped else {})}
