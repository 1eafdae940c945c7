"""The guesser's inputs and outputs, for one other seat at a time. It reads the play so far and its own hand."""

from math import exp
from typing import Any

from numpy.typing import NDArray

from mendikot.bots.search.encoding import ASK, FACE_DOWN, NONE, UNDEALT
from mendikot.bots.search.jit import inlined, inner
from mendikot.bots.search.kernel.bits import RANKS, TEN, above, below, copies, count, highest, lowest, ranks
from mendikot.bots.search.kernel.clues import PLAY_KINDS, kind_of_play
from mendikot.bots.search.kernel.moves import is_best_top, is_cutting, takes_over
from mendikot.bots.search.kernel.position import LACKS, LED_IT, Position, Positions
from mendikot.bots.search.kernel.sampler import LONGEST, Holdings, Sampler, unseen_cards
from mendikot.bots.search.nn.features import (
    MAX_FEATURES,
    PLACES,
    PLAY_ROWS,
    TABLE,
    Features,
    RowCounter,
    add_feature,
    add_plays,
    place_of,
    seat_at,
    steps_to,
)
from mendikot.bots.search.nn.network import TRAITS, Batch, Numbers, score

_rows = RowCounter(2)
_PLACE = _rows.take(PLACES, 2)
_TRICKS_LEFT = _rows.take(14, 2)
_CHOOSER = _rows.take(7, 2, 3)
_UNSEEN = _rows.take(14, 3)
_TEN = _rows.take(6, 2)
_SIGNS = _rows.take(17, 2)
_OTHERS_LACK = _rows.take(8)
_CHOSEN_CARD = _rows.take(2, 42)
_PLAY = _rows.take(3, 2, 13, 42)
_FACING = _rows.take(8, 2, 4, 2, 2)
_DID_NOT_TRUMP = _rows.take(4, 2, 2)
_PACKS = _rows.take(3, 2, 5)
_MANY_UNSEEN = _rows.take(14, 5)
_OWN_PLAYS = _rows.take(2, PLAY_ROWS)
_AT_THE_TIME = _rows.take(PLAY_KINDS, 2, 4, 4, 3)
_FOLLOWING = _rows.take(3, 2, 2, 3, 2, 3, 2, 2)
_MARGIN = _rows.take(2, 4, 6, 2)
_PASSED_OVER = _rows.take(9, 4, 2, 2, 2, 3, 4)
_LENGTH_SO_FAR = _rows.take(7, 10, 2)
GUESSER_ROWS = _rows.used


@inlined
def _card_class(unseen: Holdings, card: int) -> int:
    """A card by where it falls among those of its suit that are still unseen."""
    rank, others = card & 15, unseen[card >> 4]
    if rank == TEN:
        return 40 + (above(others, rank) > 0)
    return (min(above(others, rank), 4) * 4 + min(below(others, rank), 3)) * 2 + (rank > TEN)


@inlined
def _add_if_room(features: Features, suit: int, row: int) -> None:
    if features[suit, 0] < MAX_FEATURES - 1:
        add_feature(features, suit, row)


@inlined
def _add_play(then: Position, card: int, seat: int, unseen: Holdings, features: Features) -> None:
    suit, kind = card >> 4, 0
    if then.in_trick:
        is_ours, is_last = (then.best_seat ^ then.turn) & 1 == 0, then.in_trick == then.seats - 1
        wins, has_ten = takes_over(then, card), then.at_stake > 0
        kind = 1 + is_ours * 4 + wins * 2 + is_last if suit == then.led else 9 + is_ours * 2 + wins
        if then.turn == seat and suit == then.led:
            is_trumped, rank = then.best >> 4 != suit, then.best & 15
            higher = 0 if is_trumped else min(above(unseen[suit], rank), 3)
            is_low = not is_trumped and rank < TEN
            facing = ((((kind - 1) * 2 + is_trumped) * 4 + higher) * 2 + is_low) * 2 + has_ten
            _add_if_room(features, suit, _FACING + facing)
        elif then.turn == seat and then.trump != NONE and suit != then.trump:
            declined = ((is_ours * 2 + is_last) * 2 + has_ten) * 2 + (then.best >> 4 == then.trump)
            _add_if_room(features, then.trump, _DID_NOT_TRUMP + declined)
    who = 0 if then.turn == seat else 1 + ((then.turn ^ seat) & 1)
    play = ((who * 2 + (suit == then.trump)) * 13 + kind) * 42 + _card_class(unseen, card)
    _add_if_room(features, suit, _PLAY + play)


