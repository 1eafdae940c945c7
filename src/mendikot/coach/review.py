"""The decisions of a match, and the lines that report them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..records.wording import counted, face
from ..rules import Action, Deal, Match, View
from .verdicts import Judgement


class Decision(NamedTuple):
    """A moment with more than one legal action. `deal` and `action` count from 1."""

    deal: int
    action: int
    view: View
    played: Action


def decisions(match: Match) -> Iterator[Decision]:
    """Every decision in order, those of an unfinished deal too."""
    for number, whole in enumerate(match.deals, 1):
        deal = Deal.from_hands(
            whole.rules, whole.dealer, whole.hands_dealt, drawn=whole.drawn, score=whole.score, run=whole.run
        )
        for place, action in enumerate(whole.actions, 1):
            if len(deal.legal) > 1:
                yield Decision(number, place, deal.view(deal.turn), action)
            deal = deal.after(action)


def as_json(decision: Decision, judgement: Judgement) -> dict[str, Any]:
    """One line of `mendikot review --json`."""
    line = {"deal": decision.deal, "action": decision.action, "seat": decision.view.seat}
    return line | {key: getattr(judgement, key) for key in ("played", "best", "loss", "verdict")}


def slip_lines(decision: Decision, judgement: Judgement) -> Iterator[str]:
    """A mistake or blunder for a person: what was better, and what the seat was looking at."""
    view, board = decision.view, decision.view.board
    when = "choosing trump" if board.is_choosing_trump else f"trick {len(board.tricks) + 1}"
    yield (
        f"Deal {decision.deal}, {when}, seat {view.seat + 1}: {_written(judgement.played)} was a {judgement.verdict}. "
        f"Better was {_written(judgement.best)}, by {judgement.loss:.2f} points."
    )
    table = [f"Held {' '.join(map(face, view.hand))}."]
    if board.trick:
        table.append(f"On the table {' '.join(face(play.card) for play in board.trick)}.")
    if board.trump:
        table.append(f"Trump {board.trump.symbol}.")
    yield f"  {' '.join(table)}"


def summary_lines(judged: Sequence[tuple[int, Judgement]]) -> Iterator[str]:
    """A line for each seat that had a decision."""
    if not judged:
        yield "The record has no decision to judge."
    for seat in sorted({seat for seat, _ in judged}):
        own = [judgement for whose, judgement in judged if whose == seat]
        verdicts, lost = Counter(each.verdict for each in own), sum(each.loss for each in own)
        yield (
            f"Seat {seat + 1}: {counted(len(own), 'decision')}, {counted(verdicts['mistake'], 'mistake')}, "
            f"{counted(verdicts['blunder'], 'blunder')}, {lost:.2f} points lost."
        )


def _written(action: Action) -> str:
    if action.card:
        return face(action.card) if action.verb == "play" else f"{action.verb} {face(action.card)}"
    return f"call {action.suit.symbol}" if action.suit else "asking"
