"""A training run: its plan, its state, and the files that let it stop and resume."""

import threading
from concurrent.futures import Executor
from dataclasses import asdict, dataclass
from functools import partial
from math import ceil
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import torch
from torch import Tensor

from mendikot.bots.search.kernel.rng import new_rng
from mendikot.bots.search.nn.network import FEATURE_ROWS, WIDTH, aligned
from mendikot.bots.search.nn.policy import POLICY_ROWS
from mendikot.bots.search.nn.weights import ROWS, Networks, write_weights
from mendikot.bots.search_weights import Weights
from training.company import EARLIER, EASY, MEDIUM, PLAYERS, POLICY, imitate, seat_players
from training.guesser import guesser_loss, new_quiz, set_quiz
from training.model import Network, learn
from training.rule_mix import random_rules, random_tables
from training.self_play import DEALS, critic_loss, new_round, play_round
from training.tryouts import policy_loss

# Their gradients are added in order, so the weights come out the same on any number of threads.
_ROUNDS = 2
DEALS_PER_STEP = _ROUNDS * DEALS
_WARM_UP_STEPS = 50
_TABLES = 20_000
_EARLIER_VERSIONS = 6
# The deals that are watched to imitate each level. A run of under `_LONG_RUN` deals watches fewer.
_WATCHED, _LONG_RUN = (("medium", MEDIUM, 4000), ("easy", EASY, 1000)), 1_000_000


