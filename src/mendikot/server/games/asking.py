"""Which player a request is from."""

from starlette.requests import Request

from ...store.players import Player, find_player
from ..identity import browser_of
from ..limits import address_of
from ..service import service_of


async def player_of(request: Request) -> Player:
    """The player at the browser that is asking. Each request counts as one for a record."""
    service, browser = service_of(request), browser_of(request)
    service.limits.records.spend(address_of(request))
    return await find_player(service.hub.store, browser)
