"""The game on the device: `python -m benchmarks.device [bytes] [slow] [speed]`.

Chromium's throttle slows only a page's own thread. So `slow` stops the whole renderer process for four fifths of
every 8 ms, which slows its workers too, and measures by how much.
"""

import argparse
import json
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks.harness import percentile, report
from benchmarks.phone import system_chromium
from benchmarks.strength import Trial, play_trials
from mendikot.arena import Level, Side
from mendikot.bots.search.search import WORK_PER_MS
from mendikot.device.computers import EXPERT_THINK_MS
from tests.file_host import FileHost
from tests.sites import in_pyodide, natively, write_site

SETUP = {"rules": {"target": 0}, "opponents": "expert", "partners": "expert"}
OPENINGS, STRENGTH_DEALS = 5, 4000
_PERIOD, _SHARE = 0.008, 0.2
_FIXED_WORK = """() => {
  const began = performance.now();
  for (let n = 0, x = 1; n < 2e8; n++) x = x * 31 + n | 0;
  return performance.now() - began;
}"""
# Counts the search's work for each of the computers' moves.
_COUNT_WORK = """() => {
  const instantiate = WebAssembly.instantiate, post = postMessage;
  let work = 0;
  globalThis.works = [];
  WebAssembly.instantiate = async (...given) => {
    const { exports } = await instantiate(...given);
    const search_round = (...numbers) => {
      const done = exports.search_round(...numbers);
      return work += done, done;
    };
    return { exports: { ...exports, search_round } };
  };
  globalThis.postMessage = (message) => {
    if (work && message.text?.includes('"events"')) works.push(work);
    work = 0;
    post(message);
  };
}"""
_TIME_SEARCH = """
import json, time
from random import Random
from mendikot.bots import create_bot
from mendikot.rules import Deal, Rules
rng, views, bot = Random(1), [], create_bot("expert", seed=1, think_ms=40)
for _ in range(3):
    deal = Deal.shuffled(Rules(), rng=rng)
    while not deal.is_over:
        views.append(deal.view(deal.turn))
        deal = deal.after(rng.choice(deal.legal))
def seconds():
    began = time.perf_counter()
    for view in views:
        bot.choose(view)
    return time.perf_counter() - began
print(json.dumps(min(seconds() for _ in range(3))))
"""


@contextmanager
def phone(playwright: Playwright, profile: Path) -> Iterator[BrowserContext]:
    """A browser with a profile on disk, as a phone has."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=system_chromium(),
        viewport={"width": 360, "height": 740},
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
    ) as context:
        for script in ("phone.js", "device.js"):
            context.add_init_script(path=Path(__file__).with_name(script))
        context.add_init_script(f"localStorage['mendikot.setup'] = {json.dumps(json.dumps(SETUP))}")
        yield context


def renderers() -> list[psutil.Process]:
    """Those of the browser that this program started."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            command = " ".join(child.cmdline())
            found += [child] * ("--type=renderer" in command and "--top-chrome-webui" not in command)
    return found


