"""My games and the daily deal, on a phone and on a desktop."""

import json
import re

import pytest
from playwright.sync_api import expect

from mendikot.rules import Rules
from tests.browser.days import next_day
from tests.browser.player import DESKTOP, HOME_NETWORK, PHONE
from tests.games.visitors import Visitor

DEVICES = pytest.mark.parametrize(
    "device", [{"size": PHONE, "touch": True}, {"size": DESKTOP}], ids=["phone", "desktop"]
)


def deals_shown(player):
    return player.page.get_by_role("link", name=re.compile(r"^Deal \d"))


@DEVICES
def test_daily_deal_is_played_compared_and_shared_on_plain_http(person, server, device):
    day, visitor, rival = next_day(server), Visitor(server), Visitor(server)
    rival.play_out(rival.begin(day, 2))
    url = f"http://{HOME_NETWORK}:{server.port}"
    player = person(url, timezone_id="Asia/Kolkata", **device).be(visitor.cookie).open("/daily")
    page = player.page
    expect(page.get_by_text(re.compile(r"New deals at 5:30\sam, in 1[12] h"))).to_be_visible()
    player.press("Play deal 2")
    table = visitor.at(player.code)
    page.go_back()
    # All but the last tricks are played behind the page's back, which is also how a try comes to be resumed.
    while len((seen := table.on_turn())["view"]["history"]) < 48:
        table.act(seen["step"], seen["view"]["legal"][0])
    player.press("Resume deal 2")
    player.play_deal()
    player.press(player.dialog.get_by_role("button", name="Back to the daily deal"))
    expect(page.get_by_text(re.compile(r"Place \d of 2"))).to_be_visible()
    expect(page.get_by_text("1 day in a row")).to_be_visible()
    expect(page.get_by_role("link", name="Expert, in your seat")).to_be_visible()
    player.press("Copy result")
    expect(player.button("Copied")).to_be_focused()
    shared = page.get_by_role("textbox", name="Share your result").input_value()
    assert re.fullmatch(rf"Mendikot daily deal, \d+ Mar( 2027)?\nDeal 2: [★☆]{{4}} [-+]\d\n{url}/daily", shared)

    next_day(server)
    player.open("/daily")
    expect(player.button("Play deal 2")).to_be_visible()
    player.press(page.get_by_role("button", name=re.compile(r"\d Mar")))
    player.press(player.dialog.get_by_role("link", name="Expert, in your seat"))
    page.wait_for_url("**/review/*")


@DEVICES
def test_games_are_exported_imported_elsewhere_moved_and_deleted(person, server, device, tmp_path):
    visitor, file = Visitor(server), tmp_path / "export.json"
    staged = visitor.plays(2, Rules(players=8, trump="open", target=0))
    old = person(**device).be(visitor.cookie).open("/games")
    old.page.evaluate("""localStorage["mendikot.learn"] = '{"lessons": ["first"]}'""")
    expect(deals_shown(old)).to_have_count(2)
    expect(deals_shown(old).first.get_by_role("img", name=re.compile(r"Accuracy \d+%"))).to_be_visible(timeout=120_000)
    if old.touch:
        old.choose("Show", "Statistics")
    expect(old.page.get_by_role("img", name=re.compile("Accuracy in [12] deal"))).to_be_visible()
    with old.page.expect_download() as download:
        old.press("Export")
    download.value.save_as(file)

    new = person(**device).open("/games")
    expect(new.page.get_by_role("heading", name="Your first deal will be here")).to_be_visible()

    def choose(content):
        with new.page.expect_file_chooser() as chooser:
            new.press("Import")
        chooser.value.set_files({"name": "games.json", "mimeType": "application/json", "buffer": content})

    spoilt = json.loads(file.read_bytes())
    spoilt["matches"][0]["deals"][1]["actions"][5] = "XX"
    choose(json.dumps(spoilt).encode())
    expect(new.page.get_by_role("alert")).to_contain_text("Nothing was imported. Match 1, deal 2, action 6: 'XX'")
    for told in ("Imported 2 deals.", "Every deal in that file is here already."):
        choose(file.read_bytes())
        expect(new.page.get_by_text(told)).to_be_visible()
        expect(deals_shown(new)).to_have_count(2)
    assert json.loads(new.page.evaluate("localStorage['mendikot.learn']"))["lessons"] == ["first"]
    expect(new.button("Resume")).to_have_count(0)

    old.press("Move to another device")
    new.page.goto(old.dialog.get_by_role("textbox").input_value())
    expect(new.dialog).to_contain_text("The other device has 2 deals.")
    assert "#" not in new.page.url
    new.press("Join devices")
    new.press("Resume")
    assert new.code == staged.code
    expect(new.playable.first).to_be_visible()

    old.press("Close")
    old.press("Delete my games")
    old.press("Delete for good")
    expect(old.page.get_by_role("heading", name="Your first deal will be here")).to_be_visible()
