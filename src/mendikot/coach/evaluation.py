"""Evaluates a decision's actions with the search, in expected points or as the chance of an ending."""

from collections.abc import Sequence
from functools import cached_property
from math import inf, sqrt
from random import Random
from time import perf_counter
from typing import NamedTuple

from mendikot.bots.heuristic.manners import clearest_equivalent
from mendikot.bots.search.api import MAX_WORLDS, TRICKS_AHEAD, Decision, payoff_scale
from mendikot.rules import Action, View

STANDARD_ERRORS = 3
_PRECISION = 0.012


class Gain(NamedTuple):
    """How many more points `best` brings than another action, and the standard error, as if scoring 1, 2 and 3."""

    best: Action
    gain: float
    error: float


class Evaluator(Decision):
    """One decision. With `seed`, every answer depends on the seed and the view alone, unless time runs out.

    After `seconds`, each question gets only one round of worlds. That is for a phone, which may be ten times slower.
    """

    def __init__(self, view: View, seed: int | None, seconds: float = inf) -> None:
        super().__init__(view)
        self._deadline = perf_counter() + seconds
        self._seed = Random(None if seed is None else f"{seed} {len(view.history)}").getrandbits(64)

    @property
    def is_late(self) -> bool:
        return perf_counter() > self._deadline

    @cached_property
    def points(self) -> list[int]:
        """What each ending scores for the seat's team. Points past the end of the match are worth nothing."""
        view, rules, by_team = self.view, self.view.rules, []
        for team in (view.seat % 2, 1 - view.seat % 2):
            win, mendikot, whitewash = rules.points
            points = (mendikot if view.run[team] + 1 == rules.streak else win, mendikot, whitewash)
            by_team.append([min(each, rules.target - view.score[team]) if rules.target else each for each in points])
        ours, theirs = by_team
        return [*(-each for each in reversed(theirs)), 0, *ours]

    @cached_property
    def scale(self) -> float:
        """The size of this table's points, where the usual 1, 2 and 3 give 1."""
        return payoff_scale(self.points)

    def best_over(self, action: Action, work: int) -> Gain:
        """The best action and its gain over `action`, evaluating at most about `work` positions."""
        top, gain, error = self.representative(action), 0.0, 0.0
        payoffs = [each / self.scale for each in self.points]
        trials = self.trials(dict.fromkeys([top, *self.chances]), payoffs, TRICKS_AHEAD, self._seed)
        while work > 0 and len(trials.actions) > 1:
            if not (done := trials.add(MAX_WORLDS)):
                break
            work -= done
            gains, variances = trials.gains_over(0)
            row = gains.index(gain := max(gains))
            top, error = self.remaining(trials)[row], sqrt(variances[row])
            others = zip(*trials.gains_over(row), strict=True)
            stays = [behind + STANDARD_ERRORS * sqrt(variance) > _PRECISION for behind, variance in others]
            stays[0] = stays[row] = True
            if self.is_late or (sum(stays) <= 1 + bool(row) and error <= _PRECISION + gain / 20):
                break
            trials.keep(stays)
        return Gain(clearest_equivalent(self.view, top), gain, error)

    def means(self, actions: Sequence[Action], payoffs: Sequence[float], rounds: int) -> list[float]:
        """Each action's mean payoff, given one for each ending. Every call samples the same worlds."""
        trials = self.trials(map(self.representative, actions), payoffs, TRICKS_AHEAD, self._seed)
        for _ in range(rounds):
            trials.add(MAX_WORLDS)
            if self.is_late:
                break
        return trials.means

    def runner_up(self, action: Action) -> Action | None:
        """The policy's favourite among the actions that are not equivalent to `action`."""
        own = self.representative(action)
        others = [each for each in self.chances if each != own]
        return clearest_equivalent(self.view, max(others, key=self.chances.__getitem__)) if others else None
