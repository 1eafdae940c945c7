"""Serving the built client: the one page at each of its addresses, with the card that a chat shows for it."""

import re
from functools import partial
from html import escape
from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.responses import FileResponse, HTMLResponse

from .assets import Assets, accepted, media_type
from .built import Language, built_client
from .identity import COOKIE, is_https
from .service import service_of

# The kind of each address's card. Nothing is looked up, so a page tells nothing of a table, not even that it exists.
_PAGES = {
    "/": "start",
    "/t/{code}": "table",
    "/how-to-play": "start",
    "/daily": "daily",
    "/games": "start",
    "/learn": "start",
    "/learn/{rest:path}": "start",
    "/review": "start",
    "/review/{key}": "review",
}
_PRIVATE = ("table", "review")
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self'{sockets}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def add_pages(app: FastAPI) -> None:
    """Serve the page, its assets, and the files whose addresses must never change."""
    folder = built_client().folder
    for path, kind in _PAGES.items():
        app.add_route(path, partial(_page, kind), include_in_schema=False)
    for file in folder.iterdir():
        if file.suffix in (".js", ".webmanifest", ".png", ".jpg"):
            app.add_route(f"/{file.name}", partial(_file, file), include_in_schema=False)
    app.add_route("/api/release", _release, include_in_schema=False)
    app.mount("/assets", Assets(directory=folder / "assets"))


async def _release(_: Request) -> Response:
    # The guard names the release on every answer, so this one needs nothing more.
    return Response(status_code=HTTPStatus.NO_CONTENT)


async def _file(path: Path, _: Request) -> Response:
    caching = "no-cache" if path.suffix == ".js" else "public, max-age=86400"
    return FileResponse(path, headers={"cache-control": caching}, media_type=media_type(path))


async def _page(kind: str, request: Request) -> Response:
    client, language, host = built_client(), _language_of(request), _host_of(request)
    head = [f'<meta name="release" content="{client.release}" />', *_card(request, *language["cards"][kind])]
    # A browser that has been here before has its catalogue already, and may have chosen another.
    if language["catalogue"] and COOKIE not in request.cookies:
        head.append(f'<link rel="preload" as="fetch" crossorigin href="{language["catalogue"]}" />')
    # Older Safari does not count a WebSocket as 'self'.
    sockets = f" ws://{host} wss://{host}" if host else ""
    headers = {"content-security-policy": _POLICY.format(sockets=sockets), "referrer-policy": "same-origin"}
    if kind in _PRIVATE:
        headers["x-robots-tag"] = "noindex"
    page = client.page.replace("</head>", "\n".join([*head, "</head>"]))
    notice = f'<noscript><p class="message">{escape(language["needs_script"])}</p></noscript>'
    return HTMLResponse(page.replace("<body>", f"<body>{notice}"), headers=headers)


def _card(request: Request, title: str, text: str) -> list[str]:
    graph = {"type": "website", "site_name": "Mendikot", "title": title, "description": text}
    if address := _address_of(request):
        graph |= {"image": f"{address}/card.jpg", "image:width": "1200", "image:height": "630"}
    return [
        f'<meta name="description" content="{escape(text)}" />',
        '<meta name="twitter:card" content="summary_large_image" />',
        *(f'<meta property="og:{name}" content="{escape(value)}" />' for name, value in graph.items()),
    ]


def _language_of(request: Request) -> Language:
    languages = built_client().languages
    codes = (tag.partition("-")[0] for tag in accepted(request.headers.get("accept-language", "")))
    return next((languages[code] for code in codes if code in languages), languages["en"])


def _host_of(request: Request) -> str | None:
    host = request.headers.get("host", "")
    return host if re.fullmatch(r"[A-Za-z0-9.-]+(:\d+)?", host, re.ASCII) else None


def _address_of(request: Request) -> str | None:
    scheme, host = "https" if is_https(request) else "http", _host_of(request)
    return service_of(request).settings.public_url or (host and f"{scheme}://{host}")
