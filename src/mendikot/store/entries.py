"""What goes into the store and what comes out."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Entry(NamedTuple):
    """One row of a table's log. `step` is the table's step before the row."""

    code: str
    sequence: int
    at: float
    step: int
    kind: str
    body: str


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
    decisions: int | None = None
    accuracy: float | None = None


class SeatResult(NamedTuple):
    """A deal as it counts for the players of `browsers`. The store fills in its `match_id`."""

    browsers: tuple[str, ...]
    played: Played
    facts: Mapping[str, Any]


class DailyResult(NamedTuple):
    """The daily deal that a table played, and its one player's score."""

    day: str
    number: int
    points: int
    tens: int


class FinishedDeal(NamedTuple):
    """A deal's text, and the seats for which it counts."""

    number: int
    key: str
    body: str
    seats: list[SeatResult]
    daily: DailyResult | None = None


class MatchUpdate(NamedTuple):
    """A table's match `number` finished a deal, or was ended. `standing` goes into everyone's facts of that match."""

    number: int
    standing: Mapping[str, Any]
    deal: FinishedDeal | None = None


class Pruning(NamedTuple):
    """Rows of `kinds` to drop, from `first` to just before `end`."""

    first: int
    end: int
    kinds: tuple[str, ...]


class Append(NamedTuple):
    """Rows of one table, and all that follows from them. They are stored together or not at all."""

    entries: list[Entry]
    due_at: float | None
    is_unfinished: bool
    sittings: tuple[tuple[str, bool], ...] = ()
    """Each browser that came or went, and whether it has a seat now."""
    updates: tuple[MatchUpdate, ...] = ()
    pruning: Pruning | None = None
