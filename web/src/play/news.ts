/** What has changed around the table, for someone who cannot see it happen. */

import { about, playerName } from "../messages/names.ts";
import { t } from "../messages/say.ts";
import type { TableState } from "../net/wire.ts";
import { people } from "./seats.ts";

const settings = ({ rules, hints, turn_seconds }: TableState): string => JSON.stringify([rules, hints, turn_seconds]);

export function newsOf(before: TableState, after: TableState): string[] {
  const were = people(before), are = people(after), news: string[] = [];
  const seated = (seat: number) => t("news.sits", { ...about(after, seat), number: seat + 1 });
  if (are.length < were.length) {
    news.push(...were.filter((seat) => !are.includes(seat)).map((seat) => t("news.left", about(before, seat))));
  } else {
    const isNew = (seat: number) => !were.includes(seat) || playerName(before, seat) !== playerName(after, seat);
    news.push(...are.filter(isNew).map(seated));
  }
  if (settings(before) !== settings(after)) news.push(t("news.rules"));
  if (before.is_paused !== after.is_paused) news.push(t(after.is_paused ? "turn.paused" : "news.resumed"));
  return news;
}
