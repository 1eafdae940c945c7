"""Checking an export: every deal is played again in front of the referee.

Run as a program, it reads the file on standard input and writes pickles: a refusal, or each match and then the lessons.
"""

import json
import pickle
import sys
from typing import NamedTuple

from ...records import RecordError, read_record
from ...records.decoding import MOST_BYTES, text_of
from ...records.errors import placed
from ...records.writing import deal_json
from ...rules import MalformedError, Match, MendikotError
from ...rules.errors import quoted
from ...rules.faults import facts_in, wrong_count, wrong_field
from ...rules.options import checked_seat
from ...rules.plain_json import read_json
from ...rules.result import score_after
from ...store.games import KeptMatch
from ...store.importing import Found
from ...store.results import match_id
from ...tables.wire import SeatState
from ..reviews.deals import deal_body, deal_key
from .extras import Extras, broken, extras_of, invalid
from .summing import EXPORT_FORMAT, facts_of, played_of

_MOST_LESSON_BYTES = 2**20
_LATEST_TIME = 4e9  # in 2096, and within what every system can write as a date


class Checked(NamedTuple):
    """A match that has passed, with the keys of all its deals."""

    found: Found
    keys: list[str]


class CheckedExport(NamedTuple):
    """Each match in which the player finished a deal, and the lessons as JSON."""

    matches: list[Checked]
    lessons: str


def checked_export(source: bytes) -> CheckedExport:
    """What the file holds. It raises at the first fault."""
    try:
        export = read_json(text_of(source), "The record")
    except MendikotError as error:
        raise _refusal(error) from None
    if not isinstance(export, dict) or "export" not in export:
        try:
            read_record(source)
        except MendikotError as error:
            raise _refusal(error) from None
        raise MalformedError("not-an-export", "This is the record of one match, not an export of anyone's games.")
    version, matches = export["export"], export.get("matches")
    if type(version) is int and version > EXPORT_FORMAT:
        raise MalformedError("newer-export", "The export is from a newer release: upgrade Mendikot to import it.")
    if type(version) is not int or version != EXPORT_FORMAT:
        cause = broken(f"The file's 'export' must be the number {EXPORT_FORMAT}, not {quoted(version)}.")
        raise _refusal(wrong_field(cause, "export", version, "choice", allowed=str(EXPORT_FORMAT)))
    if not isinstance(matches, list):
        cause = broken(f"The export's 'matches' must be a list, not {quoted(matches)}.")
        raise _refusal(wrong_field(cause, "matches", matches, "list"))
    passed = []
    for number, record in enumerate(matches, 1):
        try:
            checked = _checked(read_record(json.dumps(record)), extras_of(record))
        except MendikotError as error:
            raise _refusal(error, number) from None
        if checked:
            passed.append(checked)
    lessons = json.dumps(export.get("lessons"))
    return CheckedExport(passed, lessons if len(lessons) <= _MOST_LESSON_BYTES else "null")


def _checked(match: Match, extras: Extras) -> Checked | None:
    rules, seat = match.rules, checked_seat(match.rules, extras.seat)
    if len(extras.seats) != rules.players:
        cause = broken(f"There are {len(extras.seats)} seats for {rules.players} players.")
        raise wrong_count(cause, "seats", len(extras.seats), rules.players)
    bodies = [deal_body(deal) for deal in match.deals]
    keys, deals = [deal_key(body) for body in bodies], []
    for number, (deal, extra, key, body) in enumerate(zip(match.deals, extras.deals, keys, bodies, strict=True), 1):
        if (marks := extra.played) and deal.is_over:
            if not 0 <= (at := marks.at.timestamp()) <= _LATEST_TIME:
                cause = broken(f"Deal {number} cannot have been played in the year {marks.at.year}.")
                raise placed(invalid(cause, "at", marks.at.isoformat()), number)
            played = played_of(
                key,
                seat,
                rules,
                deal.result,
                match=match_id(keys[0], seat),
                number=number,
                at=at,
                level=marks.against,
                helped=marks.helped,
                is_own=True,
            )
            deals.append((played, body))
    if not deals:
        return None
    last, _ = deals[-1]
    kept = match.deals[: last.number]
    seats = [SeatState(level=each.level) if each.level else SeatState(name=each.name) for each in extras.seats]
    day = extras.daily.isoformat() if extras.daily else None
    facts = json.dumps(facts_of(rules, seats, seat, score_after(kept[-1].score, kept[-1].result), day))
    record = json.dumps([deal_json(deal.dealer, deal.hands_dealt, deal.drawn, deal.actions) for deal in kept])
    found = Found(KeptMatch(last.match_id, last.at, last.number, last.deal, facts, record=record), deals)
    return Checked(found, keys[: last.number])


def _refusal(error: MendikotError, match: int = 0) -> MalformedError:
    """In the words of `mendikot replay`, with the place and the facts. A place of 0 is none."""
    deal, action = (error.deal or 0, error.action or 0) if isinstance(error, RecordError) else (0, 0)
    reason = str(error)
    return MalformedError("bad-export", reason, reason=reason, match=match, deal=deal, action=action, **facts_in(error))


def main() -> None:
    """A pickle for each match, so that the server can read them between other work."""
    try:
        matches, lessons = checked_export(sys.stdin.buffer.read(MOST_BYTES + 1))
        answers: list[object] = [*matches, lessons]
    except MendikotError as error:
        answers = [error]
    for answer in answers:
        pickle.dump(answer, sys.stdout.buffer)
