"""Plain Monte Carlo search, the usual baseline: every action in the same random worlds, each played on at random."""

from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mendikot.bots.search.encoding import NONE, OUTCOMES, action_number
from mendikot.bots.search.jit import entry, inlined
from mendikot.bots.search.kernel.bits import count, nth
from mendikot.bots.search.kernel.from_view import InfoSet, replay_view
from mendikot.bots.search.kernel.moves import act, legal
from mendikot.bots.search.kernel.outcomes import outcome_for
from mendikot.bots.search.kernel.position import Position, Positions, new_positions
from mendikot.bots.search.kernel.rng import Rng, new_rng, random_card
from mendikot.bots.search.kernel.sampler import Sampler, new_sampler, sample_world
from mendikot.bots.search.payoffs import match_payoffs
from mendikot.rules import Action, View

WORLDS = 500


def choose(view: View, rng: Random) -> Action:
    """The action with the best mean payoff."""
    tally, info = np.zeros((64, OUTCOMES), np.int64), replay_view(view, (0, 0))
    plain_search(info, new_positions(2), new_sampler(), WORLDS, new_rng(rng.getrandbits(64)), tally)
    totals = tally @ np.array(match_payoffs(view.rules, view.score, view.run, view.seat % 2))
    return max(view.legal, key=lambda action: totals[action_number(action)])


@inlined
def play_at_random(p: Position, rng: Rng) -> None:
    """Finish the deal."""
    while p.tricks_left:
        act(p, random_card(rng, legal(p)))


@entry
def plain_search(
    info: InfoSet, buffers: Positions, sampler: Sampler, worlds: int, rng: Rng, tally: NDArray[Any]
) -> None:
    """Count the outcomes of each action in `tally`."""
    now, world, line = info.positions[-1], buffers[0], buffers[1]
    actions = legal(now)
    for _ in range(worlds):
        buffers[0] = now
        if sample_world(now, info.held, sampler, rng, world, NONE):
            for place in range(count(actions)):
                buffers[1] = world
                act(line, nth(actions, place))
                play_at_random(line, rng)
                tally[nth(actions, place), outcome_for(line, now.turn & 1)] += 1
