/** The coach's reasons, in words. */

import { cardName, isKey, t } from "../messages/say.ts";

/** The details that name a card, or else the suit called or `ask`. The sentences spell out other suits themselves. */
const CARDS = ["card", "other", "top", "ten"];
const PIPS: Record<string, string> = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** One sentence, with cards as they are printed, or if `spoken` by name. Empty for a code that is unknown here. */
export function sayReason(
  { code, details }: { code: string; details: Record<string, string | number> },
  spoken = false,
): string {
  const key = `reason.${code}`;
  if (!isKey(key)) return "";
  const values = { ...details };
  for (const name of CARDS) if (name in values) values[name] = written(String(values[name]), spoken);
  return t(key, values);
}

function written(card: string, spoken: boolean): string {
  const pip = PIPS[card.slice(-1)];
  if (!pip) return card;
  if (spoken && card.length === 2) return cardName(card);
  // The selector keeps a phone from drawing the pip as an emoji.
  return `${card.slice(0, -1).replace("T", "10")}${pip}\ufe0e`;
}
