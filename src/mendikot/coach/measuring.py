"""The reason of last resort: how often each of two choices ends well, over the ways that the unseen cards may lie."""

from ..bots.search.endings import DRAW, ENDINGS, LOSS, MENDIKOT, MENDIKOT_AGAINST, WHITEWASH, WHITEWASHED, WIN
from ..rules import Action
from .pricing import Study
from .tactics.spot import named
from .wire import Reason

WINNING = tuple((ending > DRAW) + (ending == DRAW) / 2 for ending in range(ENDINGS))
"""For each ending, whether the deal is won. A draw counts half."""
# Each aim, as the least ending that reaches it and the one just short of it.
_AIMS = {
    "win": (WIN, LOSS),
    "mendikot": (MENDIKOT, WIN),
    "escape": (LOSS, MENDIKOT_AGAINST),
    "whitewash": (WHITEWASH, MENDIKOT),
    "trick": (MENDIKOT_AGAINST, WHITEWASHED),
}
_CLEAR_PERCENT = 2


def measured(study: Study, action: Action, other: Action, rounds: int) -> Reason:
    """The aim in which `action` gains most points on `other`, or else that the two are close."""
    found = {}
    for aim, (least, short) in _AIMS.items():
        stake = study.points[least] - study.points[short]
        if aim == "win" or (stake and _is_open(study, aim)):
            worth = WINNING if aim == "win" else [ending >= least for ending in range(ENDINGS)]
            ours, theirs = (round(100 * mean) for mean in study.means((action, other), worth, rounds))
            found[aim] = ((ours - theirs) * (stake or 0.01), ours, theirs)
    aim = max(found, key=lambda aim: found[aim][0])
    choices: dict[str, str | int] = {"card": named(action), "other": named(other)}
    if found[aim][1] - found[aim][2] < _CLEAR_PERCENT:
        return Reason(code="close", details={**choices, "percent": found["win"][1], "against": found["win"][2]})
    return Reason(code="measured", details={**choices, "aim": aim, "percent": found[aim][1], "against": found[aim][2]})


def _is_open(study: Study, aim: str) -> bool:
    """Whether the play so far leaves `aim` in doubt. A whitewash is rare enough to wait until the tens are all gone."""
    board, team = study.view.board, study.view.seat % 2
    loser = 1 - team if aim in ("mendikot", "whitewash") else team
    if aim in ("mendikot", "escape"):
        return not board.tens_won[loser]
    return not board.tricks_won[loser] and len(board.tens_won[1 - loser]) >= 3
