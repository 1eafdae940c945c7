"""What each action costs, by three searches from the seat's view: a glance, a long one, and a check on fresh worlds."""

from collections.abc import Collection
from random import Random

import numpy as np

from mendikot.bots.search.api import MAX_WORLDS, STRONGEST, TRICKS_AHEAD, Decision, Trials, Trust
from mendikot.coach.evaluation import STANDARD_ERRORS
from mendikot.rules import Action, View
from mendikot.rules.packs import MOST_CARDS

MARGIN = 0.15
"""In points: how far behind a puzzle's answer the long search must put every other action."""
CHECKED_MARGIN = 0.1
"""The same for the check. It is lower, since a margin that was selected for being large is overestimated."""
AS_GOOD = 0.04
"""A lesson also accepts an action that costs no more than this."""
LONG_WORLDS = 1024
_TO_THE_END = (MOST_CARDS,)
# After so many worlds, the share of the margin that must be showing for the search to go on.
_GLANCES = ((12, 0.5), (48, 0.75))

Costs = dict[Action, float]


class CostSearch(Decision):
    """One decision at the start of a match. Only the actions that have `chances` have costs."""

    def __init__(self, view: View, rng: Random, trust: Trust = STRONGEST.guesser_weights) -> None:
        super().__init__(view, trust)
        self._rng = rng

    def glance(self, margin: float) -> list[Action] | None:
        """The actions that seem best, if the rest seem well behind them."""
        trials, best = self._trials(TRICKS_AHEAD), None
        for worlds, share in _GLANCES:
            if not trials.add(worlds):
                return None
            gains, _ = trials.gains_over(0)
            costs = {action: max(gains) - gain for action, gain in zip(self.chances, gains, strict=True)}
            if not (best := clearly_best(costs, share * margin)):
                return None
        return best

    def confirm(self, answers: Collection[Action], margin: float) -> Costs | None:
        """The costs over the first of `answers`, unless another action turns out to be within `margin`."""
        return self._long(self._trials(TRICKS_AHEAD, answers), answers, margin)

    def check(self, answers: Collection[Action], margin: float) -> Costs | None:
        """The same on fresh worlds, each played to the end of the deal, so that the critic's bias plays no part."""
        return self._long(self._trials(_TO_THE_END, answers), answers, margin)

    def _trials(self, tricks_ahead: tuple[int, ...], first: Collection[Action] = ()) -> Trials:
        points = self.view.rules.points
        worth = [*(-each for each in reversed(points)), 0, *points]
        return self.trials(dict.fromkeys([*first, *self.chances]), worth, tricks_ahead, self._rng.getrandbits(64))

    def _long(self, trials: Trials, answers: Collection[Action], margin: float) -> Costs | None:
        costs: Costs = {}
        while len(trials) < LONG_WORLDS and len(trials.actions) > 1:
            if not trials.add(MAX_WORLDS):
                return None
            gains, noise = map(np.array, trials.gains_over(0))
            actions, errors = self.remaining(trials), np.sqrt(noise)
            costs |= {action: -float(gain) for action, gain in zip(actions, gains, strict=True)}
            is_wrong = np.array([action not in answers for action in actions])
            if len(trials) >= LONG_WORLDS:
                falls_short = -gains < np.maximum(margin, STANDARD_ERRORS * errors)
            else:
                # Giving up early loses a few good positions, so a recheck (margin 0) never does.
                falls_short = (-gains + errors < margin) & (margin > 0)
            if np.any(is_wrong & falls_short):
                return None
            # An action that is far behind needs only enough worlds to name its cost.
            if len(trials) >= LONG_WORLDS // 4:
                is_near = -gains - STANDARD_ERRORS * errors < 1.5 * max(margin, CHECKED_MARGIN)
                trials.keep((~is_wrong | is_near).tolist())
        return costs if all(abs(costs[each]) <= AS_GOOD for each in answers) else None


def clearly_best(costs: Costs, margin: float) -> list[Action] | None:
    """The best actions in order, if there are others and every one costs at least `margin`."""
    best = sorted((action for action in costs if costs[action] <= AS_GOOD), key=costs.__getitem__)
    rest = [cost for action, cost in costs.items() if action not in best]
    return best if rest and min(rest) >= margin else None
