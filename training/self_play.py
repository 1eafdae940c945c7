"""Training the policy and the critic: compiled code plays a round of deals, and PyTorch takes the losses.

At a decision, the policy's likeliest choices are all tried out on the real cards, as the search tries them on sampled
ones. Comparing them on the same cards is far less noisy than judging the one that was made by how the deal ended.
"""

from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from mendikot.bots.search.encoding import MAX_ACTIONS, MAX_CHOICES, NONE, OUTCOMES, SEATS, WHITEWASH
from mendikot.bots.search.jit import entry, inlined, inner
from mendikot.bots.search.kernel.bits import TEN, highest, ranks
from mendikot.bots.search.kernel.clues import act_clearly
from mendikot.bots.search.kernel.moves import shuffle
from mendikot.bots.search.kernel.outcomes import outcome_for
from mendikot.bots.search.kernel.position import Position, Positions, new_positions
from mendikot.bots.search.kernel.rng import Rng, random_fraction
from mendikot.bots.search.nn.critic import critic_features, outcome_chances
from mendikot.bots.search.nn.features import seat_at
from mendikot.bots.search.nn.network import CHUNK, FIRST_OUTCOME, Batch, Numbers, forward, new_batch
from mendikot.bots.search.nn.policy import action_chances, best_action, encode_decision
from mendikot.bots.search.rollout import play_forced_moves
from training.company import POLICY
from training.model import Inputs, Network, Options, add_choices, add_input, new_inputs

DEALS = 64
# As in TD(λ): how far a position is judged by what followed, rather than by the critic's next estimate.
_LAMBDA = 0.8
_TRICKS_AHEAD = (2, 3)
# A choice this likely is always tried. A rarer one is tried in proportion, and then counts for more.
_ALWAYS_TRIED = 0.2
# Positions in a row are much alike, so the critic learns from only this share of them.
_CRITIC_SHARE = 0.4
# In points for a nat. Much more, and the policy spends itself on guessing.
_GUESSING_WEIGHT = 0.002
_DEAL, _TEAM, _ROW, _CHOICE, _TRICKS_LEFT, _DUE = range(6)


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


class Round(NamedTuple):
    """Deals played side by side, and what the networks learn from them."""

    deals: Positions
    seated: NDArray[np.int64]
    """The player in each seat of each deal."""
    payoffs: Numbers
    """Of each outcome of each deal, to team 0."""
    batch: Batch
    batched: NDArray[Any]
    tryouts: Tryouts
    lessons: Lessons
    moments: NDArray[Any]
    """For each decision in the order made: its deal, the team on turn, and its row in `opened` or NONE."""
    chances: Numbers
    """The critic's, of each outcome at each moment."""
    opened: Inputs
    """The positions that the critic learns from."""
    outcomes: Numbers
    ahead: Numbers


def new_round() -> Round:
    """Room for one thread to play in."""
    most = MAX_ACTIONS * DEALS

    def ints(*shape: int) -> NDArray[np.int64]:
        return np.zeros(shape, np.int64)

    def reals(*shape: int) -> Numbers:
        return np.zeros(shape, np.float32)

    tryouts = Tryouts(new_positions(CHUNK), ints(CHUNK, _DUE + 1), new_batch(CHUNK), ints(CHUNK))
    choices = ints(most, MAX_CHOICES), reals(most, MAX_CHOICES), reals(most, MAX_CHOICES), ints(most)
    lessons = Lessons(new_inputs(most), *choices, reals(most, 4, OUTCOMES))
    tables = new_positions(DEALS), ints(DEALS, SEATS), reals(DEALS, OUTCOMES), new_batch(DEALS), ints(DEALS)
    judged = ints(most, _ROW + 1), reals(most, OUTCOMES), new_inputs(most), reals(most, OUTCOMES)
    return Round(*tables, tryouts, lessons, *judged, reals(DEALS, OUTCOMES))


@inlined
def _for_team(outcome: int, team: int) -> int:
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
def _finish_tryouts(players: Numbers, critic: Numbers, played: Round, size: int) -> None:
    tryouts, values, batch = played.tryouts, played.lessons.values, played.tryouts.batch
    for tricks in _TRICKS_AHEAD:
        _play_on(players, played.seated, tryouts, size, tricks)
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
                    value += batch.chances[place, each] * played.payoffs[note[_DEAL], _for_team(each, p.turn & 1)]
                place += 1
            else:
                value = played.payoffs[note[_DEAL], outcome_for(p, 0)]
            values[note[_ROW], note[_CHOICE]] += value * (1 - 2 * note[_TEAM]) / len(_TRICKS_AHEAD)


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


