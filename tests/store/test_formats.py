"""Databases as earlier releases wrote them. A file in data/databases is never changed: a new format adds one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

from mendikot.store.schema import REVISION, metadata
from mendikot.tables.rows import Row, read_row, write_row
from mendikot.tables.table import table_after
from tests.faults.playing import Party
from tests.games.visitors import Visitor
from tests.postgres import sql
from tests.serving import Server

KEPT = Path(__file__).parents[1] / "data" / "databases"
EXPORT = KEPT.parent / "exports" / "export-1.json"


def restored(name, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((KEPT / f"{name}.sql").read_text(encoding="utf-8"))
    return f"sqlite:///{path}"


def test_present_format_is_kept_with_every_kind_of_row(tmp_path):
    kinds = sql(restored(REVISION, tmp_path / "game"), "SELECT DISTINCT kind FROM log")
    assert {kind for (kind,) in kinds} == {row.kind for row in get_args(Row)}


def test_format_0001_opens_whole_and_plays_on(tmp_path):
    database, table = restored("0001", tmp_path / "game"), None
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


def test_format_0002_opens_whole(tmp_path):
    database = restored("0002", tmp_path / "game")
    for name in metadata.tables:
        assert sql(database, f"SELECT * FROM {name}"), name
    for kind, body in sql(database, "SELECT kind, body FROM log"):
        assert write_row(read_row(kind, body)) == body
    with Server(tmp_path, database=database) as server:
        first, second, importer = (Visitor(server, letter * 43) for letter in "abr")
        assert (first.deals(), first.games()["devices"], first.games()) == (4, 2, second.games())
        assert [match["can_resume"] for match in first.games()["matches"]] == [False, True, False]
        assert first.export()["matches"] == json.loads(EXPORT.read_bytes())["matches"]
        assert "expert" in second.get("daily/2027-01-01").json()["tries"][1]["result"]
        [match] = importer.games()["matches"]
        assert match["deals"][0]["accuracy"] is not None
        assert len(importer.export()["matches"]) == 1
