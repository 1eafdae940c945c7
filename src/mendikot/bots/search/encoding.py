"""The numbers that stand for cards, actions and outcomes in compiled code, and a seat's view as such numbers."""

from array import array
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from mendikot.rules import Action, Card, Deal, Rules, Suit, View
from mendikot.rules.board import UNSEEN as UNSEEN_TEXT
from mendikot.rules.cards import FULL_PACK
from mendikot.rules.house_rules import MOST_PLAYERS
from mendikot.rules.packs import MOST_CARDS, MOST_PACKS
from mendikot.rules.view import check_own_cards

NONE = -1
UNSEEN = 63
"""A face-down card that this seat has not seen."""

# An action is a card, to play, hide or show, or one of these bits that no card uses.
CALL = 13
"""Plus 16 times the suit."""
ASK = 14
# Added to a card, for the two events that are not actions.
TURNED_UP, DRAWN = 64, 128

METHODS = ("hidden", "ask", "cut", "open", "shown", "called", "cut-five")
HIDDEN, ON_REQUEST, CUT, OPEN, SHOWN, CALLED, CUT_FIVE = range(7)

OUTCOMES = 7
"""The ways that a deal can end for a team, from worst to best."""
WHITEWASHED, MENDIKOT_AGAINST, LOSS, DRAW, WIN, MENDIKOT, WHITEWASH = range(OUTCOMES)

SEATS, COPIES = MOST_PLAYERS, MOST_PACKS
FACE_DOWN, UNDEALT, HOLDERS = range(SEATS, SEATS + 3)
"""Cards are held by the seats, and by these two."""

MAX_CHOICES, MAX_WORLDS = MOST_CARDS + 1, 64
TRICKS_AHEAD = (1, 2, 3)
"""When the critic is asked in a rollout, counting the present trick. Early is less noisy, and late less biased."""
MAX_ACTIONS = 52 * COPIES + 2
"""In a deal: every card, the choice of trump, and an ask."""

# Where the parts of an encoded view begin. The rules come first.
AT_PACK, AT_STAKES, AT_SEAT, AT_HAND, AT_FACE_DOWN, AT_HELD, AT_EVENTS = 7, 11, 13, 14, 18, 19, 19 + SEATS
WORLD_SIZE = 2 * SEATS * COPIES + 1
"""An encoded world has each seat's hand, then each seat's cards to come, then the face-down card."""

_SUITS = {suit: number for number, suit in enumerate(Suit)}
_BITS = {card: 16 * _SUITS[card.suit] + card.rank - 2 for card in FULL_PACK}
_EVENTS: dict[str, int] = {
    "ask": ASK,
    f"hide {UNSEEN_TEXT}": UNSEEN,
    **{f"call {suit}": 16 * number + CALL for suit, number in _SUITS.items()},
    **{
        f"{verb}{card}": bit + kind
        for card, bit in _BITS.items()
        for verb, kind in (("", 0), ("hide ", 0), ("show ", 0), ("reveal ", TURNED_UP), ("draw ", DRAWN))
    },
}


def card_layers(cards: Iterable[Card]) -> list[int]:
    """Cards as the kernel holds them: those with a first copy, those with a second, and so on.

    >>> card_layers(map(Card, ["2S", "3S", "3S"]))
    [3, 2, 0, 0]
    """
    layers = [0] * COPIES
    for card in cards:
        bit, layer = 1 << _BITS[card], 0
        while layers[layer] & bit:
            layer += 1
        layers[layer] |= bit
    return layers


def cards_in(layers: Iterable[int]) -> list[Card]:
    """The reverse of `card_layers`."""
    return [card for layer in layers if layer for card, bit in _BITS.items() if layer >> bit & 1]


_pack_layers = lru_cache(maxsize=32)(card_layers)


def action_number(action: Action) -> int:
    """An action as the kernel numbers it."""
    return _EVENTS[action]


def rule_fields(rules: Rules, dealer: int) -> dict[str, Any]:
    """The house rules, as the fields of a position."""
    return {
        "seats": rules.players,
        "method": METHODS.index(rules.trump),
        "must_trump": rules.must_trump,
        "piled": rules.gather == "two-running",
        "leader": (dealer + 1) % rules.players,
        "level_winner": (dealer + 1) % 2 if rules.level_tens == "non-dealer" else NONE,
        "twin_wins": rules.packs > 1 and rules.same_card == "later",
        "pack": _pack_layers(rules.pack),
    }


def encode_view(view: View, stakes: tuple[int, int]) -> "array[int]":
    """`stakes` is each team's `stake_class`."""
    # A program may have built the view itself, and compiled code checks no bounds.
    check_own_cards(view)
    *fields, pack = rule_fields(view.rules, view.dealer).values()
    held = view.board.hand_sizes + [0] * (SEATS - view.rules.players)
    own = view.seat, *card_layers(view.hand), _BITS[view.face_down] if view.face_down else NONE
    events = (_EVENTS[text] for _, text in view.history if text != "deal")
    return array("q", [*fields, *pack, *stakes, *own, *held, *events])


def encode_hands(deal: Deal) -> list[int]:
    """The real deal as a world, but with no cards to come."""
    hands = [layer for seat in range(deal.rules.players) for layer in card_layers(deal.hand(seat))]
    return [*hands, *[0] * (WORLD_SIZE - 1 - len(hands)), _BITS[deal.face_down] if deal.face_down else NONE]
