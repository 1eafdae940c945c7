"""What each action costs, by three searches from the seat's view: a glance, a long one, and a check on fresh worlds."""

from collections.abc import Collection
from random import Random

import numpy as np

from mendikot.bots.search.chance import new_dice
from mendikot.bots.search.deliberation import STRONGEST
from mendikot.bots.search.player import proposals, shipped, story_of
from mendikot.bots.search.retracing import number_of
from mendikot.bots.search.rounds import MOST_WORLDS
from mendikot.bots.search.trials import Question, Trials
from mendikot.rules import Action, View

MARGIN = 0.15
"""In points: how far behind a puzzle's answer the long search must put every other action."""
CHECKED_MARGIN = 0.1
"""The same for the check. It is lower, since a margin that was picked for being large is flattered."""
AS_GOOD = 0.04
"""A lesson also accepts an action that costs no more than this."""
LONG_WORLDS = 1024
_STANDARD_ERRORS = 3
_TRICKS_AHEAD, _TO_THE_END = (2, 3), (13,)
# After so many worlds, the share of the margin that must be showing for the search to go on.
_GLANCES = ((12, 0.5), (48, 0.75))

Costs = dict[Action, float]


class Pricing:
    """One decision. Of touching cards the lowest stands for all, and only those have `chances` and costs."""

    def __init__(self, view: View, rng: Random) -> None:
        self._view, self._rng, self._story, self._networks = view, rng, story_of(view), shipped(view.rules.players)
        self._numbers, chances = proposals(self._networks, self._story)
        self._actions = {number_of(action): action for action in view.legal}
        self.chances = {self._actions[each]: float(chance) for each, chance in zip(self._numbers, chances, strict=True)}
        """How often the policy would choose each action."""

    def standing_for(self, action: Action) -> Action:
        return self._actions[self._numbers[self._numbers <= number_of(action)].max()]

    def glance(self, margin: float) -> list[Action] | None:
        """The actions that seem best, if the rest seem well behind them."""
        trials, best = self._trials(_TRICKS_AHEAD), None
        for worlds, share in _GLANCES:
            if not trials.add(worlds):
                return None
            gains, _ = trials.gains_over(0)
            costs = {self._actions[each]: gains.max() - gain for each, gain in zip(self._numbers, gains, strict=True)}
            if not (best := clearly_best(costs, share * margin)):
                return None
        return best

    def search(self, answers: Collection[Action], margin: float) -> Costs | None:
        """The costs over the first of `answers`, unless another action turns out to be within `margin`."""
        return self._long(self._trials(_TRICKS_AHEAD, answers), answers, margin)

    def check(self, answers: Collection[Action], margin: float) -> Costs | None:
        """The same on fresh worlds, each played to the end of the deal, so that no critic is believed."""
        return self._long(self._trials(_TO_THE_END, answers), answers, margin)

    def _trials(self, tricks_ahead: tuple[int, ...], first: Collection[Action] = ()) -> Trials:
        points = self._view.rules.points
        worth = np.array([*(-each for each in reversed(points)), 0, *points], float)
        order = np.array([number_of(each) for each in dict.fromkeys([*first, *self.chances])], self._numbers.dtype)
        question = Question(self._story, worth, tricks_ahead, STRONGEST.belief)
        return Trials(self._networks, question, order, new_dice(self._rng.getrandbits(64)))

    def _long(self, trials: Trials, answers: Collection[Action], margin: float) -> Costs | None:
        costs: Costs = {}
        while len(trials) < LONG_WORLDS and len(trials.actions) > 1:
            if not trials.add(MOST_WORLDS):
                return None
            gains, noise = trials.gains_over(0)
            actions, errors = [self._actions[each] for each in trials.actions], np.sqrt(noise)
            costs |= {action: -float(gain) for action, gain in zip(actions, gains, strict=True)}
            is_wrong = np.array([action not in answers for action in actions])
            if len(trials) >= LONG_WORLDS:
                falls_short = -gains < np.maximum(margin, _STANDARD_ERRORS * errors)
            else:
                # Giving up early loses a few good positions, which only a search for new ones can afford.
                falls_short = (-gains + errors < margin) & (margin > 0)
            if np.any(is_wrong & falls_short):
                return None
            # An action that is far behind needs only enough worlds to name its cost.
            if len(trials) >= LONG_WORLDS // 4:
                trials.keep(~is_wrong | (-gains - _STANDARD_ERRORS * errors < 1.5 * max(margin, CHECKED_MARGIN)))
        return costs if all(abs(costs[each]) <= AS_GOOD for each in answers) else None


def clearly_best(costs: Costs, margin: float) -> list[Action] | None:
    """The best actions in order, if there are others and every one costs at least `margin`."""
    best = sorted((action for action in costs if costs[action] <= AS_GOOD), key=costs.__getitem__)
    rest = [cost for action, cost in costs.items() if action not in best]
    return best if rest and min(rest) >= margin else None
