"""The policy's inputs and outputs. It reads what is public and the hand of the seat on turn, and no other."""

from typing import Any

from numpy.typing import NDArray

from mendikot.bots.search.encoding import ASK, CALL, NONE
from mendikot.bots.search.jit import inlined, inner
from mendikot.bots.search.kernel.bits import (
    RANKS,
    TEN,
    above,
    below,
    copies,
    count,
    highest,
    holding,
    lowest,
    minus,
    plus,
    ranks,
    whole,
)
from mendikot.bots.search.kernel.moves import beating, distinct, is_cutting, takes_over
from mendikot.bots.search.kernel.position import DUCKED, LACKS, PASSED_TEN, Position
from mendikot.bots.search.nn.features import (
    PLACES,
    PLAY_ROWS,
    PUBLIC_ROWS,
    TABLE,
    Features,
    RowCounter,
    add_feature,
    add_plays,
    place_of,
    public_features,
    seat_at,
    steps_to,
    top_six,
)
from mendikot.bots.search.nn.network import TRAITS, Batch, score, softmax

_table = RowCounter(PUBLIC_ROWS)
_MY_TRUMPS = _table.take(7, 10, 2, 2)
_MY_FOLLOWING = _table.take(4, 2, 2, 4)

# A suit's features have separate rows for each role that the suit can have in the decision.
_TO_LEAD, _LED, _IDLE, _PLAYABLE, _TO_MAKE_TRUMP = 0, 2, 4, 6, 8  # Plus 1 for trump.
_suit = RowCounter()
_TOP_SIX = _suit.take(128)
_LENGTHS = _suit.take(8, 12)
_TEN = _suit.take(2, 5, 4, 3)
_SIGNS = _suit.take(PLACES, 17)
_LACKING = _suit.take(16)
_BEST = _suit.take(5, 4, 2, 2)
_KNOWN = _suit.take(4, 4, 2)
_TOP_TWINS = _suit.take(5, 4, 5)
_TWIN_TENS = _suit.take(4, 5, 6)
_LONG = _suit.take(13, 10)
_TWINS_OF_BEST = _suit.take(2, 3, 2)
_FIRST_SUIT_ROW, _SUIT_ROWS = _table.used, _suit.used
_PLAYS = _FIRST_SUIT_ROW + 9 * _SUIT_ROWS
POLICY_ROWS = _PLAYS + 6 * PLAY_ROWS


@inlined
def _role(p: Position, suit: int, trump: int, can_follow: bool) -> int:
    if p.choosing:
        return _TO_MAKE_TRUMP
    if not p.in_trick:
        return _TO_LEAD + (suit == trump)
    if suit == p.led:
        return _LED + (suit == trump)
    if can_follow:
        return _IDLE + (suit == trump)
    return _TO_MAKE_TRUMP if is_cutting(p) else _PLAYABLE + (suit == trump)


@inlined
def _add_clues(p: Position, features: Features, suit: int, rows: int, unseen: int, is_trump: bool) -> int:
    """Add what the others have shown of a suit. Returns which kinds of seat lack it, as four bits."""
    lacking, to_play = 0, p.seats - p.in_trick
    matters = ~(PASSED_TEN * (unseen >> TEN & 1 == 0) | DUCKED * (count(unseen) < 2))
    for steps in range(1, p.seats):
        seat = seat_at(p, steps)
        signs = min(p.shown[4 * seat + suit] & matters, LACKS) if unseen else LACKS
        lacking |= (signs == LACKS) << (steps & 1) + 2 * (steps >= to_play)
        if signs and unseen:
            add_feature(features, suit, rows + _SIGNS + place_of(p, steps) * 17 + signs)
        if signs != LACKS:
            who = 0 if steps == 1 else 1 + (steps & 1)
            add_plays(p, features, seat, suit, _PLAYS + (who * 2 + is_trump) * PLAY_ROWS, unseen)
    if lacking:
        add_feature(features, suit, rows + _LACKING + lacking)
    return lacking


