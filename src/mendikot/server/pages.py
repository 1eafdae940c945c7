"""Serving the built client."""

import mimetypes
import re
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from .settings import StartError

STATIC = Path(__file__).with_name("static")
_PAGES = (
    "/",
    "/t/{code}",
    "/how-to-play",
    "/daily",
    "/games",
    "/learn",
    "/learn/{rest:path}",
    "/review",
    "/review/{key}",
)
# Windows reads these from its registry, where they are often wrong, and browsers then refuse the script.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self'{sockets}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def add_pages(app: FastAPI) -> None:
    """Serve the one page at each of its addresses, and its assets."""
    try:
        page = (STATIC / "index.html").read_bytes()
    except FileNotFoundError:
        raise StartError("The browser client is not built: run 'make play', or install the package again.") from None
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)

    async def index(request: Request) -> Response:
        host = request.headers.get("host", "")
        # Older Safari does not count a WebSocket as 'self'.
        sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[A-Za-z0-9.-]+(:\d+)?", host) else ""
        headers = {"content-security-policy": _POLICY.format(sockets=sockets), "referrer-policy": "same-origin"}
        return Response(page, media_type="text/html", headers=headers)

    for path in _PAGES:
        app.add_route(path, index, include_in_schema=False)
    app.mount("/assets", GZipMiddleware(StaticFiles(directory=STATIC / "assets"), compresslevel=6))
