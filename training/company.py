"""The players that the policy learns among, so that it does not expect its own habits of everyone."""

from random import Random
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from mendikot.bots import create_bot
from mendikot.bots.search.encoding import MAX_CHOICES, SEATS, action_number
from mendikot.bots.search.jit import entry
from mendikot.bots.search.kernel.from_view import replay_view
from mendikot.bots.search.kernel.position import POSITION, Positions
from mendikot.bots.search.nn.network import Batch, new_batch
from mendikot.bots.search.nn.policy import encode_decision
from mendikot.bots.search.payoffs import DEFAULT_PAYOFFS, stake_class
from mendikot.rules import Deal, Rules
from training.model import Inputs, Network, Options, add_choices, add_input, learn, new_inputs

PLAYERS = POLICY, EARLIER, MEDIUM, EASY = range(4)
"""Each is a network like the policy. The last two imitate their levels, which are too slow to play here."""
_GUEST_SHARES = (0.0, 0.3, 0.55, 0.15)
_TABLES_WITH_GUESTS = 0.5
_BATCH, _PASSES, _RATE = 512, 3, 0.001


def seat_players(tables: int, dice: np.random.Generator) -> NDArray[np.int64]:
    """Who sits in each seat of each table. Where there are guests, they take about half of the seats."""
    is_guest = (dice.random((tables, 1)) < _TABLES_WITH_GUESTS) & (dice.random((tables, SEATS)) < 0.5)
    return np.where(is_guest, dice.choice(PLAYERS, p=_GUEST_SHARES), POLICY)


def imitate(network: Network, level: str, tables: list[Rules], seed: int) -> float:
    """Teach `network` to choose as a level does, from a deal at each table. Returns how often it then agrees."""
    positions, actions = _watch(level, tables, seed)
    optimizers, inputs, batch = network.optimizers(), new_inputs(_BATCH), new_batch(1)
    options, made = np.zeros((_BATCH, MAX_CHOICES), np.int64), np.zeros(_BATCH, np.int64)
    dice, agreed = np.random.default_rng(seed), 0.0
    order = np.concatenate([dice.permutation(len(actions)) for _ in range(_PASSES)])
    for start in range(0, len(order), _BATCH):
        picks = order[start : start + _BATCH]
        _encode(positions[picks], actions[picks], batch, inputs, options, made)
        scores = Options(options[: len(picks)], network.rows.device).scores(network(inputs, len(picks)))
        answers = torch.tensor(made[: len(picks)], device=scores.device)
        network.zero_grad()
        torch.autograd.backward(torch.nn.functional.cross_entropy(scores, answers, reduction="sum"))
        learn(_RATE * (1 - start / len(order)), optimizers)
        agreed += 0.05 * ((scores.argmax(dim=1) == answers).float().mean().item() - agreed)
    return agreed


def _watch(level: str, tables: list[Rules], seed: int) -> tuple[Positions, NDArray[Any]]:
    """The level's decisions in deals against itself."""
    bot, rng, stakes = create_bot(level, seed=seed), Random(seed), stake_class(DEFAULT_PAYOFFS)
    positions, actions = [], []
    for rules in tables:
        deal = Deal.shuffled(rules, rng=rng)
        while not deal.is_over:
            view = deal.view(deal.turn)
            action = bot.choose(view)
            if view.legal[1:]:
                positions.append(replay_view(view, (stakes, stakes)).positions[-1].tobytes())
                actions.append(action_number(action))
            deal = deal.after(action)
    return np.frombuffer(b"".join(positions), POSITION), np.array(actions)


@entry
def _encode(
    positions: Positions, actions: NDArray[Any], batch: Batch, inputs: Inputs, options: NDArray[Any], made: NDArray[Any]
) -> None:
    for index in range(len(actions)):
        encode_decision(positions[index], batch, 0)
        add_input(inputs, index, batch.features[0])
        add_choices(options, index, batch, 0)
        # The lowest of touching cards stands for them all.
        best = -1
        for choice in range(batch.choices[0]):
            if best < batch.actions[0, choice] <= actions[index]:
                made[index], best = choice, batch.actions[0, choice]
