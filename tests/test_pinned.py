"""Values that people rely on, as literals. A change that only tidies or speeds up the code must leave them alone."""

import json
import re
from contextlib import ExitStack
from hashlib import sha256
from itertools import product
from pathlib import Path
from random import Random

import pytest

from mendikot.bots import create_bot
from mendikot.bots.search import benchmark
from mendikot.records.shuffle import Shuffle
from mendikot.rules import Deal, Rules
from tests.server.clients import Client, join, on_turn, open_table
from tests.server_process import Server

DATA = Path(__file__).parent / "data" / "pinned"
# A table's code and the time differ from run to run.
_TIMES = re.compile(r'(?<="clock":\["stand-in",)[\d.]+|(?<="at":)[\d.]+')


@pytest.mark.slow
def test_search_makes_the_same_choices():
    views = list(benchmark.decisions(7))
    assert benchmark.fingerprint(views, 0) == "5726f04037f1"
    assert benchmark.fingerprint(views, 20) == "90b8ccdcf5a2"


@pytest.mark.parametrize(("level", "fingerprint"), [("easy", "7f7bbc96059e"), ("medium", "ad4bd9c9dc68")])
@pytest.mark.slow
def test_heuristics_make_the_same_choices(level, fingerprint):
    bot, rng, actions = create_bot(level, seed=1), Random(1), []
    trumps = ("hidden", "ask", "cut", "open", "shown", "called", "cut-five")
    for players, trump, gather, must_trump in product((4, 6, 8), trumps, ("each-trick", "two-running"), (False, True)):
        deal = Deal.shuffled(Rules(players=players, trump=trump, gather=gather, must_trump=must_trump), rng=rng)
        while not deal.is_over:
            deal = deal.after(bot.choose(deal.view(deal.turn)))
        actions += deal.actions
    assert sha256(" ".join(actions).encode()).hexdigest()[:12] == fingerprint


def test_checked_shuffle_gives_the_same_cards():
    hands, drawn = Shuffle("ab" * 32, ("0123456789abcdef", "", "f" * 64, "")).cards(Rules(trump="open"))
    assert [" ".join(hand) for hand in hands] == [
        "8S 6C 3H 2C 9H 2H 5H 5D 5S QD 8H 8D 2D",
        "7H KS JH TH 9D 2S QS 7S 6S 9S KC AH 3S",
        "AC AD JC 8C 4D 4C KD AS TD TC JS QH 7C",
        "JD QC 9C TS 7D 3C KH 6D 5C 6H 3D 4H 4S",
    ]
    assert drawn == "3H"


def test_seeded_shuffle_gives_the_same_cards():
    deal = Deal.shuffled(Rules(players=6), rng=Random(7))
    assert [" ".join(hand) for hand in deal.hands_dealt] == [
        "6H 5S KD 9C JS TS 4D 8S",
        "3H KC 7C 6D KH QS 9S JD",
        "QD 6C 7S 8D 9H 3D KS 8H",
        "QC 9D 3C 5H AD 5C AH 7H",
        "4H AS 6S TD 8C TC AC 7D",
        "TH 3S 4C 4S JH QH 5D JC",
    ]


def seeded_deal(folder):
    """Play one deal between four programs. Gives every update that seat 1 and a watcher get, and its review."""
    with Server(folder, seed=3) as server, ExitStack() as stack:
        host = open_table(server, name="Ba", rules={"trump": "hidden"})
        players = [host, *(join(host, name=name) for name in ("Raj", "Mina", "Dev"))]
        sockets = {
            "player": stack.enter_context(players[1].socket("?memory")),
            "watcher": stack.enter_context(Client(server, host.code).socket()),
        }
        updates, rng = [], Random(3)

        def listen():
            for name, socket in sockets.items():
                texts = (_TIMES.sub("0", text).replace(host.code, "CODE") for text in socket.texts())
                updates.extend([name, json.loads(text)] for text in texts)

        listen()
        host.post("/start").raise_for_status()
        while not host.get("/sheet").json()["deals"]:
            listen()
            player, step, view = on_turn(players)
            player.act(step, rng.choice(view["legal"])).raise_for_status()
        listen()
        link = server.http.post(f"/api/reviews/tables/{host.code}?match=1&deal=1").raise_for_status().json()["key"]
        return {"updates": updates, "link": link, "steps": server.http.get(f"/api/reviews/{link}").json()}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return seeded_deal(tmp_path_factory.mktemp("pinned"))


def pinned(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


@pytest.mark.slow
def test_seeded_deal_sends_the_same_updates(played):
    assert played["updates"] == pinned("updates.jsonl")


def test_review_has_the_same_link_and_steps(played):
    assert played["link"] == "4E2FgXOuI4H76-7JVlpE"
    assert [played["steps"]] == pinned("review-steps.jsonl")
