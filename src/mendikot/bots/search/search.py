"""Choosing an action: the policy proposes a few, and they are tried in rounds until one stands out or time is up."""

from dataclasses import dataclass
from functools import cache
from math import hypot, log, log1p, sqrt
from random import Random
from time import perf_counter

from mendikot.bots.heuristic import medium
from mendikot.bots.heuristic.manners import clearest_equivalent, penalties
from mendikot.bots.search.encoding import MAX_WORLDS, TRICKS_AHEAD, action_number
from mendikot.bots.search.engine import current_engine
from mendikot.bots.search.payoffs import match_payoffs
from mendikot.bots.search.playouts import play_out
from mendikot.bots.search.trials import EncodedView, Trials, Trust
from mendikot.bots.search_weights import Weights
from mendikot.rules import Action, Deal, Rules, View
from mendikot.rules.result import is_settled

# Work is counted in network evaluations. This is about what one slow core does.
WORK_PER_MS = 250
# However unlikely: now and then the policy is sure, and wrong by half a point.
_MAX_CANDIDATES = 6
# In points: what a factor of e in the policy's chance is worth, and the usual error of that prior.
_PRIOR_WEIGHT, _PRIOR_ERROR = 0.01, 0.08
# In points: the part of the critic's error that more worlds do not average away.
_CRITIC_ERROR = 0.012
# In points: what a card must gain to be played although a partner would take it for a blunder.
_MANNERS_COST = 0.03


@dataclass(frozen=True)
class Settings:
    """The parts of the search that can be turned off, to measure what each is worth."""

    guesser_weights: Trust = (1.0, 0.85)
    solved_cards: int = 16
    """With this many cards left or fewer, worlds are solved exactly and every action is tried."""


STRONGEST = Settings()


class Budget:
    """Time to think: on the clock, or if `is_fixed` as an amount of work, so that answers repeat."""

    def __init__(self, milliseconds: float, is_fixed: bool) -> None:
        self.milliseconds, self.work = milliseconds, 0
        self._is_fixed, self._start = is_fixed, perf_counter()

    @property
    def spent(self) -> float:
        """Milliseconds so far."""
        return self.work / WORK_PER_MS if self._is_fixed else 1000 * (perf_counter() - self._start)


@cache
def load_search(weights: Weights) -> None:
    """Load the compiled code, compiling it if need be, and those weights."""
    rules = Rules(packs=2 if weights == "packs" else 1, trump="cut")
    view = Deal.shuffled(rules, rng=Random(0)).view(1)
    choose(view, Random(0), Budget(1, is_fixed=True))
    play_out(EncodedView(view), view.legal[:1], STRONGEST.guesser_weights, 0)
    current_engine().note_loaded()


def choose(view: View, rng: Random, budget: Budget, settings: Settings = STRONGEST) -> Action:
    """The best action, for a view that has several."""
    if is_settled(view.board, view.run):
        return medium.choose(view, rng)
    encoded, legal = EncodedView(view), {action_number(action): action for action in view.legal}
    chances, bad_manners = encoded.policy_chances(), penalties(view)
    costs = {action: _MANNERS_COST * bad_manners.get(legal[action], 0) for action in chances}
    priors = {action: _PRIOR_WEIGHT * log(chance + 1e-9) for action, chance in chances.items()}
    best, *others = sorted(chances, key=lambda action: costs[action] - priors[action])
    is_endgame = view.rules.players * encoded.tricks_left - len(view.board.trick) <= settings.solved_cards
    if not is_endgame:
        others = others[: _MAX_CANDIDATES - 1]
    if others and budget.milliseconds:
        payoffs, actions = match_payoffs(view.rules, view.score, view.run, view.seat % 2), [best, *others]
        tricks_ahead = () if is_endgame else TRICKS_AHEAD
        trials = Trials(encoded, actions, payoffs, tricks_ahead, rng.getrandbits(64), settings.guesser_weights)
        affordable = 0.7 * budget.milliseconds * WORK_PER_MS / (len(actions) * view.rules.players * TRICKS_AHEAD[-1])
        best = _run_rounds(trials, int(min(max(affordable, 1), 16)), priors, costs, budget)
    return clearest_equivalent(view, legal[best])


def _run_rounds(trials: Trials, worlds: int, priors: dict[int, float], costs: dict[int, float], budget: Budget) -> int:
    """The best action, after dropping those that fall behind. The first round has `worlds` worlds."""
    best = trials.actions[0]
    # How many standard errors behind an action may be, and still be tried.
    tolerance = 1 + 0.2 * log1p(budget.milliseconds)
    while worlds:
        before = budget.spent
        if not (work := trials.add(worlds)):
            break
        budget.work += work
        values, errors = {}, {}
        for action, gain, variance in zip(trials.actions, *trials.gains_over(0), strict=True):
            # The noisier the trials, the more the prior counts.
            weight = _PRIOR_ERROR**2 / (_PRIOR_ERROR**2 + variance + _CRITIC_ERROR**2)
            values[action] = weight * gain + (1 - weight) * (priors[action] - priors[trials.actions[0]]) - costs[action]
            errors[action] = sqrt(weight * variance)
        best = max(values, key=values.__getitem__)
        # An action stays while learning more about it could still be worth the time.
        bar = values[best] + 0.05 / budget.milliseconds
        stays = [each == best or values[each] + tolerance * hypot(errors[each], errors[best]) > bar for each in values]
        if sum(stays) == 1:
            break
        trials.keep(stays)
        now = budget.spent
        # Plan on only part of the time left, since rounds vary.
        fits = int(0.7 * (budget.milliseconds - now) * worlds / max(now - before, 1e-3))
        worlds = min(fits, MAX_WORLDS) if fits >= 2 else 0
    return best
