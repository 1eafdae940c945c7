"""Keep on this phone, at a server with a lasting address."""

import pytest
from playwright.sync_api import expect

from mendikot.server.http.identity import COOKIE
from tests.browser.device import TOO_OLD, expect_kept, go_offline, resume, store_fixture
from tests.browser.player import PHONE
from tests.history.visitors import Visitor
from tests.programs import free_port
from tests.server_process import Server, eventually


@pytest.fixture(scope="module")
def lasting(tmp_path_factory, site):
    """A browser trusts loopback as it does HTTPS."""
    port = free_port()
    server = Server(tmp_path_factory.mktemp("lasting"), "--public-url", f"http://127.0.0.1:{port}")
    server.port = port
    with server:
        yield server


def test_one_tap_keeps_the_game_and_deals_played_with_no_server_reach_it_once(person, lasting):
    player, fetched = person(lasting.url, size=PHONE, service_workers="allow"), []
    player.context.on("request", lambda request: fetched.append(request.url))
    page = player.open().page
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert not [url for url in fetched if "/device/" in url or "kept-worker" in url]
    player.press(page.get_by_role("button", name="Keep on this phone 9 MB"))
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect_kept(player)
    visitor = Visitor(lasting, next(each["value"] for each in player.context.cookies() if each["name"] == COOKIE))

    lasting.kill()
    go_offline(player)
    store_fixture(player)
    expect(page.get_by_text("No connection.")).to_be_visible()
    resume(player).play_deal()
    player.open("/games")
    expect(page.locator(".past-deal")).to_have_count(3)
    expect(page.get_by_text("only what was played on this phone")).to_be_visible()

    lasting.start()
    player.open()
    eventually(lambda: visitor.deals() == 3, 60)
    player.press("My games")
    expect(player.button("Move to another device")).to_be_visible()
    player.press(page.locator(".past-deal").first)
    player.press("Share this deal")
    key = player.dialog.get_by_role("textbox").input_value().partition("/review/")[2].partition("?")[0]
    assert (Visitor(lasting).get(f"reviews/{key}").status_code, visitor.deals()) == (200, 3)

    player.open().press("Play with friends")
    player.dialog.get_by_role("textbox").fill("Asha")
    player.press(player.dialog.locator("footer .primary, .primary").last)
    assert lasting.http.get(f"/api/tables/{player.code}/sheet").status_code == 200
    player.open("/games").press("Delete my games")
    player.press("Delete for good")
    expect(page.get_by_text("Your games are deleted")).to_be_visible()
    player.open().button("Play the computer").wait_for()
    assert (page.locator(".unfinished li", has_text="Deal 2").count(), visitor.deals()) == (0, 0)


def test_a_browser_too_old_is_told_so_and_still_plays_with_the_server(person, lasting):
    player = person(lasting.url, service_workers="allow")
    player.context.add_init_script(TOO_OLD)
    player.open().press(player.page.get_by_role("button", name="Keep on this phone"))
    expect(player.page.get_by_text("too old to keep the game")).to_be_visible()
    player.press("Play the computer")
    player.playable.first.wait_for()
    assert lasting.http.get(f"/api/tables/{player.code}/sheet").status_code == 200


def test_it_is_not_offered_at_an_address_that_may_not_last(server, lasting):
    assert server.http.get("/api/home").json()["keep_bytes"] is None
    assert [server.http.get(path).status_code for path in ("/kept-worker.js", "/device/index.html")] == [404, 404]
    assert lasting.http.get("/api/home", headers={"host": f"localhost:{lasting.port}"}).json()["keep_bytes"] is None
    assert lasting.http.get("/device/files.json").status_code == 404
