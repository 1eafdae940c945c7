"""The learning curve: the policy alone against the one in the package, in duplicate."""

from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter

from mendikot.bots.search.encoding import DRAW
from mendikot.bots.search.jit import entry
from mendikot.bots.search.kernel.clues import act_clearly
from mendikot.bots.search.kernel.from_view import set_rules
from mendikot.bots.search.kernel.moves import shuffle
from mendikot.bots.search.kernel.outcomes import outcome_for
from mendikot.bots.search.kernel.position import Positions, new_positions
from mendikot.bots.search.kernel.rng import Rng, new_rng
from mendikot.bots.search.nn.network import Batch, Numbers, forward, new_batch
from mendikot.bots.search.nn.policy import best_action, encode_decision
from mendikot.bots.search.payoffs import DEFAULT_PAYOFFS, stake_class
from mendikot.bots.search.rollout import play_forced_moves
from mendikot.rules import Rules

TABLES = {
    "hidden": Rules(),
    "ask": Rules(trump="ask"),
    "cut": Rules(trump="cut"),
    "open": Rules(trump="open"),
    "dehla-pakad": Rules.preset("dehla-pakad"),
    "six seats": Rules(players=6),
    "eight seats": Rules(players=8),
    "two-packs": Rules.preset("two-packs"),
    "three packs": Rules(players=6, packs=3, cards_each=15),
}


def win_rate(policy: Numbers, rival: Numbers, rules: Rules, deals: int) -> float:
    """The share of `deals` that `policy` wins, on the same cards at every call."""
    memory = new_positions(2)
    set_rules(memory[0], rules, dealer=rules.players - 1)
    memory["stakes"] = stake_class(DEFAULT_PAYOFFS)
    return _duel(policy, rival, memory, new_batch(1), deals // 2, new_rng(1))


def plot(curve: list[dict[str, Any]], path: Path) -> None:
    """A line for each table: the share of deals that the policy alone wins against the shipped one."""
    figure = Figure(figsize=(7.5, 4), layout="constrained")
    axes = figure.subplots()
    deals = [point["deals"] for point in curve]
    for table in curve[0]["won"]:
        axes.plot(deals, [point["won"][table] for point in curve], marker=".", label=table)
    axes.axhline(0.5, color="grey", linewidth=0.8)
    axes.set(
        xlabel="Deals of self-play",
        ylabel="Deals won against the shipped policy",
        title="The policy alone, as it learns",
    )
    axes.xaxis.set_major_formatter(EngFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(path, dpi=110)


@entry
def _duel(policy: Numbers, rival: Numbers, memory: Positions, batch: Batch, pairs: int, rng: Rng) -> float:
    won = 0.0
    for _ in range(pairs):
        shuffle(memory[0], rng)
        for team in range(2):
            memory[1] = memory[0]
            p = memory[1]
            while play_forced_moves(p):
                encode_decision(p, batch, 0)
                forward(policy if p.turn & 1 == team else rival, batch, 0, 1)
                act_clearly(p, best_action(batch, 0))
            won += (outcome_for(p, team) > DRAW) + (outcome_for(p, team) >= DRAW)
    return won / (4 * pairs)
