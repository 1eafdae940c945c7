"""Training the guesser: it predicts the unseen cards in deals among players of varied habits."""

from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from mendikot.bots.search.encoding import FACE_DOWN, HOLDERS, MAX_ACTIONS, NONE, SEATS, UNDEALT
from mendikot.bots.search.jit import entry, inlined, inner
from mendikot.bots.search.kernel.bits import TEN, copies, count, highest, holding, size
from mendikot.bots.search.kernel.clues import act_with_clues, clearest
from mendikot.bots.search.kernel.from_view import InfoSet, new_info_set
from mendikot.bots.search.kernel.moves import distinct, legal, shuffle
from mendikot.bots.search.kernel.outcomes import outcome_for
from mendikot.bots.search.kernel.position import Position, Positions, new_positions
from mendikot.bots.search.kernel.rng import Rng, random_below, random_fraction
from mendikot.bots.search.kernel.sampler import (
    Sampler,
    count_places,
    give,
    list_takers,
    new_sampler,
    next_card,
    tightest_suit,
    unseen_cards,
)
from mendikot.bots.search.nn.features import steps_to
from mendikot.bots.search.nn.guesser import FIRST_LENGTH, card_traits, encode_seats
from mendikot.bots.search.nn.network import Batch, Numbers, forward, new_batch
from mendikot.bots.search.nn.policy import action_chances, encode_decision
from training.model import NO_OPTION, Inputs, Network, Options, add_input, new_inputs, option
from training.self_play import DEALS

_MOMENTS_PER_DEAL = 8
# The powers that a player raises the policy's chances to, from careless to exact; and how often it plays any low card.
_SHARPNESS, _RANDOM_LOW = (0.4, 0.7, 1.0, 1.5, 3.0), (0.0, 0.0, 0.0, 0.0, 0.3, 0.7)


class Quiz(NamedTuple):
    """Moments from a round of deals. At each, the sampler deals the unseen cards, and each card is a question."""

    deals: Positions
    seated: NDArray[np.int64]
    info: InfoSet
    habits: NDArray[Any]
    batch: Batch
    sampler: Sampler
    seats: Inputs
    """Each other seat, at each moment."""
    options: NDArray[np.int64]
    """For each card, the holders that it could go to."""
    places: Numbers
    """Their free places."""
    answers: NDArray[Any]


def new_quiz() -> Quiz:
    """Room for one thread."""
    moments, habits = DEALS * _MOMENTS_PER_DEAL, np.zeros(SEATS, np.int64)
    cards = moments * MAX_ACTIONS
    questions = np.zeros((cards, HOLDERS), np.int64), np.ones((cards, HOLDERS), np.float32), np.zeros(cards, np.int64)
    buffers = new_info_set(), habits, new_batch(SEATS), new_sampler()
    return Quiz(
        new_positions(DEALS), np.zeros((DEALS, SEATS), np.int64), *buffers, new_inputs(moments * SEATS), *questions
    )


