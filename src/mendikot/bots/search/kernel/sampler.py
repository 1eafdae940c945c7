"""Sampling a world: dealing the unseen cards within what is certain, weighted by the guesser's odds.

The cards go out one at a time. Each holder's chance of a card is its free places times its odds for that card.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mendikot.bots.search.encoding import COPIES, FACE_DOWN, HOLDERS, MAX_WORLDS, NONE, SEATS, UNDEALT
from mendikot.bots.search.jit import inlined, inner
from mendikot.bots.search.kernel.bits import RANKS, Cards, add_card, count, highest, holding, minus, move_all, size
from mendikot.bots.search.kernel.position import LACKS, Position
from mendikot.bots.search.kernel.rng import Rng, draw_card, random_below, random_fraction

Holdings = tuple[int, int, int, int]


@inner
def _unseen_in(now: Position, suit: int) -> int:
    unseen = minus(holding(now.unplayed, suit), holding(now.hands[now.turn], suit))
    placed = now.face_down if now.turn == now.leader else now.known
    return minus(unseen, 1 << (placed & 15)) if placed >> 4 == suit else unseen


@inlined
def unseen_cards(now: Position) -> Holdings:
    """For each suit, the cards whose place the seat on turn does not know."""
    return _unseen_in(now, 0), _unseen_in(now, 1), _unseen_in(now, 2), _unseen_in(now, 3)


LONGEST = 5
# Starting again after a dead end keeps the odds true. Where many seats lack suits it rarely succeeds, so the last try
# looks ahead, and never gives a card that would leave the rest impossible.
_FREE_TRIES = 30
_SUIT_SETS = 16
_TICKETS = 48


class Sampler(NamedTuple):
    """The odds, and buffers for dealing."""

    card_odds: NDArray[np.float32]
    """By holder and card."""
    length_odds: NDArray[np.float32]
    """By holder, suit, and how many of the suit it has been given, up to `LONGEST`."""
    places: NDArray[Any]
    cards: Cards
    unplaced: NDArray[Any]
    """A holding for each suit."""
    takers: NDArray[Any]
    """The holders that may be given the present suit."""
    lengths: NDArray[Any]
    """How many of the present suit each holder has been given, up to `LONGEST`."""
    marks: NDArray[np.float32]
    tickets: NDArray[np.float32]
    """By world, the random number that places each of its first cards."""


def new_sampler() -> Sampler:
    """A sampler with even odds."""
    odds = np.ones((HOLDERS, 64), np.float32), np.ones((HOLDERS, 4, LONGEST + 1), np.float32)
    places, takers, lengths = np.zeros((3, HOLDERS), np.int64)
    cards, unplaced = np.zeros((HOLDERS, COPIES), np.int64), np.zeros(4, np.int64)
    marks, tickets = np.zeros(HOLDERS, np.float32), np.zeros((MAX_WORLDS, _TICKETS), np.float32)
    return Sampler(*odds, places, cards, unplaced, takers, lengths, marks, tickets)


@inner
def count_places(now: Position, held: NDArray[Any], sampler: Sampler) -> bool:
    """Empty the holders, and count the unseen cards that each needs. Returns whether that adds up."""
    places = sampler.places
    places[FACE_DOWN] = now.face_down != NONE and now.turn != now.leader
    places[UNDEALT] = -places[FACE_DOWN]
    for suit in range(4):
        sampler.unplaced[suit] = _unseen_in(now, suit)
        places[UNDEALT] += count(sampler.unplaced[suit])
    for seat in range(SEATS):
        is_other = seat < now.seats and seat != now.turn
        places[seat] = max(held[seat] - (seat == now.leader and now.known != NONE), 0) if is_other else 0
        places[UNDEALT] -= places[seat]
    for holder in range(HOLDERS):
        for layer in range(COPIES):
            sampler.cards[holder, layer] = 0
    return bool(places[UNDEALT] >= 0)


@inlined
def _may_hold(now: Position, holder: int, suit: int) -> bool:
    return holder >= FACE_DOWN or now.shown[4 * holder + suit] < LACKS


@inner
def list_takers(now: Position, sampler: Sampler, suit: int) -> tuple[int, int]:
    """Begin a suit. Returns how many `takers` there are, and their places together."""
    takers = places = 0
    for holder in range(HOLDERS):
        if sampler.places[holder] and _may_hold(now, holder, suit):
            sampler.takers[takers], sampler.lengths[holder] = holder, 0
            takers, places = takers + 1, places + sampler.places[holder]
    return takers, places


@inlined
def tightest_suit(now: Position, sampler: Sampler) -> int:
    """The suit with the fewest places to spare, which must go out first. NONE once all are out."""
    tightest, least = NONE, 999
    for suit in range(4):
        if sampler.unplaced[suit]:
            spare = list_takers(now, sampler, suit)[1] - count(sampler.unplaced[suit])
            if spare < least:
                tightest, least = suit, spare
    return tightest


@inlined
def next_card(sampler: Sampler, suit: int) -> int:
    """The highest unplaced card of a suit."""
    return int(16 * suit + highest(sampler.unplaced[suit] & RANKS))


@inlined
def give(sampler: Sampler, holder: int, card: int) -> None:
    """Place one card."""
    add_card(sampler.cards[holder], card)
    sampler.unplaced[card >> 4] = minus(sampler.unplaced[card >> 4], 1 << (card & 15))
    sampler.places[holder] -= 1
    sampler.lengths[holder] = min(sampler.lengths[holder] + 1, LONGEST)


@inner
def _able_to_take(now: Position, sampler: Sampler, suit: int) -> int:
    """As bits, the holders that can take a card of `suit` and leave the rest possible, by Hall's marriage theorem."""
    able = -1
    for suits in range(_SUIT_SETS):
        if suits >> suit & 1:
            spare, confined = 0, 0
            for each in range(4):
                spare += count(sampler.unplaced[each]) * (suits >> each & 1)
            for holder in range(HOLDERS):
                is_confined = sampler.places[holder] > 0
                for each in range(4):
                    is_confined = is_confined and (suits >> each & 1 == 1 or not _may_hold(now, holder, each))
                spare, confined = spare - sampler.places[holder] * is_confined, confined | is_confined << holder
            # The holders that can have only these suits need every one of their cards.
            able &= confined if spare <= 0 else -1
    return able


