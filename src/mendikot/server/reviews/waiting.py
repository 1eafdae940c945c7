"""Whose review is worked on next. Askers take turns, so that none can starve another."""

from collections import deque
from http import HTTPStatus

from ...tables.refused import RefusedError

Wanted = tuple[str, int]
"""A deal's key, and a seat."""

MOST_WAITING = 64
MOST_FOR_AN_ASKER = 16
MOST_UNHURRIED = 256
_RETRY_SECONDS = 3


class Waiting:
    """A bounded queue, in which a review stays until it is removed."""

    def __init__(self) -> None:
        self._by_asker: dict[str, deque[Wanted]] = {}
        self._askers: dict[Wanted, str] = {}
        self._unhurried: dict[Wanted, None] = {}

    def __len__(self) -> int:
        return len(self._askers) + len(self._unhurried)

    def add(self, wanted: Wanted, asker: str) -> None:
        """Queue a review that someone is waiting for, or refuse it."""
        if wanted in self._askers:
            return
        own = self._by_asker.get(asker, deque())
        if len(self._askers) >= MOST_WAITING or len(own) >= MOST_FOR_AN_ASKER:
            sentence = f"The coach has too many reviews in hand: try again in {_RETRY_SECONDS} s."
            raise RefusedError(HTTPStatus.SERVICE_UNAVAILABLE, "reviews-full", sentence, seconds=_RETRY_SECONDS)
        self._unhurried.pop(wanted, None)
        self._askers[wanted], self._by_asker[asker] = asker, own
        own.append(wanted)

    def add_unhurried(self, wanted: Wanted) -> None:
        """Queue a review for when nobody is waiting. It is dropped if there is no room."""
        if wanted not in self._askers and len(self._unhurried) < MOST_UNHURRIED:
            self._unhurried[wanted] = None

    def take_turn(self) -> Wanted | None:
        """The review whose turn it is, which then goes to the back. Unhurried ones are finished one by one."""
        if not self._by_asker:
            return next(iter(self._unhurried), None)
        asker = next(iter(self._by_asker))
        own = self._by_asker[asker] = self._by_asker.pop(asker)
        own.rotate(-1)
        return own[-1]

    def remove(self, wanted: Wanted) -> None:
        """The review is done with."""
        self._unhurried.pop(wanted, None)
        if (asker := self._askers.pop(wanted, None)) is not None:
            self._by_asker[asker].remove(wanted)
            if not self._by_asker[asker]:
                del self._by_asker[asker]
