"""The mix of house rules and scoring that the networks learn under."""

from functools import cache

import numpy as np

from mendikot.bots.search.encoding import CUT_FIVE, METHODS, NONE, OUTCOMES, card_layers
from mendikot.bots.search.kernel.position import Positions, new_positions
from mendikot.bots.search.nn.network import Numbers
from mendikot.bots.search.payoffs import DEFAULT_PAYOFFS, for_opponents, normalized, stake_class
from mendikot.bots.search_weights import Weights
from mendikot.rules import Rules
from mendikot.rules.packs import Recipe, cards_in_play

_SEATS: dict[Weights, dict[int, float]] = {
    "one-pack": {4: 0.76, 6: 0.13, 8: 0.11},
    "packs": {4: 0.5, 6: 0.36, 8: 0.09, 10: 0.025, 12: 0.025},
}
_METHODS = {"hidden": 0.33, "ask": 0.14, "cut": 0.24, "open": 0.14, "shown": 0.04, "called": 0.04, "cut-five": 0.07}
_PILED, _PILED_OTHERWISE = {"cut": 0.35, "cut-five": 0.7}, 0.06
# A mendikot in plain wins, and a whitewash in mendikots: from match point at one end to kots at the other.
_MENDIKOTS, _WHITEWASHES = (1.1, 1.5, 2.0, 3.3, 7.0), (1.05, 1.05, 1.5, 1.5, 3.0)


def random_rules(how_many: int, seed: int, weights: Weights) -> tuple[Positions, Numbers]:
    """Positions with only their rules set, and for each the payoff of every outcome to team 0."""
    rng = np.random.default_rng(seed)
    tables, payoffs = new_positions(how_many), np.zeros((how_many, OUTCOMES), np.float32)
    seats = _SEATS[weights]
    tables["seats"] = rng.choice(list(seats), how_many, p=list(seats.values()))
    tables["method"] = rng.choice(len(METHODS), how_many, p=[_METHODS[name] for name in METHODS])
    tables["must_trump"] = rng.random(how_many) < 0.08
    piled = np.array([_PILED.get(name, _PILED_OTHERWISE) for name in METHODS])[tables["method"]]
    tables["piled"] = rng.random(how_many) < piled
    is_for_kots = (tables["method"] == CUT_FIVE) & (rng.random(how_many) < 0.5)
    # Seat 0 leads, so team 0 is the one that did not deal.
    tables["level_winner"] = np.where(is_for_kots | (rng.random(how_many) < 0.06), 0, NONE)
    for index in range(how_many):
        recipe = Recipe(int(tables["seats"][index]), 1, 0, "all")
        tables["pack"][index] = _layers(_several_packs(rng, recipe.players) if weights == "packs" else recipe)
        values = _scoring(rng, is_for_kots[index])
        payoffs[index] = values
        tables["stakes"][index] = stake_class(values), stake_class(for_opponents(values))
    tables["twin_wins"] = (weights == "packs") & (rng.random(how_many) < 0.82)
    return tables, payoffs


def random_tables(how_many: int, seed: int, weights: Weights) -> list[Rules]:
    """Much the same mix, for players that need the referee."""
    rng, seats, tables = np.random.default_rng(seed), _SEATS[weights], []
    for _ in range(how_many):
        players, method = (
            int(rng.choice(list(seats), p=list(seats.values()))),
            str(rng.choice(list(_METHODS), p=list(_METHODS.values()))),
        )
        cards = _several_packs(rng, players)._asdict() if weights == "packs" else {"players": players}
        gather = "two-running" if rng.random() < _PILED.get(method, _PILED_OTHERWISE) else "each-trick"
        tables.append(Rules.from_json({**cards, "trump": method, "gather": gather}))
    return tables


def _several_packs(rng: np.random.Generator, players: int) -> Recipe:
    """Mostly the cards that the table offers for so many players."""
    if rng.random() < 0.7:
        return Recipe(players, min(players // 2, 4), 15, "all")
    while True:
        recipe = Recipe(
            players, int(rng.integers(2, 5)), int(rng.integers(6, 27)), "four" if rng.random() < 0.3 else "all"
        )
        if not recipe.fault:
            return recipe


@cache
def _layers(recipe: Recipe) -> list[int]:
    return card_layers(cards_in_play(recipe))


def _scoring(rng: np.random.Generator, is_for_kots: bool) -> list[float]:
    if is_for_kots:
        ours = theirs = (_MENDIKOTS[-1], _WHITEWASHES[0])
    elif rng.random() < 0.7:
        return list(DEFAULT_PAYOFFS)
    else:
        ours, theirs = ((_MENDIKOTS[rng.integers(5)], _WHITEWASHES[rng.integers(5)]) for _ in range(2))
        theirs = ours if rng.random() < 0.3 else theirs
    return normalized([-theirs[0] * theirs[1], -theirs[0], -1, 0, 1, ours[0], ours[0] * ours[1]])
