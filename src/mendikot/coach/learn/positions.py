"""A position to solve. It is stored as one seat's view, so it has no unseen card to give away."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from mendikot.rules import Action, Card, Rules, View
from mendikot.rules.board import board_after, initial_board
from mendikot.rules.legality import legal_actions

SOLVER = 0
"""Seats are renumbered so that the solver always has this one."""


class Position(NamedTuple):
    """One line of `lessons.jsonl` or `puzzles.jsonl`. The match score is 0–0."""

    rules: Mapping[str, Any]
    """As in a record."""
    dealer: int
    hand: str
    history: str
    """The view's history entries, comma-separated. Their seats follow from the rules."""
    theme: str = ""
    grade: int = 0
    answers: tuple[str, ...] = ()
    """The first is the one to show."""
    costs: Mapping[str, float] = {}
    """The points that each other legal action loses, on average."""
    replaces: str = ""
    """The id of a puzzle that was withdrawn. This one takes it over, so that nobody loses a mark."""

    @property
    def id(self) -> str:
        """A hash of the cards and rules alone, so that players' progress survives mining again."""
        moment = json.dumps([self.rules, self.dealer, self.hand, self.history], sort_keys=True)
        return self.replaces or sha256(moment.encode()).hexdigest()[:6]

    def view(self) -> View:
        """The solver's view. Raises `MalformedError` if no deal could reach the position."""
        rules, hand = Rules.from_json(self.rules), tuple(map(Card, self.hand.split()))
        board, history = initial_board(rules, self.dealer), []
        for entry in filter(None, self.history.split(",")):
            seat = board.dealer if entry == "deal" else board.leader if " " in entry else board.turn
            board = board_after(board, seat, entry)
            history.append((seat, entry))
        owns_hidden = board.is_hidden and board.leader == SOLVER
        return View.from_json(
            {
                "rules": self.rules,
                "seat": SOLVER,
                "dealer": self.dealer,
                "hand": hand,
                "face_down": Action(history[0][1]).card if owns_hidden else None,
                "history": history,
                "legal": legal_actions(board, hand),
            }
        )

    def to_line(self) -> str:
        fields = {name: value for name, value in self._asdict().items() if name != "replaces" or value}
        return json.dumps(fields, separators=(",", ":"))

    @classmethod
    def from_line(cls, line: str) -> "Position":
        fields = json.loads(line)
        return cls(**fields | {"answers": tuple(fields["answers"])})


def position_of(view: View, rules: Mapping[str, Any]) -> Position:
    """A position, with no answers yet, from the view of the seat on turn. `rules` is the short form of its rules."""
    dealer = (view.dealer - view.seat + SOLVER) % view.rules.players
    return Position(rules, dealer, " ".join(view.hand), ",".join(entry for _, entry in view.history))