@inner
def _add_twins(p: Position, features: Features, suit: int, rows: int, mine: int, unseen: int) -> None:
    live = (mine | unseen) & RANKS
    for place in range(min(count(live), 5)):
        rank = highest(live)
        live ^= 1 << rank
        add_feature(
            features, suit, rows + _TOP_TWINS + (place * 4 + min(copies(mine, rank), 3)) * 5 + copies(unseen, rank)
        )
    tens = min(copies(mine, TEN), 3) * 5 + copies(unseen, TEN)
    add_feature(features, suit, rows + _TWIN_TENS + tens * 6 + min((above(unseen, TEN) + 1) // 2, 5))
    add_feature(features, suit, rows + _LONG + min(count(mine), 12) * 10 + min(count(unseen) // 3, 9))
    if p.in_trick and p.best >> 4 == suit:
        twins = (mine >> (p.best & 15) & 1) * 3 + min(copies(unseen, p.best & 15), 2)
        add_feature(features, suit, rows + _TWINS_OF_BEST + twins * 2 + p.twin_wins)


@inner
def policy_features(p: Position, features: Features) -> None:
    """Fill `features` for the seat on turn."""
    public_features(p, features)
    trump, known, hidden = p.trump, p.known if p.turn != p.leader else NONE, 0
    if p.face_down != NONE and p.turn == p.leader:
        trump, known, hidden = p.face_down >> 4, p.face_down, 1 << p.face_down
    can_follow = p.hands[p.turn, 0] & whole(p.led) != 0
    for suit in range(4):
        rows = _FIRST_SUIT_ROW + _role(p, suit, trump, can_follow) * _SUIT_ROWS
        in_hand = holding(p.hands[p.turn], suit)
        held, mine = count(in_hand), plus(in_hand, ranks(hidden, suit))
        unseen = minus(holding(p.unplayed, suit), mine)
        add_feature(features, suit, rows + _TOP_SIX + top_six(mine, (mine | unseen) & RANKS))
        add_feature(features, suit, rows + _LENGTHS + min(held, 7) * 12 + min(count(unseen), 11))
        if (mine | unseen) >> TEN & 1:
            ten = ((mine >> TEN & 1) * 5 + min(beating(p, unseen, TEN), 4)) * 4 + min(above(mine, TEN), 3)
            add_feature(features, suit, rows + _TEN + ten * 3 + min(below(mine, TEN), 2))
        lacking = _add_clues(p, features, suit, rows, unseen, suit == trump)
        if p.in_trick and p.best >> 4 == suit:
            rank = p.best & 15
            best = (min(beating(p, unseen, rank), 4) * 4 + min(beating(p, mine, rank), 3)) * 2 + (rank < TEN)
            add_feature(features, suit, rows + _BEST + best * 2 + ((p.best_seat ^ p.turn) & 1))
        if known != NONE and known >> 4 == suit:
            steps = steps_to(p, p.leader)
            holder = 3 if steps == 1 else (steps > 0) + (steps & 1)
            card = (holder * 4 + min(above(unseen, known & 15), 3)) * 2 + (known & 15 == TEN)
            add_feature(features, suit, rows + _KNOWN + card)
        if p.packs > 1:
            _add_twins(p, features, suit, rows, mine, unseen)
        # These two suits bear on every choice, so they go in the table's list.
        if suit == trump:
            trumps = (min(count(mine), 6) * 10 + min(count(unseen), 9)) * 2 + (mine & RANKS > unseen & RANKS)
            add_feature(features, TABLE, _MY_TRUMPS + trumps * 2 + (mine >> TEN & 1))
        if p.in_trick and suit == p.led:
            following = (min(held, 3) * 2 + (unseen >> TEN & 1)) * 2 + (count(unseen) < p.seats)
            add_feature(features, TABLE, _MY_FOLLOWING + following * 4 + (lacking & 3))


_ANY, _HIGHER_OUT = 0, 1  # Seven traits, by how many unseen cards could beat it.
(
    _IS_TEN,
    _LOWEST,
    _SECOND_LOWEST,
    _HIGHEST,
    _SECOND_HIGHEST,
    _TAKES_OVER,
    _CHEAPEST_TAKER,
    _OVER_THEIR_TEN,
    _JUST_OVER_THEIR_TEN,
    _NONE_LOWER,
    _TEN_TAKES_OVER,
    _CHEAPEST,
    _OVER_MY_TEN,
    _JUST_UNDER_TEN,
    _ASKS,
    _CALLS,
    _TWIN_IS_OUT,
) = range(8, TRAITS)


@inner
def list_choices(p: Position, actions: NDArray[Any], traits: NDArray[Any]) -> int:
    """Write out the distinct actions and, as `suit << TRAITS` plus bits, their traits. Returns how many."""
    choices, found = distinct(p), 0
    for suit in range(4):
        if choices >> 16 * suit + CALL & 1:
            actions[found], traits[found] = 16 * suit + CALL, suit << TRAITS | 1 << _CALLS
            found += 1
        options = rest = ranks(choices, suit)
        mine = holding(p.hands[p.turn], suit)
        unseen = minus(holding(p.unplayed, suit), mine)
        has_taker = has_cheapest = False
        while rest:
            rank = lowest(rest)
            rest &= rest - 1
            higher, under_it, over_it = beating(p, unseen, rank), below(options, rank), count(rest)
            is_ten, takes = rank == TEN, p.in_trick > 0 and takes_over(p, 16 * suit + rank)
            shuts_out_ten = rank > TEN and unseen >> TEN & 1 == 1
            actions[found] = 16 * suit + rank
            traits[found] = (
                suit << TRAITS
                | 1 << _ANY
                | 1 << _HIGHER_OUT + min(higher, 5) + (higher > 6)
                | is_ten << _IS_TEN
                | (under_it == 0) << _LOWEST
                | (under_it == 1) << _SECOND_LOWEST
                | (over_it == 0) << _HIGHEST
                | (over_it == 1) << _SECOND_HIGHEST
                | takes << _TAKES_OVER
                | (takes and not is_ten and not has_taker) << _CHEAPEST_TAKER
                | shuts_out_ten << _OVER_THEIR_TEN
                | (shuts_out_ten and under_it == below(options, TEN)) << _JUST_OVER_THEIR_TEN
                | (below(unseen, rank) == 0) << _NONE_LOWER
                | (is_ten and takes) << _TEN_TAKES_OVER
                | (not is_ten and not has_cheapest) << _CHEAPEST
                | (rank > TEN and mine >> TEN & 1 == 1) << _OVER_MY_TEN
                | ((mine | unseen) >> TEN & 1 == 1 and under_it + 1 == below(options, TEN)) << _JUST_UNDER_TEN
                | (unseen >> rank & 1) << _TWIN_IS_OUT
            )
            has_taker, has_cheapest = has_taker or (takes and not is_ten), has_cheapest or not is_ten
            found += 1
    if choices >> ASK & 1:
        actions[found], traits[found] = ASK, p.led << TRAITS | 1 << _ASKS
        found += 1
    return found


@inlined
def encode_decision(p: Position, batch: Batch, index: int) -> None:
    """Put a decision into a batch for the policy."""
    policy_features(p, batch.features[index])
    batch.choices[index] = list_choices(p, batch.actions[index], batch.traits[index])


@inner
def action_chances(batch: Batch, index: int) -> None:
    """Fill in the policy's chance of making each choice."""
    for choice in range(batch.choices[index]):
        batch.chances[index, choice] = score(batch.outputs, index, batch.traits[index, choice])
    softmax(batch.chances, index, batch.choices[index])


@inlined
def best_action(batch: Batch, index: int) -> int:
    """The action that the policy likes best."""
    best, action = -1e30, 0
    for choice in range(batch.choices[index]):
        value = score(batch.outputs, index, batch.traits[index, choice])
        if value > best:
            best, action = value, batch.actions[index, choice]
    return action
