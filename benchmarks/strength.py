"""How well the computer players play, by duplicate matches in the arena. Exits 1 if a target is missed.

    python -m benchmarks.strength --list
    python -m benchmarks.strength --only ladder
    python -m benchmarks.strength --only expert dehla --deals 400

The groups are release, rollout, partner, ladder, time, tips and packs. Try a change of play with some other
`--seed`, so that the default stays fresh.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mendikot.arena import Contest, Level, Outcome, Program, Side
from mendikot.arena.report import fault_lines, net, play_with_progress, share
from mendikot.rules import Rules

FRESH_SEED = 70_101

RANDOM, TIPS, ROLLOUT = (
    Program(style, (sys.executable, str(Path(__file__).with_name("yardstick.py")), style))
    for style in ("random", "tips", "rollout")
)
PACKS_TIPS, PACKS_ROLLOUT = (
    Program(style, (sys.executable, str(Path(__file__).with_name("yardstick_packs.py")), style))
    for style in ("tips", "rollout")
)
RELEASE = Program(
    "first release",
    (sys.executable, str(Path(__file__).with_name("first_release.py")), "expert", "--think-ms", "20", "--seed", "1"),
)
EASY, MEDIUM, HARD, EXPERT = Level("easy"), Level("medium"), Level("hard"), Level("expert", think_ms=20)

TABLES = {
    **{preset: Rules.preset(preset) for preset in ("mindi", "mendikot", "dehla-pakad", "dehla-kots")},
    "mindi, ask": Rules(trump="ask"),
    "mindi, open": Rules(trump="open"),
    "mindi, six seats": Rules(players=6),
    "mindi, eight seats": Rules(players=8),
    "two-packs": Rules.preset("two-packs"),
    "three packs, six seats, ask": Rules(players=6, packs=3, cards_each=15, trump="ask"),
}
SEVERAL_PACKS = [name for name, rules in TABLES.items() if rules.packs > 1]


class Trial(NamedTuple):
    """A match to play, and what the first side must show in it."""

    group: str
    first: Side
    second: Side
    table: str = "mindi"
    deals: int = 2000
    target: float | None = None
    """The least share of deals to win."""
    is_clear_win: bool = False
    """Whether it must also beat an even share by more than the margin."""
    is_no_loss: bool = False
    """Whether it must come within the margin of an even share."""
    most_ms: float | None = None
    """The most time for an average decision."""

    @property
    def names(self) -> tuple[str, str, str]:
        """The first three cells of its row."""
        return self.first.name, self.second.name, self.table


TRIALS = (
    *(
        Trial("release", Side(EXPERT, partner), Side(RELEASE, partner), table, 6000, target, most_ms=20)
        for partner, target in ((None, 0.52), (MEDIUM, 0.51))
        for table in ("mindi", "mendikot")
    ),
    *(
        Trial("release", Side(EXPERT), Side(RELEASE), table, 1000, is_no_loss=True, most_ms=20)
        for table in TABLES
        if table not in ("mindi", "mendikot", *SEVERAL_PACKS)
    ),
    Trial("rollout", Side(EXPERT), Side(ROLLOUT), deals=4000, target=0.6, most_ms=20),
    *(
        Trial("rollout", Side(EXPERT), Side(ROLLOUT), table, target=0.56, most_ms=20)
        for table in ("mindi, ask", "mendikot", "mindi, open")
    ),
    *(
        Trial("rollout", Side(EXPERT), Side(ROLLOUT), table, target=0.53, most_ms=20)
        for table in ("dehla-pakad", "mindi, six seats", "mindi, eight seats")
    ),
    Trial("rollout", Side(HARD), Side(ROLLOUT), target=0.5),
    Trial("partner", Side(EXPERT, TIPS), Side(ROLLOUT, TIPS), deals=4000, is_clear_win=True, most_ms=20),
    Trial("ladder", Side(EXPERT), Side(HARD), deals=4000, is_clear_win=True),
    Trial("ladder", Side(HARD), Side(MEDIUM), deals=4000, is_clear_win=True),
    Trial("ladder", Side(MEDIUM), Side(EASY), deals=4000, target=0.65, is_clear_win=True),
    Trial("ladder", Side(EASY), Side(RANDOM), deals=4000, target=0.6, is_clear_win=True),
    Trial("time", Side(Level("expert")), Side(HARD), deals=20, most_ms=500),
    *(
        Trial("tips", Side(MEDIUM), Side(TIPS), table, 4000, 0.5)
        for table in TABLES
        if table not in ("mindi, open", *SEVERAL_PACKS)
    ),
    Trial("tips", Side(MEDIUM, TIPS), Side(TIPS), deals=4000, target=0.5),
    *(Trial("packs", Side(MEDIUM), Side(PACKS_TIPS), table, target=0.55) for table in SEVERAL_PACKS),
    Trial("packs", Side(MEDIUM), Side(EASY), "two-packs", is_clear_win=True),
    *(Trial("packs", Side(EXPERT), Side(PACKS_ROLLOUT), table, target=0.56, most_ms=20) for table in SEVERAL_PACKS),
    Trial("packs", Side(HARD), Side(MEDIUM), "two-packs", is_clear_win=True),
    Trial("packs", Side(EXPERT), Side(HARD), "two-packs", is_clear_win=True),
)
HEADING = """\
| Player | Opponents | Rules | Deals | Deals won | Net points a deal | ms a move | 99% within | Opponents' ms | Target |
|---|---|---|---|---|---|---|---|---|---|"""


def targets(trial: Trial, outcome: Outcome) -> dict[str, bool]:
    """Each target in words, and whether it was met."""
    won, met = outcome.tally.won, {}
    if trial.target is not None:
        met[f"{trial.target:.0%}"] = won.mean >= trial.target
    if trial.is_clear_win:
        met["a clear win"] = won.mean - won.margin > 0.5
    if trial.is_no_loss:
        met["no weaker"] = won.mean + won.margin >= 0.5
    if trial.most_ms is not None:
        met[f"{trial.most_ms:g} ms"] = outcome.tally.times["player"].mean_ms <= trial.most_ms
    return met


def row(trial: Trial, outcome: Outcome) -> str:
    """One line of the Markdown table."""
    tally = outcome.tally
    ours, theirs = tally.times["player"], tally.times["opponent"]
    cells = (
        *trial.names,
        f"{tally.deals:,}",
        share(tally.won),
        net(tally.points),
        *(f"{ms:.2f}" for ms in (ours.mean_ms, ours.p99_ms, theirs.mean_ms)),
        ", ".join(words if is_met else f"{words} MISSED" for words, is_met in targets(trial, outcome).items()),
    )
    return f"| {' | '.join(cells)} |"


def play_trials(trials: Sequence[Trial], *, seed: int = FRESH_SEED, jobs: int | None = None) -> int:
    """Print a table, each row as its match ends, and count the trials that missed a target.

    A fault or Ctrl-C ends the program, after a row for the deals so far.
    """
    print(HEADING, flush=True)
    missed = 0
    for trial in trials:
        contest = Contest(trial.first, trial.second, TABLES[trial.table], trial.deals, seed)
        outcome = play_with_progress(contest, jobs=jobs)
        if outcome.tally.deals:
            print(row(trial, outcome), flush=True)
        if outcome.fault or outcome.is_interrupted:
            sys.exit("\n".join(fault_lines(outcome.fault)) if outcome.fault else 130)
        missed += not all(targets(trial, outcome).values())
    return missed


def main() -> None:
    """Play the trials that the flags select."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, help="deals a match, counting both plays of each, in place of its own")
    parser.add_argument("--seed", type=int, default=FRESH_SEED, help="decides the cards")
    parser.add_argument("--jobs", type=int, help="deals played at once; one a core by default")
    parser.add_argument("--only", nargs="+", default=[], metavar="WORD", help="the matches that have all these words")
    parser.add_argument("--list", action="store_true", help="name the matches, and play none")
    args = parser.parse_args()
    if args.deals is not None and (args.deals < 4 or args.deals % 2):
        parser.error("a margin needs an even number of deals, from 4")
    if args.jobs is not None and args.jobs < 1:
        parser.error("--jobs must be at least 1")
    labels = {trial: "{}: {} against {}, {}".format(trial.group, *trial.names) for trial in TRIALS}
    trials = [trial for trial in TRIALS if all(word in labels[trial] for word in args.only)]
    if not trials:
        parser.error(f"no match has all of {args.only}: see --list")
    if args.list:
        print("\n".join(labels[trial] for trial in trials))
        return
    trials = [trial._replace(deals=args.deals or trial.deals) for trial in trials]
    if missed := play_trials(trials, seed=args.seed, jobs=args.jobs):
        sys.exit(f"{missed} of {len(trials)} matches missed a target.")


if __name__ == "__main__":
    main()
