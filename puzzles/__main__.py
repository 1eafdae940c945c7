"""Mine self-play for the puzzles, the lessons and their examples. Run it again to resume, or with more deals.

python -m puzzles
python -m puzzles --into src/mendikot/coach/learn
"""

import argparse
import os
import signal
import sys
from pathlib import Path
from threading import Event

SHIPPED_DEALS = 3116
_DEALS_BETWEEN_SAVES = 20


def main() -> None:
    """Mine, showing progress, until the deals are played or Ctrl-C; then choose from the finds."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=SHIPPED_DEALS, help="deals of self-play (%(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="decides every deal and search (%(default)s)")
    parser.add_argument("--folder", type=Path, default=Path("runs/puzzles"), help="for the finds (%(default)s)")
    parser.add_argument("--into", type=Path, help="for the lessons, puzzles and examples (the same folder)")
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be at least 1")
    # The matrices are too small to share out, and numpy reads these as it is imported.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
    _mine(args.deals, args.seed, args.folder, args.into or args.folder)


def _mine(deals: int, seed: int, folder: Path, into: Path) -> None:
    from rich.progress import track

    from mendikot.coach.learn import syllabus
    from puzzles.examples import write_examples
    from puzzles.lessons import find_lessons, write_lessons
    from puzzles.mine import Miner
    from puzzles.selection import choose_puzzles, with_themes

    miner, path, stop = Miner(seed), folder / "mine.json", Event()
    try:
        if path.exists():
            miner.resume(path)
        miner.save(path)
        into.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError, KeyError, TypeError) as error:
        sys.exit(f"Cannot mine in {folder}: {error}. Choose another --folder.")
    # Stop only between deals, or resuming would mine part of one twice.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: stop.set())
    for _ in track(range(miner.deals, deals), "Mining"):
        miner.mine_deal()
        if stop.is_set() or miner.deals % _DEALS_BETWEEN_SAVES == 0 or miner.deals == deals:
            miner.save(path)
        if stop.is_set():
            sys.exit(f"Stopped at deal {miner.deals:,}. The same command goes on from there.")
    print(f"{miner.deals:,} deals, {miner.decisions:,} decisions, {len(miner.puzzles):,} finds.")
    puzzles = choose_puzzles(with_themes(miner.puzzles))
    syllabus.write(into / syllabus.PUZZLES_FILE, (each.to_line() for each in puzzles))
    print(f"Wrote puzzles by grade {[sum(each.grade == grade for each in puzzles) for grade in syllabus.GRADES]}.")
    try:
        lessons = find_lessons(seed)
    except LookupError as error:
        sys.exit(f"Cannot fill the lessons: {error}. Try another --seed.")
    write_lessons(lessons, into)
    write_examples(lessons + puzzles, into)


if __name__ == "__main__":
    main()
