"""One table in this process's memory, which is only a cache of its log.

Every change goes the same way: decide, commit, then show. Whoever loses the race for a row reads on and decides again.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine
from random import Random
from typing import Any

from ..store.entries import Append, Entry
from ..store.errors import DamagedLogError, LostRaceError, UnavailableError
from ..store.notices import News
from ..store.store import Store
from ..tables import absence
from ..tables.deadlines import Due, next_due, play_due, when_due
from ..tables.events import events_of
from ..tables.rows import Acted, Row, read_row, write_row
from ..tables.seating import Caller
from ..tables.table import Table, table_after
from . import metrics
from .audience import Audience
from .computers import Computers
from .pondering import Pondering
from .refusals import log_fault
from .viewer import Viewer

Decision = Callable[[Table], list[Row]]
Spawn = Callable[[Coroutine[Any, Any, None]], None]

_MOST_TRIES = 20
_TIMER_HORIZON = 120.0  # later deadlines are found by polling, so that the table can leave memory
_COURTESY = 0.5  # the process that wrote the last row goes first, which spares most races
_RETRY_STORE, _RETRY_FAULT = 1.0, 30.0
_OFFLINE_GRACE = 3.0  # longer than a reload
_ROLL_CALL_GRACE = 10.0  # longer than a browser waits before it reconnects


def appending(code: str, sequence: int, table: Table | None, rows: list[Row]) -> tuple[Append, list[Table]]:
    """What to store for `rows` after the row `sequence`, and the table after each of them."""
    now, entries, tables, latest = time.time(), [], [], table
    for number, row in enumerate(rows, sequence + 1):
        entries.append(Entry(code, number, now, latest.step if latest else 0, row.kind, write_row(row)))
        latest = table_after(latest, row, now)
        tables.append(latest)
    last = tables[-1]
    due = next_due(last)
    is_open_match = last.seating.purpose == "match" and not last.seating.is_closed
    is_unfinished = is_open_match and (last.game is None or last.is_mid_match)
    is_same = table is not None and table.seating is last.seating
    browsers = frozenset() if is_same else _browsers(last) - _browsers(table)
    return Append(entries, due.at if due else None, is_unfinished, browsers), tables


def _browsers(table: Table | None) -> frozenset[str]:
    return frozenset(browser for seat in table.seating.seats for browser in seat.browsers) if table else frozenset()


def _due_now(table: Table) -> Due | None:
    due = next_due(table)
    return due if due and due.at <= time.time() else None


def _replayed(table: Table | None, sequence: int, entry: Entry) -> tuple[Row, Table]:
    """The row `sequence`, which `entry` should be, and the table after it."""
    if entry.sequence != sequence:
        raise DamagedLogError(entry.code, sequence)
    try:
        row = read_row(entry.kind, entry.body)
        return row, table_after(table, row, entry.at)
    except (ValueError, LookupError) as error:
        # Left as it is, the referee's refusal of a stored action would reach a player, and it can name a hand.
        raise DamagedLogError(entry.code, sequence) from error


class Room:
    """A table, its sockets and its timer."""

    def __init__(
        self, entries: list[Entry], store: Store, computers: Computers, rng: Random, spawn: Spawn, *, is_ours: bool
    ) -> None:
        first = entries[0]
        self.code, self.sequence = first.code, entries[-1].sequence
        _, self.table = _replayed(None, first.sequence, first)
        for sequence, entry in enumerate(entries[1:], first.sequence + 1):
            _, self.table = _replayed(self.table, sequence, entry)
        self.used_at = time.monotonic()
        self._audience, self._pondering = Audience(), Pondering(computers)
        self._store, self._rng, self._spawn = store, rng, spawn
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0.0
        self._needs_roll_call = not is_ours
        self._set_timer(0.0 if is_ours else _COURTESY)
        if is_ours:
            self._think_ahead()

    @property
    def is_watched(self) -> bool:
        return bool(self._audience.viewers)

    @property
    def is_busy(self) -> bool:
        """Whether it is being changed, has a timer set, or has a computer thinking."""
        return self._lock.locked() or self._timer is not None or self._pondering.is_busy

    async def change(self, decide: Decision) -> None:
        """Store the rows that `decide` gives for the latest table, and show them."""
        async with self._lock:
            for _ in range(_MOST_TRIES):
                # A refusal, or nothing to do, may only mean that another process is ahead of this one.
                try:
                    rows = decide(self.table)
                except ValueError:
                    if await self._read_on():
                        continue
                    raise
                if not rows:
                    if await self._read_on():
                        continue
                    return
                if await self._commit(rows):
                    return
            raise UnavailableError("other processes kept writing first")

    async def refresh(self, news: News | None = None) -> None:
        """Take in what other processes have written, unless all that `news` tells of is here already."""
        async with self._lock:
            if news and news.entry and news.sequence == self.sequence + 1:
                self._take_in([news.entry])
            elif news is None or news.sequence > self.sequence:
                await self._read_on()

    async def wake(self) -> None:
        """Do whatever is due."""
        self._stop_timer()
        try:
            # Outside the lock, so that people can go on changing the table meanwhile.
            if (due := _due_now(self.table)) and (answer := self._pondering.consider(self.table, due)):
                await asyncio.wait([answer])
            await self.change(self._due_rows)
        except UnavailableError:
            self._set_timer(_RETRY_STORE)
        except Exception as error:
            log_fault("A table's deadline failed", error)
            self._set_timer(_RETRY_FAULT)
        else:
            if self._timer is None:
                self._set_timer(0.0)

    def admit(self, viewer: Viewer) -> None:
        """A socket opened."""
        self._audience.admit(viewer, self.table)
        self._vouch_for_viewers()
        if self._store.is_shared and len(self._audience.viewers) == 1:
            # A notice that came while the table was being read found nobody watching, and was dropped.
            self._spawn(self.refresh())
        if self._needs_roll_call:
            self._call_the_roll()

    def dismiss(self, viewer: Viewer) -> None:
        """A socket closed."""
        self._audience.dismiss(viewer)
        self.used_at = time.monotonic()
        if viewer.seat is not None and self.table.seating.is_among_friends:
            self._spawn(self._note_presence(viewer.caller, after=_OFFLINE_GRACE))

    def stop(self) -> None:
        """Let the timer and any thinking go. The deadline is in the database, for any process to find."""
        self._stop_timer()
        self._pondering.drop()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def _commit(self, rows: list[Row]) -> bool:
        """Whether the rows are stored. If not, the table has caught up with whoever wrote first."""
        append, tables = appending(self.code, self.sequence, self.table, rows)
        began = time.monotonic()
        try:
            await self._store.append(append)
        except LostRaceError:
            metrics.RACES_LOST.inc()
            # The winner can be this very write, stored just as its connection broke, and then sent again.
            return (await self._read_on())[: len(rows)] == append.entries
        except UnavailableError:
            metrics.STORE_FAILURES.inc()
            raise
        self.used_at = time.monotonic()
        metrics.STORE_SECONDS.observe(self.used_at - began)
        for row, table in zip(rows, tables, strict=True):
            if isinstance(row, Acted):
                metrics.ACTIONS.inc()
            self._advance(row, table)
        self._ring_at(append.due_at, 0.0)
        self._think_ahead()
        # A socket may have opened while its seat was being written down as offline.
        self._vouch_for_viewers()
        return True

    async def _read_on(self) -> list[Entry]:
        entries = await self._store.after(self.code, self.sequence)
        self._take_in(entries)
        return entries

    def _take_in(self, entries: list[Entry]) -> None:
        for entry in entries:
            self._advance(*_replayed(self.table, self.sequence + 1, entry))
        if entries:
            self._set_timer(_COURTESY)
            self._vouch_for_viewers()

    def _advance(self, row: Row, table: Table) -> None:
        before, self.table = self.table, table
        self.sequence += 1
        if table.step != before.step:
            self._pondering.drop()
        if self.is_watched:
            self._audience.show(table, events_of(before, row, table), is_rearranged=not isinstance(row, Acted))

    def _set_timer(self, delay: float) -> None:
        due = next_due(self.table)
        self._ring_at(due.at if due else None, delay)

    def _ring_at(self, due_at: float | None, delay: float) -> None:
        now = time.time()
        if due_at is None or due_at - now >= _TIMER_HORIZON:
            self._stop_timer()
            return
        # Event loops count in whole milliseconds, and a timer that fires early would be wasted.
        at = max(due_at + 0.002, now) + delay
        # Most moves only put off a stand-in, so an earlier timer is left to ring and be set again.
        if self._timer is None or at < self._timer_at:
            self._stop_timer()
            self._timer = asyncio.get_running_loop().call_later(at - now, self._ring)
        self._timer_at = at

    def _ring(self) -> None:
        if (wait := self._timer_at - time.time()) > 0.002:
            self._timer = asyncio.get_running_loop().call_later(wait, self._ring)
        else:
            self._spawn(self.wake())

    def _think_ahead(self) -> None:
        """A computer thinks during its pause, not after it. Only the process that began its turn does so."""
        if (due := play_due(self.table)) and due.what == "computer":
            self._pondering.consider(self.table, due)

    def _due_rows(self, table: Table) -> list[Row]:
        if (due := _due_now(table)) is None:
            return []
        answer = self._pondering.consider(table, due)
        if answer and not answer.done():
            # The table moved on while the last answer was awaited. The timer will come back for this one.
            return []
        return when_due(table, due, answer.result() if answer else None, time.time(), self._rng)

    def _call_the_roll(self) -> None:
        """A socket that died with its process was never written down as closed. A live one's process corrects this."""
        self._needs_roll_call = False
        for seat in self.table.seating.seats:
            # A program has no browser, and may play with no socket at all.
            if seat.browsers and self.table.seating.is_among_friends:
                self._spawn(self._note_presence(Caller(browser=seat.browsers[-1]), after=_ROLL_CALL_GRACE))

    def _vouch_for_viewers(self) -> None:
        """Correct the log if it calls a seat offline that has a socket here."""
        for viewer in self._audience.viewers:
            if viewer.seat is not None and self.table.seating.seats[viewer.seat].offline_since is not None:
                self._spawn(self._note_presence(viewer.caller, after=0.0))

    async def _note_presence(self, caller: Caller, after: float) -> None:
        def decide(table: Table) -> list[Row]:
            seat = table.seating.seat_of(caller)
            if seat is None:
                return []
            if self._audience.has(seat):
                return absence.came_online(table, seat)
            return absence.went_offline(table, seat, time.time())

        await asyncio.sleep(after)
        try:
            await self.change(decide)
        except UnavailableError:
            # Nobody will ask again, and a host who left unnoticed would stay host.
            self._spawn(self._note_presence(caller, after=_RETRY_STORE))
