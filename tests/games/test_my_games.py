"""The list of matches and the statistics."""

from collections import Counter
from dataclasses import replace

from mendikot.rules import Rules
from mendikot.server.identity import hashed
from mendikot.tables import lobby
from mendikot.tables.rows import Hinted, SeatChanged
from mendikot.tables.seating import Caller
from tests.games.visitors import ENDLESS, FRIENDS, Visitor, play_deals, scored
from tests.postgres import sql
from tests.server.clients import refusal
from tests.serving import eventually


def test_matches_of_a_0001_database_are_there_and_open_to_review(site):
    old = Visitor(site.servers[0], "a" * 43)
    [match] = old.games()["matches"]
    assert (match["table"], match["can_resume"]) == (["ACEFHJ", 1], False)
    assert [seat.get("name") for seat in match["seats"]] == ["आशा", None, "Raj", None]
    assert old.post("reviews/tables/ACEFHJ?match=1&deal=1").json()["key"] == match["deals"][0]["key"]
    assert [each["code"] for each in old.get("home").json()["unfinished"]] == ["ACEFHJ"]


def test_statistics_are_by_deal_and_count_unfinished_matches(asha, raj):
    unfinished = asha.plays(4)
    finished = asha.plays(1, Rules(trump="cut", target=1), ["easy", "human", "hard", "easy"])
    games, rows = asha.games(), [(row, 0) for row in scored(unfinished)] + [(scored(finished)[0], 1)]
    statistics, kinds = games["statistics"], Counter((row.result, row.winner == team) for row, team in rows)
    assert (statistics["deals"], statistics["won"]) == (5, sum(row.winner == team for row, team in rows))
    assert statistics["tens"] == [sum(row.tens[team] == tens for row, team in rows) for tens in range(5)]
    assert statistics["mendikots"] == [kinds["mendikot", True], kinds["mendikot", False]]
    assert [(each["name"], each["deals"]) for each in statistics["methods"]] == [("hidden", 4), ("cut", 1)]
    assert [(each["name"], each["deals"]) for each in statistics["levels"]] == [("medium", 4), ("mixed", 1)]
    assert [(match["table"][0], match["can_resume"], match["winner"]) for match in games["matches"]] == [
        (finished.code, False, scored(finished)[0].winner),
        (unfinished.code, True, None),
    ]
    assert (raj.deals(), raj.games()["matches"]) == (0, [])
    asha.play_out(unfinished.code)
    assert [deal["number"] for deal in asha.games()["matches"][0]["deals"]] == [1, 2, 3, 4, 5]


def test_only_deals_in_which_the_seat_was_really_held_count(site, asha, raj):
    staged = asha.staged(ENDLESS, FRIENDS)

    def stand_in(has_stand_in):
        staged.add([SeatChanged(0, replace(staged.table.seating.seats[0], has_stand_in=has_stand_in))])

    def play(actions):
        for _ in range(actions):
            staged.advance()

    def finish():
        while staged.table.is_mid_deal:
            staged.advance()

    staged.add(lobby.left(staged.table, 2))
    play(5)
    staged.add(lobby.filled(staged.table, 2, "human"))
    staged.add(lobby.seated(staged.table, lobby.person("Raj", Caller("token", hashed(raj.cookie))), 2))
    staged.add([Hinted(0)])
    finish()
    play(5), stand_in(True), play(5), stand_in(False), finish()
    play(5), stand_in(True), finish(), stand_in(False)
    play(5)
    staged.add(lobby.left(staged.table, 2))
    finish()
    # A table that is stored all at once notes only the browsers that are seated at its end.
    code = staged.store(site.database)
    sql(site.database, f"INSERT INTO sittings (browser, code) VALUES ('{hashed(raj.cookie)}', '{code}')")
    [ashas], [rajs] = asha.games()["matches"], raj.games()["matches"]
    assert [(deal["number"], deal["helped"]) for deal in ashas["deals"]] == [(1, ["hint"]), (2, ["stand-in"]), (4, [])]
    assert [(deal["number"], deal["helped"]) for deal in rajs["deals"]] == [(2, []), (3, [])]
    assert (ashas["can_resume"], rajs["can_resume"]) == (True, False)
    assert ["played" in deal for deal in raj.export()["matches"][0]["deals"]] == [False, True, True]


def test_deal_tried_again_does_not_count(asha):
    asha.plays(1)
    key = asha.games()["matches"][0]["deals"][0]["key"]
    asha.play_out(asha.post(f"reviews/{key}/retry", {"seat": 0, "actions": 48}).json()["code"])
    assert (asha.deals(), len(asha.export()["matches"])) == (1, 1)


def test_matches_and_the_deals_of_a_long_one_come_a_page_at_a_time(site, asha):
    quick = Rules(players=8, target=0)
    codes = [play_deals(asha.staged(quick), deals).store(site.database) for deals in [*[1] * 10, 21]]
    first, second = asha.games(), asha.get("games/matches?page=2").json()
    assert [match["table"][0] for match in first["matches"] + second["matches"]] == codes[::-1]
    assert (first["has_more"], second["has_more"], first["statistics"]["deals"]) == (True, False, 31)
    long = first["matches"][0]
    assert ([deal["number"] for deal in long["deals"]], long["has_earlier"]) == (list(range(2, 22)), True)
    earlier = asha.get(f"games/matches/{long['id']}?before=2").json()
    assert ([deal["number"] for deal in earlier["deals"]], earlier["has_earlier"]) == ([1], False)


def test_accuracy_fills_in_from_reviews_that_the_page_asks_for(site, asha):
    play_deals(asha.staged(Rules(players=8, trump="open")), 1).store(site.database)
    [deal] = asha.games()["matches"][0]["deals"]
    assert (deal["accuracy"], asha.post("games/accuracy").json()) == (None, {"points": [], "waiting": 1})
    eventually(lambda: not asha.post("games/accuracy").json()["waiting"], seconds=120)
    review, [point] = asha.get(f"reviews/{deal['key']}/seats/0").json(), asha.post("games/accuracy").json()["points"]
    assert point["accuracy"] == review["accuracy"] == asha.games()["matches"][0]["deals"][0]["accuracy"]


def test_bad_requests_are_refused(site, asha):
    assert refusal(Visitor(site.servers[0], "none").get("games")) == (403, "needs-cookie")
    assert refusal(asha.get(f"games/matches?page={10**30}")) == (422, "bad-request")
    assert asha.get("games/matches/%00?before=1").json()["deals"] == []
    assert refusal(asha.post("games/link/use", {"token": "\0"})) == (404, "no-link")
    assert refusal(asha.get("daily/%00")) == refusal(asha.post(f"daily/2027-01-01/{10**30}")) == (404, "no-daily")
