"""From the bytes of a record to its text, however an editor saved it."""

import codecs
import json
from collections.abc import Iterator
from io import BytesIO

from mendikot.rules.faults import with_facts

from .errors import RecordError

MOST_MEBIBYTES = 32
MOST_BYTES = MOST_MEBIBYTES * 2**20
_BYTES_AT_ONCE = 2**14


def text_of(source: bytes | str) -> str:
    """`source` as text, without a byte-order mark. Bytes may be UTF-8, UTF-16 or UTF-32."""
    if not isinstance(source, bytes | bytearray | str):
        raise TypeError(f"A record is read from bytes or a str, not from a {type(source).__name__}.")
    _check_size(source)
    text = source if isinstance(source, str) else "".join(_decoded(bytes(source)))
    # One line ending, so that a refusal counts lines as an editor does.
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def utf8_of(source: bytes) -> bytes:
    """`text_of` in UTF-8, for a long file: as a str, one emoji would make all of it four times the size."""
    _check_size(source)
    data = BytesIO()
    data.writelines(text.encode() for text in _decoded(source))
    return data.getvalue().removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _check_size(source: bytes | bytearray | str) -> None:
    if len(source) > MOST_BYTES:
        error = RecordError("too-big", f"The record is too large: the limit is {MOST_MEBIBYTES} MiB.")
        raise with_facts(error, most=MOST_MEBIBYTES)


def _decoded(data: bytes) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(json.detect_encoding(data))()
    try:
        for start in range(0, len(data), _BYTES_AT_ONCE):
            yield decoder.decode(data[start : start + _BYTES_AT_ONCE])
    except UnicodeError:
        raise RecordError("not-text", "The record is not text in UTF-8 or UTF-16.") from None
    left_over, _ = decoder.getstate()
    if left_over:
        raise RecordError("cut-off", "The record is cut off: it ends in the middle of a character.")
