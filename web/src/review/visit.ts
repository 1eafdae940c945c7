/** A review's address, and what this visit alone knows. That is kept in the browser's history, never in the link. */

import type { SeatState } from "../net/wire.ts";
import { path } from "../ui/route.ts";

export interface Visit {
  /** The page before this one is ours. */
  canGoBack: boolean;
  table?: string;
  seats?: SeatState[];
  own?: number;
}

/** `at` counts the actions made. */
export const reviewUrl = (key: string, seat: number, at = 0): string =>
  `/review/${key}?seat=${seat}${at ? `&at=${at}` : ""}`;

export function numberAsked(name: string): number | undefined {
  const text = new URLSearchParams(location.search).get(name) ?? "";
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

export function thisVisit(): Visit {
  if (history.state?.review) return history.state.review;
  const [arrival] = performance.getEntriesByType("navigation");
  const isFromOurs = arrival?.name !== location.href || document.referrer.startsWith(`${location.origin}/`);
  return { canGoBack: isFromOurs && history.length > 1 };
}

/** Change the address without adding to the history, so that Back leaves the review. */
export function stayAt(url: string, changes: Partial<Visit> = {}): void {
  history.replaceState({ review: { ...thisVisit(), ...changes } }, "", url);
  path.value = location.pathname;
}
