"""The coach's questions to the search: what each action is worth, in points or as the chance of an ending."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..bots.manners import as_expected
from ..bots.search.chance import new_dice
from ..bots.search.deliberation import STRONGEST
from ..bots.search.player import proposals, shipped, story_of
from ..bots.search.retracing import number_of
from ..bots.search.rounds import MOST_WORLDS, my_desk, read_the_table, search_round
from ..bots.search.trials import Question, Trials
from ..bots.search.worth import size_of
from ..rules import Action, View

STANDARD_ERRORS = 3
_PRECISION = 0.012
_TRICKS_AHEAD = (1, 2, 3)


class Price(NamedTuple):
    """How much more `best` brings than another action, with the standard error, on the scale of points at 1, 2, 3."""

    best: Action
    gain: float
    error: float


class Study:
    """One decision under the search. With `seed`, every answer depends on that and the view alone."""

    def __init__(self, view: View, seed: int | None) -> None:
        self.view, self.networks, self._story = view, shipped(view.rules.players), story_of(view)
        self._luck = Random(None if seed is None else f"{seed} {len(view.history)}").getrandbits(64)
        self._actions, self._liking = proposals(self.networks, self._story)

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
    def size(self) -> float:
        """How large those points are, where 1, 2 and 3 give 1."""
        return size_of(self.points)

    def price(self, action: Action, work: int) -> Price:
        """The best action and its gain over `action`, from about `work` positions through a network at most."""
        own = self._number(action)
        trials = self._trials(np.append(own, self._actions[self._actions != own]), np.array(self.points) / self.size)
        top, gain, error = int(own), 0.0, 0.0
        while work > 0 and len(trials.actions) > 1:
            if not (done := trials.add(MOST_WORLDS)):
                break
            work -= done
            gains, noise = trials.gains_over(0)
            row = int(np.argmax(gains))
            top, gain, error = int(trials.actions[row]), float(gains[row]), float(np.sqrt(noise[row]))
            behind, noise = trials.gains_over(row)
            stays = behind + STANDARD_ERRORS * np.sqrt(noise) > _PRECISION
            stays[[0, row]] = True
            if stays.sum() <= 1 + bool(row) and error <= _PRECISION + gain / 20:
                break
            trials.keep(stays)
        return Price(self._action(top), gain, error)

    def means(self, actions: Sequence[Action], worth: Sequence[float], rounds: int) -> list[float]:
        """Each action's mean of `worth`, which has a number for each ending. Every call imagines the same deals."""
        numbers, values = np.array([self._number(action) for action in actions]), np.array(worth, float)
        # Trials tell only differences, so each mean is read from the values of a round.
        desk, dice = my_desk(), new_dice(self._luck)
        read_the_table(self.networks.guesser, self._story, STRONGEST.belief, desk)
        stops = int(self._story.positions[-1]["tricks_left"]) - np.array(_TRICKS_AHEAD)
        found = np.zeros((rounds, len(actions), MOST_WORLDS))
        for each in found:
            search_round(self.networks, self._story, desk, numbers, stops, values, dice, each)
        return [float(mean) for mean in found.mean(axis=(0, 2))]

    def runner_up(self, action: Action) -> Action | None:
        """The most natural action that really differs from `action`, if one does."""
        own = self._number(action)
        others = [int(self._actions[row]) for row in np.argsort(-self._liking) if self._actions[row] != own]
        return self._action(others[0]) if others else None

    def _trials(self, numbers: NDArray[Any], worth: NDArray[np.float64]) -> Trials:
        question = Question(self._story, worth, _TRICKS_AHEAD, STRONGEST.belief)
        return Trials(self.networks, question, numbers, new_dice(self._luck))

    def _number(self, action: Action) -> int:
        # Of touching cards, the lowest stands for all.
        return int(self._actions[self._actions <= number_of(action)].max())

    def _action(self, number: int) -> Action:
        return as_expected(self.view, next(action for action in self.view.legal if number_of(action) == number))
