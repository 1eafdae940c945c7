"""The game from a sub-folder of a plain file server, and with that server stopped."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from mendikot.coach.learn import syllabus
from tests.browser.device import FIXTURE, TOO_OLD, expect_kept, go_offline, resume, store_fixture
from tests.browser.player import PHONE
from tests.file_host import FileHost
from tests.records.samples import cases
from tests.server_process import eventually
from tests.sites import write_site

EXPERTS = json.dumps({"rules": {"trump": "open", "players": 4}, "opponents": "expert", "partners": "easy"})
# Lets a test put its own requests to the game's worker.
ASK_GAME = """{
  let id = 1e6;
  globalThis.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      globalThis.askGame = (path, text) => new Promise((resolve) => {
        const own = ++id;
        this.addEventListener("message", ({ data }) => data.id === own && resolve(JSON.parse(data.text)));
        this.postMessage({ type: "request", id: own, path, body: new TextEncoder().encode(text) });
      });
    }
  };
}"""
FILL_STORAGE = """async () => {
  const opening = indexedDB.open("other");
  opening.onupgradeneeded = () => opening.result.createObjectStore("all", { autoIncrement: true });
  await new Promise((done) => opening.onsuccess = done);
  for (let size = 30_000; size > 100;) {
    const transaction = opening.result.transaction("all", "readwrite");
    transaction.objectStore("all").add(crypto.getRandomValues(new Uint8Array(size)));
    const ended = await new Promise((done) => transaction.oncomplete = transaction.onabort = done);
    if (ended.type === "abort") size >>= 1;
  }
  opening.result.close();
}"""


@pytest.fixture
def host(site):
    with FileHost(site) as running:
        yield running


UNTIL_PYTHON_IS_STORED = """async () => {
  const { runtime, library, game } = JSON.parse(document.getElementById("device").text);
  for (const path of [`${runtime}/pyodide.asm.wasm`, library, game]) {
    while (!await caches.match(path)) await new Promise((done) => setTimeout(done, 50));
  }
}"""


def play_review_and_learn(player):
    page, on_cloth = player.open().page, player.region("This trick").get_by_role("img")
    player.press("Play the computer")
    player.playable.first.wait_for()
    while not on_cloth.count():
        player.act_if_on_turn()
        player.playable.first.wait_for()
    cards, trick = player.cards(), on_cloth.count()
    # A reload while Python is being stored would fetch it again, since a private window has little HTTP cache.
    page.evaluate(UNTIL_PYTHON_IS_STORED)
    page.reload()
    player.playable.first.wait_for()
    assert (player.cards(), on_cloth.count()) == (cards, trick)
    player.press("Hint")
    expect(player.button("Close the hint")).to_be_visible()
    player.play_deal()
    assert not [line for line in player.announced if "Medium plays" in line]
    player.press(page.get_by_role("link", name="Review this deal"))
    expect(page.locator(".review-title")).to_contain_text("Accuracy", timeout=120_000)
    player.open("/#/learn/give")
    player.press(page.get_by_role("button", name="positions"))
    player.playable.first.wait_for()
    player.do(syllabus.lessons()["give"][0].answers[0])
    expect(page.locator("main.is-right")).to_be_visible()


def test_it_plays_hints_reviews_and_teaches_and_does_all_that_again_with_the_server_stopped(person, host):
    player = person(host.url, size=PHONE, service_workers="allow")
    player.context.add_init_script(f"localStorage['mendikot.setup'] = {EXPERTS!r}")
    player.open().button("Play the computer").wait_for()
    expect(player.page.get_by_text(re.compile("Play with friends|Daily deal"))).to_have_count(0)
    assert not [path for path, _ in host.sent if "device/" in path]
    play_review_and_learn(player)
    expect_kept(player.open())
    large = [path for path, size in host.sent if size > 800_000]
    assert len(large) == len(set(large)) >= 4

    host.stop()
    go_offline(player)
    play_review_and_learn(player)
    player.open("/#/games")
    expect(player.page.locator(".past-deal")).to_have_count(2)


def test_the_independent_referee_s_records_give_the_same_results_in_the_worker(person, host):
    player = person(host.url)
    player.context.add_init_script(ASK_GAME)
    player.open("/#/learn").page.locator(".lesson-path").wait_for()

    def read(name):
        found = cases(name)
        texts = [json.dumps(case["record"]) for case in found]
        ask = "(texts) => Promise.all(texts.map((text) => askGame('/api/reviews/record', text)))"
        assert len(found) > 100
        return zip((case["expect"] for case in found), player.page.evaluate(ask, texts), strict=True)

    for expected, answer in read("legal.jsonl"):
        results = [{"trump": deal["trump"], **deal["result"]} for deal in answer["deals"] if "result" in deal]
        assert results == [{key: deal[key] for key in deal if key != "tricks"} for deal in expected["deals"]]
    for expected, answer in read("illegal.jsonl"):
        assert {key: answer["details"][key] for key in expected} == expected


def test_a_cut_download_goes_on_later_and_medium_covers_meanwhile(person, host):
    player, host.cut = person(host.url, service_workers="allow").open(), ["pyodide.asm.wasm"]
    page = player.page
    player.press("Play the computer")
    expect(page.get_by_text("The game could not be fetched")).to_be_visible()
    host.cut = ["device/one-pack-"]
    player.press(page.get_by_role("button", name="Keep on this phone"))
    expect(page.get_by_text("The download stopped")).to_be_visible()
    assert not page.evaluate("navigator.serviceWorker.controller")

    player.press("Play the computer")
    while not page.locator(".notices").get_by_text("Medium plays for them").count():
        player.playable.first.wait_for()
        player.act_if_on_turn()
    host.cut, host.sent = [], []
    go_offline(player)
    expect_kept(player.open())
    assert sorted(path[8:12] for path, size in host.sent if size > 200_000) == ["one-", "pack"]


def test_a_second_tab_takes_the_match_over_and_full_storage_loses_no_move(person, host):
    player = person(host.url).open()
    quota = {"origin": re.match(r"http://[^/]+", host.url)[0], "quotaSize": 300_000}
    player.context.new_cdp_session(player.page).send("Storage.overrideQuotaForOrigin", quota)
    resume(store_fixture(player))
    first, cards = player.page, player.cards()
    page = player.page = player.context.new_page()
    page.goto(first.url)
    player.playable.first.wait_for()
    expect(first.get_by_text("This match is now open in another tab")).to_be_visible()

    page.evaluate(FILL_STORAGE)
    player.playable.first.dblclick()
    expect(page.locator(".notices")).to_contain_text("no room left")
    assert player.cards() == cards
    page.evaluate("() => void indexedDB.deleteDatabase('other')")
    player.playable.first.click()
    expect(page.locator(".notices")).to_have_count(0)
    player.play_deal()

    first.get_by_role("button", name="Play here").click()
    expect(first.get_by_role("dialog")).to_contain_text("Review this deal")


def test_games_are_exported_deleted_and_imported(person, host, tmp_path):
    player = store_fixture(person(host.url).open("/#/games"))
    deals = player.page.locator(".past-deal")
    expect(deals).to_have_count(2)
    with player.page.expect_download() as saved:
        player.press("Export")
    # As Notepad saves it.
    (file := tmp_path / "games.json").write_text(saved.value.path().read_text("utf-8"), "utf-16")
    player.press("Delete my games")
    player.press("Delete for good")
    expect(deals).to_have_count(0)
    player.page.locator("input[type=file]").set_input_files(file)
    expect(deals).to_have_count(2)


def test_a_new_release_waits_for_the_deal_and_fetches_only_what_changed(person, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with FileHost(folder) as host:
        player = person(host.url, service_workers="allow").open()
        page = player.page
        player.press(page.get_by_role("button", name="Keep on this phone"))
        expect_kept(player)
        resume(store_fixture(player))
        # Another tab is at the start page, where a release would otherwise take over at once.
        (other := player.context.new_page()).goto(f"{host.url}/")
        other.get_by_role("button", name="Resume").wait_for()

        host.sent = []
        write_site(folder, "--server", "mendikot.example")
        other.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        eventually(lambda: other.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => !!waiting)"), 60)
        assert {path for path, _ in host.sent} == {"/worker.js", "/index.html"}
        page.evaluate("globalThis.isSamePage = true")
        player.play_deal()
        assert page.evaluate("isSamePage")
        player.open("/#/")
        friends = page.get_by_role("link", name="Play with friends")
        expect(friends).to_have_attribute("href", "https://mendikot.example")
        expect(page.locator(".unfinished")).to_contain_text("Deal 2")


def test_blocked_storage_and_an_old_browser_are_explained(person, host):
    blocked, old = person(host.url).open(), person(host.url)
    # A later release's storage, which this one may not open.
    blocked.page.evaluate("new Promise((done) => indexedDB.open('mendikot', 99).onsuccess = done).then(() => {})")
    blocked.open(f"/#/t/{FIXTURE['code']}")
    expect(blocked.page.get_by_text("will not store your moves")).to_be_visible()
    old.context.add_init_script(TOO_OLD)
    expect(old.open().page.get_by_text("too old to run the game")).to_be_visible()
    old.press("How to play")
    expect(old.page.locator(".help")).to_be_visible()
