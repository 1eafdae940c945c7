"""My games and reviews on the device, and how its deals reach a server."""

import json
from pathlib import Path

import pytest

from tests.device.phone import RefusedError, Tab
from tests.history.visitors import Visitor

DATA = Path(__file__).parents[1] / "data"
ENDLESS = {"target": 0}


def without_tables(games):
    """An import has no table to go back to, and its times are whole seconds."""
    unwanted = ("table", "can_resume", "at")
    matches = [{key: value for key, value in match.items() if key not in unwanted} for match in games["matches"]]
    return sorted(matches, key=lambda match: match["id"]), games["statistics"]


def send(tab, visitor):
    """As the page does. Returns how many deals were new."""
    keys = [key for key in tab.stored if key.startswith("unsent/")]
    return sum(visitor.take(json.loads(tab.stored.pop(key))) for key in keys)


async def test_an_export_shows_the_same_games_at_a_server_and_on_another_device(server):
    tab = await Tab().start(ENDLESS)
    await (await (await tab.play_deal()).play_deal()).tell(type="end-match")
    await (await tab.start({"players": 6}, ["human", *["easy"] * 5])).play_deal()
    await tab.ask("games/lessons", {"lessons": ["first"]})
    export, visitor, other = await tab.ask("games/export"), Visitor(server), Tab()
    assert visitor.take(export) == 3
    assert await other.ask("games/import", export) == {"matches": 2, "deals": 3, "lessons": 1}
    assert await other.ask("games/import", visitor.export()) == {"matches": 0, "deals": 0, "lessons": 0}
    assert without_tables(await tab.ask("games")) == without_tables(visitor.games())
    assert without_tables(await tab.ask("games")) == without_tables(await other.ask("games"))
    assert not any(key.startswith("unsent/") for key in tab.stored)


@pytest.mark.parametrize("name", ["export-1.json", "export-1-in-play.json"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_released_export_gives_the_games_that_a_server_shows(name, encoding, server):
    source, tab, visitor = (DATA / "exports" / name).read_text("utf-8").encode(encoding), Tab(), Visitor(server)
    assert (await tab.ask("games/import", source))["deals"] == visitor.take(source) > 0
    assert without_tables(await tab.ask("games"))[1] == without_tables(visitor.games())[1]


async def test_a_bad_export_adds_nothing():
    export = json.loads((DATA / "exports" / "export-1.json").read_bytes())
    export["matches"][-1]["deals"][0]["actions"].reverse()
    with pytest.raises(RefusedError, match="bad-export"):
        await (tab := Tab()).ask("games/import", export)
    assert tab.stored == {}


async def test_each_finished_deal_reaches_the_server_once_and_so_does_the_end_of_the_match(server):
    tab, visitor = await Tab(has_server=True).start(ENDLESS), Visitor(server)
    await (await tab.play_deal()).play_deal()
    unanswered = dict(tab.stored)
    assert [send(tab, visitor), send(Tab(unanswered), visitor)] == [2, 0]
    await tab.play_deal()
    assert send(tab, visitor) == 1
    await tab.tell(type="end-match")
    assert send(tab, visitor) == 0
    assert without_tables(visitor.games()) == without_tables(await tab.ask("games"))
    assert visitor.games()["matches"][0]["was_ended"]


async def test_deals_that_were_deleted_at_the_server_do_not_come_back_with_the_next(server):
    tab, visitor = await Tab(has_server=True).start(ENDLESS), Visitor(server)
    send(await tab.play_deal(), visitor)
    visitor.post("games/delete").raise_for_status()
    send(await tab.play_deal(), visitor)
    assert [deal["number"] for deal in visitor.games()["matches"][0]["deals"]] == [2]


async def test_a_deal_is_reviewed_kept_and_tried_again_and_all_is_deleted_but_the_lessons():
    tab = await (await Tab().start({"players": 8}, ["human", *["easy"] * 7])).play_deal()
    key, parts = (await tab.ask(f"reviews/tables/{tab.code}?match=1&deal=1"))["key"], []
    while not parts or parts[-1]["done"] < parts[-1]["total"]:
        parts.append(await tab.ask(f"reviews/{key}/seats/0"))
    assert [each["done"] for each in parts] == [*range(1, parts[0]["total"] + 1)]
    assert await Tab(tab.stored).ask(f"reviews/{key}/seats/0") == parts[-1]
    assert (await tab.ask("games"))["matches"][0]["deals"][0]["accuracy"] == parts[-1]["accuracy"]

    retry = await Tab(tab.stored).sit((await tab.ask(f"reviews/{key}/retry", {"seat": 3, "actions": 40}))["code"])
    assert (await (await retry.until_on_turn()).play_deal()).table["you"] == 3
    assert (await tab.ask("games"))["statistics"]["deals"] == 1

    await tab.ask("games/lessons", {"lessons": ["first"]})
    await tab.ask("games/delete")
    assert [*tab.stored] == ["lessons"]
    with pytest.raises(RefusedError, match="no-table"):
        await tab.ask(f"tables/{tab.code}/sheet")


async def test_storage_of_format_1_opens_whole_and_plays_on(server, monkeypatch):
    fixture = json.loads((DATA / "device-1.json").read_bytes())
    tab = Tab(fixture["stored"], has_server=True)
    # Its accuracy stays. Its review is shown only by the edition that made it, and a later one makes it again.
    assert (await tab.ask("games"))["matches"] == fixture["answers"]["games"]["matches"]
    for module in ("games", "reviews"):
        monkeypatch.setattr(f"mendikot.device.{module}.EDITION", 1)
    for path, answer in fixture["answers"].items():
        assert await tab.ask(path) == answer
    await tab.sit(fixture["code"])
    assert (tab.deal["hand"], tab.table["match"]["deal"]) == (fixture["hand"], 2)
    await tab.play_deal()
    assert send(tab, Visitor(server)) == (await tab.ask("games"))["statistics"]["deals"] == 3
