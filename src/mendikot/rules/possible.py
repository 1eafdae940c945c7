"""Whether some deal could give a view that came from outside: nobody revoked, and the unseen cards have places."""

from collections import Counter
from itertools import combinations

from .board import Board
from .cards import Card, Suit
from .history import impossible

_SUIT_SETS = [set(suits) for size in range(1, 5) for suits in combinations(Suit, size)]


def check_possible(board: Board, seat: int, hand: tuple[Card, ...], face_down: Card | None) -> None:
    """Raise `MalformedError` unless the other seats can hold cards that fit all that they have shown."""
    lacks, known = shown_so_far(board)
    if known and (known in hand) != (seat == board.leader):
        raise impossible(f"{known} was shown to be in the hand of seat {board.leader}")
    for card in hand:
        if card.suit in lacks[seat] and card is not known:
            raise impossible(f"the seat holds {card}, but has shown that it has no {card.suit.word}")
    unseen = Counter(card.suit for card in {*board.rules.pack} - board.played - {*hand, face_down, known})
    room = [
        (board.cards_held(other) - (known is not None and other == board.leader), lacks[other])
        for other in range(board.rules.players)
        if other != seat
    ]
    if any(places < 0 for places, _ in room):
        raise impossible(f"seat {board.leader} has played out its cards without {known}")
    # Hall's condition. The face-down card and those still to be dealt can be of any suit.
    spare = unseen.total() - sum(places for places, _ in room)
    for suits in _SUIT_SETS if any(lacks) else ():
        if sum(unseen[suit] for suit in suits) > spare + sum(places for places, lack in room if not suits <= lack):
            words = " and ".join(suit.word for suit in Suit if suit in suits)
            raise impossible(f"the seats that may still hold {words} have too few cards for those unplayed")


def shown_so_far(board: Board) -> tuple[list[set[Suit]], Card | None]:
    """The suits that each seat lacks, apart from the card that the leader is known to hold, and that card."""
    rules = board.rules
    lacks: list[set[Suit]] = [set() for _ in range(rules.players)]
    plays = [(trick.led, play) for trick in (*board.tricks, board.trick) for play in trick]
    done, known, has_asked, is_trump_known = 0, None, False, rules.trump in ("open", "shown", "called")
    for seat, entry in board.history:
        verb, _, what = entry.partition(" ")
        if verb in ("show", "reveal"):
            known, is_trump_known = Card(what), True
            if done % rules.players:
                lacks[(plays[done - 1][1].seat + 1) % rules.players].add(plays[done - 1][0])
        elif verb == "deal":
            lacks, is_trump_known = [set() for _ in lacks], is_trump_known or rules.trump == "cut-five"
        elif len(entry) == 2:
            led, (_, card, _) = plays[done]
            denied = {led} - {card.suit}
            if denied and board.trump and is_trump_known and (has_asked or rules.must_trump):
                denied |= {board.trump} - {card.suit}
            if card is known and seat != board.leader:
                raise impossible(f"seat {seat} played {card}, which was shown to be in another hand")
            if card is not known and card.suit in lacks[seat]:
                raise impossible(f"seat {seat} played {card} after showing that it had no {card.suit.word}")
            if known and seat == board.leader and known.suit in denied:
                raise impossible(f"seat {seat} played {card} when it had to play {known}")
            lacks[seat] |= denied
            is_trump_known = is_trump_known or (bool(denied) and rules.trump in ("cut", "cut-five"))
            done, known, has_asked = done + 1, None if card is known else known, False
        has_asked = has_asked or verb == "ask"
    return lacks, known
