"""Mine self-play for the puzzles, the lessons and their examples. Run it again to resume, or with more deals.

python -m puzzles
python -m puzzles --into src/mendikot/coach/learn
python -m puzzles --into src/mendikot/coach/learn --replace
"""

import argparse
import os
import signal
import sys
from itertools import chain
from pathlib import Path
from threading import Event

from mendikot.coach.learn import syllabus
from mendikot.coach.learn.positions import Position

SHIPPED_DEALS = 3116
_DEALS_BETWEEN_SAVES = 20


def main() -> None:
    """Mine, showing progress, until the deals are played or Ctrl-C; then choose from the finds."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=SHIPPED_DEALS, help="deals of self-play (%(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="decides every deal and search (%(default)s)")
    parser.add_argument("--folder", type=Path, default=Path("runs/puzzles"), help="for the finds (%(default)s)")
    parser.add_argument("--into", type=Path, help="for the lessons, puzzles and examples (the same folder)")
    parser.add_argument("--replace", action="store_true", help="change only the puzzles that a recheck doubts")
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be at least 1")
    # The matrices are too small to share out, and numpy reads these as it is imported.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
    into = args.into or args.folder
    finds = _mine(args.deals, args.seed, args.folder, into)
    if args.replace:
        _replace_doubtful(finds, into)
    else:
        _choose_all(finds, args.seed, into)


def _mine(deals: int, seed: int, folder: Path, into: Path) -> list[Position]:
    from rich.progress import track

    from puzzles.mine import Miner
    from puzzles.selection import with_themes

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
    return with_themes(miner.puzzles)


def _replace_doubtful(finds: list[Position], into: Path) -> None:
    from puzzles.examples import write_examples
    from puzzles.recheck import fresh_margin
    from puzzles.selection import replace_puzzles

    doubtful = [each.id for each in syllabus.puzzles() if not fresh_margin(each)]
    try:
        puzzles = replace_puzzles(syllabus.puzzles(), doubtful, list(filter(fresh_margin, finds)))
    except LookupError as error:
        sys.exit(f"Cannot replace {len(doubtful)} puzzles: {error}. Run it again with more --deals.")
    syllabus.write(into / syllabus.PUZZLES_FILE, (each.to_line() for each in puzzles))
    print(f"Replaced {len(doubtful)} puzzles.")
    write_examples([*chain(*syllabus.lessons().values()), *puzzles], into)


def _choose_all(finds: list[Position], seed: int, into: Path) -> None:
    from puzzles.examples import write_examples
    from puzzles.lessons import find_lessons, write_lessons
    from puzzles.selection import choose_puzzles

    puzzles = choose_puzzles(finds)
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
