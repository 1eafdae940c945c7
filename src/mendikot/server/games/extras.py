"""What an export adds to the record of each match."""

from datetime import date
from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, PlainValidator, StrictInt, ValidationError

from ...records.errors import RecordError, placed
from ...rules.errors import quoted
from ...rules.faults import as_found, no_field, with_facts
from ...tables.names import clean_name
from .summing import Opponents
from .wire import DealHelp


class _Played(BaseModel):
    at: AwareDatetime
    against: Opponents
    helped: list[DealHelp] = []


class _Deal(BaseModel):
    played: _Played | None = None


class _Seat(BaseModel):
    name: Annotated[str, PlainValidator(lambda name: clean_name(str(name)))] = ""
    level: Literal["easy", "medium", "hard", "expert"] | None = None


class Extras(BaseModel):
    """Who played, and when."""

    seat: StrictInt
    seats: list[_Seat]
    daily: date | None = None
    deals: list[_Deal]


def extras_of(record: object) -> Extras:
    """Raises `RecordError` for the first that is missing or wrong."""
    try:
        return Extras.model_validate(record)
    except ValidationError as error:
        fault = error.errors()[0]
    where = fault["loc"]
    name = next(part for part in reversed(where) if isinstance(part, str))
    if fault["type"] == "missing":
        cause = no_field(broken(f"The export's '{name}' is missing."), name)
    else:
        cause = invalid(broken(f"The export's '{name}' is not valid: {quoted(fault['input'])}."), name, fault["input"])
    raise placed(cause, int(where[1]) + 1 if where[0] == "deals" and len(where) > 1 else None)


def broken(sentence: str) -> RecordError:
    """A fault that only an export can have."""
    return RecordError("bad-export", sentence)


def invalid(error: RecordError, field: str, found: object) -> RecordError:
    """`error`, as the fault of a field that cannot hold `found`."""
    return with_facts(error, fault="invalid-field", field=quoted(field), found=as_found(found))
