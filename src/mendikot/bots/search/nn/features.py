"""The networks' input: short lists of features, each the index of a row of weights.

A position has a list for each suit and one for the table. This file has those that the policy and critic share.
Changing any feature means training the weights again. Larger numbers than one pack has share its last row, and rows
of their own, which one pack never uses, tell them apart.
"""

from dataclasses import dataclass
from math import prod
from typing import Any

from numpy.typing import NDArray

from mendikot.bots.search.encoding import CALLED, COPIES, CUT, CUT_FIVE, NONE
from mendikot.bots.search.jit import inlined, inner
from mendikot.bots.search.kernel.bits import TEN, TENS, above, below, count, highest
from mendikot.bots.search.kernel.clues import PLAY_KINDS
from mendikot.bots.search.kernel.moves import is_best_top
from mendikot.bots.search.kernel.position import Position

Features = NDArray[Any]
"""Five lists of `MAX_FEATURES` places. The first place of each holds its length."""
MAX_FEATURES = 72
TABLE = 4
PLACES = 18
"""The seats, counted from the one on turn, at tables of four, six and eight or more."""
STAKE_CLASSES = 15
_CARD_CLASSES = 25
PLAY_ROWS = 2 * (PLAY_KINDS - 1) * _CARD_CLASSES


@dataclass
class RowCounter:
    """Hands out rows of weights."""

    used: int = 0

    def take(self, *sizes: int) -> int:
        """The first of enough rows for every combination of values of these sizes."""
        self.used += prod(sizes)
        return self.used - prod(sizes)


_rows = RowCounter()
_TURN = _rows.take(PLACES, 8)
_TRICK = _rows.take(5, 2, 2, 2, 3, 2)
_TENS = _rows.take(2, 5, 5, 5)
_TRICKS_LEFT = _rows.take(3, 14, 2)
_RACE = _rows.take(10, 10)
_SWEEP = _rows.take(2, 2, 2, 14)
_TRUMP = _rows.take(10, PLACES + 1)
_DUTY = _rows.take(2, 2, 2)
_GATHERER = _rows.take(PLACES + 1, 8)
_PILE = _rows.take(4, 3, 5, 4)
_OUR_STAKES, _THEIR_STAKES = _rows.take(STAKE_CLASSES, 2), _rows.take(STAKE_CLASSES, 2)
_PACKS = _rows.take(3, 2, 2, 5)
_TENS_NEEDED = _rows.take(10, 10)
_TENS_TO_COME = _rows.take(17, 9)
_AT_STAKE = _rows.take(8, 3, 4, 2)
_TRICKS_AHEAD = _rows.take(13, 5)
PUBLIC_ROWS = _rows.used


@inlined
def add_feature(features: Features, where: int, row: int) -> None:
    """Add a feature to the list of a suit, or of the `TABLE`."""
    features[where, 0] += 1
    features[where, features[where, 0]] = row


@inlined
def steps_to(p: Position, seat: int) -> int:
    """How many places after the seat on turn `seat` sits."""
    return seat - p.turn + p.seats * (seat < p.turn)


@inlined
def seat_at(p: Position, steps: int) -> int:
    """The seat that sits `steps` after the one on turn."""
    return p.turn + steps - p.seats * (p.turn + steps >= p.seats)


@inlined
def _as_of_eight(p: Position, steps: int) -> int:
    """At ten or twelve seats, those in the middle share two places, one for each team."""
    return min(steps, max(steps - max(p.seats - 8, 0), 4 + (steps & 1)))


@inlined
def place_of(p: Position, steps: int) -> int:
    """Which of the `PLACES` is `steps` after the seat on turn."""
    return 4 * (p.seats > 4) + 6 * (p.seats > 6) + _as_of_eight(p, steps)


@inlined
def _as_of_four(p: Position, tens: int) -> int:
    """A team's tens as none, some, half, more than half or all."""
    return (tens > 0) + (2 * tens >= p.ten_count) + (2 * tens > p.ten_count) + (tens == p.ten_count)


