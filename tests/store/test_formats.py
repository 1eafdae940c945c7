"""Databases as earlier releases wrote them. A file in data/databases is never changed: a new format adds one."""

import json
import signal
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
from alembic.command import upgrade
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from mendikot.server.live.entries import read_row, write_row
from mendikot.store.connect import open_database
from mendikot.store.schema import REVISION, metadata
from mendikot.tables.log import Row
from mendikot.tables.policy import Daily, Retry
from mendikot.tables.table import table_after
from tests.clubs.members import Member
from tests.faults.playing import Party
from tests.history.visitors import Calendar, Visitor, as_first_exported
from tests.postgres import sql
from tests.server.clients import Client
from tests.server_process import Server

pytestmark = pytest.mark.slow

KEPT = Path(__file__).parents[1] / "data" / "databases"
EXPORT = KEPT.parent / "exports" / "export-1.json"
DIES_HALF_WAY = """
import itertools, os, signal, mendikot.cli, mendikot.store.backlog as stored, mendikot.server.history.backlog as backlog
calls, store_results, backlog._TABLES_AT_ONCE = itertools.count(), stored.store_results, 2
def die(*given):
    store_results(*given)
    if next(calls) == 3:
        os.kill(os.getpid(), signal.SIGKILL)
stored.store_results = die
mendikot.cli.main()
"""


def restored(name, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((KEPT / f"{name}.sql").read_text(encoding="utf-8"))
    return f"sqlite:///{path}"


def test_present_format_is_kept_with_every_kind_of_row(tmp_path):
    kinds = sql(restored(REVISION, tmp_path / "game"), "SELECT DISTINCT kind FROM log")
    assert {kind for (kind,) in kinds} == {row.kind for row in get_args(Row)}


def test_format_0001_opens_whole_and_plays_on(tmp_path):
    database, table = restored("0001", tmp_path / "game"), None
    open_database(database).dispose()
    for step, kind, body, at in sql(database, "SELECT step, kind, body, at FROM log ORDER BY sequence"):
        assert step == (table.step if table else 0)
        table = table_after(table, read_row(kind, body), at)
    assert [seat.name for seat in table.seating.seats] == ["आशा", "", "Raj", ""]
    party = Party("ACEFHJ", {0: "a" * 43, 2: "r" * 43})
    with Server(tmp_path, database=database) as server:
        seen = party.get(server, table.game.deal.turn).json()
        assert seen == {"step": table.step, "view": table.game.deal.view(table.game.deal.turn).to_json()}
        assert len(server.http.get(f"{party.path}/record?match=1").json()["deals"]) == 1
        home = server.http.get("/api/home", headers={"Cookie": f"mendikot_player={'a' * 43}"}).json()
        assert [each["code"] for each in home["unfinished"]] == [party.code]
        while not server.http.get(f"{party.path}/record").json()["deals"]:
            party.play(server)


def test_migration_gives_each_scored_row_the_score_and_run_before_it(tmp_path):
    whole, old = (restored("0002", tmp_path / name) for name in ("whole", "old"))
    sql(old, "UPDATE log SET body = json_remove(body, '$.score_before', '$.run_before') WHERE kind = 'scored'")
    assert sql(whole, """SELECT 1 FROM log WHERE body LIKE '%"score_before":[0,1],"run_before":[0,1]%'""")
    for database in (whole, old):
        open_database(database).dispose()
    assert sql(old, "SELECT * FROM log") == sql(whole, "SELECT * FROM log")


def test_migration_gives_each_set_deal_its_source(tmp_path):
    database = restored("0002", tmp_path / "game")
    open_database(database).dispose()
    rows = [read_row(*each) for each in sql(database, "SELECT kind, body FROM log")]
    sources = [getattr(getattr(row, "seating", row), "source", None) for row in rows]
    assert Counter(filter(None, sources)) == {Daily("2027-01-01", 2): 3, Retry("blPVMINRF8qRr4SNZbsm", 0, 1): 3}


def test_format_0002_opens_whole(tmp_path):
    database = restored("0002", tmp_path / "game")
    open_database(database).dispose()
    for kind, body in sql(database, "SELECT kind, body FROM log"):
        assert write_row(read_row(kind, body)) == body
    with Server(tmp_path, database=database) as server:
        first, second, importer = (Visitor(server, letter * 43) for letter in "abr")
        assert (first.deals(), len(first.games()["devices"])) == (4, 2)
        assert first.games()["matches"] == second.games()["matches"]
        assert [match["can_resume"] for match in first.games()["matches"]] == [False, True, False]
        assert as_first_exported(first.export()) == json.loads(EXPORT.read_bytes())["matches"]
        assert "expert" in second.get("daily/2027-01-01").json()["tries"][1]["result"]
        [match] = importer.games()["matches"]
        assert match["deals"][0]["accuracy"] is not None
        assert len(importer.export()["matches"]) == 1


def test_format_0003_opens_whole(tmp_path):
    database = restored("0003", tmp_path / "game")
    # Those two hold only work that is under way.
    for name in metadata.tables.keys() - {"backlog", "deletions"}:
        assert sql(database, f"SELECT * FROM {name}"), name
    for kind, body in sql(database, "SELECT kind, body FROM log"):
        assert write_row(read_row(kind, body)) == body
    with Server(tmp_path, database=database) as server:
        first, second, detached = (Visitor(server, letter * 43) for letter in "abc")
        assert [(each.deals(), len(each.games()["devices"])) for each in (first, second, detached)] == [
            (4, 2),
            (4, 2),
            (0, 1),
        ]
        assert second.get("games/lessons").json() == {"lessons": ["first"], "puzzles": {"5c1f20": "first"}}
        assert [each["code"] for each in second.get("games/unfinished").json()] == ["AJERJW", "TNKWHW"]
        seen = second.at("AJERJW").look()
        assert (seen["step"], seen["view"]["legal"]) == (6, ["QD", "7D", "5D", "3D", "2D"])
        its_token = Client(server, "MN7NTF", "CZzlMVKaH280K0cKp3vY6SOyFZt9UxwbuOkb7NznmyE")
        callers = first.at("MN7NTF"), detached.at("MN7NTF"), its_token
        assert [each.get().status_code for each in callers] == [200, 403, 403]
        founder = Member(server, cookie="f" * 43)
        [founder.link] = (each["link"] for each in founder.get("clubs").json())
        club = founder.sees()
        assert (club["name"], len(club["claims"]), club["scorepads"][0]["score"]) == ("શાહ પરિવાર", 1, [1, 2])
        assert founder.sees("/score")["deals"] == 2
        fixtures = founder.sees(f"/tournaments/{club['tournaments'][0]['id']}")["fixtures"]
        assert fixtures[1]["result"] == {"winner": 0, "score": [3, 1]}


def in_play(database, tmp_path):
    """The fixture in which a player has two devices, a match in mid-trick and a streak, and what its release showed."""
    source = create_engine(restored("0002-in-play", tmp_path / "fixture"))
    target, old = create_engine(database.replace("postgresql:", "postgresql+psycopg:")), MetaData()
    with source.connect() as rows, target.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "mendikot.store:migrations")
        upgrade(config, "0002")
        old.reflect(rows, only=lambda name, _: name != "alembic_version")
        for table in old.tables.values():
            if found := rows.execute(table.select()).mappings().all():
                connection.execute(table.insert(), found)
    source.dispose(), target.dispose()
    return json.loads((KEPT / "0002-in-play.json").read_bytes())


