"""Why an action is good, or what was wrong with it, from the seat's view and without a search."""

from ..rules import Action, View
from ..rules.settled import is_settled
from .wire import Reason


def reason_for(view: View, action: Action) -> Reason:
    """Why `action`, which is known to be a good one, is good here."""
    return tactic_for(view, action) or Reason(code="searched", details={"card": named(action)})


def tactic_for(view: View, action: Action, rival: Action | None = None) -> Reason | None:
    """The chief thing that speaks for `action` and not for `rival`, if a player could put one into words."""
    if len(view.legal) == 1:
        return Reason(code="forced", details={"card": named(action)})
    return Reason(code="settled", details={}) if is_settled(view.board, view.run) else None


def fault_of(view: View, played: Action, best: Action) -> Reason | None:
    """The chief thing that is wrong with `played` and not with `best`."""
    return None


def named(action: Action) -> str:
    """An action as a detail: its card, the suit called, or `ask`."""
    return str(action.card or action.suit or action)
