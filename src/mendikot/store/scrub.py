"""Clearing deleted text out of a SQLite file.

`secure_delete` zeroes a row where it is, but not the copies left in a page's unused space when rows moved between
pages: about 4 in 100 deleted names stay readable. VACUUM clears those, but stops all writes for as long as it takes,
and needs the database's size again in free disk. So this zeroes the unused space itself, a slice at a time between
moves. It changes no byte that SQLite reads, so a crash at any point does no harm.
The layout is that of SQLite's "Database File Format", which is promised never to change.
"""

import asyncio
import os
import time
from collections.abc import Iterator
from functools import partial
from struct import unpack_from
from typing import BinaryIO

from .errors import UnavailableError
from .sqlite_file import MIB, SqliteFile, side_file, size_of
from .writer import Writer

_SLICE_BYTES = 4 * MIB
_REST_FACTOR, _MOST_REST = 3, 2.0  # however often anyone deletes, moves have the writer three quarters of the time
_PATIENCE_SECONDS = 60.0
_FILE_HEADER_BYTES = 100
_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}
"""By a b-tree page's first byte."""
_MOST_PAGES = 2**25
"""128 GiB. An overflow page begins with a page's number, which in a larger file could pass for a b-tree's mark."""
_LOCK_BYTE = 2**30  # its page holds nothing, and cannot be read on Windows

_Span = tuple[int, int]


class Scrubber:
    """Close it after every connection, since closing a file drops all of this process's locks on it."""

    def __init__(self, database: SqliteFile, writer: Writer) -> None:
        self._database, self._writer = database, writer
        self._file: BinaryIO | None = None
        self._turn = asyncio.Lock()
        self._begun = self._finished = 0
        self._rests_until = 0.0

    def close(self) -> None:
        if self._file:
            self._file.close()

    async def scrub(self) -> None:
        """Wait for a whole pass that begins after this call. All who wait share it."""
        wanted = self._begun + 1
        async with self._turn:
            if self._finished < wanted:
                self._begun += 1
                await self._pass()
                self._finished = self._begun

    async def _pass(self) -> None:
        page, moved_at = 1, time.monotonic()
        while True:
            await asyncio.sleep(self._rests_until - time.monotonic())
            began = time.monotonic()
            following = await self._writer.call(partial(self._clear_slice, page), _PATIENCE_SECONDS)
            now = time.monotonic()
            self._rests_until = now + min(_REST_FACTOR * (now - began), _MOST_REST)
            if following is None:
                return
            if following > page:
                page, moved_at = following, now
            elif now - moved_at > _PATIENCE_SECONDS:
                raise UnavailableError("a long read keeps deleted games in its -wal file")

    def _clear_slice(self, first: int) -> int | None:
        """Clear some pages from `first` on. Gives the next page: `first` if a reader is in the way, None at the end."""
        database = self._database
        with database.locked():
            if not database.checkpoint():
                return first
            with database.connection.begin():
                # With SQLite's own lock and an empty WAL, the file is the whole database and no program can change it.
                database.connection.exec_driver_sql("BEGIN IMMEDIATE")
                if size_of(side_file(database.path, "wal")):
                    return first
                self._file = self._file or database.path.open("r+b", buffering=0)
                count, size = database.pragma("page_count"), database.page_size
                end = min(first + _SLICE_BYTES // size, count + 1)
                if first <= (lock_page := _LOCK_BYTE // size + 1) < end:
                    end = lock_page
                if count < _MOST_PAGES and first < end:
                    _clear(self._file, size, range(first, end))
            # Or a cached page would bring its old bytes back when it is next written.
            database.pragma("shrink_memory")
        following = end + (end == lock_page)
        return following if following <= count else None


def _clear(file: BinaryIO, size: int, numbers: range) -> None:
    """It reads and writes once, since after each system call this thread must wait for the GIL, and moves with it."""
    header = _read(file, size, 1)
    usable, has_pointer_maps = size - header[20], any(header[52:56])
    free = dict(_free_pages(file, size, unpack_from(">I", header, 32)[0], numbers))
    pages, changed = bytearray(_read(file, size, numbers.start, len(numbers))), list[_Span]()
    for offset, number in zip(range(0, len(pages), size), numbers, strict=True):
        # With auto_vacuum, some pages map the others. One that would fall on the lock's page comes just after it.
        place = (number - 2) % (usable // 5 + 1)
        if has_pointer_maps and (place == 0 or (place == 1 and number == _LOCK_BYTE // size + 2)):
            continue
        page, start = pages[offset : offset + size], _FILE_HEADER_BYTES if number == 1 else 0
        for begin, end in [(free[number], usable)] if number in free else _unused_spans(page, start, usable):
            if not _is_zero(page, begin, end):
                pages[offset + begin : offset + end] = bytes(end - begin)
                changed.append((offset + begin, offset + end))
    if changed:
        (begin, _), (_, end) = changed[0], changed[-1]
        file.seek((numbers.start - 1) * size + begin)
        file.write(pages[begin:end])
        os.fsync(file.fileno())


def _free_pages(file: BinaryIO, size: int, trunk: int, wanted: range) -> Iterator[tuple[int, int]]:
    """Each wanted page of the free list, and where its unused part begins. Trunk pages list the leaves."""
    seen = {0}
    while trunk not in seen:
        seen.add(trunk)
        page = _read(file, size, trunk)
        following, count = unpack_from(">II", page)
        yield trunk, 8 + 4 * count
        yield from ((leaf, 0) for leaf in unpack_from(f">{count}I", page, 8) if leaf in wanted)
        trunk = following


def _unused_spans(page: bytearray, start: int, usable: int) -> list[_Span]:
    """Of a b-tree page: the gap between its cell pointers and its cells, and its free blocks."""
    if page[start] not in _HEADER_BYTES:
        return []
    block, count, content = unpack_from(">HHH", page, start + 1)
    pointers = start + _HEADER_BYTES[page[start]]
    gap_begin, gap_end = pointers + 2 * count, content or 2**16
    if not block and _is_zero(page, gap_begin, gap_end):
        return []
    # A page that does not add up is damaged, and is left as it is.
    if not gap_begin <= gap_end <= usable:
        return []
    cells = unpack_from(f">{count}H", page, pointers)
    if min(cells, default=usable) < gap_end:
        return []
    spans = [(gap_begin, gap_end)]
    while spans[-1][1] <= block <= usable - 4:
        following, length = unpack_from(">HH", page, block)
        if not 4 <= length <= usable - block or any(block <= cell < block + length for cell in cells):
            return []
        spans.append((block + 4, block + length))
        block = following
    return spans


def _is_zero(page: bytearray, begin: int, end: int) -> bool:
    return page[begin:end] == bytes(max(0, end - begin))


def _read(file: BinaryIO, size: int, first: int, count: int = 1) -> bytes:
    file.seek((first - 1) * size)
    return file.read(count * size)
