"""All that a refusal's sentence says, as data, so that a page can say it in another language.

It is kept apart from `code` and `details`, which are public and so cannot be split or regrouped.
"""

from math import log10
from typing import TypeVar

from .errors import MendikotError, quoted

Facts = dict[str, str | int]
Error = TypeVar("Error", bound=MendikotError)


def with_facts(error: Error, **facts: str | int) -> Error:
    """`error`, carrying `facts`. The one named `fault` picks a `fault.` message other than its code's.

    Seats count from 1, and the items of a list are parted by commas.
    """
    vars(error)["_facts"] = facts
    return error


def facts_in(error: MendikotError) -> Facts:
    """The name of the message, as `fault`, and the values for it."""
    return {"fault": error.code, **error.details, **vars(error).get("_facts", {})}


def as_found(value: object) -> str:
    """As `quoted`, but never in words."""
    if isinstance(value, int) and value.bit_length() > 64:
        return f"{'-' * (value < 0)}10^{round(log10(abs(value)))}"
    return quoted(value)


def wrong_field(error: Error, field: str, found: object, wanted: str, **facts: str | int) -> Error:
    """`error`, as the fault of a field that holds `found`. `wanted` is a case of the message."""
    return with_facts(error, fault="wrong-field", field=quoted(field), found=as_found(found), wanted=wanted, **facts)


def wrong_count(error: Error, field: str, count: int, players: int) -> Error:
    """`error`, as the fault of a list that should have an entry for each seat."""
    return with_facts(error, fault="wrong-count", field=quoted(field), count=count, players=players)


def no_field(error: Error, field: str, misspelt: str | None = None) -> Error:
    """`error`, as the fault of a field that is missing."""
    if misspelt:
        return with_facts(error, fault="misspelt-field", field=quoted(field), found=quoted(misspelt))
    return with_facts(error, fault="no-field", field=quoted(field))
