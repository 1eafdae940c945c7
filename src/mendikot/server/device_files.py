"""The files that play with no server: for `mendikot site`, and for a phone that keeps the game from a server."""

import json
import re
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import Any, cast

from typing_extensions import TypedDict

from mendikot.bots import search_cache
from mendikot.features.home import Options, table_options
from mendikot.server.http.assets import STATIC, built_client
from mendikot.server.runtime.settings import StartError

KEPT_PAGE = "device/index.html"
# A file host sets no headers, so the page has the policy itself.
_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
_NOT_KEPT = ("index.html", "worker.js", "languages.json", "card.jpg", "device/files.json")
_HASHED = re.compile(r"device/|assets/(?!licences)")
_PLAN = re.compile(r"const PLAN = (.*);")


class DeviceConfig(TypedDict):
    """What a page needs in order to play on the device. Paths start at the app's folder."""

    runtime: str
    python: dict[str, str]
    """Pyodide's description of itself."""
    library: str
    game: str
    engine: str
    weights: dict[str, str]
    sizes: dict[str, tuple[int, int]]
    """For the files that the first card needs: their bytes, and their bytes with gzip."""
    bytes: int
    """Of everything, with gzip."""
    options: Options
    is_site: bool
    server: str | None
    """Where a site sends people who want to play with friends."""


def device_files() -> dict[str, Path]:
    """Every file except the page and the service worker, by its path in the app. The search must be built."""
    return _built_files() | _search_files()


@cache
def download_size() -> int:
    """About how many bytes a phone fetches. It is known before the search is built, whose weights are most of it."""
    weights = Path(search_cache.__file__).with_name("search").rglob("*.npz")
    return sum(map(_sent_size, (*_built_files().values(), *weights)))


def device_page(*, is_site: bool, server: str | None = None) -> str:
    """The client's page, with its `DeviceConfig`."""
    files, client = device_files(), built_client()
    python = json.loads((STATIC / "device/files.json").read_bytes())
    config: dict[str, Any] = {name: f"device/{python[name]}" for name in ("runtime", "library", "game")}
    first = f"{config['runtime']}/pyodide.asm.wasm", config["library"], config["game"]
    search = {file.name.rpartition("-")[0]: path for path, file in _search_files().items()}
    config |= {
        "engine": search.pop("engine"),
        "weights": search,
        "python": python["python"],
        "sizes": {path: (files[path].stat().st_size, _sent_size(files[path])) for path in first},
        "bytes": sum(map(_sent_size, files.values())),
        "options": table_options(),
        "is_site": is_site,
        "server": server,
    }
    english = client.languages["en"]
    written = json.dumps(cast(DeviceConfig, config), separators=(",", ":")).replace("<", "\\u003c")
    head = [
        f'<meta http-equiv="content-security-policy" content="{_POLICY}" />',
        f'<meta name="release" content="{client.release}" />',
        f'<meta name="description" content="{escape(english["cards"]["start"][1])}" />',
        f'<script type="application/json" id="device">{written}</script>',
    ]
    page = re.sub(r' *<link rel="preload".*\n', "", client.page).replace("<title>", "\n".join([*head, "<title>"]))
    notice = f'<noscript><p class="message">{escape(english["needs_script"])}</p></noscript>'
    page = page.replace("<body>", f"<body>{notice}")
    return page.replace('href="/', 'href="./').replace('src="/', 'src="./') if is_site else page


def whole_worker(page_url: str, page: str) -> str:
    """The service worker that keeps the whole game. Any change to any file changes it, which tells the browser."""
    return _worker(page_url, _digest(page.encode()), device_files(), is_whole=True)


@cache
def pages_worker() -> str:
    """The service worker for everyone else. It keeps the page, and the files that the page names."""
    client = built_client()
    named = dict.fromkeys(re.findall(r'"/(assets/[^"]+)"', client.page))
    return _worker("/", client.release, {path: STATIC / path for path in named}, is_whole=False)


def files_kept_by(worker: str) -> list[str]:
    """The paths that a service worker of ours lists, or none for any other text."""
    plan = _PLAN.match(worker)
    return [file["url"] for file in json.loads(plan[1])["files"]] if plan else []


def _worker(page_url: str, revision: str, files: Mapping[str, Path], *, is_whole: bool) -> str:
    listed = [
        {
            "url": path,
            "revision": None if _HASHED.match(path) else _digest(file.read_bytes()),
            "bytes": file.stat().st_size,
            "sent": _sent_size(file),
        }
        for path, file in files.items()
    ]
    listed.append({"url": page_url, "revision": revision, "bytes": 0, "sent": 0})
    plan = {"release": built_client().release, "page": page_url, "is_whole": is_whole, "files": listed}
    script = (STATIC / "worker.js").read_text(encoding="utf-8")
    return f"const PLAN = {json.dumps(plan, separators=(',', ':'))};\n{{{script}\n}}"


def _search_files() -> dict[str, Path]:
    return {f"device/{file.name}": file for file in sorted(search_cache.wasm_folder().iterdir())}


def _built_files() -> dict[str, Path]:
    if not (STATIC / "device/files.json").exists():
        raise StartError("The game for phones is not built: run 'make play', or install the package again.")
    files = {file.relative_to(STATIC).as_posix(): file for file in sorted(STATIC.rglob("*")) if file.is_file()}
    return {path: file for path, file in files.items() if path not in _NOT_KEPT and file.suffix not in (".br", ".gz")}


def _sent_size(file: Path) -> int:
    if (packed := file.with_name(f"{file.name}.gz")).exists():
        return packed.stat().st_size
    return file.stat().st_size


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]