@inner
def spread_tickets(sampler: Sampler, worlds: int, rng: Rng) -> None:
    """Latin hypercube sampling: across so many worlds, each card goes to each holder about as often as it should."""
    tickets = sampler.tickets
    for card in range(_TICKETS):
        for index in range(worlds):
            other = random_below(rng, index + 1)
            tickets[index, card] = tickets[other, card]
            # Short of the very end, so that rounding never makes it 1.
            tickets[other, card] = (index + 0.999 * random_fraction(rng)) / worlds


@inlined
def _deal_unseen(now: Position, sampler: Sampler, rng: Rng, index: int, looks_ahead: bool) -> bool:
    dealt = 0
    for _ in range(4):
        suit = tightest_suit(now, sampler)
        if suit == NONE:
            break
        takers, places = list_takers(now, sampler, suit)
        if places < count(sampler.unplaced[suit]):
            return False
        while sampler.unplaced[suit]:
            card, total = next_card(sampler, suit), np.float32(0)
            able = _able_to_take(now, sampler, suit) if looks_ahead else -1
            for taker in range(takers):
                holder = sampler.takers[taker]
                odds = sampler.card_odds[holder, card] * sampler.length_odds[holder, suit, sampler.lengths[holder]]
                total += odds * np.float32(sampler.places[holder] * (able >> holder & 1))
                sampler.marks[taker] = total
            if not total > 0:
                return False
            fraction = sampler.tickets[index, dealt] if index != NONE and dealt < _TICKETS else random_fraction(rng)
            ticket, chosen, dealt = fraction * total, 0, dealt + 1
            for taker in range(takers - 1):
                chosen += sampler.marks[taker] <= ticket
            give(sampler, sampler.takers[chosen], card)
    return True


@inner
def deal_to_come(undealt: Cards, rng: Rng, world: Position) -> None:
    """Share `undealt` at random among the seats, as their cards to come."""
    left = size(undealt)
    each = left // world.seats
    for seat in range(world.seats):
        for _ in range(each):
            add_card(world.to_come[seat], draw_card(rng, undealt, left))
            left -= 1


@inner
def sample_world(now: Position, held: NDArray[Any], sampler: Sampler, rng: Rng, world: Position, index: int) -> bool:
    """Deal the unseen cards into `world`, a copy of `now`. Returns false if there is no way.

    `index` is the world's row of the tickets, or NONE for plain random numbers.
    """
    for tries in range(_FREE_TRIES + 1):
        row = NONE if tries else index
        if count_places(now, held, sampler) and _deal_unseen(now, sampler, rng, row, tries == _FREE_TRIES):
            break
    else:
        return False
    if now.known != NONE and now.turn != now.leader:
        add_card(world.hands[now.leader], now.known)
    if sampler.cards[FACE_DOWN, 0]:
        world.face_down = highest(sampler.cards[FACE_DOWN, 0])
    for seat in range(now.seats):
        move_all(sampler.cards[seat], world.hands[seat])
    deal_to_come(sampler.cards[UNDEALT], rng, world)
    return True
