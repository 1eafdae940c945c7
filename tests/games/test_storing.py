"""What imports, deleting and the sweep do to the store, in the test's own process."""

import asyncio
import time

import pytest
from mendikot.store.keeping import Found, KeptMatch, Played
from sqlalchemy import text

from mendikot.server import hub as hubs
from mendikot.server.games.deleting import delete_games
from mendikot.server.identity import hashed
from mendikot.store import erasing, importing, reviews
from mendikot.store.errors import UnavailableError
from mendikot.store.opening import open_database
from mendikot.store.players import Player
from mendikot.store.store import Store
from tests.hubs import running
from tests.postgres import sql
from tests.staging import Staged

TABLES = ("deals", "played", "matches", "reviews")


def export_of(keys):
    deals = [
        (Played(key, 0, "match", number, 1.0, "cut", "easy", "won", "win", 3, 1, "", True), f"body of {key}")
        for number, key in enumerate(keys, 1)
    ]
    return [(Found(KeptMatch("match", 1.0, len(keys), keys[-1], "{}", record="[]"), deals), keys)]


def counts(database):
    return [sql(database, f"SELECT count(*) FROM {table}")[0][0] for table in TABLES]


def run(database, scenario):
    async def main():
        store = Store(open_database(database))
        try:
            return await scenario(store)
        finally:
            store.close()

    return asyncio.run(main())


def after_each_transaction(store, note):
    transact = store.transact

    async def noted(work, seconds=None):
        result = await transact(work, seconds)
        note()
        return result

    store.transact = noted


def test_long_import_and_its_deleting_go_in_steps_but_the_import_shows_all_at_once(database, monkeypatch):
    monkeypatch.setattr(importing, "_BODIES_A_STEP", 2)
    monkeypatch.setattr(erasing, "_DEALS_A_STEP", 2)
    seen = []

    async def scenario(store):
        after_each_transaction(store, lambda: seen.append(counts(database)[:2]))
        assert await importing.keep_imported(store, "asha", export_of("abcde")) == (1, 5)
        await erasing.erase_player(store, "asha", "2027-01-01")

    run(database, scenario)
    assert seen == [[2, 0], [4, 0], [5, 0], [5, 5], [3, 3], [1, 1], [0, 0]]


def test_import_that_the_database_fails_at_the_last_leaves_nothing(database, monkeypatch):
    give_to = importing.give_to

    def fail(connection, *given):
        give_to(connection, *given)
        connection.execute(text("SELECT * FROM no_room"))

    monkeypatch.setattr(importing, "give_to", fail)

    async def scenario(store):
        await reviews.keep_deal(store, "b", "opened from a file")
        with pytest.raises(UnavailableError):
            await importing.keep_imported(store, "asha", export_of("abc"))

    run(database, scenario)
    assert (counts(database), sql(database, "SELECT body FROM deals")) == ([1, 0, 0, 0], [("opened from a file",)])


def test_import_is_whole_even_if_its_bodies_are_swept_before_it_ends(database):
    async def scenario(store):
        after_each_transaction(store, lambda: counts(database)[1] or sql(database, "DELETE FROM deals WHERE key = 'b'"))
        await importing.keep_imported(store, "asha", export_of("abc"))

    run(database, scenario)
    assert counts(database) == [3, 3, 1, 0]


def test_sweep_takes_only_old_deals_that_nobody_has_and_no_review_outlives_its_deal(database):
    async def scenario(store):
        await importing.keep_imported(store, "asha", export_of(["mine"]))
        for key in ("old", "opened again", "expert"):
            await reviews.keep_deal(store, key, "{}")
            await reviews.keep_review(store, key, 0, 1, reviews.Accuracy(0, None), "{}")
        sql(database, "INSERT INTO daily_deals VALUES ('2027-01-01', 1, 0, '{}', 'expert', 1, 3)")
        sql(database, "UPDATE deals SET at = at - 1000")
        await reviews.keep_deal(store, "opened again", "{}")
        await erasing.drop_unwanted(store, time.time() - 500)
        await reviews.keep_review(store, "old", 1, 1, reviews.Accuracy(1, 50.0), "{}")

    run(database, scenario)
    assert sorted(sql(database, "SELECT key FROM deals")) == [("expert",), ("mine",), ("opened again",)]
    assert sorted(sql(database, "SELECT deal FROM reviews")) == [("expert",), ("opened again",)]


def test_code_of_an_erased_table_is_never_given_again(tmp_path, monkeypatch):
    database, staged = f"sqlite:///{tmp_path}/game", Staged()
    code, browser = staged.store(database), hashed(staged.secrets[0])
    sql(database, "UPDATE log SET at = at - 3600")
    monkeypatch.setattr(hubs, "new_code", iter([code, "ACEFHJ"]).__next__)

    async def scenario():
        async with running(open_database(database)) as hub:
            await delete_games(hub.store, Player(browser, browser, (browser,)), "2027-01-01")
            assert sql(database, "SELECT sequence FROM log") == [(1,)]
            return (await hub.open(Staged().rows)).code

    assert asyncio.run(scenario()) == "ACEFHJ"
