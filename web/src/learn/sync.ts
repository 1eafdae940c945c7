/** Keeps this browser's progress and the server's in step. Browsers clear their storage, and devices share a player. */

import { computed, effect } from "@preact/signals";
import { home } from "../net/home.ts";
import { get, post } from "../net/http.ts";
import { addProgress, currentProgress, type Progress, progressBeyond } from "./progress.ts";

const PATH = "/api/games/lessons", RETRY_MS = 20_000;
/** Lessons and puzzles in one request, which keeps it under the limit on size. */
const MOST_SENT = 200;
let syncing = Promise.resolve(), retry: ReturnType<typeof setTimeout> | undefined;

const isEmpty = ({ lessons, puzzles }: Progress): boolean => !lessons.length && !Object.keys(puzzles).length;

async function exchange(): Promise<void> {
  let kept = await get<Progress>(PATH);
  const { lessons, puzzles } = progressBeyond(currentProgress(), kept), marks = Object.entries(puzzles);
  for (let start = 0; start < Math.max(lessons.length, marks.length); start += MOST_SENT) {
    const part = <T>(all: T[]) => all.slice(start, start + MOST_SENT);
    kept = await post<Progress>(PATH, { lessons: part(lessons), puzzles: Object.fromEntries(part(marks)) });
  }
  if (!isEmpty(progressBeyond(kept, currentProgress()))) addProgress(kept);
}

/** It never rejects: the browser's copy serves until a later try gets through. */
export function syncProgress(): Promise<void> {
  clearTimeout(retry);
  return syncing = syncing.then(exchange).catch(() => {
    clearTimeout(retry);
    retry = setTimeout(syncProgress, RETRY_MS);
  });
}

export function keepProgressInStep(): void {
  const hasCookie = computed(() => home.value?.has_cookie), done = computed(() => JSON.stringify(currentProgress()));
  effect(() => void (hasCookie.value && done.value && syncProgress()));
  // Another device may have gone on meanwhile.
  document.addEventListener("visibilitychange", () => !document.hidden && hasCookie.value && syncProgress());
}