def check_is_whole(server, shown):
    phone, laptop, friend = (Visitor(server, letter * 43) for letter in "plf")
    tables, matches = shown["tables"], json.loads(json.dumps(shown["games"]["matches"]))
    # That release dropped the friend who left, and gave an ended match no winner.
    matches[1]["seats"][2] = {"name": "Raj"}
    matches[2] |= {"winner": 1, "was_ended": True}
    # Nor did it say how many tens a deal had, or add up those caught.
    for deal in (deal for match in (*matches, *shown["friend"]["matches"]) for deal in match["deals"]):
        deal["ten_count"] = 4
    statistics = shown["games"]["statistics"]
    statistics |= {"tens_caught": sum(tens * deals for tens, deals in enumerate(statistics["tens"]))}
    for device in (phone, laptop):
        games = device.games()
        assert (games["matches"], games["statistics"]) == (matches, statistics)
        assert device.at(tables["playing"]).look() == shown["view"]
        assert device.get("daily").json() == shown["daily"]
    assert Client(server, tables["playing"], shown["link"]).look() == shown["view"]
    assert friend.games()["matches"] == [shown["friend"]["matches"][0] | {"score": [0, 2], "winner": 1}]
    assert server.http.get(f"/api/tables/{tables['deleted']}/record").status_code == 404
    assert sql(server.database, f"SELECT count(*) FROM log WHERE code = '{tables['deleted']}'") == [(1,)]
    return phone, laptop


def dated(tmp_path, database, day):
    calendar = Calendar(tmp_path)
    calendar.turn_to(day)
    return Server(tmp_path, database=database, program=calendar.program)


def test_format_0002_in_play_opens_whole_and_plays_on(database, tmp_path):
    shown = in_play(database, tmp_path)
    with dated(tmp_path, database, shown["day"]) as server:
        phone, laptop = check_is_whole(server, shown)
        export, importer = (KEPT.parent / "exports" / "export-1-in-play.json").read_bytes(), Visitor(server)
        assert (importer.take(export), phone.take(export)) == (shown["games"]["statistics"]["deals"], 0)
        assert importer.games()["statistics"] == shown["games"]["statistics"]
        assert importer.get("games/lessons").json() == json.loads(export)["lessons"]
        laptop.play_out(playing := shown["tables"]["playing"])
        assert [deal["number"] for deal in phone.games()["matches"][0]["deals"]] == [1, 2]
        laptop.detach(phone)
        for parted in (phone.at(playing), Client(server, playing, shown["link"])):
            assert parted.get().status_code == 403


def test_daily_deal_begun_against_the_first_releases_computers_is_finished_against_todays(tmp_path):
    with dated(tmp_path, restored("0002-daily-begun", tmp_path / "game"), "2027-01-01") as server:
        player = Visitor(server, "d" * 43)
        assert player.begin("2027-01-01", 1) == "CWXPTC"
        assert " ".join(player.at("CWXPTC").look()["view"]["hand"]) == "KD QD 9D 8D 6D TC 9C 7C 5C"
        player.play_out("CWXPTC")
        today = player.get("daily").json()
        assert (today["tries"][0]["state"], today["tries"][0]["result"]["among"]["players"]) == ("finished", 1)
        assert today["streak"] == 1


def test_start_that_is_killed_while_it_fills_in_results_loses_nothing(database, tmp_path):
    shown = in_play(database, tmp_path)
    flags = ["serve", "--no-browser", "--port", "0", "--database", database]
    assert subprocess.run([sys.executable, "-c", DIES_HALF_WAY, *flags], timeout=120).returncode == -signal.SIGKILL
    assert (
        0 < sql(database, "SELECT count(DISTINCT code) FROM backlog")[0][0] < len(sql(database, "SELECT * FROM heads"))
    )
    with dated(tmp_path, database, shown["day"]) as server:
        check_is_whole(server, shown)
