"""Whether the public cards alone show that nothing can change a deal's result."""

from .board import Board
from .result import Pair, Result, judge


def sweeps(board: Board, run: Pair) -> tuple[Result, Result]:
    """The result if team 0 gathers all that is left, and if team 1 does.

    Results only improve with more tens and tricks, so these two bound all the rest.
    """
    rules, (ours, theirs), (won, lost) = board.rules, map(len, board.tens_won), board.tricks_won
    return (
        judge(rules, board.dealer, run, (4 - theirs, theirs), (rules.hand_size - lost, lost)),
        judge(rules, board.dealer, run, (ours, 4 - ours), (won, rules.hand_size - won)),
    )


def is_settled(board: Board, run: Pair) -> bool:
    """Whether every way of sharing the ungathered tens and tricks gives one winner and kind.

    It never reads a hand, so an offer to skip ahead tells nobody anything.
    """
    if sum(board.tricks_won) == board.rules.hand_size:
        return False
    best, worst = sweeps(board, run)
    return (best.winner, best.kind) == (worst.winner, worst.kind)
