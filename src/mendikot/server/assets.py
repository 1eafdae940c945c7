"""The client's files, in the smallest form that the browser reads."""

import mimetypes
import os
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# Windows reads these from its registry, where they are often wrong, and browsers then refuse the script.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_ENCODINGS = {"br": ".br", "gzip": ".gz"}
_FOR_EVER = "public, max-age=31536000, immutable"  # an asset's name changes with its content


def accepted(header: str) -> list[str]:
    """The choices in an `Accept-…` header, the most wanted first, without those that it refuses."""
    weights: dict[str, float] = {}
    for item in header.lower().replace(" ", "").split(","):
        name, _, weight = item.partition(";q=")
        try:
            weights.setdefault(name, float(weight or 1))
        except ValueError:
            continue
    return sorted((name for name, weight in weights.items() if weight > 0), key=lambda name: -weights[name])


def media_type(path: Path) -> str | None:
    """The content type of a built file."""
    return _TYPES.get(path.suffix) or mimetypes.guess_type(path.name)[0]


class Assets(StaticFiles):
    """Serves the compressed copies that the build wrote."""

    def file_response(
        self, full_path: str | os.PathLike[str], stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        path, wanted = Path(full_path), accepted(Headers(scope=scope).get("accept-encoding", ""))
        headers = {"vary": "accept-encoding", "cache-control": "no-cache" if path.suffix == ".txt" else _FOR_EVER}
        for encoding, suffix in _ENCODINGS.items():
            if encoding in wanted and (packed := path.with_name(path.name + suffix)).is_file():
                return FileResponse(packed, status_code, headers | {"content-encoding": encoding}, media_type(path))
        return FileResponse(path, status_code, headers, media_type(path), stat_result=stat_result)
