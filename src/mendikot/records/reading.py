"""Reading a record: every deal is played again in front of the referee."""

from typing import Any, NamedTuple

from mendikot.rules import Deal, MalformedError, Match, MendikotError, Rules
from mendikot.rules.errors import nearest, quoted
from mendikot.rules.faults import as_found, no_field, with_facts, wrong_field
from mendikot.rules.match import match_of, next_deal
from mendikot.rules.plain_json import read_json

from .decoding import text_of
from .errors import placed
from .shuffle import check_shuffle
from .writing import FORMAT

_KEYS = ("format", "rules", "deals", "dealer", "hands", "drawn", "actions", "shuffle")


class Record(NamedTuple):
    """A record that has passed. `shuffled` numbers, from 1, the deals whose shuffle was checked as well."""

    match: Match
    shuffled: frozenset[int] = frozenset()


def read_record(source: bytes | str) -> Match:
    """The match that a record describes. `source` is the content of a file, not its name.

    Raises `RecordError` for the first fault in the order of play, a `shuffle` that does not give its deal included.
    """
    return checked_record(source).match


def checked_record(source: bytes | str) -> Record:
    """As `read_record`, and it says which deals came with a shuffle."""
    try:
        data = read_json(text_of(source), "The record")
    except MendikotError as error:
        raise placed(error) from None
    rules, entries = rules_and_entries(data)
    deals: list[Deal] = []
    for number, entry in enumerate(entries, 1):
        deals.append(replayed(rules, deals[-1] if deals else None, number, entry))
    shuffled = (number for number, entry in enumerate(entries, 1) if entry.get("shuffle") is not None)
    return Record(match_of(rules, deals), frozenset(shuffled))


def rules_and_entries(data: object) -> tuple[Rules, list[Any]]:
    """A parsed record's rules, and its deals unchecked. Raises `RecordError`."""
    try:
        record = _object(data, "record")
        if "export" in record and "format" not in record:
            sentence = "This is an export of My games. Each of its 'matches' is a record."
            raise with_facts(MalformedError("bad-record", sentence), fault="is-export", field=quoted("matches"))
        # First, because a newer format may differ in any other key.
        _check_format(_required(record, "format", "record"))
        return Rules.from_json(_required(record, "rules", "record")), _list(record, "deals", "record")
    except MendikotError as error:
        raise placed(error) from None


def replayed(rules: Rules, last: Deal | None, number: int, entry: object) -> Deal:
    """Deal `number` of a record, which follows `last`. Raises `RecordError`."""
    try:
        data = _object(entry, "deal")
        dealer, hands = _required(data, "dealer", "deal"), _list(data, "hands", "deal")
        deal = next_deal(rules, last, number - 1, dealer, hands, data.get("drawn"))
        if data.get("shuffle") is not None:
            check_shuffle(data["shuffle"], deal)
        actions = _list(data, "actions", "deal")
    except MendikotError as error:
        raise placed(error, number) from None
    for place, action in enumerate(actions, 1):
        try:
            deal = deal.after(action)
        except MendikotError as error:
            raise placed(error, number, place) from None
    return deal


def _check_format(value: object) -> None:
    if type(value) is int and value > FORMAT:
        error = MalformedError(
            "newer-format",
            f"The record is in a newer format ({quoted(value)}) than this release reads ({FORMAT}): upgrade Mendikot.",
        )
        raise with_facts(error, found=as_found(value), most=FORMAT)
    if type(value) is not int or value != FORMAT:
        error = MalformedError("bad-record", f"The record's 'format' must be the number {FORMAT}, not {quoted(value)}.")
        raise wrong_field(error, "format", value, "choice", allowed=str(FORMAT))


def _object(value: object, owner: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        error = MalformedError("bad-record", f"A {owner} must be a JSON object, not {quoted(value)}.")
        if owner == "deal":
            raise wrong_field(error, "deals", value, "object")
        raise with_facts(error, fault="not-a-record", found=as_found(value))
    return value


def _required(data: dict[str, Any], key: str, owner: str) -> Any:
    if key not in data:
        misspelt = next((other for other in list(data)[:20] if other not in _KEYS and nearest(other, [key])), None)
        advice = f": is {quoted(misspelt)} a misspelling of it?" if misspelt else "."
        raise no_field(MalformedError("bad-record", f"The {owner} has no '{key}'{advice}"), key, misspelt)
    return data[key]


def _list(data: dict[str, Any], key: str, owner: str) -> list[Any]:
    value = _required(data, key, owner)
    if not isinstance(value, list):
        error = MalformedError("bad-record", f"The {owner}'s '{key}' must be a list, not {quoted(value)}.")
        raise wrong_field(error, key, value, "list")
    return value