@contextmanager
def slowed() -> Iterator[None]:
    done, targets = threading.Event(), renderers()

    def find() -> None:
        while not done.wait(0.25):
            targets[:] = renderers()

    def cycle() -> None:
        while not done.is_set():
            now = list(targets)
            for act, share in ((psutil.Process.suspend, 1 - _SHARE), (psutil.Process.resume, _SHARE)):
                for each in now:
                    with suppress(psutil.Error):
                        act(each)
                time.sleep(_PERIOD * share)

    threads = [threading.Thread(target=each) for each in (find, cycle)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        done.set()
        for thread in threads:
            thread.join()


def play(page: Page) -> None:
    page.locator(".start .button.large").click()
    page.locator(".hand button").first.wait_for(timeout=120_000)


def download(playwright: Playwright, site: Path, folder: Path) -> Iterator[bool]:
    with FileHost(site, uses_gzip=True) as host, phone(playwright, folder / "bytes") as context:

        def sent() -> int:
            page.wait_for_timeout(2000)
            return sum(size for _, size in host.sent)

        page = context.new_page()
        page.goto(f"{host.url}/")
        yield report("Start page", sent() / 1e3, "KB", 250)
        host.held = ("engine-", "one-pack-", "packs-")
        play(page)
        yield report("Up to the first card", sent() / 1e6, "MB", 6)
        host.released.set()
        page.wait_for_function("() => navigator.serviceWorker.controller")
        yield report("Everything", sent() / 1e6, "MB", 10)


def slow(playwright: Playwright, site: Path, folder: Path) -> Iterator[bool]:
    with FileHost(site) as host, phone(playwright, folder / "slow") as context:
        page = context.new_page()
        page.goto(f"{host.url}/")
        play(page)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.locator(".hand [aria-disabled=false]").first.wait_for()
    openings = []
    for _ in range(OPENINGS):
        # A new browser each time, and no server.
        with phone(playwright, folder / "slow") as context:
            page = context.pages[0]
            page.wait_for_timeout(2000)
            with slowed():
                page.goto(f"{host.url}/", wait_until="commit")
                openings.append(page.evaluate("resume()") / 1000)
    yield report(f"From opening to a card to play, median of {OPENINGS}", statistics.median(openings), "s", 5)
    with phone(playwright, folder / "slow") as context:
        page = context.pages[0]
        with page.expect_worker() as started:
            page.goto(f"{host.url}/")
        (worker := started.value).evaluate(_COUNT_WORK)
        play(page)
        usual = min(worker.evaluate(_FIXED_WORK) for _ in range(3))
        with slowed():
            report("The worker is slowed by", min(worker.evaluate(_FIXED_WORK) for _ in range(3)) / usual, "times")
            page.evaluate("timings.moves = []")
            page.evaluate("playWithHints()")
            all_slowed = page.evaluate("phone.framesOfDeal()")
        # As in `benchmarks.phone`. Drawing is not slowed, since a phone has a GPU for it.
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        gaps = page.evaluate("phone.framesOfDeal()")
        timings: dict[str, Any] = page.evaluate("timings")
        works = worker.evaluate("works")
        megabytes = max(each.memory_full_info().pss for each in renderers()) / 1e6
    assert "wasCovered" not in timings
    yield report(f"A computer's move, the longest of {len(timings['moves'])}", max(timings["moves"]) / 1000, "s", 1)
    yield report(f"A hint, the longest of {len(timings['hints'])}", max(timings["hints"]) / 1000, "s", 1.5)
    yield report("Frame, 95th percentile, with Chromium's throttle", percentile(gaps, 0.95), "ms", 33)
    yield report("Frame, 95th percentile, with the process slowed", percentile(all_slowed, 0.95), "ms", 33)
    yield report("The tab's memory", megabytes, "MB", 250)
    # A search that ends early is no guide to what the clock allows, so this is about the most that one gets.
    work = percentile(works, 0.75)
    report(f"Positions for a move in {EXPERT_THINK_MS} ms, upper quartile", work, "")
    native = Side(Level("expert", round(work / WORK_PER_MS)))
    yield not play_trials([Trial("", native, Side(Level("expert", 0)), deals=STRENGTH_DEALS, is_clear_win=True)])


def speed(site: Path) -> Iterator[bool]:
    """The same seeded searches, Python and all, under Deno's V8 and natively. The aim is a half."""
    ratios = [natively(_TIME_SEARCH) / in_pyodide(site, _TIME_SEARCH) for _ in range(3)]
    yield report("The search's speed over native, median of 3", statistics.median(ratios), "")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help="any of bytes, slow and speed; all if none")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        site = write_site((folder := Path(name)) / "site")
        parts = {
            "bytes": download(playwright, site, folder),
            "slow": slow(playwright, site, folder),
            "speed": speed(site),
        }
        if unknown := set(given.parts) - set(parts):
            parser.error(f"there is no part called {unknown.pop()}")
        verdicts = [is_met for part in given.parts or parts for is_met in parts[part]]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
