"""What is kept of a player's deals and matches, whether they come from the log or from an import."""

from collections.abc import Iterable, Sequence
from typing import Literal, cast, get_args

from ...rules import Result, Rules
from ...rules.result import Pair, match_winner
from ...store.keeping import Played
from ...tables.wire import HouseRules, SeatState
from .wire import DealHelp, MatchFacts

Opponents = Literal["easy", "medium", "hard", "expert", "mixed", "people"]


def match_id(first_deal: str, seat: int) -> str:
    """From its first deal's key, so that a match is known again on any server, however far it has gone on."""
    return f"{first_deal}{seat}"


def opponents_of(seats: Sequence[SeatState], seat: int) -> str:
    """One of `Opponents`."""
    levels = {other.get("level", "people") for other in seats[1 - seat % 2 :: 2]}
    return "people" if "people" in levels else "mixed" if len(levels) > 1 else levels.pop()


def facts_of(rules: Rules, seats: Sequence[SeatState], seat: int, score: Pair, daily: str | None) -> MatchFacts:
    """A match that stands at `score`."""
    house, winner = cast(HouseRules, rules.to_json()), match_winner(rules, score)
    facts = MatchFacts(rules=house, seats=list(seats), you=seat, score=score, winner=winner)
    if daily:
        facts["daily"] = daily
    return facts


def played_of(
    key: str,
    seat: int,
    rules: Rules,
    result: Result,
    *,
    match: str,
    number: int,
    at: float,
    level: str,
    helped: Iterable[DealHelp],
    is_own: bool,
) -> Played:
    """A deal from `seat`'s side."""
    outcome = "drew" if result.winner is None else "won" if result.winner == seat % 2 else "lost"
    score = result.kind, result.tens[seat % 2], result.points
    marks = " ".join(sorted(set(helped), key=get_args(DealHelp).index))
    return Played(key, seat, match, number, at, rules.trump, level, outcome, *score, marks, is_own)