@dataclass(frozen=True)
class Plan:
    """Everything that decides the weights, but for those that it starts from. Pairs are first and last values."""

    weights: Weights
    deals: int
    seed: int = 1
    rate: tuple[float, float] = (0.0004, 0.00001)
    entropy: tuple[float, float] = (0.016, 0.008)

    @property
    def self_play_steps(self) -> int:
        """How many times the policy and the critic change."""
        return -(-self.deals // DEALS_PER_STEP)

    @property
    def steps(self) -> int:
        """With the guesser's, which has half as many."""
        return self.self_play_steps + -(-self.self_play_steps // 2)


PLANS = {"one-pack": Plan("one-pack", 4_000_000), "packs": Plan("packs", 300_000, rate=(0.0003, 0.00001))}


class Run:
    """The networks as they learn, on a GPU if there is one."""

    def __init__(self, plan: Plan) -> None:
        torch.manual_seed(plan.seed)
        # The matrices are too small to share out, so each thread takes whole rounds instead.
        torch.set_num_threads(1)
        self.plan, self.steps = plan, 0
        self.curve: list[dict[str, Any]] = []
        self.figure = 0.0
        """Of the last step, in nats: the policy's entropy, or once the guesser learns, its gain on even odds."""
        self._device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
        # Half precision multiplies four times as fast where the hardware has it, and far more slowly where not.
        has_half = self._device != "cpu" or torch.cpu.get_capabilities().get("avx512_bf16")
        self._precision = torch.bfloat16 if has_half else torch.float32
        self._models = [Network(rows, self._precision).to(self._device) for rows in ROWS]
        self._optimizers = [model.optimizers() for model in self._models]
        self._players = aligned(len(PLAYERS), FEATURE_ROWS + POLICY_ROWS * WIDTH)
        self.networks = Networks(self._players[POLICY], *(aligned(FEATURE_ROWS + rows * WIDTH) for rows in ROWS[1:]))
        """The weights as they are now."""
        self._copy_weights()
        self._tables, self._payoffs = random_rules(_TABLES, plan.seed, plan.weights)
        self._buffers = threading.local()

    def _copy_weights(self) -> None:
        for model, compiled in zip(self._models, self.networks, strict=True):
            model.copy_to(compiled)

    def start_from(self, networks: Networks) -> None:
        """Take trained weights in place of random ones."""
        for model, weights in zip(self._models, networks, strict=True):
            model.copy_from(weights)
        self._copy_weights()

    def imitate_levels(self) -> dict[str, float]:
        """Make the stand-ins for `medium` and `easy`. Returns how often each chooses as its level does."""
        plan, agreement = self.plan, {}
        for level, player, deals in _WATCHED:
            (network := Network(POLICY_ROWS, self._precision).to(self._device)).copy_from(self.networks.policy)
            tables = random_tables(ceil(deals * min(plan.deals / _LONG_RUN, 1)), plan.seed, plan.weights)
            agreement[level] = imitate(network, level, tables, plan.seed)
            network.copy_to(self._players[player])
        return agreement

    def step(self, threads: Executor) -> None:
        """Play `DEALS_PER_STEP` deals, and learn from them once. The guesser learns last, from the finished policy."""
        plan, is_guessing = self.plan, self.steps >= self.plan.self_play_steps
        before = self.steps - plan.self_play_steps * is_guessing
        done = before / (plan.steps - plan.self_play_steps if is_guessing else plan.self_play_steps)
        rate = float(np.interp(done, (0, 1), plan.rate)) * min(1, (before + 1) / _WARM_UP_STEPS)
        learners = [2] if is_guessing else [0, 1]
        if not is_guessing and self.steps % -(-plan.self_play_steps // _EARLIER_VERSIONS) == 0:
            self._players[EARLIER] = self._players[POLICY]
        play = partial(self._round, None if is_guessing else float(np.interp(done, (0, 1), plan.entropy)))
        gradients, figures = zip(*threads.map(play, range(_ROUNDS)), strict=True)
        list(threads.map(partial(self._learn, rate), learners, zip(*gradients, strict=True)))
        self.steps, self.figure = self.steps + 1, fmean(figures)

    def _round(self, bonus: float | None, number: int) -> tuple[list[tuple[Tensor, ...]], float]:
        """The policy's and the critic's gradients from one round of deals. With no `bonus`, the guesser's."""
        buffers, dice = self._buffers, np.random.default_rng([self.plan.seed, self.steps, number])
        if not hasattr(buffers, "round"):
            buffers.round, buffers.quiz = new_round(), new_quiz()
        played, quiz, (policy, critic, guesser) = buffers.round, buffers.quiz, self._models
        tables, rng = dice.integers(_TABLES, size=DEALS), new_rng(int(dice.integers(2**63)))
        played.tables.deals[:] = quiz.deals[:] = self._tables[tables]
        played.tables.seated[:] = quiz.seated[:] = seat_players(DEALS, dice)
        if bonus is None:
            loss, gain = guesser_loss(guesser, quiz, *set_quiz(self._players, quiz, rng))
            return [torch.autograd.grad(loss, guesser.weights)], gain
        played.tables.payoffs[:] = self._payoffs[tables]
        decisions, positions = play_round(self._players, self.networks.critic, played, rng)
        loss, entropy = policy_loss(policy, played.lessons, decisions, bonus)
        slopes = torch.autograd.grad(loss, policy.weights)
        return [slopes, torch.autograd.grad(critic_loss(critic, played, positions), critic.weights)], entropy

    def _learn(self, rate: float, learner: int, gradients: tuple[tuple[Tensor, ...], ...]) -> None:
        for each, total, *parts in zip(self._models[learner].weights, *gradients, strict=True):
            each.grad = total
            for part in parts:
                total += part
        learn(rate, self._optimizers[learner])
        self._models[learner].copy_to(self.networks[learner])

    @property
    def _parts(self) -> list[Any]:
        return [*self._models, *(each for own in self._optimizers for each in own)]

    def save(self, folder: Path) -> None:
        """Write `weights.npz`, for play, and `state.pt`, for `resume`."""
        folder.mkdir(parents=True, exist_ok=True)
        state = {"plan": asdict(self.plan), "steps": self.steps, "curve": self.curve}
        state |= {"players": torch.tensor(self._players), "parts": [each.state_dict() for each in self._parts]}
        torch.save(state, folder / "state.part.pt")
        (folder / "state.part.pt").replace(folder / "state.pt")
        write_weights(folder / "weights.npz", self.networks)

    def resume(self, folder: Path) -> None:
        """Load the state saved in `folder`. Raises `ValueError` if its plan differs in anything but its length."""
        state = torch.load(folder / "state.pt", map_location="cpu", weights_only=True)
        if state["plan"] | {"deals": self.plan.deals} != asdict(self.plan):
            raise ValueError(f"it is from a run with another plan, {state['plan']}")
        self.steps, self.curve, self._players[:] = state["steps"], state["curve"], state["players"].numpy()
        for part, saved in zip(self._parts, state["parts"], strict=True):
            part.load_state_dict(saved)
        self._copy_weights()
