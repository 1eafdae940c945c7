"""The routes that tell an operator how the server is."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from .messages import Refusal
from .service import service_of

router = APIRouter()


@router.get("/healthz", responses={503: {"model": Refusal, "description": "The database is failing."}})
async def health(request: Request) -> dict[str, str]:
    """200 when the server can take play."""
    await service_of(request).hub.store.check()
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
async def prometheus_metrics() -> Response:
    """This process's counters."""
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
