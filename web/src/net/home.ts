/** What every page needs from the server first. Asking also sets the cookie, so it comes before any socket. */

import { batch, signal } from "@preact/signals";
import { get, type RefusedError } from "./http.ts";
import type { Home, Refusal } from "./wire.ts";

/** Once there is an answer it stands, whatever becomes of later requests. */
export const home = signal<Home | null>(null);
/** Why the latest request failed, if it did. */
export const homeRefusal = signal<Refusal | null>(null);
/** Whether play may have moved on since the answer, so that its unfinished matches cannot be trusted. */
export const isHomeStale = signal(false);
export const areCookiesBlocked = signal(false);
let asking: Promise<void> | null = null;

/** Says whether the request came without the cookie. */
async function ask(): Promise<boolean> {
  const answer = await get<Home>("/api/home");
  batch(() => {
    home.value = answer;
    homeRefusal.value = null;
    isHomeStale.value = false;
  });
  return !answer.has_cookie;
}

async function refresh(): Promise<void> {
  try {
    // The request that is given the cookie comes without it, so only the next can tell.
    areCookiesBlocked.value = await ask() && await ask();
  } catch (error) {
    homeRefusal.value = (error as RefusedError).refusal;
    isHomeStale.value = true;
  }
}

/** One at a time: two first requests would be given a cookie each. It never rejects. */
export const fetchHome = (): Promise<void> => asking ??= refresh().finally(() => asking = null);
