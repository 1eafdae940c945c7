"""What the policy learns from: its likeliest choices at a decision, each tried out on the real cards.

The search tries them in the same way on sampled cards. Comparing them on the same cards is far less noisy than judging
the one that was made by how the deal ended.
"""

from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from mendikot.bots.search.encoding import MAX_CHOICES, NONE, OUTCOMES, TRICKS_AHEAD, WHITEWASH
from mendikot.bots.search.jit import inlined, inner
from mendikot.bots.search.kernel.bits import TEN, highest, ranks
from mendikot.bots.search.kernel.clues import act_clearly
from mendikot.bots.search.kernel.outcomes import outcome_for
from mendikot.bots.search.kernel.position import Position, Positions, new_positions
from mendikot.bots.search.kernel.rng import Rng, random_fraction
from mendikot.bots.search.nn.critic import critic_features, outcome_chances
from mendikot.bots.search.nn.features import seat_at
from mendikot.bots.search.nn.network import CHUNK, FIRST_OUTCOME, Batch, Numbers, forward, new_batch
from mendikot.bots.search.nn.policy import best_action, encode_decision
from mendikot.bots.search.rollout import play_forced_moves
from training.model import Inputs, Network, Options, add_choices, add_input, new_inputs

# A choice this likely is always tried. A rarer one is tried in proportion, and then counts for more.
_ALWAYS_TRIED = 0.2
# In points for a nat. Much more, and the policy spends itself on guessing.
_GUESSING_WEIGHT = 0.002
_DEAL, _TEAM, _ROW, _CHOICE, _TRICKS_LEFT, _DUE = range(6)


class Tables(NamedTuple):
    """Deals that are played side by side."""

    deals: Positions
    seated: NDArray[np.int64]
    """The player in each seat of each deal."""
    payoffs: Numbers
    """Of each outcome of each deal, to team 0."""


class Tryouts(NamedTuple):
    """Choices that are being played on for a few tricks, side by side."""

    deals: Positions
    notes: NDArray[Any]
    """For each: its deal, team, row and choice, the tricks left when it began, and the player due to choose."""
    batch: Batch
    batched: NDArray[Any]


class Lessons(NamedTuple):
    """The decisions that the policy learns from, a row each."""

    inputs: Inputs
    options: NDArray[np.int64]
    values: Numbers
    """The payoff of each choice that was tried."""
    weights: Numbers
    """How much each counts against the favourite, or 0."""
    favourites: NDArray[np.int64]
    holdings: Numbers
    """What the other seats really hold in each suit. Guessing it teaches the policy to read their play."""


def new_tryouts() -> Tryouts:
    """Room for one thread."""
    notes = np.zeros((CHUNK, _DUE + 1), np.int64)
    return Tryouts(new_positions(CHUNK), notes, new_batch(CHUNK), np.zeros(CHUNK, np.int64))


def new_lessons(rows: int) -> Lessons:
    """Room for so many decisions."""
    values, weights = np.zeros((2, rows, MAX_CHOICES), np.float32)
    options, favourites = np.zeros((rows, MAX_CHOICES), np.int64), np.zeros(rows, np.int64)
    return Lessons(new_inputs(rows), options, values, weights, favourites, np.zeros((rows, 4, OUTCOMES), np.float32))


@inlined
def for_team(outcome: int, team: int) -> int:
    """One of team 0's outcomes as `team` sees it, or the reverse."""
    return WHITEWASH - outcome if team else outcome


@inner
def _play_on(players: Numbers, seated: NDArray[Any], tryouts: Tryouts, size: int, tricks: int) -> None:
    """Have each seat's player choose, until so many tricks are over."""
    notes, is_playing = tryouts.notes, True
    while is_playing:
        is_playing = False
        for index in range(size):
            p = tryouts.deals[index]
            is_due = play_forced_moves(p) and p.tricks_left > notes[index, _TRICKS_LEFT] - tricks
            notes[index, _DUE] = seated[notes[index, _DEAL], p.turn] if is_due else NONE
            is_playing |= is_due
        for player in range(len(players)):
            batched = 0
            for index in range(size):
                if notes[index, _DUE] == player:
                    encode_decision(tryouts.deals[index], tryouts.batch, batched)
                    tryouts.batched[batched] = index
                    batched += 1
            forward(players[player], tryouts.batch, 0, batched)
            for place in range(batched):
                act_clearly(tryouts.deals[tryouts.batched[place]], best_action(tryouts.batch, place))


