"""Fit the weights of `medium`'s reasons from nothing, and write them into its source.

    python -m training.medium
    python -m training.medium --columns 0 1

The policy plays some deals, and the search prices each of `medium`'s options in them. The weights are those with which
it would give up the fewest points.
"""

import argparse
import re
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random

import numpy as np
import torch
from rich.progress import track

from mendikot.bots.heuristic import medium, weights
from mendikot.bots.search.api import TRICKS_AHEAD, Decision
from mendikot.bots.search.nn.network import Numbers
from mendikot.bots.search.payoffs import DEFAULT_PAYOFFS
from mendikot.rules import Deal, Rules
from mendikot.rules.result import is_settled
from training.rule_mix import random_tables

_PLACES = {reason: place for place, reason in enumerate(weights.WEIGHTS)}
_COLUMNS = range(6)
_WORLDS = 12
# The cost in points of a weight's square. It holds back the weights of rare reasons, which the deals say little about.
_DAMPING = 0.02

Priced = tuple[Numbers, list[float]]
"""For each option of one decision: how far each reason applies, and its value in points."""


def _tables(column: int, seed: int) -> Iterator[Rules]:
    """Rules that use a column of weights, without end."""
    mix = random_tables(4000, seed, "packs" if column > 3 else "one-pack")
    return cycle(rules for rules in mix if weights.column_for(rules) == column)


def _decisions(column: int, seed: int) -> Iterator[Priced]:
    rng = Random(f"medium {column} {seed}")
    for rules in _tables(column, seed):
        deal = Deal.shuffled(rules, rng=rng)
        while not deal.is_over and not is_settled(deal.board, deal.run):
            if not deal.legal[1:]:
                deal = deal.after(deal.legal[0])
                continue
            decision = Decision(deal.view(deal.turn))
            options = medium.reasons_by_action(decision.view)
            tried = list(dict.fromkeys(map(decision.representative, options)))
            if tried[1:]:
                trials = decision.trials(tried, DEFAULT_PAYOFFS, TRICKS_AHEAD, rng.getrandbits(64))
                trials.add(_WORLDS)
                degrees = np.zeros((len(options), len(_PLACES)), np.float32)
                for row, reasons in zip(degrees, options.values(), strict=True):
                    for reason, degree in reasons:
                        row[_PLACES[reason]] += degree
                means = trials.means
                yield degrees, [means[tried.index(decision.representative(action))] for action in options]
            deal = deal.after(rng.choices(list(decision.chances), list(decision.chances.values()))[0])


def fit(decisions: Sequence[Priced]) -> list[float]:
    """The weight of each reason."""
    degrees = torch.tensor(np.concatenate([each for each, _ in decisions]))
    values = torch.nn.utils.rnn.pad_sequence([torch.tensor(each) - max(each) for _, each in decisions], True, -np.inf)
    is_real = values.isfinite()
    values, found = values.where(is_real, 0), torch.zeros(len(_PLACES), requires_grad=True)
    optimizer = torch.optim.LBFGS([found], max_iter=300, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        # Choosing at random, the weightier more often, gives the loss a slope.
        scores = torch.full(values.shape, -np.inf).masked_scatter(is_real, degrees @ found)
        total = _DAMPING * found.square().sum() - (scores.softmax(dim=1) * values).sum()
        torch.autograd.backward(total)
        return total

    optimizer.step(loss)
    return [float(each) for each in found.detach()]


def write(path: Path, column: int, found: Sequence[float]) -> None:
    """Put one column of weights into the source, leaving the rest of the file as it is."""

    def line(match: re.Match[str]) -> str:
        numbers = match[2].split(", ")
        numbers[column] = str(round(found[_PLACES[match[1]]], 1) + 0.0)
        return f'"{match[1]}": ({", ".join(numbers)})'

    path.write_text(re.sub(r'"(.+)": \((.+)\)', line, path.read_text("utf-8")), "utf-8")


def main(flags: Sequence[str] | None = None) -> None:
    """Fit each column in turn."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--columns", type=int, nargs="+", choices=_COLUMNS, default=_COLUMNS, help="all, unless given")
    parser.add_argument("--decisions", type=int, default=100_000, help="for each column (%(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="decides the cards (%(default)s)")
    args = parser.parse_args(flags)
    if args.decisions < 1 or args.seed < 0:
        parser.error("--decisions must be at least 1, and --seed at least 0")
    # With more, the order of the sums would depend on the machine.
    torch.set_num_threads(1)
    for column in args.columns:
        decisions = islice(_decisions(column, args.seed), args.decisions)
        found = fit(list(track(decisions, f"Column {column}", total=args.decisions)))
        write(Path(weights.__file__), column, found)


if __name__ == "__main__":
    main()
