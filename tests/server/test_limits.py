import sys
from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection

from mendikot.server import limits
from mendikot.tables.refused import RefusedError
from tests.server.clients import Client, open_table, refusal
from tests.serving import Server

# With the limits' clock stopped nothing is earned back, so the counts are exact however slow the machine is.
_STOPPED_CLOCK = (
    "import types, mendikot.cli as cli, mendikot.server.limits as limits;"
    "limits.time = types.SimpleNamespace(monotonic=lambda: 0.0); cli.main()"
)


@pytest.fixture(scope="module")
def hosts(tmp_path_factory):
    """The hosts of three tables, who sat down before any test could use up a limit."""
    program = [sys.executable, "-c", _STOPPED_CLOCK]
    with Server(tmp_path_factory.mktemp("limited"), limits=True, program=program) as server:
        yield [open_table(server) for _ in range(3)]


def first_refusal(send):
    """How many requests pass, and the code that stops the next. All come from loopback and claim other addresses."""
    for number in range(250):
        answer = send({"x-forwarded-for": f"192.0.2.{number}", "x-real-ip": f"192.0.2.{number}"})
        if answer.status_code == 429:
            assert int(answer.headers["retry-after"]) == answer.json()["details"]["seconds"] >= 1
            return number, refusal(answer)[1]
    raise AssertionError("it was never refused")


def test_new_tables_are_limited(hosts):
    http = hosts[0].server.http
    stopped = first_refusal(lambda headers: http.post("/api/tables", json={"hold": True}, headers=headers))
    assert stopped == (60 - len(hosts), "too-many-tables")


def test_wrong_codes_are_limited_and_hide_a_right_one_while_the_seated_play_on(hosts):
    host = hosts[0]
    stopped = first_refusal(lambda headers: host.server.http.get("/api/tables/AAAAAA", headers=headers))
    assert stopped == (30, "too-many-codes")
    assert Client(host.server, host.code).get("/sheet").content == Client(host.server, "AAAAAA").get("/sheet").content
    with Client(host.server, host.code).socket() as guesser:
        assert guesser.receive()["code"] == "too-many-codes"
    assert host.get().status_code == host.says("here").status_code == 200


def test_reading_whole_matches_is_limited(hosts):
    stopped = first_refusal(lambda _: hosts[1].get("/record"))
    assert stopped == (200, "too-many-records")


def test_reactions_are_limited_without_stopping_play(hosts):
    stopped = first_refusal(lambda headers: hosts[1].post("/commands", {"type": "react", "reaction": "tea"}, headers))
    assert (stopped, hosts[1].says("here").status_code) == ((5, "too-many-reactions"), 200)


def test_commands_are_limited_for_each_seat_across_socket_and_http(hosts):
    with hosts[2].socket() as socket:
        socket.heard()
        for _ in range(310):
            socket.send({"type": "here"})
        codes = [message["code"] for message in socket.heard()]
    assert codes == ["too-fast"] * 10
    assert (refusal(hosts[2].act(0, "AS")), hosts[0].says("here").status_code) == ((429, "too-fast"), 200)


def test_no_rate_limit_lifts_the_limits(server):
    host = open_table(server)
    assert {Client(server, "AAAAAA").get().status_code for _ in range(60)} == {404}
    assert {host.says("react", reaction="tea").status_code for _ in range(20)} == {200}
    assert len({open_table(server).code for _ in range(70)}) == 70


def test_rate_allows_a_burst_and_then_a_steady_flow(monkeypatch):
    now = 100.0
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: now))
    rate = limits.Rate("too-fast", "actions", burst=3, seconds=2, is_on=True)
    for key in "aaab":
        rate.spend(key)
    for _ in range(3):
        with pytest.raises(RefusedError, match="try again in 2 s"):
            rate.spend("a")
        now += 2
        rate.spend("a")


def test_one_ipv6_home_counts_as_one_address():
    def key(host):
        return limits.address_of(HTTPConnection({"type": "http", "client": (host, 1)}))

    assert key("2001:db8::1") == key("2001:db8::ffff") != key("2001:db8:0:1::1")
    assert key("::ffff:192.0.2.1") == key("192.0.2.1")
