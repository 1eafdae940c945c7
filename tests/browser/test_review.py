"""The review of a deal, on a phone and a desktop."""

import json
import re

import pytest
from playwright.sync_api import expect

from mendikot.coach.moments import moments
from mendikot.records import read_record
from mendikot.rules import Rules
from tests.browser.moments import throwing_tens
from tests.browser.player import DESKTOP, PHONE, name_of
from tests.reviews.samples import Reader, played, record_of


@pytest.mark.parametrize(("size", "touch"), [(PHONE, True), (DESKTOP, False)], ids=["phone", "desktop"])
def test_review_finds_a_mistake_and_it_is_tried_again(person, server, size, touch):
    staged, player = throwing_tens(Rules(players=6, trump="open"), seed=10), person(size=size, touch=touch)
    page, moment = player.page, player.region("This moment")
    player.be(staged.secrets[0]).open(f"/review?table={staged.store(server.database)}&match=1&deal=1&seat=0")
    expect(moment).to_contain_text(re.compile(r"Accuracy \d+%"), timeout=60_000)
    key = re.search(r"/review/(.{20})\?seat=0$", page.url)[1]
    [review] = Reader(server).drafts(key, 0)
    slip = next(verdict for verdict in review["verdicts"] if verdict["verdict"] != "fine")
    before = moments(staged.deal)[slip["action"] - 1]

    praised = next(each for each in review["verdicts"] if each["played"] == each["best"] and each.get("reason"))
    player.press(page.locator(".review-decisions").get_by_role("button", name=name_of(praised["played"])))
    expect(moment).to_contain_text(f"Good You play the {name_of(praised['played'])}")
    expect(moment).not_to_contain_text("nothing better")
    page.keyboard.press("Home")

    player.press("Next mistake")
    expect(moment).to_contain_text(f"You play the {name_of(slip['played'])}")
    expect(moment).to_contain_text(f"Better to play the {name_of(slip['best'])}.")
    for part in (
        player.hand.get_by_text("Better"),
        moment,
        player.button("Next card"),
        page.get_by_role("heading", level=1),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    theirs = page.get_by_role("img", name=name_of(before.hand(1)[0]), exact=True)
    expect(page.get_by_role("group", name="seat 2,").get_by_role("img", name=" of ")).to_have_count(0)
    player.press("All hands")
    expect(page.get_by_role("group", name="seat 2,").locator(theirs)).to_be_visible()

    player.press("Share this deal")
    link = f"{server.url}/review/{key}?seat=0&at={slip['action']}"
    expect(player.dialog.get_by_role("textbox")).to_have_value(link)
    with page.expect_download() as download:
        player.press(player.dialog.get_by_role("link", name="Download record"))
    assert read_record(download.value.path().read_bytes()).deal == staged.deal
    player.press("Close")

    player.press("Try it again from here")
    expect(player.playable).to_have_count(len(before.legal))
    assert sorted(player.cards()) == sorted(map(name_of, before.hand(0)))
    player.do(slip["best"])
    player.menu("Back to the review")
    expect(moment).to_contain_text("Better to play")
    expect(page.get_by_role("radio", name="You")).to_be_checked()
    player.choose("Review as", "Mor")
    expect(page.get_by_role("heading", name="Mor’s decisions")).to_be_visible()
    expect(moment).to_contain_text("You play the")
    player.press("Back to the table")
    assert player.code == staged.code


def test_record_is_opened_and_stepped_through_while_the_coach_is_busy(person):
    first, player = played(players=8, trump="called", gather="two-running"), person()
    page, moment = player.page, player.region("This moment")
    match = read_record(record_of(first)).after_shuffle()
    record = json.loads(record_of(*match.deals))

    def choose(data):
        file = {"name": "sunday.json", "mimeType": "application/json", "buffer": json.dumps(data).encode("utf-16")}
        page.get_by_label("Choose a file").set_input_files(file)

    player.open("/review")
    choose(record | {"deals": [record["deals"][0] | {"actions": ["call S", "call H"]}]})
    expect(page.get_by_role("alert")).to_contain_text("Deal 1, action 2: ")
    choose(record)
    expect(page.get_by_role("button", name="Deal 2")).to_contain_text("not finished")
    page.route("**/seats/0?*", lambda route: route.fulfill(status=503, json={"code": "coach-not-ready", "error": ""}))
    player.press(page.get_by_role("button", name="Deal 1"))
    expect(page.get_by_text("The review will start by itself")).to_be_visible()

    for key, words in (
        ("ArrowRight", "You call it"),
        ("Shift+ArrowRight", "it joins the pile"),
        ("End", f"the {name_of(first.actions[-1])}"),
        ("ArrowLeft", f"the {name_of(first.actions[-2])}"),
        ("Home", "Seat 8 deals"),
    ):
        page.keyboard.press(key)
        expect(moment).to_contain_text(words)
    page.unroute("**/seats/0?*")
    expect(moment).to_contain_text(re.compile(r"Accuracy \d+%"), timeout=60_000)
    page.locator(".review-plot").click()
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", re.compile(r"Trick [34]\. .* \d+%"))
    page.route("**/seats/1?*", lambda route: route.fulfill(status=503, json={"code": "reviews-full", "error": ""}))
    player.choose("Review as", "Seat 2")
    page.get_by_role("slider").press("Home")
    for card in first.hands_dealt[1][:5]:
        expect(player.hand.get_by_role("img", name=name_of(card), exact=True)).to_be_visible()
    expect(page.get_by_text("Yours will start shortly")).to_be_visible()
    player.press("Back")
    expect(page.get_by_text("sunday.json has 2 deals.")).to_be_visible()
