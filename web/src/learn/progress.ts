/** What this browser has learnt. It is exported with a player's games, so it is checked wherever it comes from. */

import { load, save } from "../settings/stored.ts";

/** How a puzzle went, from best to worst. Only the first visit counts, so `first` cannot be earned later. */
const MARKS = ["first", "solved", "missed"] as const;
const NAME = /^[a-z0-9-]{1,24}$/, MOST = 5000;

type Mark = typeof MARKS[number];

export interface Progress {
  /** The finished lessons, by name. The first deal is `first`. */
  lessons: string[];
  /** By id. */
  puzzles: Record<string, Mark>;
}

const isName = (name: unknown): name is string => typeof name === "string" && NAME.test(name);

function readProgress(stored: unknown): Progress {
  const { lessons, puzzles } = Object(stored);
  const marks = Object.entries<Mark>(Object(puzzles)).filter(([id, mark]) => isName(id) && MARKS.includes(mark));
  return {
    lessons: Array.isArray(lessons) ? [...new Set(lessons.filter(isName))].slice(0, MOST) : [],
    puzzles: Object.fromEntries(marks.slice(0, MOST)),
  };
}

/** All that either has done. A puzzle that was ever missed was not solved at the first try. */
export function mergeProgress(stored: unknown, imported: unknown): Progress {
  const one = readProgress(stored), other = readProgress(imported), puzzles = new Map(Object.entries(one.puzzles));
  for (const [id, mark] of Object.entries(other.puzzles)) {
    puzzles.set(id, (puzzles.get(id) ?? mark) === mark ? mark : "solved");
  }
  return readProgress({ lessons: [...one.lessons, ...other.lessons], puzzles: Object.fromEntries(puzzles) });
}

export const loadProgress = (): Progress => readProgress(load("learn"));
export const saveProgress = (progress: Progress): void => save("learn", progress);

/** What storage would not take. It holds until the page is closed. */
let unsaved: Progress | undefined;

export const currentProgress = (): Progress => unsaved ?? loadProgress();

function keep(progress: Progress): void {
  saveProgress(progress);
  unsaved = JSON.stringify(loadProgress()) === JSON.stringify(progress) ? undefined : progress;
}

export const finishLesson = (name: string): void => keep(mergeProgress(currentProgress(), { lessons: [name] }));

/** A hint, or looking at the answer, counts as a miss. */
export function markPuzzle(id: string, isRight: boolean): void {
  const progress = currentProgress(), before = progress.puzzles[id];
  if (before && before !== "missed") return;
  keep({ ...progress, puzzles: { ...progress.puzzles, [id]: !isRight ? "missed" : before ? "solved" : "first" } });
}

export const isSolved = ({ puzzles }: Progress, id: string): boolean => (puzzles[id] ?? "missed") !== "missed";
