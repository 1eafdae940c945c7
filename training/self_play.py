"""A round of self-play in compiled code, and what the critic learns from it."""

from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from mendikot.bots.search.encoding import MAX_ACTIONS, NONE, OUTCOMES, SEATS
from mendikot.bots.search.jit import entry, inlined, inner
from mendikot.bots.search.kernel.clues import act_clearly
from mendikot.bots.search.kernel.moves import shuffle
from mendikot.bots.search.kernel.outcomes import outcome_for
from mendikot.bots.search.kernel.position import new_positions
from mendikot.bots.search.kernel.rng import Rng, random_fraction
from mendikot.bots.search.nn.critic import critic_features
from mendikot.bots.search.nn.network import CHUNK, FIRST_OUTCOME, Batch, Numbers, forward, new_batch
from mendikot.bots.search.nn.policy import action_chances, encode_decision
from mendikot.bots.search.rollout import play_forced_moves
from training.company import POLICY
from training.model import Inputs, Network, add_input, new_inputs
from training.tryouts import (
    Lessons,
    Tables,
    Tryouts,
    add_lesson,
    finish_tryouts,
    for_team,
    new_lessons,
    new_tryouts,
    start_tryout,
)

DEALS = 64
# As in TD(λ): how far a position is judged by what followed, rather than by the critic's next estimate.
_LAMBDA = 0.4
# The search asks the critic between tricks. It learns from all such positions, and from this share of the others.
_MID_TRICK_SHARE = 0.1
_DEAL, _TEAM = range(2)


class Round(NamedTuple):
    """Deals played side by side, and what the networks learn from them."""

    tables: Tables
    batch: Batch
    batched: NDArray[Any]
    tryouts: Tryouts
    lessons: Lessons
    opened: Inputs
    """The positions that the critic learns from, in the order played."""
    moments: NDArray[Any]
    """For each of those, its deal and the team on turn."""


def new_round() -> Round:
    """Room for one thread to play in."""
    most = MAX_ACTIONS * DEALS
    tables = Tables(new_positions(DEALS), np.zeros((DEALS, SEATS), np.int64), np.zeros((DEALS, OUTCOMES), np.float32))
    batched, moments = np.zeros(DEALS, np.int64), np.zeros((most, _TEAM + 1), np.int64)
    return Round(tables, new_batch(DEALS), batched, new_tryouts(), new_lessons(most), new_inputs(most), moments)


@inlined
def _draw(batch: Batch, place: int, rng: Rng) -> int:
    made, ticket = 0, random_fraction(rng) - batch.chances[place, 0]
    while ticket >= 0 and made + 1 < batch.choices[place]:
        made += 1
        ticket -= batch.chances[place, made]
    return int(batch.actions[place, made])


@inner
def _open_positions(played: Round, opened: int, rng: Rng) -> int:
    """Bring each deal to its next choice, and keep some of them for the critic. Returns how many it has so far."""
    for deal in range(DEALS):
        p = played.tables.deals[deal]
        if play_forced_moves(p) and (not p.in_trick or random_fraction(rng) < _MID_TRICK_SHARE):
            critic_features(p, played.batch.features[0])
            add_input(played.opened, opened, played.batch.features[0])
            played.moments[opened, _DEAL], played.moments[opened, _TEAM] = deal, p.turn & 1
            opened += 1
    return opened


@inner
def _ask_players(players: Numbers, played: Round) -> int:
    """Have the player on turn weigh its choices, in each deal that is not settled. Returns how many those are."""
    waiting = 0
    for player in range(len(players)):
        start = waiting
        for deal in range(DEALS):
            p = played.tables.deals[deal]
            if played.tables.seated[deal, p.turn] == player and outcome_for(p, 0) == NONE:
                encode_decision(p, played.batch, waiting)
                played.batched[waiting] = deal
                waiting += 1
        forward(players[player], played.batch, start, waiting)
    return waiting


@entry
def play_round(players: Numbers, critic: Numbers, played: Round, rng: Rng) -> tuple[int, int]:
    """Shuffle at each table, and play until the results are settled. Returns the policy's and the critic's rows."""
    tables, batch, lessons, tryouts = played.tables, played.batch, played.lessons, played.tryouts
    rows = opened = trying = 0
    for deal in range(DEALS):
        shuffle(tables.deals[deal], rng)
    waiting = DEALS
    while waiting:
        opened = _open_positions(played, opened, rng)
        waiting = _ask_players(players, played)
        for place in range(waiting):
            deal = played.batched[place]
            p = tables.deals[deal]
            action_chances(batch, place)
            if tables.seated[deal, p.turn] == POLICY and add_lesson(p, batch, place, lessons, rows, rng):
                for choice in range(batch.choices[place]):
                    if lessons.weights[rows, choice] or choice == lessons.favourites[rows]:
                        start_tryout(tryouts, trying, p, deal, rows, choice, batch.actions[place, choice])
                        trying = (trying + 1) % CHUNK
                        if not trying:
                            finish_tryouts(players, critic, tables, tryouts, CHUNK, lessons.values)
                rows += 1
            act_clearly(p, _draw(batch, place, rng))
    finish_tryouts(players, critic, tables, tryouts, trying, lessons.values)
    return rows, opened


@entry
def _look_back(played: Round, ahead: Numbers, chances: Numbers) -> None:
    """Replace the critic's `chances` by those that it should have given, from what followed."""
    for deal in range(DEALS):
        ahead[deal, outcome_for(played.tables.deals[deal], 0)] = 1
    for row in range(len(chances) - 1, -1, -1):
        deal, team = played.moments[row, _DEAL], played.moments[row, _TEAM]
        for each in range(OUTCOMES):
            chance, target = chances[row, each], ahead[deal, for_team(each, team)]
            chances[row, each], ahead[deal, for_team(each, team)] = target, chance + _LAMBDA * (target - chance)


def critic_loss(critic: Network, played: Round, rows: int) -> Tensor:
    """The log loss of its chances of each outcome, over so many positions."""
    scores = critic(played.opened, rows).sum(dim=1)[:, FIRST_OUTCOME:]
    chances = scores.softmax(dim=1).numpy(force=True)
    _look_back(played, np.zeros((DEALS, OUTCOMES), np.float32), chances)
    return torch.nn.functional.cross_entropy(scores, torch.tensor(chances, device=scores.device), reduction="sum")
