"""A deal at one moment, as a fixed record that compiled code copies and changes in place."""

from typing import Annotated, Any, Protocol, get_type_hints

import numpy as np
from numpy.typing import NDArray

from mendikot.bots.search.encoding import COPIES, SEATS
from mendikot.bots.search.kernel.bits import Cards

# What a seat has shown of a suit. Only LACKS is certain, and it says nothing of the `known` or face-down card.
LED_IT, SHED_IT, PASSED_TEN, DUCKED, LACKS = 1, 2, 4, 8, 16

Small = Annotated[int, "i1"]


class Position(Protocol):
    """The fields of one record of `POSITION`."""

    hands: Annotated[Cards, "i8", (SEATS, COPIES)]
    to_come: Annotated[Cards, "i8", (SEATS, COPIES)]
    """Each seat's cards that are still to be dealt."""
    unplayed: Annotated[Cards, "i8", (COPIES,)]
    pack: Annotated[Cards, "i8", (COPIES,)]
    """The cards in play."""
    shown: Annotated[list[int], "i1", (4 * SEATS,)]
    """At `4 * seat + suit`."""
    plays: Annotated[list[int], "i2", (8 * SEATS,)]
    """A seat's first and latest play in a suit, from `8 * seat + 2 * suit`. Each is 16 times its kind plus its rank."""
    tens: Annotated[list[int], "i1", (2,)]
    tricks: Annotated[list[int], "i1", (2,)]
    stakes: Annotated[list[int], "i1", (2,)]
    """For each team, how much more than a plain win its mendikot and whitewash are worth, as a class."""
    seats: Small
    method: Small
    must_trump: Small
    piled: Small
    level_winner: Small
    """The team that wins on level tens, or NONE if tricks decide."""
    twin_wins: Small
    """Whether a card beats an identical one. It is false with one pack."""
    packs: Small
    ten_count: Small
    leader: Small
    turn: Small
    choosing: Small
    undealt: Small
    face_down: Small
    known: Small
    """The shown or turned-up card, until the leader plays it or its twin."""
    trump: Small
    chooser: Small
    """The seat that chose trump or cut it."""
    asked: Small
    in_trick: Small
    led: Small
    best: Small
    best_seat: Small
    at_stake: Small
    """The tens in the trick and the pile."""
    pile: Small
    gatherer: Small
    tricks_left: Small


POSITION = np.dtype(
    [(name, *hint.__metadata__) for name, hint in get_type_hints(Position, include_extras=True).items()], align=True
)
Positions = NDArray[Any]


def new_positions(how_many: int) -> Positions:
    """Room for positions."""
    return np.zeros(how_many, POSITION)
