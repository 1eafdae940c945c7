"""Reading a table's log for one browser's finished deals, a piece at a time."""

import json
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter

from ...rules import Deal, Result
from ...rules.result import Pair
from ...store.entries import Entry
from ...store.keeping import Found, KeptMatch
from ...tables.play import STAND_IN_LEVEL
from ...tables.rows import Arranged, Dealt, Ended, Row, Scored, SeatChanged
from ...tables.seating import Seat
from ...tables.wire import SeatState
from ..reviews.deals import deal_body, deal_key
from .summing import facts_of, match_id, opponents_of, played_of
from .wire import DealHelp

KINDS = tuple(row.kind for row in (Arranged, SeatChanged, Dealt, Scored, Ended))
"""Moves are not among them, since a `Scored` repeats them all."""


@dataclass(slots=True)
class Bookmark:
    """What the rows so far have shown. It is stored, so a field can be added with a default and never renamed."""

    seats: list[SeatState] = field(default_factory=list)
    seat: int | None = None
    is_late: bool = False
    company: list[list[str]] = field(default_factory=list)
    """The browsers of each seat that a person has held here. A program has none."""
    first_deal: str = ""
    """The key of the present match's first deal, until the match is over."""
    retried: str = ""
    """The key of a deal that was tried again here."""
    score: Pair = (0, 0)
    run: Pair = (0, 0)
    step: int = 0
    is_away: bool = False
    steps_away: int = 0
    """Of the present deal, while a stand-in had the seat."""
    steps_here: int = 0

    @property
    def playing(self) -> str | None:
        """The id of the match that the browser can go back to."""
        return match_id(self.first_deal, self.seat) if self.first_deal and self.seat is not None else None

    def is_shared(self, browsers: tuple[str, ...]) -> bool:
        """Whether anyone but those browsers has had a seat here."""
        return any(not held or not set(held) <= set(browsers) for held in self.company)

    def read(self, browser: str, browsers: tuple[str, ...], entry: Entry, row: Row) -> Found | None:
        """Take in a row, and give the deal if `browser` has just finished one. `browsers` are all its player's."""
        steps, self.step = entry.step - self.step, entry.step
        self.steps_away += steps if self.is_away else 0
        self.steps_here += 0 if self.is_away else steps
        match row:
            case SeatChanged():
                self._note(browser, row.number, row.seat)
            case Arranged() | Dealt():
                self.seat, self.seats = None, [{} for _ in row.seating.seats]
                for number, seat in enumerate(row.seating.seats):
                    self._note(browser, number, seat)
                if isinstance(row, Dealt):
                    self.score, self.run = row.standing.score, row.standing.run
                    self.step, self.steps_away, self.steps_here = row.step, 0, 0
            case Ended():
                self.first_deal = ""
            case Scored():
                return self._scored(browsers, entry, row)
        return None

    def _note(self, browser: str, number: int, seat: Seat) -> None:
        self.seats[number] = {"name": seat.name} if seat.is_person else {"level": seat.level or STAND_IN_LEVEL}
        if seat.is_person and list(seat.browsers) not in self.company:
            self.company.append(list(seat.browsers))
        if browser in seat.browsers:
            self.seat, self.is_late, self.is_away = number, seat.is_late, seat.has_stand_in
        elif number == self.seat:
            self.seat = None

    def _scored(self, browsers: tuple[str, ...], entry: Entry, row: Scored) -> Found | None:
        dealt = Deal.from_hands(row.rules, row.dealer, row.hands, drawn=row.drawn, score=self.score, run=self.run)
        # The referee passed these actions as they were made, and playing them again would be most of the cost here.
        body = deal_body(replace(dealt, actions=tuple(row.actions.split(","))))  # type: ignore[arg-type]
        key, seat = deal_key(body), self.seat
        if row.purpose == "retry":
            # Played just as before, it is the very deal that was shared, which is not this player's to delete.
            self.retried = "" if key in row.origin else key
            return None
        first_deal = key if row.number == 1 else self.first_deal or key
        self.first_deal = first_deal if row.match_winner is None and row.purpose == "match" else ""
        if seat is None or self.is_late or self.steps_away > self.steps_here:
            return None
        marks: dict[DealHelp, bool] = {
            "hint": seat in row.hinted,
            "take-back": seat in row.took_back,
            "stand-in": self.steps_away > 0,
        }
        played = played_of(
            key,
            seat,
            row.rules,
            Result(row.winner, row.result, row.tens, row.tricks, row.points),
            match=match_id(first_deal, seat),
            number=row.number,
            at=entry.at,
            level=opponents_of(self.seats, seat),
            helped=(mark for mark, applies in marks.items() if applies),
            is_own=not self.is_shared(browsers),
        )
        day = row.origin.partition("/")[0] if row.purpose == "daily" else None
        facts = json.dumps(facts_of(row.rules, self.seats, seat, row.standing.score, day))
        match = KeptMatch(played.match_id, entry.at, row.number, key, facts, entry.code, row.match)
        return Found(match, [(played, body)])


_ADAPTER = TypeAdapter(Bookmark)


def write_bookmark(bookmark: Bookmark) -> str:
    """As JSON. Defaults are left out, so a default may never change."""
    return _ADAPTER.dump_json(bookmark, exclude_defaults=True).decode()


def read_bookmark(text: str | None) -> Bookmark:
    """The bookmark that was written, or one for the start of a log."""
    return _ADAPTER.validate_json(text or "{}")
