/** The review's two requests that are not plain JSON in and out: a file, and a wait that outlasts refusals. */

import { useEffect, useState } from "preact/hooks";
import { explain } from "../messages/say.ts";
import { noteRelease } from "../net/release.ts";
import type { RecordRead, Refusal, SeatReview } from "../net/wire.ts";

const PATIENCE_MS = 60_000, PAUSE_MS = 2000;
const OFFLINE: Refusal = { code: "offline", error: "" };
/** These pass by themselves. */
const PASSING = ["offline", "coach-not-ready", "reviews-full", "too-many-records", "cannot-store"];

export const reviewPath = (key: string): string => `/api/reviews/${encodeURIComponent(key)}`;

async function ask<T>(path: string, options: RequestInit, giveUp = new AbortController()) {
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, { ...options, signal: giveUp.signal }), body = await response.json();
    noteRelease(response);
    return response.ok ? { value: body as T } : { refusal: body.code ? body as Refusal : OFFLINE };
  } catch {
    return { refusal: OFFLINE };
  } finally {
    clearTimeout(timer);
  }
}

/** The file goes as it is, since reading it as text here would spoil UTF-16. */
export async function sendRecord(file: Blob, deal?: number): Promise<RecordRead> {
  const path = `/api/reviews/record${deal ? `?deal=${deal}` : ""}`;
  const { value, refusal } = await ask<RecordRead>(path, { method: "POST", body: file });
  if (refusal) throw new Error(explain(refusal));
  return value;
}

export interface Following {
  review?: SeatReview;
  /** Why it has stopped, and whether it will carry on by itself. */
  hitch?: { refusal: Refusal; isPassing: boolean };
  tryAgain(): void;
}

export const isComplete = (review?: SeatReview): boolean => review !== undefined && review.done === review.total;

/** A seat's review, growing until it is complete. */
export function useSeatReview(key: string, seat: number): Following {
  const [reviews] = useState(() => new Map<number, SeatReview>()), [tries, setTries] = useState(0);
  const [latest, setLatest] = useState<Pick<Following, "hitch"> & { seat: number }>({ seat });
  useEffect(() => {
    let isWanted = true, giveUp: AbortController | undefined;
    const follow = async () => {
      while (isWanted && !isComplete(reviews.get(seat))) {
        const known = reviews.get(seat)?.done ?? 0, path = `${reviewPath(key)}/seats/${seat}?known=${known}`;
        const { value, refusal } = await ask<SeatReview>(path, {}, giveUp = new AbortController());
        if (!isWanted) return;
        // Another of the server's processes may have less of it.
        if (value && value.done >= known) reviews.set(seat, value);
        const hitch = refusal && { refusal, isPassing: PASSING.includes(refusal.code) };
        setLatest({ seat, hitch });
        if (hitch && !hitch.isPassing) return;
        if (hitch) await new Promise((wake) => setTimeout(wake, Number(refusal.details?.seconds) * 1000 || PAUSE_MS));
      }
    };
    setLatest({ seat });
    follow();
    return () => {
      isWanted = false;
      giveUp?.abort();
    };
  }, [seat, tries]);
  const hitch = latest.seat === seat ? latest.hitch : undefined;
  return { review: reviews.get(seat), hitch, tryAgain: () => setTries(tries + 1) };
}
