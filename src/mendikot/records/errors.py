"""The refusal of a record."""

from mendikot.rules import MendikotError
from mendikot.rules.faults import facts_in, with_facts


class RecordError(MendikotError):
    """A record was refused. `deal` and `action` say where, counting from 1, or are None."""

    deal: int | None = None
    action: int | None = None


def placed(cause: MendikotError, deal: int | None = None, action: int | None = None) -> RecordError:
    """`cause` as the fault of a record, at a deal and an action."""
    error = RecordError(cause.code, str(cause), **cause.details)
    error.deal, error.action = deal, action
    return with_facts(error, **facts_in(cause))
