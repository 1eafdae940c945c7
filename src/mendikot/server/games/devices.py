"""Moving to another device: a one-use link makes one player of two browsers."""

import time
from contextlib import suppress
from http import HTTPStatus

from fastapi import APIRouter, Request
from pydantic import TypeAdapter

from ...store import games, players
from ...store.errors import DamagedLogError, UnavailableError
from ...store.players import MOST_BROWSERS, Link, Player, find_player
from ...tables import commands
from ...tables.refused import RefusedError, conflict
from ..bodies import Body
from ..identity import hashed, new_token
from ..limits import address_of
from ..service import Service, service_of
from .asking import player_of
from .catching_up import read_on
from .seats import share_seat
from .wire import DeviceJoined, DeviceLink, DeviceOffer

LINK_SECONDS = 600
_MOST_SEATS = 12  # those that the start page may offer; My games reaches the rest


class NewLink(commands.Request):
    lessons: str = "null"


class GivenLink(commands.Request):
    token: str


router = APIRouter()
_NEW_LINK, _GIVEN_LINK = Body(TypeAdapter(NewLink)), Body(TypeAdapter(GivenLink))


@router.post("/link", status_code=201)
async def make_device_link(request: Request) -> DeviceLink:
    """The one that this browser made before stops working."""
    service, player, token = service_of(request), await player_of(request), new_token()
    lessons = "".join(filter(str.isprintable, (await _NEW_LINK.read(request)).lessons))
    service.limits.imports.spend(address_of(request))
    link = Link(hashed(token), player.browser, time.time() + LINK_SECONDS, lessons)
    await players.keep_link(service.hub.store, link, time.time())
    return {"token": token, "seconds": LINK_SECONDS}


@router.post("/link/look")
async def look_at_link(request: Request) -> DeviceOffer:
    """What the link would bring, for the player to confirm. It is not used up."""
    store, player, link = service_of(request).hub.store, await player_of(request), await _link(request)
    other = await find_player(store, link.browser)
    await read_on(store, other)
    return {
        "deals": sum(each.deals for each in await games.groups(store, other.id)),
        "is_joined": other.id == player.id,
    }


@router.post("/link/use")
async def use_link(request: Request) -> DeviceJoined:
    """From now on the two browsers have the same games, daily tries and seats."""
    service, player, link = service_of(request), await player_of(request), await _link(request)
    store = service.hub.store
    for each in (player, await find_player(store, link.browser)):
        await service.days.settle(player=each.id)
    outcome = await players.use_link(store, link, player.browser)
    if outcome == "used":
        raise _no_link()
    if outcome == "full":
        raise conflict("too-many-devices", f"At most {MOST_BROWSERS} devices can be joined.", most=MOST_BROWSERS)
    await _share_seats(service, await find_player(store, player.browser), link.browser)
    return {"lessons": link.lessons}


async def _link(request: Request) -> Link:
    token = hashed((await _GIVEN_LINK.read(request)).token)
    if link := await players.find_link(service_of(request).hub.store, token, time.time()):
        return link
    raise _no_link()


def _no_link() -> RefusedError:
    return RefusedError(HTTPStatus.NOT_FOUND, "no-link", "That link has been used, or is too old: make a new one.")


async def _share_seats(service: Service, player: Player, other: str) -> None:
    for code in await service.hub.store.unfinished(other, _MOST_SEATS):
        # The move is made, and must not seem to have failed for the sake of one table.
        with suppress(DamagedLogError, UnavailableError):
            if room := await service.hub.find(code, fresh=True):
                await share_seat(room, player)
