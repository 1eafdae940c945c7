/** The server's HTTP routes. */

import { explain } from "../messages/say.ts";
import { noteRelease } from "./release.ts";
import type { Refusal } from "./wire.ts";

const PATIENCE_MS = 15_000;

/** A request that failed. Its message is fit to show. */
export class RefusedError extends Error {
  constructor(readonly refusal: Refusal) {
    super(explain(refusal));
  }
}

async function request<T>(path: string, options: RequestInit): Promise<T> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  let refusal: Refusal = { code: "offline", error: "" };
  try {
    const response = await fetch(path, { ...options, signal: giveUp.signal });
    const body = await response.json().finally(() => noteRelease(response));
    if (response.ok) return body;
    if (body.code) refusal = body;
  } catch {
    // No answer, or a proxy's own page in its place.
  } finally {
    clearTimeout(timer);
  }
  throw new RefusedError(refusal);
}

export const get = <T>(path: string): Promise<T> => request(path, {});

export function post<T>(path: string, body: object = {}, token?: string): Promise<T> {
  const headers = { "content-type": "application/json", ...token && { authorization: `Bearer ${token}` } };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

export const tablePath = (code: string): string => `/api/tables/${encodeURIComponent(code)}`;
