"""Limits on size and rate. docs/hosting.md states them; each is far above what a family needs."""

import ipaddress
import math
import time
from http import HTTPStatus

from starlette.requests import HTTPConnection

from ..tables.refused import RefusedError

MOST_MESSAGE_BYTES = 16 * 1024
MOST_WATCHERS = 50
MOST_SOCKETS_A_SEAT = 4
MOST_QUEUED_MESSAGES = 200
_MOST_KEYS = 100_000


class Rate:
    """Allows each key `burst` at once, and one more every `seconds`."""

    def __init__(self, code: str, what: str, *, burst: int, seconds: float, is_on: bool) -> None:
        self._code, self._what, self._seconds, self._is_on = code, what, seconds, is_on
        self._slack = (burst - 1) * seconds
        self._full_again: dict[str, float] = {}

    def check(self, key: str) -> None:
        """Refuse `key` if it has used up its share."""
        wait = self._full_again.get(key, -math.inf) - self._slack - time.monotonic()
        # Not zero, since tenths of a second do not add up exactly.
        if wait > 1e-6:
            seconds = math.ceil(wait)
            sentence = f"Too many {self._what}: try again in {seconds} s."
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, self._code, sentence, seconds=seconds)

    def spend(self, key: str, count: float = 1) -> None:
        """Count so many more for `key`, or refuse it."""
        if not self._is_on:
            return
        self.check(key)
        now = time.monotonic()
        self._full_again[key] = max(self._full_again.pop(key, now), now) + count * self._seconds
        if len(self._full_again) > _MOST_KEYS:
            del self._full_again[next(iter(self._full_again))]


class Limits:
    """One process's rates. Loopback gets no favour, since a tunnel makes everyone loopback."""

    def __init__(self, *, is_on: bool) -> None:
        self.tables = Rate("too-many-tables", "new tables", burst=60, seconds=5, is_on=is_on)
        self.wrong_codes = Rate("too-many-codes", "wrong table codes", burst=30, seconds=2, is_on=is_on)
        self.commands = Rate("too-fast", "actions", burst=300, seconds=0.01, is_on=is_on)
        self.records = Rate("too-many-records", "records and score sheets", burst=200, seconds=0.1, is_on=is_on)
        self.hints = Rate("too-many-hints", "hints", burst=60, seconds=0.5, is_on=is_on)
        self.reviews = Rate("too-many-reviews", "reviews", burst=120, seconds=1, is_on=is_on)
        self.imports = Rate("too-many-imports", "imports and exports", burst=20, seconds=10, is_on=is_on)
        # In KiB. A cookie costs nothing, so this is all that keeps a stranger's imports from filling the disk.
        self.imported = Rate("too-many-imports", "large imports", burst=128 * 1024, seconds=1, is_on=is_on)
        self.reactions = Rate("too-many-reactions", "reactions", burst=5, seconds=2, is_on=is_on)


def address_of(connection: HTTPConnection) -> str:
    """The client's address. One IPv6 home has a whole /64, so that counts as one."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
    return host
