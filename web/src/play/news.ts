/** What has changed around the table. */

import { about, playerName } from "../messages/names.ts";
import { t } from "../messages/say.ts";
import type { TableState } from "../net/wire.ts";
import { people } from "./seats.ts";

export interface News {
  topic: string;
  /** With none, what was said on this topic is no longer true. */
  words?(): string;
  /** The screen already makes it plain, so only a screen reader is told. */
  isPlain?: boolean;
}

const settings = ({ rules, hints, turn_seconds }: TableState): string => JSON.stringify([rules, hints, turn_seconds]);
const isHost = ({ you, host }: TableState): boolean => you !== null && you === host;

export function newsOf(before: TableState, after: TableState): News[] {
  const were = people(before), are = people(after), news: News[] = [];
  if (are.length < were.length) {
    for (const seat of were.filter((seat) => !are.includes(seat))) {
      news.push({ topic: `seat ${seat}`, words: () => t("news.left", about(before, seat)) });
    }
  } else {
    const isNew = (seat: number) => !were.includes(seat) || playerName(before, seat) !== playerName(after, seat);
    for (const seat of are.filter(isNew)) {
      const words = () => t("news.sits", { ...about(after, seat), number: seat + 1 });
      news.push({ topic: `seat ${seat}`, words, isPlain: !after.match || seat === after.you || were.includes(seat) });
    }
  }
  if (isHost(before) !== isHost(after)) {
    news.push({ topic: "host", words: isHost(after) ? () => t("news.host") : undefined });
  }
  if (settings(before) !== settings(after)) {
    news.push({ topic: "rules", words: () => t("news.rules"), isPlain: isHost(after) });
  }
  if (before.is_paused !== after.is_paused) {
    news.push({ topic: "pause", words: () => t(after.is_paused ? "turn.paused" : "news.resumed"), isPlain: true });
  }
  return news;
}