@inlined
def _choose(p: Position, policy: Numbers, batch: Batch, habits: int, rng: Rng) -> int:
    encode_decision(p, batch, 0)
    forward(policy, batch, 0, 1)
    action_chances(batch, 0)
    total, action = 0.0, 0
    for choice in range(batch.choices[0]):
        weight = batch.chances[0, choice] ** _SHARPNESS[habits % len(_SHARPNESS)]
        total += weight
        action = batch.actions[0, choice] if random_fraction(rng) * total <= weight else action
    if action & 15 < TEN and random_fraction(rng) < _RANDOM_LOW[habits // len(_SHARPNESS) % len(_RANDOM_LOW)]:
        low = legal(p) & (1 << TEN) - 1 << (action & ~15)
        for _ in range(random_below(rng, count(low))):
            low ^= 1 << highest(low)
        return int(highest(low))
    return action


@inner
def _play(players: Numbers, seated: NDArray[Any], quiz: Quiz, rng: Rng) -> int:
    """Play the deal in the first position until it is settled, keeping each moment. Returns how many there are."""
    positions, moment = quiz.info.positions, 0
    for seat in range(SEATS):
        quiz.habits[seat] = random_below(rng, len(_SHARPNESS) * len(_RANDOM_LOW))
    while outcome_for(positions[moment], 0) == NONE:
        positions[moment + 1] = positions[moment]
        p = positions[moment + 1]
        choices = distinct(p)
        action = highest(choices)
        if count(choices) > 1:
            action = _choose(p, players[seated[p.turn]], quiz.batch, quiz.habits[p.turn], rng)
        quiz.info.actions[moment] = action = clearest(p, action)
        act_with_clues(p, action)
        moment += 1
    return moment


@inner
def _copies_due(now: Position, sampler: Sampler, holder: int, card: int) -> int:
    """How many more of `card` the holder really has than it has been given."""
    suit, rank, real = card >> 4, card & 15, 0
    if holder == UNDEALT:
        for seat in range(now.seats):
            real += copies(holding(now.to_come[seat], suit), rank)
    elif holder == FACE_DOWN:
        real = card == now.face_down
    else:
        real = copies(holding(now.hands[holder], suit), rank) - (holder == now.leader and card == now.known)
    return real - copies(holding(sampler.cards[holder], suit), rank)


@inner
def _ask_about(now: Position, first: int, quiz: Quiz, asked: int, rng: Rng) -> int:
    """Add a question for each unseen card, about the seats from input `first` on. Returns the questions in all."""
    sampler, unseen = quiz.sampler, unseen_cards(now)
    for seat in range(now.seats):
        quiz.info.held[seat] = size(now.hands[seat])
    count_places(now, quiz.info.held, sampler)
    for _ in range(4):
        suit = tightest_suit(now, sampler)
        if suit == NONE:
            break
        takers = list_takers(now, sampler, suit)[0]
        while sampler.unplaced[suit]:
            card, listed, due, truth = next_card(sampler, suit), 0, 0, UNDEALT
            for holder in sampler.takers[:takers]:
                if not sampler.places[holder]:
                    continue
                index = first + steps_to(now, now.leader if holder == FACE_DOWN else holder) - 1
                length = (holder < FACE_DOWN) << FIRST_LENGTH + sampler.lengths[holder]
                # The undealt cards have even odds, which is the sum of no outputs.
                outputs = option(index, card_traits(unseen, card, holder)) | length if holder != UNDEALT else 0
                quiz.options[asked, listed], quiz.places[asked, listed] = outputs, sampler.places[holder]
                # Twins go out in a random order.
                own = _copies_due(now, sampler, holder, card)
                due += own
                if random_below(rng, due) < own:
                    quiz.answers[asked], truth = listed, holder
                listed += 1
            for rest in range(listed, HOLDERS):
                quiz.options[asked, rest] = NO_OPTION
            give(sampler, truth, card)
            asked += listed > 1
    return asked


@entry
def set_quiz(players: Numbers, quiz: Quiz, rng: Rng) -> tuple[int, int]:
    """Play a deal at each of the quiz's tables. Returns how many inputs and questions they gave."""
    positions, seats, asked = quiz.info.positions, 0, 0
    for deal in range(DEALS):
        positions[0] = quiz.deals[deal]
        shuffle(positions[0], rng)
        moments = _play(players, quiz.seated[deal], quiz, rng)
        for _ in range(_MOMENTS_PER_DEAL):
            moment = random_below(rng, moments)
            asked = _ask_about(positions[moment], seats, quiz, asked, rng)
            encode_seats(positions, quiz.info.actions, moment, quiz.batch, 0)
            for other in range(positions[0].seats - 1):
                add_input(quiz.seats, seats, quiz.batch.features[other])
                seats += 1
    return seats, asked


def guesser_loss(guesser: Network, quiz: Quiz, seats: int, asked: int) -> tuple[Tensor, float]:
    """The log loss of the sampler dealing the real cards, and the nats a card by which that beats even odds."""
    device = guesser.rows.device
    options, answers = Options(quiz.options[:asked], device), torch.tensor(quiz.answers[:asked], device=device)
    places = torch.tensor(quiz.places[:asked, : options.is_real.shape[1]], device=device)
    even = (places * options.is_real).log()
    loss, unaided = (
        torch.nn.functional.cross_entropy(logits, answers, reduction="sum")
        for logits in (even + options.scores(guesser(quiz.seats, seats), missing=0), even)
    )
    return loss, (unaided - loss).item() / asked
