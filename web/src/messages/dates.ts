/** Dates in the page's language. */

import { locale } from "./languages.ts";

const written = (date: Date, options: Intl.DateTimeFormatOptions): string =>
  new Intl.DateTimeFormat(locale(), {
    day: "numeric",
    month: "short",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    ...options,
  }).format(date);

/** These two take seconds, as the server counts them. */
export const dateOf = (at: number): string => written(new Date(at * 1000), {});
export const momentOf = (at: number): string => written(new Date(at * 1000), { hour: "numeric", minute: "2-digit" });

/** A daily deal's day has one name all over the world. */
export const dayName = (day: string, options: Intl.DateTimeFormatOptions = {}): string =>
  written(new Date(day), { timeZone: "UTC", ...options });