@inner
def _add_own_play(then: Position, card: int, trump: int, unseen: Holdings, features: Features) -> None:
    """How a card looked when the seat played it. `trump` is as it is known now."""
    suit, rank = card >> 4, card & 15
    live, tricks = ranks(then.unplayed[0], suit), then.tricks[0] + then.tricks[1] + then.pile
    side_of_ten = (rank >= TEN) + (rank > TEN)
    looks = min(above(live, rank), 3) * 4 + (side_of_ten if live >> TEN & 1 else 3)
    play = (kind_of_play(then, card) * 2 + (suit == trump)) * 16 + looks
    _add_if_room(features, suit, _AT_THE_TIME + play * 3 + (tricks > 0) + (tricks > 3))
    if then.in_trick and suit == then.led:
        is_ours, wins = (then.best_seat ^ then.turn) & 1 == 0, takes_over(then, card)
        place = (min(then.seats - 1 - then.in_trick, 2) * 2 + is_ours) * 2 + wins
        best = 2 if then.best >> 4 != suit else int(is_best_top(then))
        following = (((place * 3 + best) * 2 + (unseen[suit] >> TEN & 1)) * 3 + side_of_ten) * 2 + (suit == trump)
        _add_if_room(features, suit, _FOLLOWING + following * 2 + (then.at_stake > 0))
        if wins:
            higher = above(unseen[suit], rank)
            cheaper = min(max(above(unseen[suit], then.best & 15) - higher, 0), 3)
            margin = ((then.in_trick == then.seats - 1) * 4 + cheaper) * 6 + min(higher, 5)
            _add_if_room(features, suit, _MARGIN + margin * 2 + (then.at_stake > 0))


@inlined
def _occasion(then: Position, suit: int) -> int:
    """Which of nine kinds of free choice it was, to play `suit`."""
    if not then.in_trick:
        return 0 if then.trump != NONE else 1 + (then.turn == then.chooser)
    if suit == then.trump or is_cutting(then):
        return 3 + is_cutting(then)
    if (then.best_seat ^ then.turn) & 1:
        return 5 + (then.trump == NONE)
    return 7 + (then.in_trick == then.seats - 1 or is_best_top(then))


@inner
def _add_suits_passed_over(then: Position, card: int, trump: int, unseen: Holdings, features: Features) -> None:
    """A lead or a discard also tells of each suit that the seat did not choose."""
    rank = card & 15
    played = (rank >= TEN) + (rank > TEN) if above(ranks(then.unplayed[0], card >> 4), rank) or rank == TEN else 3
    choice = _occasion(then, card >> 4) * 4 + played
    for suit in range(4):
        is_open = suit != card >> 4 and not (then.in_trick and suit == then.led)
        if is_open and unseen[suit] and then.shown[4 * then.turn + suit] < LACKS:
            led_by = lacking = 0
            for seat in range(then.seats):
                signs, is_theirs = then.shown[4 * seat + suit], (seat ^ then.turn) & 1
                led_by = max(led_by, (signs & LED_IT != 0) * (2 - is_theirs))
                lacking |= (signs >= LACKS) << is_theirs
            top = unseen[suit] >> highest(ranks(then.unplayed[0], suit)) & 1
            state = ((choice * 2 + (suit == trump)) * 2 + (unseen[suit] >> TEN & 1)) * 2 + top
            _add_if_room(features, suit, _PASSED_OVER + (state * 3 + led_by) * 4 + lacking)


