"""After a scrub, deleted text is nowhere in a SQLite database's files, and nothing else has changed."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from mendikot.store import scrub
from mendikot.store.errors import UnavailableError
from mendikot.store.opening import open_database
from mendikot.store.schema import log
from tests.store.writes import rows, with_store


def filled(path, *pragmas):
    """Tables that were played side by side, so that rows have moved between pages. Each has a player's name."""
    open_database(f"sqlite:///{path}").dispose()
    rng = Random(1)
    codes = [f"{rng.randrange(10**6):06}" for _ in range(200)]
    named = [
        (code, number, f"name-{code}" + "x" * rng.choice([500] * 9 + [6000]) if number % 55 == 0 else "y" * 40)
        for number in range(120)
        for code in codes
    ]
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(";".join(["PRAGMA journal_mode = DELETE", *pragmas]))
        with connection:
            connection.executemany("INSERT INTO log VALUES (?, ?, 0, 0, 'note', ?)", named)
    return codes


def readable(path, codes):
    content = b"".join(file.read_bytes() for file in path.parent.iterdir())
    return [code for code in codes if f"name-{code}".encode() in content]


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA integrity_check").fetchall(), list(connection.iterdump())


@pytest.mark.parametrize(
    "pragmas",
    [
        ["PRAGMA secure_delete = OFF"],
        ["PRAGMA secure_delete = OFF", "PRAGMA page_size = 512", "PRAGMA auto_vacuum = INCREMENTAL", "VACUUM"],
        ["PRAGMA secure_delete = OFF", "PRAGMA page_size = 65536", "VACUUM"],
    ],
)
def test_scrub_clears_what_was_deleted_before_and_changes_nothing_else(tmp_path, monkeypatch, pragmas):
    monkeypatch.setattr(scrub, "_SLICE_BYTES", 2**19)
    path = tmp_path / "game"
    codes = filled(path, *pragmas)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(pragmas[0])
        connection.executemany("DELETE FROM log WHERE code = ?", [(code,) for code in codes[:150]])
    before = contents(path)
    assert readable(path, codes[:150])
    with_store(f"sqlite:///{path}", lambda store: store.scrub())
    assert readable(path, codes) == codes[150:]
    assert contents(path) == before


def test_name_is_gone_when_scrub_returns_and_moves_are_stored_meanwhile(tmp_path, monkeypatch):
    monkeypatch.setattr(scrub, "_SLICE_BYTES", 2**18)
    path = tmp_path / "game"
    codes = filled(path, "PRAGMA secure_delete = OFF")

    async def scenario(store):
        await store.append(rows(codes[0], 120, body=f"name-{codes[0]}"))
        await store.transact(lambda connection: connection.execute(log.delete().where(log.c.code.in_(codes[:100]))))
        await store.transact(lambda _: store._file.checkpoint())
        assert readable(path, codes[:100]), "secure_delete and a checkpoint would have been enough"
        scrubbing, moves = asyncio.create_task(store.scrub()), 0
        while not scrubbing.done():
            await store.append(rows(codes[100 + moves % 100], 120 + moves))
            moves += 1
        await scrubbing
        await asyncio.gather(*(store.append(rows(code, 10**6)) for code in codes))
        assert readable(path, codes) == codes[100:]
        return moves

    assert with_store(f"sqlite:///{path}", scenario) > 5
    assert contents(path)[0] == [("ok",)]


def test_many_deletes_share_a_pass_and_a_reader_only_delays_it(tmp_path, monkeypatch):
    path, passes, clear = tmp_path / "game", [], scrub._clear
    monkeypatch.setattr(scrub, "_clear", lambda *given: passes.append(clear(*given)))

    async def scenario(store):
        await asyncio.gather(*(store.scrub() for _ in range(50)))
        assert len(passes) == 2
        await store.append(rows("table", 0, body="name-table"))
        with closing(sqlite3.connect(path)) as backup, monkeypatch.context() as patch:
            backup.executescript("BEGIN; SELECT * FROM log")
            await store.transact(lambda connection: connection.execute(log.delete()))
            scrubbing = asyncio.create_task(store.scrub())
            await store.append(rows("other", 0))
            patch.setattr(scrub, "_PATIENCE_SECONDS", 1)
            with pytest.raises(UnavailableError):
                await scrubbing
        await store.scrub()
        assert not readable(path, ["table"])

    with_store(f"sqlite:///{path}", scenario)