@inner
def finish_tryouts(
    players: Numbers, critic: Numbers, tables: Tables, tryouts: Tryouts, size: int, values: Numbers
) -> None:
    """Play on the first `size` tryouts, and add their payoffs to the lessons' `values`."""
    batch = tryouts.batch
    for tricks in TRICKS_AHEAD:
        _play_on(players, tables.seated, tryouts, size, tricks)
        batched = 0
        for index in range(size):
            if outcome_for(tryouts.deals[index], 0) == NONE:
                critic_features(tryouts.deals[index], batch.features[batched])
                batched += 1
        forward(critic, batch, 0, batched)
        place = 0
        for index in range(size):
            p, note, value = tryouts.deals[index], tryouts.notes[index], 0.0
            if outcome_for(p, 0) == NONE:
                outcome_chances(batch, place)
                for each in range(OUTCOMES):
                    value += batch.chances[place, each] * tables.payoffs[note[_DEAL], for_team(each, p.turn & 1)]
                place += 1
            else:
                value = tables.payoffs[note[_DEAL], outcome_for(p, 0)]
            values[note[_ROW], note[_CHOICE]] += value * (1 - 2 * note[_TEAM]) / len(TRICKS_AHEAD)


@inner
def _note_holdings(p: Position, holdings: Numbers) -> None:
    """Whether the next two seats hold the ten and the top unseen card, and whether they and the last one are void."""
    for suit in range(4):
        top = highest(ranks(p.unplayed[0] & ~p.hands[p.turn, 0], suit)) & 15
        for steps in range(1, 4):
            theirs = ranks(p.hands[seat_at(p, steps if steps < 3 else p.seats - 1), 0], suit)
            holdings[suit, steps - 1] = theirs == 0
            if steps < 3:
                holdings[suit, 2 + steps], holdings[suit, 4 + steps] = theirs >> TEN & 1, theirs >> top & 1


@inner
def _pick_rivals(batch: Batch, place: int, lessons: Lessons, row: int, rng: Rng) -> bool:
    """Decide which choices are tried against the favourite. Returns whether any is."""
    favourite, has_rival = 0, False
    for choice in range(batch.choices[place]):
        favourite = choice if batch.chances[place, choice] > batch.chances[place, favourite] else favourite
    for choice in range(MAX_CHOICES):
        lessons.values[row, choice] = lessons.weights[row, choice] = 0
        if choice < batch.choices[place] and choice != favourite:
            chance = min(batch.chances[place, choice] / _ALWAYS_TRIED, 1)
            if random_fraction(rng) < chance:
                lessons.weights[row, choice], has_rival = 1 / chance, True
    lessons.favourites[row] = favourite
    return has_rival


@inner
def add_lesson(p: Position, batch: Batch, place: int, lessons: Lessons, row: int, rng: Rng) -> bool:
    """Write the decision at `place` in the batch to `row`, unless only its favourite would be tried."""
    if not _pick_rivals(batch, place, lessons, row, rng):
        return False
    add_input(lessons.inputs, row, batch.features[place])
    add_choices(lessons.options, row, batch, place)
    _note_holdings(p, lessons.holdings[row])
    return True


@inlined
def start_tryout(tryouts: Tryouts, index: int, p: Position, deal: int, row: int, choice: int, action: int) -> None:
    """Take `action` in a copy of `p`. Its payoff will go to that `row` and `choice` of the lessons."""
    tryouts.deals[index], note = p, tryouts.notes[index]
    note[_DEAL], note[_TEAM], note[_TRICKS_LEFT] = deal, p.turn & 1, p.tricks_left
    note[_ROW], note[_CHOICE] = row, choice
    act_clearly(tryouts.deals[index], action)


def policy_loss(policy: Network, lessons: Lessons, rows: int, bonus: float) -> tuple[Tensor, float]:
    """The loss over so many decisions, and their mean entropy. `bonus` is for a nat of entropy, in points."""
    device = policy.rows.device
    options, outputs = Options(lessons.options[:rows], device), policy(lessons.inputs, rows)
    values, weights, favourites, holdings = (torch.tensor(each[:rows], device=device) for each in lessons[2:])
    logs = options.scores(outputs).log_softmax(dim=1)
    chances, logs, width = logs.exp(), logs.detach().where(options.is_real, 0), logs.shape[1]
    worth = values[:, :width] - bonus * logs
    gains = (worth - worth.gather(1, favourites[:, None])) * weights[:, :width]
    guesses = outputs[:, :, FIRST_OUTCOME:]
    guessing = torch.nn.functional.binary_cross_entropy_with_logits(guesses, holdings, reduction="sum")
    return _GUESSING_WEIGHT * guessing - (chances * gains).sum(), -(chances * logs).sum().item() / rows