@inner
def guesser_features(positions: Positions, actions: NDArray[Any], moment: int, seat: int, features: Features) -> None:
    """Fill `features` about `seat`, for the seat on turn at `positions[moment]`."""
    now = positions[moment]
    unseen = unseen_cards(now)
    for where in range(TABLE + 1):
        features[where, 0] = 0
    add_feature(features, TABLE, _PLACE + place_of(now, steps_to(now, seat)) * 2 + now.piled)
    add_feature(features, TABLE, _TRICKS_LEFT + min(now.tricks_left, 13) * 2 + now.undealt)
    chooser = 0 if now.chooser == seat else 1 + (now.chooser == now.turn)
    add_feature(features, TABLE, _CHOOSER + (now.method * 2 + (now.trump == NONE)) * 3 + chooser)
    if now.packs > 1:
        add_feature(features, TABLE, _PACKS + ((now.packs - 2) * 2 + now.twin_wins) * 5 + now.seats // 2 - 2)
    for suit in range(4):
        others, is_trump = unseen[suit], suit == now.trump
        if now.packs > 1:
            add_feature(features, suit, _MANY_UNSEEN + min(count(others) // 3, 13) * 5 + copies(others, TEN))
        add_feature(features, suit, _UNSEEN + min(count(others), 13) * 3 + is_trump * (1 + (now.chooser == seat)))
        add_feature(features, suit, _TEN + (min(above(others, TEN), 4) if others >> TEN & 1 else 5) * 2 + is_trump)
        add_feature(features, suit, _SIGNS + min(now.shown[4 * seat + suit], LACKS) * 2 + (others >> TEN & 1))
        lacking = 0
        for other in range(now.seats):
            lacking += other != seat and other != now.turn and now.shown[4 * other + suit] >= LACKS
        add_feature(features, suit, _OTHERS_LACK + min(lacking, 7))
        add_plays(now, features, seat, suit, _OWN_PLAYS + is_trump * PLAY_ROWS, others)
    chosen, lengths = now.known, 0
    for at in range(moment - 1, -1, -1):
        then = positions[at]
        # Under cut-five, the first tricks say little of the cards dealt since.
        if then.undealt != now.undealt:
            break
        chosen = chosen if then.known == NONE else then.known
        if then.turn != now.turn and actions[at] != ASK:
            card = actions[at]
            _add_play(then, card, seat, unseen, features)
            if then.turn == seat:
                lengths += 1 << 8 * (card >> 4)
                _add_own_play(then, card, now.trump, unseen, features)
                if not then.in_trick or card >> 4 != then.led:
                    _add_suits_passed_over(then, card, now.trump, unseen, features)
    for suit in range(4):
        length = min(lengths >> 8 * suit & 255, 6) * 10 + min(count(unseen[suit]), 9)
        _add_if_room(features, suit, _LENGTH_SO_FAR + length * 2 + (suit == now.trump))
    if chosen != NONE and now.turn != now.leader:
        _add_if_room(features, chosen >> 4, _CHOSEN_CARD + (seat == now.leader) * 42 + _card_class(unseen, chosen))


# The guesser's outputs for a suit: traits of a card in the seat's hand, then of its face-down card, then lengths.
_ANY, _HIGHER, _LOWER, _IS_TEN, _OVER_TEN = 0, 1, 9, 14, 15
_HIDDEN_ANY, _HIDDEN_LOWER, _HIDDEN_TEN, _HIDDEN_TOP = 16, 17, 20, 21
FIRST_LENGTH = TRAITS
_MAX_LOGIT = 8.0


@inlined
def card_traits(unseen: Holdings, card: int, holder: int) -> int:
    """The suit and a bit for each output that applies, as `score` takes them."""
    suit, rank = card >> 4, card & 15
    others = unseen[suit]
    higher, lower = above(others, rank), below(others, rank)
    if holder == FACE_DOWN:
        traits = 1 << _HIDDEN_ANY | 1 << _HIDDEN_LOWER + min(lower, 2) | (higher == 0) << _HIDDEN_TOP
        return suit << TRAITS | traits | (rank == TEN) << _HIDDEN_TEN
    traits = 1 << _ANY | 1 << _HIGHER + min(higher, 7) | 1 << _LOWER + min(lower, 4)
    return suit << TRAITS | traits | (rank == TEN) << _IS_TEN | (rank > TEN and others >> TEN & 1 == 1) << _OVER_TEN


@inner
def encode_seats(positions: Positions, actions: NDArray[Any], moment: int, batch: Batch, first: int) -> None:
    """Put the other seats into a batch, in order of play from the seat on turn."""
    now = positions[moment]
    for steps in range(1, now.seats):
        guesser_features(positions, actions, moment, seat_at(now, steps), batch.features[first + steps - 1])


@inlined
def _odds(logit: float) -> float:
    return exp(max(-_MAX_LOGIT, min(logit, _MAX_LOGIT)))


@inner
def set_odds(now: Position, outputs: Numbers, first: int, weights: tuple[float, float], sampler: Sampler) -> None:
    """Turn the guesser's outputs into odds. `weights` scale them for partners, then for opponents."""
    unseen = unseen_cards(now)
    # WebAssembly's buffers begin as zeros.
    for card in range(64):
        sampler.card_odds[UNDEALT, card] = 1
    for suit in range(4):
        for length in range(LONGEST + 1):
            sampler.length_odds[FACE_DOWN, suit, length] = sampler.length_odds[UNDEALT, suit, length] = 1
    for steps in range(1, now.seats):
        seat, index, trust = seat_at(now, steps), first + steps - 1, weights[steps & 1]
        for suit in range(4):
            rest = unseen[suit] & RANKS
            while rest:
                card = 16 * suit + lowest(rest)
                rest &= rest - 1
                sampler.card_odds[seat, card] = _odds(trust * score(outputs, index, card_traits(unseen, card, seat)))
                if seat == now.leader:
                    logit = score(outputs, index, card_traits(unseen, card, FACE_DOWN))
                    sampler.card_odds[FACE_DOWN, card] = _odds(trust * logit)
            for length in range(LONGEST + 1):
                sampler.length_odds[seat, suit, length] = _odds(trust * outputs[index, suit, FIRST_LENGTH + length])
