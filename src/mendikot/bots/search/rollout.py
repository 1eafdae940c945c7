"""Rollouts: after one action, the policy plays each seat from its own cards, and the critic scores the position."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mendikot.bots.search.encoding import NONE, OUTCOMES, WHITEWASH
from mendikot.bots.search.jit import inlined, inner
from mendikot.bots.search.kernel.bits import lowest
from mendikot.bots.search.kernel.clues import act_clearly
from mendikot.bots.search.kernel.moves import distinct
from mendikot.bots.search.kernel.outcomes import outcome_for
from mendikot.bots.search.kernel.position import Position, Positions, new_positions
from mendikot.bots.search.nn.critic import critic_features, outcome_chances
from mendikot.bots.search.nn.network import Batch, forward
from mendikot.bots.search.nn.policy import best_action, encode_decision
from mendikot.bots.search.nn.weights import Networks


class Rollouts(NamedTuple):
    """One rollout for each world."""

    deals: Positions
    batched: NDArray[Any]
    """The rollout that each entry of the batch belongs to."""


def new_rollouts(size: int) -> Rollouts:
    """Room for `size` rollouts."""
    return Rollouts(new_positions(size), np.zeros(size, np.int64))


@inner
def play_forced_moves(p: Position) -> bool:
    """Make the forced moves. Returns whether there is then a choice that can still change the result."""
    while outcome_for(p, 0) == NONE:
        choices = distinct(p)
        if choices & choices - 1:
            return True
        act_clearly(p, lowest(choices))
    return False


@inlined
def _play_on(networks: Networks, size: int, rollouts: Rollouts, batch: Batch, tricks_left: int) -> int:
    work = 0
    while True:
        batched = 0
        for index in range(size):
            p = rollouts.deals[index]
            if play_forced_moves(p) and p.tricks_left > tricks_left:
                encode_decision(p, batch, batched)
                rollouts.batched[batched] = index
                batched += 1
        if not batched:
            return work
        forward(networks.policy, batch, 0, batched)
        for entry in range(batched):
            act_clearly(rollouts.deals[rollouts.batched[entry]], best_action(batch, entry))
        work += batched


@inner
def roll_out(
    networks: Networks,
    worlds: Positions,
    action: int,
    stops: NDArray[Any],
    payoffs: NDArray[np.float64],
    rollouts: Rollouts,
    batch: Batch,
    values: NDArray[np.float64],
) -> int:
    """Write the action's payoff in each world to `values`. Returns the positions evaluated.

    `stops` are numbers of tricks left. The critic is asked at each, and its answers are averaged.
    """
    work, size, team = 0, len(values), worlds[0].turn & 1
    for index in range(size):
        values[index], rollouts.deals[index] = 0, worlds[index]
        act_clearly(rollouts.deals[index], action)
    for stop in range(len(stops)):
        work += _play_on(networks, size, rollouts, batch, stops[stop])
        batched = 0
        for index in range(size):
            p = rollouts.deals[index]
            if outcome_for(p, team) != NONE:
                values[index] += payoffs[outcome_for(p, team)] / len(stops)
            else:
                critic_features(p, batch.features[batched])
                rollouts.batched[batched] = index
                batched += 1
        forward(networks.critic, batch, 0, batched)
        for entry in range(batched):
            index = rollouts.batched[entry]
            outcome_chances(batch, entry)
            for each in range(OUTCOMES):
                ours = each if rollouts.deals[index].turn & 1 == team else WHITEWASH - each
                values[index] += batch.chances[entry, each] * payoffs[ours] / len(stops)
        work += batched
    return work
