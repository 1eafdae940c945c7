"""The reason of last resort: how often each of two choices ends well, over the ways that the unseen cards may lie."""

from typing import NamedTuple

from ..bots.search.endings import DRAW, ENDINGS, LOSS, MENDIKOT, MENDIKOT_AGAINST, WHITEWASH, WHITEWASHED, WIN
from ..rules import Action
from .pricing import Study
from .tactics.spot import named, point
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
# In percent: a gain smaller than the first is not quoted, and two chances within the second are called the same.
_CLEAR, _LEVEL = 2, 3


class _Gain(NamedTuple):
    points: float
    percent: int
    against: int


def measured(study: Study, action: Action, other: Action, rounds: int, *, may_be_close: bool = False) -> Reason:
    """The aim in which `action`, which a search has preferred, gains most points on `other`."""
    gains = {}
    for aim, (least, short) in _AIMS.items():
        stake = study.points[least] - study.points[short]
        if aim == "win" or (stake and _is_open(study, aim)):
            worth = WINNING if aim == "win" else [ending >= least for ending in range(ENDINGS)]
            percent, against = (round(100 * mean) for mean in study.means((action, other), worth, rounds))
            # Under kots a plain win scores nothing, but it is still better than a loss.
            gains[aim] = _Gain((percent - against) * (stake or 0.01), percent, against)
    card, rival = named(action), named(other)
    if clear := [aim for aim, gain in gains.items() if gain.percent - gain.against >= _CLEAR]:
        aim = max(clear, key=gains.__getitem__)
        _, percent, against = gains[aim]
        return point("measured", card=card, other=rival, aim=aim, percent=percent, against=against).reason
    _, percent, against = gains["win"]
    if may_be_close and against - percent <= _LEVEL:
        return point("close", card=card, other=rival, percent=(percent + against) // 2).reason
    return point("searched", card=card).reason


def _is_open(study: Study, aim: str) -> bool:
    """Whether the play so far leaves `aim` in doubt. A whitewash is rare enough to wait until the tens are all gone."""
    board, team = study.view.board, study.view.seat % 2
    loser = 1 - team if aim in ("mendikot", "whitewash") else team
    if aim in ("mendikot", "escape"):
        return not board.tens_won[loser]
    return not board.tricks_won[loser] and len(board.tens_won[1 - loser]) >= 3
