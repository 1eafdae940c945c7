"""Legal actions and their effects. `tests/bots/test_lockstep.py` checks them against `mendikot.rules`."""

from mendikot.bots.search.encoding import (
    ASK,
    CALL,
    CALLED,
    COPIES,
    CUT,
    CUT_FIVE,
    HIDDEN,
    NONE,
    ON_REQUEST,
    OPEN,
    SEATS,
    SHOWN,
)
from mendikot.bots.search.jit import inlined, inner
from mendikot.bots.search.kernel.bits import (
    RANKS,
    TENS,
    TWOS,
    above,
    add_card,
    count,
    move_all,
    ranks,
    remove_card,
    size,
    whole,
)
from mendikot.bots.search.kernel.position import Position
from mendikot.bots.search.kernel.rng import Rng, draw_card, random_below

FIRST_BATCH = 5


@inlined
def _forget_clues(p: Position) -> None:
    for place in range(4 * SEATS):
        p.shown[place] = p.plays[2 * place] = p.plays[2 * place + 1] = 0


@inlined
def begin(p: Position) -> None:
    """Clear the table for a deal under the position's rules and leader. No seat has cards yet."""
    for seat in range(SEATS):
        for layer in range(COPIES):
            p.hands[seat, layer] = p.to_come[seat, layer] = 0
    _forget_clues(p)
    p.packs = p.ten_count = 0
    for layer in range(COPIES):
        p.unplayed[layer] = p.pack[layer]
        p.packs += p.pack[layer] != 0
        p.ten_count += count(p.pack[layer] & TENS)
    p.tricks_left = size(p.pack) // p.seats
    p.turn = p.leader
    p.undealt = p.method != CUT and p.method != OPEN
    p.choosing = p.undealt and p.method != CUT_FIVE
    p.face_down = p.known = p.trump = p.chooser = p.gatherer = NONE
    p.tens[0] = p.tens[1] = p.tricks[0] = p.tricks[1] = 0
    p.asked = p.in_trick = p.led = p.best = p.best_seat = p.at_stake = p.pile = 0


@inner
def shuffle(p: Position, rng: Rng) -> None:
    """Begin a deal of random cards."""
    begin(p)
    if p.method == OPEN:
        p.trump = random_below(rng, 4)
    first, left = FIRST_BATCH if p.undealt else p.tricks_left, size(p.pack)
    for seat in range(p.seats):
        for _ in range(first):
            add_card(p.hands[seat], draw_card(rng, p.unplayed, left))
            left -= 1
        for _ in range(p.tricks_left - first):
            add_card(p.to_come[seat], draw_card(rng, p.unplayed, left))
            left -= 1
    for layer in range(COPIES):
        p.unplayed[layer] = p.pack[layer]


@inlined
def legal(p: Position) -> int:
    """The actions open to the seat on turn, as bits."""
    hand: int = p.hands[p.turn, 0]
    if not p.in_trick:
        return TWOS << CALL if p.choosing and p.method == CALLED else hand
    following = hand & whole(p.led)
    free = hand | 1 << ASK if p.face_down != NONE else hand
    if (p.asked or p.must_trump) and p.trump != NONE:
        free = hand & whole(p.trump) or free
    return following or free


@inlined
def is_cutting(p: Position) -> bool:
    """Whether the next card off suit sets trump."""
    return p.trump == NONE and (p.method == CUT or p.method == CUT_FIVE)


@inlined
def takes_over(p: Position, card: int) -> bool:
    """Whether `card` would be winning a trick that has begun."""
    suit = card >> 4
    if suit == p.best >> 4:
        return card + p.twin_wins > p.best
    return suit == p.trump or is_cutting(p)


@inlined
def beating(p: Position, held: int, rank: int) -> int:
    """How many cards of a holding would beat one of `rank`, if played after it."""
    return above(held, rank - p.twin_wins)


