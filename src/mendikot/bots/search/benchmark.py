"""Fixed workloads for `mendikot bench` and the benchmarks. Each is set up once, and can then be run and timed."""

from collections.abc import Callable, Iterator
from hashlib import sha256
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mendikot.bots.search.encoding import OUTCOMES
from mendikot.bots.search.jit import entry
from mendikot.bots.search.kernel.from_view import replay_view, set_rules
from mendikot.bots.search.kernel.moves import shuffle
from mendikot.bots.search.kernel.outcomes import outcome_for
from mendikot.bots.search.kernel.position import POSITION, Positions, new_positions
from mendikot.bots.search.kernel.rng import Rng, new_rng
from mendikot.bots.search.kernel.sampler import new_sampler
from mendikot.bots.search.monte_carlo import plain_search, play_at_random
from mendikot.bots.search.nn.network import Batch, Numbers, forward, new_batch
from mendikot.bots.search.nn.policy import encode_decision
from mendikot.bots.search.nn.weights import shipped
from mendikot.bots.search.search import Budget, choose
from mendikot.rules import Deal, Rules, View
from mendikot.rules.house_rules import CHOICES

Workload = Callable[[], int]
"""Does the work, and returns how many things it did."""


def deal_workload(rules: Rules) -> Workload:
    """Deals shuffled and played at random."""
    table, rng, outcomes = new_positions(1), new_rng(1), np.zeros(OUTCOMES, np.int64)
    set_rules(table[0], rules, dealer=0)

    def work() -> int:
        outcomes[:] = 0
        random_deals(table, 50_000, rng, outcomes)
        return int(outcomes.sum())

    return work


def simulation_workload(rules: Rules) -> Workload:
    """Simulations of a plain search for the first card of a deal, each played to the last."""
    deal = Deal.shuffled(rules, rng=Random(1))
    deal = deal.after(deal.legal[0]) if deal.board.is_choosing_trump else deal
    info = replay_view(deal.view(deal.turn), (0, 0))
    buffers, sampler, rng = new_positions(2), new_sampler(), new_rng(1)

    def work() -> int:
        tally = np.zeros((64, OUTCOMES), np.int64)
        plain_search(info, buffers, sampler, 5000, rng, tally)
        return int(tally.sum())

    return work


@entry
def _evaluate(policy: Numbers, positions: Positions, batch: Batch, times: int, with_features: bool) -> None:
    size = len(batch.choices)
    for time in range(times):
        for index in range(size if with_features else 0):
            encode_decision(positions[(time * size + index) % len(positions)], batch, index)
        forward(policy, batch, 0, size)


def network_workload(batch: Batch | None = None, *, with_features: bool = True) -> Workload:
    """Positions from real play through the policy, a batch at a time."""
    buffers = batch or new_batch(32)
    positions = np.array([replay_view(view, (7, 7)).positions[-1] for view in decisions(14)], POSITION)
    np.random.default_rng(1).shuffle(positions)
    _evaluate(shipped("one-pack").policy, positions, buffers, 1, True)
    times = 16_000 // len(buffers.choices)

    def work() -> int:
        _evaluate(shipped("one-pack").policy, positions, buffers, times, with_features)
        return times * len(buffers.choices)

    return work


def decisions(deals: int) -> Iterator[View]:
    """Views with more than one action, from deals that the policy plays under many rules."""
    rng = Random(1)
    for number in range(deals):
        options = {"players": (4, 4, 6, 4, 8)[number % 5], "trump": CHOICES["trump"][number % 7]}
        deal = Deal.shuffled(Rules.preset("mindi" if number % 3 else "dehla-pakad", **options), rng=rng)
        while not deal.is_over:
            view = deal.view(deal.turn)
            if len(view.legal) > 1:
                yield view
            deal = deal.after(choose(view, rng, Budget(0, is_fixed=True)) if view.legal[1:] else view.legal[0])


def fingerprint(views: list[View], milliseconds: int) -> str:
    """A digest of the seeded search's choices, which a change to the kernel, search or weights would alter."""
    choices = [choose(view, Random(1), Budget(milliseconds, is_fixed=True)) for view in views]
    return sha256(" ".join(choices).encode()).hexdigest()[:12]


@entry
def random_deals(table: Positions, deals: int, rng: Rng, outcomes: NDArray[Any]) -> None:
    """Shuffle and play to the last card at the first position's table, counting team 0's `outcomes`."""
    p = table[0]
    for _ in range(deals):
        shuffle(p, rng)
        play_at_random(p, rng)
        outcomes[outcome_for(p, 0)] += 1
