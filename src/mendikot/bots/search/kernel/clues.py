"""What each action shows the table about the player's other cards."""

from mendikot.bots.search.encoding import ASK, CALL, NONE
from mendikot.bots.search.jit import inlined, inner
from mendikot.bots.search.kernel.bits import TEN, highest, holding, minus, ranks
from mendikot.bots.search.kernel.moves import act, beating, is_best_top, is_cutting, takes_over
from mendikot.bots.search.kernel.position import DUCKED, LACKS, LED_IT, PASSED_TEN, SHED_IT, Position

# The kinds of play. Each of these begins a range, and 0 is no play.
_LEAD, _FOLLOW, _GIVE_UP, _DISCARD, _TRUMP, _WITHHOLD_TRUMP, PLAY_KINDS = 1, 7, 15, 17, 21, 23, 25


@inlined
def kind_of_play(p: Position, card: int) -> int:
    """Which of the `PLAY_KINDS` it would be."""
    suit, mine = card >> 4, 4 * p.turn
    so_far = p.shown[mine] | p.shown[mine + 1] | p.shown[mine + 2] | p.shown[mine + 3]
    if not p.in_trick:
        knows = 0 if p.trump != NONE else 1 + (p.turn == p.chooser)
        return _LEAD + 2 * knows + (so_far & LED_IT != 0)
    is_ours, wins, is_trumped = (p.best_seat ^ p.turn) & 1 == 0, takes_over(p, card), p.best >> 4 != p.led
    if suit != p.led:
        if suit == p.trump or is_cutting(p):
            return _TRUMP + is_cutting(p)
        return _DISCARD + 2 * is_ours + (so_far & SHED_IT != 0)
    if not is_ours and not wins and (is_trumped or p.at_stake):
        return _GIVE_UP + is_trumped
    return _FOLLOW + 4 * is_ours + 2 * wins + (p.in_trick == p.seats - 1)


@inlined
def _note_play(p: Position, suit: int, kind: int, rank: int) -> None:
    first = 8 * p.turn + 2 * suit
    p.plays[first + (p.plays[first] != 0)] = 16 * kind + rank


@inlined
def note_card(p: Position, card: int) -> None:
    """Record what `card` shows, before it is played."""
    mine, suit = 4 * p.turn, card >> 4
    _note_play(p, suit, kind_of_play(p, card), card & 15)
    if not p.in_trick:
        p.shown[mine + suit] |= LED_IT
    elif suit != p.led:
        p.shown[mine + p.led] |= LACKS
        if suit != p.trump:
            p.shown[mine + suit] |= SHED_IT
            if p.trump != NONE and (p.asked or p.must_trump):
                p.shown[mine + p.trump] |= LACKS
            if p.trump != NONE and (p.best_seat ^ p.turn) & 1 and p.best >> 4 != p.trump:
                _note_play(p, p.trump, _WITHHOLD_TRUMP + (p.at_stake > 0), 0)
    else:
        is_ours, is_trumped = (p.best_seat ^ p.turn) & 1 == 0, p.best >> 4 != suit
        is_last = p.in_trick == p.seats - 1
        ten_was_safe = is_ours and (is_last or is_trumped or is_best_top(p))
        if ten_was_safe or (is_last and not is_trumped and p.best & 15 < TEN + p.twin_wins):
            p.shown[mine + suit] |= PASSED_TEN
        if not is_ours and not is_trumped and not takes_over(p, card) and p.in_trick >= p.seats - 2:
            p.shown[mine + suit] |= DUCKED


@inlined
def note_turning_up(p: Position) -> None:
    """In the middle of a trick, the card is only turned up for a seat that cannot follow."""
    if p.in_trick:
        p.shown[4 * p.turn + p.led] |= LACKS


@inner
def act_with_clues(p: Position, action: int) -> None:
    """`act`, and record what the action shows."""
    was_hidden = p.face_down != NONE
    if not p.choosing and action != ASK:
        note_card(p, action)
    act(p, action)
    if was_hidden and p.face_down == NONE:
        note_turning_up(p)


@inlined
def clearest(p: Position, action: int) -> int:
    """`action`, or the highest of touching winners if a partner is still to play, which is what the levels play."""
    suit, rank = action >> 4, action & 15
    is_ahead = not p.in_trick or (suit == p.led and takes_over(p, action))
    if TEN < rank < CALL and is_ahead and p.in_trick < p.seats - 2 and not p.choosing:
        hand = p.hands[p.turn]
        if not beating(p, minus(holding(p.unplayed, suit), holding(hand, suit)), rank):
            return int(16 * suit + highest(ranks(hand[0], suit)))
    return action


@inner
def act_clearly(p: Position, action: int) -> None:
    """`act_with_clues`, with the `clearest` card."""
    act_with_clues(p, clearest(p, action))