@inlined
def is_best_top(p: Position) -> bool:
    """Whether no unplayed card of its suit can beat the one that is winning."""
    return not beating(p, ranks(p.unplayed[0], p.best >> 4), p.best & 15)


@inlined
def turn_up(p: Position) -> None:
    """Show the face-down card, and give it back."""
    add_card(p.hands[p.leader], p.face_down)
    p.known, p.trump, p.face_down = p.face_down, p.face_down >> 4, NONE


@inner
def _deal_rest(p: Position) -> None:
    for seat in range(p.seats):
        move_all(p.to_come[seat], p.hands[seat])
    # A seat that lacked a suit may just have been dealt it.
    _forget_clues(p)
    p.undealt = False


@inner
def choose_trump(p: Position, action: int) -> None:
    """Hide or show a card, or call a suit; the rest is dealt."""
    if p.method == HIDDEN or p.method == ON_REQUEST:
        p.face_down = action
        remove_card(p.hands[p.leader], action)
    else:
        p.trump = action >> 4
        p.known = action if p.method == SHOWN else NONE
    p.choosing, p.chooser = False, p.leader
    _deal_rest(p)


@inlined
def lay(p: Position, card: int) -> None:
    """Play a card, and settle the trick if it is the last."""
    seat, suit = p.turn, card >> 4
    remove_card(p.hands[seat], card)
    remove_card(p.unplayed, card)
    p.known = NONE if (card == p.known) & (seat == p.leader) else p.known
    p.asked = False
    p.at_stake += TENS >> card & 1
    if not p.in_trick:
        p.led, p.best, p.best_seat = suit, card, seat
    else:
        if is_cutting(p) and suit != p.led:
            p.trump, p.chooser = suit, seat
        # Arithmetic, because a processor cannot predict a branch on who wins.
        same = suit == p.best >> 4
        wins = (same & (card + p.twin_wins > p.best)) | ((not same) & (suit == p.trump))
        p.best += wins * (card - p.best)
        p.best_seat += wins * (seat - p.best_seat)
    p.in_trick += 1
    p.turn = (seat + 1) * (seat + 1 < p.seats)
    if p.in_trick == p.seats:
        _end_trick(p)


@inlined
def _end_trick(p: Position) -> None:
    winner = p.turn = p.best_seat
    p.in_trick = 0
    p.tricks_left -= 1
    p.pile += 1
    if p.piled and winner != p.gatherer and p.tricks_left:
        p.gatherer = winner
    else:
        p.tens[winner & 1] += p.at_stake
        p.tricks[winner & 1] += p.pile
        p.at_stake, p.pile, p.gatherer = 0, 0, NONE
    if p.undealt and (p.trump != NONE or p.tricks[0] + p.tricks[1] + p.pile == FIRST_BATCH):
        p.trump = p.led if p.trump == NONE else p.trump
        _deal_rest(p)


@inlined
def act(p: Position, action: int) -> None:
    """Do a legal action for the seat on turn, and any dealing or turning up that follows."""
    if p.choosing:
        choose_trump(p, action)
    elif action == ASK:
        turn_up(p)
        p.asked = True
    else:
        lay(p, action)
        if p.face_down != NONE:
            hand = p.hands[p.turn, 0]
            if not hand or (p.method == HIDDEN and p.in_trick and not hand & whole(p.led)):
                turn_up(p)


@inlined
def distinct(p: Position) -> int:
    """The legal actions, with only the lowest of each run of touching cards.

    A ten touches nothing, and nor does a card with a copy that is winning the trick or is in some other hand.
    """
    elsewhere = 1 << p.best if p.in_trick else 0
    for layer in range(COPIES):
        elsewhere |= p.unplayed[layer] & ~p.hands[p.turn, layer]
    actions, hand = legal(p), p.hands[p.turn, 0]
    plain = actions & hand & ~elsewhere & ~TENS
    gone = TWOS * RANKS & ~(hand | elsewhere)
    # Adding sends a carry up from each card, across those that are gone, to the next that matters.
    return int(actions & ~((plain << 1) + gone & plain))
