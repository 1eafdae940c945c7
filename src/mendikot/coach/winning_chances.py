"""The graph of a finished deal: who was winning at each moment, judged with all hands open."""

from itertools import pairwise

from mendikot.bots.search.api import DRAW, OUTCOMES, TRICKS_AHEAD, Decision
from mendikot.coach.review import moments
from mendikot.rules import Action, Deal
from mendikot.rules.result import result_bounds

# For each ending, whether the deal is won. A draw counts half.
_WINNING = tuple((ending > DRAW) + (ending == DRAW) / 2 for ending in range(OUTCOMES))
# The critic is asked at once, and again after the policy has played to the end of each of three tricks.
_TRICKS_AHEAD = (0, *TRICKS_AHEAD)
_WAYS_TO_DEAL_THE_REST = 32
# Calibration: the odds are raised to this power. Strong players' deals ask for more, and weaker ones' for less.
_SHARPNESS = 1.15
_DOUBT = 0.005


def winning_chances(deal: Deal) -> list[float]:
    """Team 0's chance of winning before any action and after each. A draw counts half; 0 and 1 are certain."""
    deals = moments(deal)
    chances = [_chance(deals[0], None)]
    for (before, now), action in zip(pairwise(deals), deal.actions, strict=True):
        if (certain := _certain(now)) is not None:
            chances.append(certain)
        else:
            # Cards that have just been dealt are part of the position after the action, and not of the one before.
            chances.append(_chance(before, action) if now.board.dealt == before.board.dealt else _chance(now, None))
    return chances


def _certain(deal: Deal) -> float | None:
    """Team 0's share, if the tens and tricks gathered leave no doubt of it."""
    best, worst = result_bounds(deal.board, deal.run)
    if worst.winner != best.winner:
        return None
    return 0.5 if best.winner is None else 1.0 - best.winner


def _chance(deal: Deal, action: Action | None) -> float:
    """Team 0's chance after `action`, or with None after the policy's own choice."""
    decision = Decision(deal.view(deal.turn))
    trials = decision.trials([action or decision.favourite], _WINNING, _TRICKS_AHEAD, seed=0, deal=deal)
    trials.add(1 if deal.board.dealt == deal.rules.hand_size else _WAYS_TO_DEAL_THE_REST)
    mean = min(max(trials.means[0], 0.0), 1.0)
    ours, theirs = mean**_SHARPNESS, (1 - mean) ** _SHARPNESS
    chance: float = min(max(ours / (ours + theirs), _DOUBT), 1 - _DOUBT)
    return round(1 - chance if deal.turn % 2 else chance, 3)
