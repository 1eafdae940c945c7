"""The store's whole interface: append to a table's log, and read it back."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Executable, bindparam, func, select, text
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from .entries import Append, Entry
from .errors import UnavailableError, cause
from .listener import Listener
from .notices import News
from .schema import heads, log
from .sql import in_parts
from .writer import Writer

T = TypeVar("T")

_PATIENCE_SECONDS = 15.0
_SILENT = "it does not answer"
_OF_TABLE = select(log).where(log.c.code == bindparam("code"))
_OF_KIND = _OF_TABLE.where(log.c.kind == bindparam("kind"))
_LATEST_OF_KIND = _OF_KIND.order_by(log.c.sequence.desc()).limit(1)
_STARTS = _OF_TABLE.where(log.c.kind.in_(bindparam("kinds", expanding=True))).with_only_columns(log.c.sequence)
_CHECKPOINT = _STARTS.order_by(log.c.sequence.desc()).limit(1).correlate(None).scalar_subquery()
_FROM_CHECKPOINT = _OF_TABLE.where(log.c.sequence >= func.coalesce(_CHECKPOINT, 0)).order_by(log.c.sequence)
_AFTER = _OF_TABLE.where(log.c.sequence > bindparam("after")).order_by(log.c.sequence)
_SEQUENCES = select(heads.c.code, heads.c.sequence).where(heads.c.code.in_(bindparam("codes", expanding=True)))


class Store:
    """A database in use. Make it on the event loop; a read that fails raises `UnavailableError`."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # One statement is its own snapshot, so reads need no transaction.
        self._reading = engine.execution_options(isolation_level="AUTOCOMMIT") if self.is_shared else engine
        self._readers = ThreadPoolExecutor(2, thread_name_prefix="reader")
        self._clerk = ThreadPoolExecutor(1, thread_name_prefix="clerk")
        self._writer = Writer(engine)
        self._listener: Listener | None = None
        self._recent: list[asyncio.Future[None]] = []

    @property
    def is_shared(self) -> bool:
        """Whether the database tells each process of the others' writes."""
        return self._engine.dialect.name == "postgresql"

    def listen(self, on_news: Callable[[list[News]], None]) -> None:
        """Hear of other processes' writes, where the database can say."""
        if self.is_shared:
            self._listener = Listener(self._engine, self._writer.name, on_news)

    def close(self) -> None:
        """Finish the queued writes and let go of the database."""
        if self._listener:
            self._listener.close()
        self._writer.close()
        self._readers.shutdown(cancel_futures=True)
        self._clerk.shutdown(cancel_futures=True)
        self._engine.dispose()

    async def append(self, append: Append) -> None:
        """Done once the rows are committed. Fails with `LostRaceError` or `UnavailableError`."""
        stored = self._writer.append(append)
        # One timer for all the writes of a moment: one each would cost as much as the row.
        if not self._recent:
            stored.get_loop().call_later(_PATIENCE_SECONDS / 30, self._time_recent)
        self._recent.append(stored)
        await stored

    async def from_latest(self, code: str, kinds: Sequence[str]) -> list[Entry]:
        """A table's rows from its latest of any of `kinds`, or all of them if it has none."""
        return await self._entries(_FROM_CHECKPOINT, code=code, kinds=kinds)

    async def after(self, code: str, sequence: int) -> list[Entry]:
        """A table's rows after `sequence`."""
        return await self._entries(_AFTER, code=code, after=sequence)

    async def of_kind(self, code: str, kind: str) -> list[Entry]:
        """All of a table's rows of one kind."""
        return await self._entries(_OF_KIND.order_by(log.c.sequence), code=code, kind=kind)

    async def at_step(self, code: str, kind: str, step: int) -> Entry | None:
        """The row of `kind` that was written at `step`."""
        entries = await self._entries(_LATEST_OF_KIND.where(log.c.step == step), code=code, kind=kind)
        return entries[0] if entries else None

    async def sequences(self, codes: Collection[str]) -> dict[str, int]:
        """The latest sequence of each table."""
        found: dict[str, int] = {}
        for part in in_parts(list(codes)):
            found.update(await self.rows(_SEQUENCES, codes=part))
        return found

    async def due_by(self, moment: float, most: int) -> list[str]:
        """The tables that had something to do by `moment`, the latest first."""
        query = select(heads.c.code).where(heads.c.due_at <= moment).order_by(heads.c.due_at.desc()).limit(most)
        return [code for (code,) in await self.rows(query)]

    async def scrub(self) -> None:
        """Leave no deleted text in the database's files."""
        if not self.is_shared:
            await self.rows(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    async def check(self) -> None:
        """Raise `UnavailableError` unless the database can be read and written."""
        await self.rows(text("SELECT version_num FROM alembic_version"))
        if self._writer.failure:
            # Only a write can show that a full disk has room again, and an idle server makes none.
            await _in_time(asyncio.get_running_loop().run_in_executor(self._readers, self._writer.probe))

    async def rows(self, query: Executable, **values: object) -> Sequence[Any]:
        """The answer to one query, for the store's other modules."""
        loop = asyncio.get_running_loop()
        return await _in_time(loop.run_in_executor(self._readers, self._read, query, values, True))

    async def transact(self, work: Callable[[Connection], T], seconds: float | None = None) -> T:
        """Do all of `work` or none of it, for the store's other modules. It is for what is kept beside the log."""
        return await _in_time(asyncio.get_running_loop().run_in_executor(self._clerk, self._transact, work), seconds)

    def _transact(self, work: Callable[[Connection], T]) -> T:
        try:
            with self._engine.begin() as connection:
                return work(connection)
        except SQLAlchemyError as error:
            raise UnavailableError(cause(error)) from None

    def _time_recent(self) -> None:
        waiting, self._recent = [stored for stored in self._recent if not stored.done()], []
        if waiting:
            asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, _give_up, waiting)

    async def _entries(self, query: Executable, **values: object) -> list[Entry]:
        return [Entry(*row) for row in await self.rows(query, **values)]

    def _read(self, query: Executable, values: dict[str, object], may_retry: bool) -> Sequence[Any]:
        try:
            with self._reading.connect() as connection:
                return connection.execute(query, values).all()
        except SQLAlchemyError as error:
            if may_retry and isinstance(error, DBAPIError) and error.connection_invalidated:
                return self._read(query, values, False)
            raise UnavailableError(cause(error)) from None


def _give_up(writes: list[asyncio.Future[None]]) -> None:
    for stored in writes:
        if not stored.done():
            stored.set_exception(UnavailableError(_SILENT))


async def _in_time(work: Awaitable[T], seconds: float | None = None) -> T:
    """A database that hangs raises nothing, and a player must still be told."""
    try:
        async with asyncio.timeout(seconds or _PATIENCE_SECONDS):
            return await work
    except TimeoutError:
        raise UnavailableError(_SILENT) from None
