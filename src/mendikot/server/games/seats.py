"""Letting each of a player's browsers sit where another of them sits."""

from dataclasses import replace

from ...store.players import Player
from ...tables.lobby import MOST_DEVICES
from ...tables.rows import Row, SeatChanged
from ...tables.seating import Caller
from ...tables.table import Table
from ..room import Room


async def share_seat(room: Room, player: Player) -> None:
    """The browser that is asking joins the player's seat, unless it has one here or the player has none."""

    def decide(table: Table) -> list[Row]:
        seating = table.seating
        if seating.is_closed or seating.seat_of(Caller(browser=player.browser)) is not None:
            return []
        for number, seat in enumerate(seating.seats):
            if set(seat.browsers) & set(player.browsers):
                return [SeatChanged(number, replace(seat, browsers=(*seat.browsers, player.browser)[-MOST_DEVICES:]))]
        return []

    await room.change(decide)
