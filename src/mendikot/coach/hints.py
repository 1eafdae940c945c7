"""A hint: what `expert` would do, checked as a review would check it, with the reason."""

from math import inf
from random import Random
from typing import NamedTuple

from mendikot.bots.search.api import Budget, choose
from mendikot.coach.evaluation import Evaluator
from mendikot.coach.percentages import percentage_reason
from mendikot.coach.reasons import reason_for, tactic_for, with_pile_note
from mendikot.coach.schemas import Reason
from mendikot.rules import Action, View
from mendikot.rules.result import is_settled

_THINK_MS, _CHECKING_WORK, _PERCENTAGE_ROUNDS = 40, 10_000, 2
# Half of what a review calls a mistake. For less, keep `expert`'s card, which also avoids plays that annoy a partner.
_WORTH_CHANGING = 0.05


class Hint(NamedTuple):
    """An action, and why it is good."""

    action: Action
    reason: Reason


def hint(view: View, seed: int | None = None, seconds: float = inf) -> Hint:
    """Advice for the seat on turn, from a fixed amount of work, or less once `seconds` have passed.

    With `seed` and time enough, it depends on nothing but the view.
    """
    action, reason = _advice(view, seed, seconds)
    return Hint(action, with_pile_note(view, action, reason))


def _advice(view: View, seed: int | None, seconds: float) -> Hint:
    if len(view.legal) == 1:
        return Hint(view.legal[0], reason_for(view, view.legal[0]))
    evaluator = Evaluator(view, seed, seconds)
    rng = Random(None if seed is None else f"hint {seed} {len(view.history)}")
    action = choose(view, rng, Budget(_THINK_MS, is_fixed=True))
    # `expert` tries only the few actions that its policy likes best, and a review tries them all.
    if evaluator.scale and not is_settled(view.board, view.run):
        best, gain, error = evaluator.best_over(action, _CHECKING_WORK)
        if gain > max(_WORTH_CHANGING, error):
            action = best
    if reason := tactic_for(view, action):
        return Hint(action, reason)
    if other := evaluator.runner_up(action):
        return Hint(action, percentage_reason(evaluator, action, other, _PERCENTAGE_ROUNDS, may_be_close=True))
    return Hint(action, reason_for(view, action))