@inlined
def _draw(batch: Batch, place: int, rng: Rng) -> int:
    made, ticket = 0, random_fraction(rng) - batch.chances[place, 0]
    while ticket >= 0 and made + 1 < batch.choices[place]:
        made += 1
        ticket -= batch.chances[place, made]
    return int(batch.actions[place, made])


@inner
def _judge(critic: Numbers, played: Round, moments: int, opened: int, rng: Rng) -> tuple[int, int]:
    """Ask the critic about each deal that is not settled. Returns the moments, and its rows, so far."""
    batch, waiting = played.batch, 0
    for deal in range(DEALS):
        p, moment = played.deals[deal], played.moments[moments + waiting]
        if play_forced_moves(p):
            critic_features(p, batch.features[waiting])
            moment[_DEAL], moment[_TEAM], moment[_ROW] = deal, p.turn & 1, NONE
            if random_fraction(rng) < _CRITIC_SHARE:
                add_input(played.opened, opened, batch.features[waiting])
                moment[_ROW], opened = opened, opened + 1
            waiting += 1
    forward(critic, batch, 0, waiting)
    for place in range(waiting):
        outcome_chances(batch, place)
        for each in range(OUTCOMES):
            played.chances[moments + place, each] = batch.chances[place, each]
    return moments + waiting, opened


@inner
def _look_back(played: Round, moments: int) -> None:
    """Work out the outcomes that the critic should have expected, from what followed."""
    for deal in range(DEALS):
        for each in range(OUTCOMES):
            played.ahead[deal, each] = each == outcome_for(played.deals[deal], 0)
    for index in range(moments - 1, -1, -1):
        deal, team, row = played.moments[index, _DEAL], played.moments[index, _TEAM], played.moments[index, _ROW]
        for each in range(OUTCOMES):
            chance, target = played.chances[index, each], played.ahead[deal, _for_team(each, team)]
            played.ahead[deal, _for_team(each, team)] = chance + _LAMBDA * (target - chance)
            if row != NONE:
                played.outcomes[row, each] = target


@entry
def play_round(players: Numbers, critic: Numbers, played: Round, rng: Rng) -> tuple[int, int]:
    """Shuffle at each table, and play until the results are settled. Returns the policy's and the critic's rows."""
    batch, lessons, tryouts = played.batch, played.lessons, played.tryouts
    rows = opened = moments = trying = 0
    for deal in range(DEALS):
        shuffle(played.deals[deal], rng)
    while True:
        first = moments
        moments, opened = _judge(critic, played, moments, opened, rng)
        if moments == first:
            break
        waiting = 0
        for player in range(len(players)):
            start = waiting
            for moment in range(first, moments):
                deal = played.moments[moment, _DEAL]
                if played.seated[deal, played.deals[deal].turn] == player:
                    encode_decision(played.deals[deal], batch, waiting)
                    played.batched[waiting] = deal
                    waiting += 1
            forward(players[player], batch, start, waiting)
        for place in range(waiting):
            deal = played.batched[place]
            p = played.deals[deal]
            action_chances(batch, place)
            if played.seated[deal, p.turn] == POLICY and _pick_rivals(batch, place, lessons, rows, rng):
                add_input(lessons.inputs, rows, batch.features[place])
                add_choices(lessons.options, rows, batch, place)
                _note_holdings(p, lessons.holdings[rows])
                for choice in range(batch.choices[place]):
                    if lessons.weights[rows, choice] or choice == lessons.favourites[rows]:
                        tryouts.deals[trying], note = p, tryouts.notes[trying]
                        note[_DEAL], note[_TEAM], note[_ROW], note[_CHOICE] = deal, p.turn & 1, rows, choice
                        note[_TRICKS_LEFT] = p.tricks_left
                        act_clearly(tryouts.deals[trying], batch.actions[place, choice])
                        trying = (trying + 1) % CHUNK
                        if not trying:
                            _finish_tryouts(players, critic, played, CHUNK)
                rows += 1
            act_clearly(p, _draw(batch, place, rng))
    _finish_tryouts(players, critic, played, trying)
    _look_back(played, moments)
    return rows, opened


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


def critic_loss(critic: Network, played: Round, rows: int) -> Tensor:
    """The log loss of its chances of each outcome, over so many positions."""
    scores = critic(played.opened, rows).sum(dim=1)[:, FIRST_OUTCOME:]
    outcomes = torch.tensor(played.outcomes[:rows], device=scores.device)
    return torch.nn.functional.cross_entropy(scores, outcomes, reduction="sum")
