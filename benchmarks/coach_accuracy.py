"""How far the coach can be trusted: its verdicts, accuracies, winning chances and hints. Exits 1 on a miss."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice, pairwise
from random import Random
from statistics import fmean, median, stdev
from time import process_time
from typing import TypeVar

from benchmarks.manners import FRESH_SEED, TABLES, collect, with_packs
from mendikot.bots import LEVELS, create_bot
from mendikot.bots.levels import prepare_search
from mendikot.coach.hints import hint
from mendikot.coach.review import accuracy
from mendikot.coach.verdicts import WORK, judge
from mendikot.coach.winning_chances import winning_chances
from mendikot.rules import Action, Deal, View

Targets = Iterator[tuple[str, bool]]
Answer = TypeVar("Answer")

_MEASURED = ("measured", "close", "searched")
_NO_CHOICE = ("equal", "settled")


def blunders(deals: int, seed: int, packs: bool) -> Targets:
    """Plant the four faults of `benchmarks.manners` and random actions, and price each with four times the work."""
    rng = Random(seed)
    planted = [(view, Action(min(bad))) for found in collect(deals, seed, packs).values() for view, bad in found]
    planted += [(view, rng.choice(view.legal)) for view in _positions(4 * deals, seed, packs)]
    grave = [each for each in planted if judge(*each, seed + 1, 4 * WORK).loss > 0.3]
    flagged = [each for each in (judge(view, action, seed) for view, action in grave) if each.verdict != "fine"]
    measured = sum(each.reason is not None and each.reason["code"] in _MEASURED for each in flagged)
    print(f"Of {len(planted)} planted actions, {len(grave)} cost over 0.3 points, and {len(flagged)} are flagged.")
    print(f"{measured} of those have a measured reason, and {sum(bool(each.fault) for each in flagged)} a fault.\n")
    yield "90% of planted blunders flagged", len(flagged) >= 0.9 * len(grave)


def levels(deals: int, seed: int, packs: bool) -> Targets:
    """Review one seat of each level, on the same cards and with `hard` in the other seats."""
    _row("Level", "Decisions", "Flagged", "Points lost a decision", "Accuracy", "Above the level before", rule=True)
    scores: list[list[float]] = []
    verdict_times, deal_times = list[float](), list[float]()
    for level in LEVELS:
        losses, flagged, own = list[float](), 0, list[float]()
        for number, deal in enumerate(_fresh(deals, seed, packs)):
            seat = number // len(TABLES) % deal.rules.players
            company = [level if other == seat else "hard" for other in range(deal.rules.players)]
            mine = [(view, action) for view, action in _play(deal, company, seed)[1] if view.seat == seat]
            judged = [_timed(judge, view, action, seed + 1) for view, action in mine]
            verdict_times += [took for _, took in judged]
            deal_times.append(sum(took for _, took in judged))
            losses += [each.loss for each, _ in judged]
            flagged += sum(each.verdict != "fine" for each, _ in judged)
            score = accuracy([each.loss for each, _ in judged], deal.rules)
            own.append(100 if score is None else score)
        gain = _mean([ours - theirs for ours, theirs in zip(own, scores[-1], strict=True)], 1) if scores else ""
        scores.append(own)
        _row(level, len(losses), f"{flagged / len(losses):.1%}", _mean(losses, 3), _mean(own, 1), gain)
        if level == "expert":
            yield "under 2% of expert's decisions flagged", flagged < 0.02 * len(losses)
    print(f"\nA verdict: {_spread(verdict_times)}. One seat's whole deal: {_spread(deal_times)}.\n")
    yield "accuracy in the levels' order", all(fmean(low) < fmean(high) for low, high in pairwise(scores))
    yield "a verdict within 1 s", max(verdict_times) < 1
    yield "a seat's deal within 5 s", max(deal_times) < 5


def chances(deals: int, seed: int, packs: bool) -> Targets:
    """Compare the graph with the results, leaving out the moments when the winner is certain."""
    _row("Players", *(f"{low}–{low + 10}%" for low in range(0, 100, 10)), rule=True)
    times = []
    for level in ("hard", "medium"):
        tenths: list[list[float]] = [[] for _ in range(10)]
        for deal in _fresh(8 * deals, seed, packs):
            over, _ = _play(deal, [level] * deal.rules.players, seed)
            graph, took = _timed(winning_chances, over)
            times.append(took)
            # Each moment counts once from each team's side.
            for chance in (chance for chance in graph if 0 < chance < 1):
                for said, came in ((chance, graph[-1]), (1 - chance, 1 - graph[-1])):
                    tenths[int(10 * said)].append(100 * (came - said))
        _row(level, *(f"{fmean(tenth):+.1f}" for tenth in tenths))
        if level == "hard":
            yield "chances within 5 points among hard", all(abs(fmean(tenth)) < 5 for tenth in tenths)
    print(f"\nThe share won, less the chance given, in {8 * deals} deals a row. A graph: {_spread(times)}.\n")


def hints(deals: int, seed: int, packs: bool) -> Targets:
    """Ask for hints, and review each under another seed."""
    views = _positions(6 * deals, seed, packs)
    given = [_timed(hint, view, seed) for view in views]
    flagged = sum(
        judge(view, each.action, seed + 1).verdict != "fine" for view, (each, _) in zip(views, given, strict=True)
    )
    codes, times = Counter(each.reason["code"] for each, _ in given), [took for _, took in given]
    measured, idle = (sum(codes[code] for code in group) / len(views) for group in (_MEASURED, _NO_CHOICE))
    print(f"Of {len(views)} hints, a review flags {flagged}. A hint: {_spread(times)}.")
    print(f"{measured:.1%} have a measured reason, and {idle:.1%} say that the choice makes no difference.\n")
    yield "a hint under 300 ms", max(times) < 0.3
    yield "under 0.5% of hints flagged", flagged < 0.005 * len(views)


def _fresh(count: int, seed: int, packs: bool) -> list[Deal]:
    rng = Random(seed)
    tables = islice(cycle(TABLES), count)
    return [Deal.shuffled(with_packs(rules, rng) if packs else rules, rng=rng) for rules in tables]


def _play(deal: Deal, company: Sequence[str], seed: int) -> tuple[Deal, list[tuple[View, Action]]]:
    """The finished deal, and its real decisions."""
    bots, decisions = [create_bot(level, seed=seed) for level in company], []
    while not deal.is_over:
        view = deal.view(deal.turn)
        action = bots[deal.turn].choose(view)
        if len(view.legal) > 1:
            decisions.append((view, action))
        deal = deal.after(action)
    return deal, decisions


def _positions(count: int, seed: int, packs: bool) -> list[View]:
    """Real decisions among `medium`, four from a deal."""
    rng = Random(seed)
    played = (_play(deal, ["medium"] * deal.rules.players, seed)[1] for deal in _fresh(count // 4, seed, packs))
    return [view for decisions in played for view, _ in rng.sample(decisions, 4)]


def _timed(work: Callable[..., Answer], *arguments: object) -> tuple[Answer, float]:
    start = process_time()
    return work(*arguments), process_time() - start


def _mean(values: Sequence[float], digits: int) -> str:
    """With its 95% margin."""
    return f"{fmean(values):.{digits}f} ±{1.96 * stdev(values) / len(values) ** 0.5:.{digits}f}"


def _spread(seconds: Sequence[float]) -> str:
    return f"median {1000 * median(seconds):.0f} ms, longest {1000 * max(seconds):.0f} ms"


def _row(*cells: object, rule: bool = False) -> None:
    print(f"| {' | '.join(map(str, cells))} |" + ("\n" + "|---" * len(cells) + "|") * rule, flush=True)


PARTS = {"blunders": blunders, "levels": levels, "chances": chances, "hints": hints}


def main() -> None:
    """Print each part's figures, then the targets that were missed."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=80, help="for each level; the other parts grow in proportion")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    parser.add_argument("--packs", action="store_true", help="two packs at four seats, and three at six")
    parser.add_argument("--seed", type=int, default=FRESH_SEED, help="decides the positions and the searches")
    args = parser.parse_args()
    if args.deals < 4:
        parser.error("--deals must be at least 4")
    prepare_search()
    parts = (PARTS[part](args.deals, args.seed, args.packs) for part in args.only)
    missed = [target for part in parts for target, is_met in part if not is_met]
    if missed:
        sys.exit(f"Missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
