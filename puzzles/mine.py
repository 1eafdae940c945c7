"""Plays deals and keeps the decisions that have a clear answer."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from typing import Any

from mendikot.bots import create_bot
from mendikot.bots.heuristic.manners import clearest_equivalent
from mendikot.coach.learn.positions import Position, position_of
from mendikot.rules import Action, Deal, Rules, View
from mendikot.rules.result import is_settled
from puzzles.costs import CHECKED_MARGIN, MARGIN, CostSearch
from puzzles.themes import theme_of

TABLES: tuple[Mapping[str, Any], ...] = (
    {"preset": "mindi"},
    {"preset": "mendikot"},
    {"preset": "dehla-pakad"},
    {"preset": "mindi", "trump": "ask"},
    {"preset": "mindi"},
    {"preset": "mindi", "trump": "called"},
    {"preset": "mendikot"},
    {"preset": "mindi", "trump": "ask"},
    {"preset": "dehla-kots"},
    {"preset": "mindi", "trump": "open", "must_trump": True},
    {"preset": "mindi", "trump": "shown"},
)
# Easy positions are common, so the long search is spent on only so many of one theme and grade.
_MOST_OF_A_KIND = {1: 6, 2: 8, 3: 20, 4: 30}
_FEWEST_CARDS = 3
_SURE = 0.85


class Miner:
    """The positions found in the first `deals` deals of a seed. Saving and resuming does not change them."""

    def __init__(self, seed: int) -> None:
        self.seed, self.deals, self.decisions = seed, 0, 0
        self.puzzles: list[Position] = []

    def mine_deal(self) -> None:
        """Play one more deal and examine its decisions."""
        rng, rules = Random(f"{self.seed} {self.deals}"), TABLES[self.deals % len(TABLES)]
        for view in decisions(Deal.shuffled(Rules.from_json(rules), rng=rng), self.seed):
            self.decisions += 1
            self._examine(view, rules, rng)
        self.deals += 1

    def save(self, path: Path) -> None:
        finds = {"puzzles": [each.to_line() for each in self.puzzles]}
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".part")
        draft.write_text(json.dumps(vars(self) | finds, indent=0), encoding="utf-8")
        draft.replace(path)

    def resume(self, path: Path) -> None:
        """Raises `ValueError` unless `path` was saved with this seed."""
        saved = json.loads(path.read_text(encoding="utf-8"))
        if saved["seed"] != self.seed:
            raise ValueError(f"it was mined with seed {saved['seed']}")
        self.deals, self.decisions = saved["deals"], saved["decisions"]
        self.puzzles = list(map(Position.from_line, saved["puzzles"]))

    def _examine(self, view: View, rules: Mapping[str, Any], rng: Random) -> None:
        search = CostSearch(view, rng)
        if len(search.chances) < 2 or view.board.is_choosing_trump:
            return
        choices, favourite = simple_choices(view), search.favourite
        # A policy this sure is seldom wrong, so skip the search unless its own choice would be a useful find.
        if search.chances[favourite] > _SURE and not self._wants(answered(view, rules, search, [favourite], choices)):
            return
        if not (best := search.glance(MARGIN)) or len(best) > 1:
            return
        found = answered(view, rules, search, best, choices)
        if not self._wants(found) or not (puzzle := with_costs(found, search, best, MARGIN)):
            return
        # A solver does not know the computers' habits, so the answer must also win on what is certain alone.
        if CostSearch(view, rng, trust=(0.0, 0.0)).check(best, margin=0):
            self.puzzles.append(puzzle)

    def _wants(self, found: Position) -> bool:
        alike = sum((each.theme, each.grade) == (found.theme, found.grade) for each in self.puzzles)
        return alike < _MOST_OF_A_KIND[found.grade]


def decisions(deal: Deal, seed: int) -> Iterator[View]:
    """The policy plays every seat."""
    player = create_bot("hard", seed=seed, think_ms=0)
    while not deal.is_over and not is_settled(deal.board, deal.run):
        view = deal.view(deal.turn)
        if len(view.legal) > 1 and deal.rules.hand_size - len(deal.board.tricks) >= _FEWEST_CARDS:
            yield view
        deal = deal.after(player.choose(view))


def simple_choices(view: View) -> list[Action]:
    """What `easy` and `medium` would do."""
    return [create_bot(level, seed=0).choose(view) for level in ("easy", "medium")]


def with_costs(found: Position, search: CostSearch, best: list[Action], margin: float) -> Position | None:
    """The position with the cost of each wrong action, unless the long search or the check finds one too close."""
    if not (search.confirm(best, margin) and (costs := search.check(best, CHECKED_MARGIN))):
        return None
    wrong = (action for action in search.view.legal if action not in found.answers)
    return found._replace(costs={each: round(costs[search.representative(each)], 2) for each in wrong})


def answered(
    view: View, rules: Mapping[str, Any], search: CostSearch, best: list[Action], choices: list[Action]
) -> Position:
    """The position with `best` as its answers, graded by whether `easy`, `medium` and the policy miss them."""
    answers = [action for action in view.legal if search.representative(action) in best]
    shown = clearest_equivalent(view, best[0])
    easy_misses, medium_misses = (choice not in answers for choice in choices)
    policy_misses = sum(search.chances[each] for each in best) < 0.5
    return position_of(view, rules)._replace(
        theme=theme_of(view, answers),
        grade=4 if medium_misses and policy_misses else 1 + easy_misses + medium_misses,
        answers=tuple(sorted(answers, key=lambda action: action != shown)),
    )
