/** Every sentence on screen comes through here, from one catalogue in ICU message format. */

import { IntlMessageFormat } from "intl-messageformat";
import english from "./en/all.ts";
import type { Refusal } from "../net/wire.ts";

export type Key = keyof typeof english;
export type Values = Record<string, string | number | boolean>;

const formats = new Map<Key, IntlMessageFormat>();

export function t(key: Key, values?: Values): string {
  let format = formats.get(key);
  if (!format) formats.set(key, format = new IntlMessageFormat(english[key], "en", undefined, { ignoreTag: true }));
  return String(format.format(values));
}

export const isKey = (key: string): key is Key => key in english;

/** The words for a code that the server chose. One that this client has never heard of is shown as it is. */
export function named(group: string, code: string | number | boolean): string {
  const key = `${group}.${code}`;
  return isKey(key) ? t(key) : String(code);
}

export const cardName = (card: string): string => t("card.name", { rank: card.charAt(0), suit: card.charAt(1) });

/** A refusal in the catalogue's words, or else in the server's English. */
export function explain(refusal: Refusal): string {
  const key = `error.${refusal.code}`;
  return isKey(key) ? t(key, refusal.details) : refusal.error;
}
