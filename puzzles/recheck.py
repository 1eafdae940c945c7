"""Search every shipped position once more, on worlds that took no part in choosing it: `python -m puzzles.recheck`."""

from random import Random
from statistics import mean

from mendikot.coach.learn import syllabus
from mendikot.coach.learn.positions import Position
from mendikot.rules import Action
from puzzles.costs import CostSearch


def fresh_margin(position: Position, seed: str = "recheck") -> float | None:
    """How far ahead the answers are, or None unless that is beyond doubt."""
    search = CostSearch(position.view(), Random(f"{seed} {position.hand} {position.history}"))
    answers = dict.fromkeys(search.representative(Action(each)) for each in position.answers)
    costs = search.check(answers, margin=0)
    return min(cost for action, cost in costs.items() if action not in answers) if costs else None


def main() -> None:
    in_lessons = [position for positions in syllabus.lessons().values() for position in positions]
    for name, positions in (("Lessons", in_lessons), ("Puzzles", syllabus.puzzles())):
        # Not the usual seed, by which `--replace` chose what to keep.
        margins = {each.id: margin for each in positions if (margin := fresh_margin(each, "again")) is not None}
        stored = mean(min(each.costs.values()) for each in positions if each.id in margins)
        doubtful = [each.id for each in positions if each.id not in margins]
        print(f"{name}: {len(margins)} of {len(positions)} confirmed.", *doubtful)
        fresh = margins.values()
        print(f"  Mean margin {mean(fresh):.3f} points, against {stored:.3f} stored. The least is {min(fresh):.3f}.")


if __name__ == "__main__":
    main()