@inner
def _add_packs(p: Position, features: Features) -> None:
    us, to_win, to_come = p.turn & 1, p.ten_count // 2 + 1, 0
    table = (((p.packs - 2) * 2 + p.twin_wins) * 2 + (p.ten_count == 4)) * 5 + p.seats // 2 - 2
    add_feature(features, TABLE, _PACKS + table)
    add_feature(features, TABLE, _TENS_NEEDED + max(to_win - p.tens[us], 0) * 10 + max(to_win - p.tens[1 - us], 0))
    for layer in range(COPIES):
        to_come += count(p.unplayed[layer] & TENS)
    add_feature(features, TABLE, _TENS_TO_COME + to_come * 9 + p.tricks_left // 3)
    winning = 1 + ((p.best_seat ^ us) & 1) if p.in_trick else 0
    at_stake = (min(p.at_stake, 7) * 3 + winning) * 4 + min(p.seats - 1 - p.in_trick, 3)
    add_feature(features, TABLE, _AT_STAKE + at_stake * 2 + p.piled)
    ahead = max(0, min(6 + p.tricks[us] - p.tricks[1 - us], 12))
    add_feature(features, TABLE, _TRICKS_AHEAD + ahead * 5 + min(p.tricks_left // 4, 4))


@inlined
def _trump_state(p: Position) -> int:
    if p.choosing:
        return 6 + min(p.method, 2) + (p.method == CALLED)
    if p.face_down != NONE:
        return 1 + p.method
    if p.trump == NONE:
        return 3 + (p.method == CUT_FIVE)
    return 5 * (p.method == CUT or p.method == CUT_FIVE)


@inner
def public_features(p: Position, features: Features) -> None:
    """Reset the lists to what everyone knows, relative to the seat on turn."""
    for where in range(TABLE + 1):
        features[where, 0] = 0
    us, piled, left, at_stake = p.turn & 1, p.piled, min(p.tricks_left, 13), min(p.at_stake, 4)
    ours, theirs, to_play = _as_of_four(p, p.tens[us]), _as_of_four(p, p.tens[1 - us]), p.seats - 1 - p.in_trick
    best_steps = steps_to(p, p.best_seat) if p.in_trick else 0
    add_feature(features, TABLE, _TURN + place_of(p, p.in_trick) * 8 + _as_of_eight(p, best_steps))
    trick = 32
    if p.in_trick:
        trick = ((min(to_play, 3) * 2 + (best_steps & 1)) * 2 + (p.best >> 4 != p.led)) * 2 + is_best_top(p)
    add_feature(features, TABLE, _TRICK + (trick * 3 + min(p.at_stake, 2)) * 2 + piled)
    add_feature(features, TABLE, _TENS + ((piled * 5 + ours) * 5 + theirs) * 5 + at_stake)
    add_feature(features, TABLE, _TRICKS_LEFT + (min(p.seats // 2 - 2, 2) * 14 + left) * 2 + piled)
    if ours < 3 and theirs < 3:
        race = 98 + (p.level_winner == us)
        if p.level_winner == NONE:
            most = (p.tricks[0] + p.tricks[1] + p.pile + p.tricks_left) // 2 + 1
            race = max(0, min(most - p.tricks[us], 8)) * 10 + max(0, min(most - p.tricks[1 - us], 8))
        add_feature(features, TABLE, _RACE + race)
    if not p.tricks[0] or not p.tricks[1]:
        sweep = (piled * 2 + (p.tricks[us] == 0)) * 2 + (p.tricks[1 - us] == 0)
        add_feature(features, TABLE, _SWEEP + sweep * 14 + left)
    chooser = PLACES if p.chooser == NONE else place_of(p, steps_to(p, p.chooser))
    add_feature(features, TABLE, _TRUMP + _trump_state(p) * (PLACES + 1) + chooser)
    if p.must_trump or p.asked or p.undealt:
        add_feature(features, TABLE, _DUTY + (p.must_trump * 2 + p.asked) * 2 + p.undealt)
    if piled:
        gatherer, side, state = PLACES, 0, 0
        if p.gatherer != NONE:
            steps = steps_to(p, p.gatherer)
            gatherer, side = place_of(p, steps), 1 + (steps > 0) + (steps & 1)
            state = 0 if not p.in_trick else 1 + (p.best_seat == p.gatherer)
        add_feature(features, TABLE, _GATHERER + gatherer * 8 + min(p.pile, 7))
        add_feature(features, TABLE, _PILE + ((side * 3 + state) * 5 + at_stake) * 4 + min(left, 4) - 1)
    add_feature(features, TABLE, _OUR_STAKES + p.stakes[us] * 2 + (theirs == 0))
    add_feature(features, TABLE, _THEIR_STAKES + p.stakes[1 - us] * 2 + (ours == 0))
    if p.packs > 1:
        _add_packs(p, features)


@inlined
def top_six(mine: int, live: int) -> int:
    """Which of the six highest `live` ranks are `mine`, as bits after a leading 1."""
    pattern = 1
    for _ in range(min(count(live), 6)):
        rank = highest(live)
        live ^= 1 << rank
        pattern = pattern * 2 + (mine >> rank & 1)
    return pattern


@inlined
def add_plays(p: Position, features: Features, seat: int, suit: int, rows: int, unseen: int) -> None:
    """Add a seat's first and latest play in a suit, each with where its card falls among the `unseen` ones."""
    for order in range(2):
        play = p.plays[8 * seat + 2 * suit + order]
        if play:
            kind, rank = (play >> 4) - 1, play & 15
            card = (min(above(unseen, rank), 2) * 4 + min(below(unseen, rank), 3)) * 2 + (rank > TEN)
            card = _CARD_CLASSES - 1 if rank == TEN else card
            add_feature(features, suit, rows + (kind * 2 + order) * _CARD_CLASSES + card)
