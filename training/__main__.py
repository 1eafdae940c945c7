"""Train the networks of `hard` and `expert`. Run it again to resume after a stop.

python -m training one-pack
python -m training packs --start runs/one-pack/weights.npz
python -m training one-pack --deals 200000 --folder runs/short
"""

import argparse
import signal
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from pickle import UnpicklingError
from threading import Event
from time import monotonic
from typing import get_args
from zipfile import BadZipFile

from mendikot.bots.search_weights import Weights, weights_for

_POINTS_ON_CURVE = 20
_SECONDS_BETWEEN_SAVES = 60


def main(flags: Sequence[str] | None = None) -> None:
    """Train, showing progress, until the plan is done or Ctrl-C."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("weights", choices=get_args(Weights), help="the tables to learn at")
    parser.add_argument(
        "--start", type=Path, metavar="FILE", help="train these weights further, in place of random ones"
    )
    parser.add_argument("--deals", type=int, help="deals of self-play, in place of the plan's")
    parser.add_argument("--seed", type=int, default=1, help="decides every weight (%(default)s)")
    parser.add_argument("--threads", type=int, default=2, choices=(1, 2), help="the weights are the same with any")
    parser.add_argument("--folder", type=Path, help="for the results (runs/one-pack or runs/packs)")
    args = parser.parse_args(flags)
    if (args.deals is not None and args.deals < 1) or args.seed < 0:
        parser.error("--deals must be at least 1, and --seed at least 0")
    _train(args.weights, args.deals, args.seed, args.start, args.threads, args.folder or Path("runs", args.weights))


def _train(name: str, deals: int | None, seed: int, start: Path | None, thread_count: int, folder: Path) -> None:
    from rich.progress import MofNCompleteColumn, Progress

    from mendikot.bots.search.nn.weights import read_weights, shipped
    from training.learning_curve import TABLES, plot, win_rate
    from training.run import DEALS_PER_STEP, PLANS, Run

    plan = PLANS[name]
    run, stop = Run(replace(plan, deals=deals or plan.deals, seed=seed)), Event()
    tables = {table: rules for table, rules in TABLES.items() if weights_for(rules) == name}
    try:
        if start:
            run.start_from(read_weights(start))
    except (OSError, ValueError, TypeError, EOFError, BadZipFile) as error:
        sys.exit(f"Cannot start from {start}: {error}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "state.pt").exists():
            run.resume(folder)
        else:
            print("Compiling, and watching medium and easy play. It takes a minute or two.", flush=True)
            for level, share in run.imitate_levels().items():
                print(f"The stand-in for {level} makes {share:.0%} of the choices that it was shown.")
        run.save(folder)
    except (OSError, ValueError, KeyError, RuntimeError, UnpicklingError) as error:
        sys.exit(f"Cannot train in {folder}: {error}. Choose another --folder.")

    def save() -> None:
        run.save(folder)
        if run.curve:
            plot(run.curve, folder / "curve.png")

    # A step is short, and one cut in half could not be resumed exactly.
    handlers = {each: signal.signal(each, lambda *_: stop.set()) for each in (signal.SIGINT, signal.SIGTERM)}
    steps, saved = run.plan.steps, monotonic()
    marks = {-(-run.plan.self_play_steps * point**2 // _POINTS_ON_CURVE**2) for point in range(1, _POINTS_ON_CURVE + 1)}
    print(f"Starting at deal {run.steps * DEALS_PER_STEP:,}.", flush=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with ThreadPoolExecutor(thread_count) as threads, Progress(*columns) as progress:
        bar = progress.add_task("Self-play", total=steps * DEALS_PER_STEP, completed=run.steps * DEALS_PER_STEP)
        while run.steps < steps and not stop.is_set():
            run.step(threads)
            progress.advance(bar, DEALS_PER_STEP)
            if run.steps in marks:
                trials = min(20_000, run.plan.deals // 20 + 2)
                policies = run.networks.policy, shipped(plan.weights).policy
                won = {table: win_rate(*policies, rules, trials) for table, rules in tables.items()}
                run.curve.append({"deals": run.steps * DEALS_PER_STEP, "entropy": run.figure, "won": won})
                shares = ", ".join(f"{table} {share:.1%}" for table, share in won.items())
                print(f"{run.steps * DEALS_PER_STEP:>11,} deals. Against the shipped policy: {shares}", flush=True)
            if monotonic() > saved + _SECONDS_BETWEEN_SAVES:
                save()
                saved = monotonic()
    save()
    for each, handler in handlers.items():
        signal.signal(each, handler)
    if run.steps < steps:
        sys.exit(f"Stopped at deal {run.steps * DEALS_PER_STEP:,}. The same command goes on from there.")
    if run.figure:
        print(f"The guesser beats even odds by {run.figure:.3f} nats a card.")
    print(f"Done. The weights are in {folder / 'weights.npz'}, and the curve in {folder / 'curve.png'}.")


if __name__ == "__main__":
    main()
