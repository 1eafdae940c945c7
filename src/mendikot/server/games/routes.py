"""The routes of My games. They are the browser's own, and know the player by its cookie."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from fastapi.responses import StreamingResponse

from ...store import games
from ..daily import clock
from ..limits import address_of
from ..service import service_of
from . import devices
from .asking import player_of
from .catching_up import catch_up, read_on
from .deleting import delete_games
from .exporting import export_text
from .importing import import_games
from .listing import accuracy_history, past_deals, past_matches
from .seats import share_seat
from .statistics import statistics_of
from .wire import AccuracyHistory, GamesImported, MyGames, PastDeals, PastMatches

router = APIRouter(prefix="/api/games", include_in_schema=False)
router.include_router(devices.router)
Number = Annotated[int, Query(ge=1, le=10**8)]


@router.get("")
async def my_games(request: Request) -> MyGames:
    """The statistics, and the first page of matches."""
    service, player = service_of(request), await player_of(request)
    is_all = await read_on(service.hub.store, player)
    return {
        **await past_matches(service, player, 1),
        "statistics": statistics_of(await games.groups(service.hub.store, player.id)),
        "devices": len(player.browsers),
        "is_behind": not is_all,
    }


@router.get("/matches")
async def more_matches(request: Request, page: Number) -> PastMatches:
    """A later page."""
    return await past_matches(service_of(request), await player_of(request), page)


@router.get("/matches/{match}")
async def earlier_deals(request: Request, match: Annotated[str, Path()], before: Number) -> PastDeals:
    """More of a long match."""
    player = await player_of(request)
    if not match.isprintable():
        return {"deals": [], "has_earlier": False}
    return await past_deals(service_of(request), player, match, before)


@router.post("/accuracy")
async def accuracy(request: Request) -> AccuracyHistory:
    """What is known so far. Asking has the latest deals reviewed."""
    return await accuracy_history(service_of(request), await player_of(request))


@router.post("/resume/{code}")
async def resume(request: Request, code: str) -> dict[str, str]:
    """Make sure that this browser has the seat, which may have been taken on another of the player's devices."""
    room = await service_of(request).room(request, code)
    await share_seat(room, await player_of(request))
    return {"code": room.code}


@router.get("/export")
async def export(request: Request) -> StreamingResponse:
    """All the player's finished deals."""
    service, player = service_of(request), await player_of(request)
    service.limits.imports.spend(address_of(request))
    await catch_up(service.hub.store, player)
    is_secret = await service.days.secrets_from(player.id)
    return StreamingResponse(export_text(service.hub.store, player, is_secret), media_type="application/json")


@router.post("/import")
async def take_import(request: Request) -> GamesImported:
    """The body is an export, as it was saved."""
    service, player = service_of(request), await player_of(request)
    service.limits.imports.spend(address_of(request))
    # Or the player's own export would stand in for deals that the log has yet to give.
    await catch_up(service.hub.store, player)
    return await import_games(request, service.hub.store, player.browser, service.limits.imported)


@router.post("/delete")
async def delete(request: Request) -> dict[str, bool]:
    """Delete the player's games, on all their devices."""
    service, player = service_of(request), await player_of(request)
    service.limits.imports.spend(address_of(request))
    await service.days.settle(player=player.id)
    await delete_games(service.hub.store, player, clock.today())
    return {"is_deleted": True}
