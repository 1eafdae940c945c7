/** What every page needs from the server first. Asking also sets the cookie, so it comes before any socket. */

import { signal } from "@preact/signals";
import { get, type RefusedError } from "./http.ts";
import type { Home, Refusal } from "./wire.ts";

/** Once there is an answer it stands, whatever becomes of later requests. */
export const home = signal<Home | null>(null);
export const homeRefusal = signal<Refusal | null>(null);
let asking: Promise<unknown> | null = null;

/** One at a time: two first requests would be given a cookie each. */
export function fetchHome(): void {
  asking ??= get<Home>("/api/home")
    .then((answer) => home.value = answer, (error: RefusedError) => homeRefusal.value = error.refusal)
    .finally(() => asking = null);
}
