"""A deal's decisions and a seat's accuracy. It imports no search, so stored reviews are served without one."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import exp, hypot
from statistics import fmean, harmonic_mean
from typing import NamedTuple

from mendikot.rules import Action, Deal, Match, Rules, View

EDITION = 2
"""Raise it when verdicts change, as with new weights or thresholds, to have stored reviews made again."""


def moments(deal: Deal) -> list[Deal]:
    """The deal before its first action, and after each."""
    dealt = Deal.from_hands(deal.rules, deal.dealer, deal.hands_dealt, drawn=deal.drawn, score=deal.score, run=deal.run)
    return list(accumulate(deal.actions, Deal.after, initial=dealt))


class Decision(NamedTuple):
    """A moment with more than one legal action. `deal` and `action` count from 1."""

    deal: int
    action: int
    view: View
    played: Action


def decisions(match: Match) -> Iterator[Decision]:
    """Every decision in order, including those of an unfinished deal."""
    for number, whole in enumerate(match.deals, 1):
        for place, (deal, action) in enumerate(zip(moments(whole)[:-1], whole.actions, strict=True), 1):
            if len(deal.legal) > 1:
                yield Decision(number, place, deal.view(deal.turn), action)


# A decision scores 100 with no loss, 61 at the smallest mistake and 22 at the smallest blunder.
_STEEPNESS = 5
# Without a floor, one very bad card would bring the harmonic mean to zero.
_FLOOR = 10
# The square roots of how often a deal ends in a win, a mendikot and a whitewash.
_WEIGHTS = (0.62, 0.32, 0.07)


def accuracy(losses: Sequence[float], rules: Rules) -> float | None:
    """From 0 to 100, for the points that each decision lost. None if there was no decision.

    >>> accuracy([0, 0, 0], Rules()), accuracy([0] * 9 + [0.3], Rules()), accuracy([], Rules())
    (100.0, 83.2, None)
    """
    if not losses:
        return None
    size = _size([min(each, rules.target or each) for each in rules.points]) / _size((1, 2, 3))
    scores = [100 * exp(-_STEEPNESS * max(loss, 0) / (size or 1)) for loss in losses]
    # The harmonic mean makes one blunder count for more than the same loss spread thin.
    return round((fmean(scores) + harmonic_mean([max(score, _FLOOR) for score in scores])) / 2, 1)


def _size(points: Sequence[int]) -> float:
    return hypot(*(weight * each for weight, each in zip(_WEIGHTS, points, strict=True)))
