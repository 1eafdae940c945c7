"""No route of the review is a way round the daily deal's secrecy."""

from mendikot.server.reviews.routes import router
from tests.server.clients import refusal


def test_every_route_of_the_review_refuses_whoever_has_yet_to_play(site, asha, raj):
    code = asha.begin(site.calendar.turn_to("2027-01-15"), 1)
    asha.play_out(code)
    key = asha.post(f"reviews/tables/{code}").json()["key"]
    bodies = {"record": asha.get(f"reviews/{key}/record").json(), "retry": {"seat": 0, "actions": 0}}
    for route in router.routes:
        path = route.path.removeprefix("/api/").format(code=code, key=key, seat=0)
        answer = raj.get(path) if "GET" in route.methods else raj.post(path, bodies.get(path.rpartition("/")[2]))
        assert refusal(answer) == (403, "daily-unplayed"), path
    assert len(router.routes) >= 6
