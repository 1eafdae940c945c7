"""Chooses the puzzles from the positions that were mined."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from random import Random

from mendikot.coach.learn.positions import Position
from mendikot.coach.learn.syllabus import GRADES
from mendikot.coach.reasons import tactic_for
from mendikot.rules import Action
from puzzles.themes import PLAIN, theme_of

PER_GRADE = 65
_MOST_FROM_A_DEAL = 2
_FIRST_ENTRIES = 5
# Weak reasons, which cannot explain why one answer is clearly best.
_WEAK = ("hunt-ten", "shorten", "dead-suit", "throw-loser", "lead-over-ten", "trump-length", "force-high", "play-low")


def with_themes(finds: Iterable[Position]) -> list[Position]:
    """Works the themes out again, so that fixing a theme needs no new mining."""
    return [each._replace(theme=theme_of(each.view(), list(map(Action, each.answers)))) for each in finds]


def choose_puzzles(finds: list[Position]) -> list[Position]:
    """Up to `PER_GRADE` of each grade: those that can be explained, of as many themes and tables as there are."""
    chosen: list[Position] = []
    # The hardest are the scarcest, so they choose first.
    for grade in reversed(GRADES):
        own = list(islice(_best_finds(finds, grade, chosen), PER_GRADE))
        Random(grade).shuffle(own)
        chosen = sorted(own, key=_is_decided) + chosen
    return chosen


def replace_puzzles(puzzles: list[Position], withdrawn: Collection[str], finds: list[Position]) -> list[Position]:
    """Each withdrawn puzzle gives its place and its id to a find of its grade. Raises `LookupError` if they run out."""
    chosen = {each.id: each for each in puzzles if each.id not in withdrawn}
    taken = {each._replace(replaces="").id for each in puzzles}
    finds = [each for each in finds if each.id not in taken]
    for grade in reversed(GRADES):
        best = _best_finds(finds, grade, list(chosen.values()))
        for name in (each.id for each in puzzles if each.grade == grade and each.id in withdrawn):
            if not (find := next(best, None)):
                raise LookupError(f"there are too few finds of grade {grade}")
            chosen[name] = find._replace(replaces=name)
    return [chosen[each.id] for each in puzzles]


def _best_finds(finds: list[Position], grade: int, chosen: list[Position]) -> Iterator[Position]:
    """The finds of a grade, each the one that adds most to those before it and those already `chosen`."""
    left = {each.id: each for each in finds if each.grade == grade}
    vagueness = {name: _vagueness(each) for name, each in left.items()}
    deals, own = Counter(map(deal_key, chosen)), [each for each in chosen if each.grade == grade]
    while left:
        themes, tables = Counter(each.theme for each in own), Counter(str(each.rules) for each in own)
        crowding = {name: themes[each.theme] + tables[str(each.rules)] / 4 for name, each in left.items()}
        position = left.pop(min(left, key=lambda name: vagueness[name] + crowding[name]))
        if deals[deal_key(position)] < _MOST_FROM_A_DEAL:
            deals[deal_key(position)] += 1
            own.append(position)
            yield position


def _is_decided(position: Position) -> bool:
    """With three tens gone to one team, only a mendikot is left to play for, so such puzzles come last."""
    return max(map(len, position.view().board.tens_won)) >= 3


def deal_key(position: Position) -> str:
    """Positions that began with the same cards are taken to be from one deal."""
    return ",".join(position.history.split(",")[1:_FIRST_ENTRIES]) or position.hand


def _vagueness(position: Position) -> float:
    """A penalty for a puzzle whose wrong answers have no clear reason, counted in puzzles of the same theme."""
    view, answer = position.view(), Action(position.answers[0])
    reason = tactic_for(view, answer)
    if reason is None:
        return 40 if position.theme in PLAIN else 20
    unanswered = [tactic_for(view, answer, Action(wrong)) is None for wrong in position.costs]
    return 12 * sum(unanswered) / len(unanswered) + 12 * (reason["code"] in _WEAK)
