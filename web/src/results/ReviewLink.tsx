/** The way from a finished deal to its review, and the marks of a deal that was helped. */

import { Lightbulb, Microscope, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { homeSeat, isAmongFriends, listOf, playerName } from "../messages/names.ts";
import { t } from "../messages/say.ts";
import type { Outcome, SetDealState, TableState } from "../net/wire.ts";
import type { InGame } from "../table/Game.tsx";
import { go } from "../ui/route.ts";

/** Among friends it opens in a new tab, so that the player stays at the table. */
export function ReviewLink(
  { sitting, scene: { table }, match, number, isBare }: InGame & { number: number; isBare?: boolean },
): JSX.Element {
  const href = `/review?table=${sitting.code}&match=${match.number}&deal=${number}&seat=${homeSeat(table)}`;
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href);
  };
  const way = isAmongFriends(table) ? { target: "_blank", rel: "noopener" } : { onClick: follow };
  const label = isBare ? t("sheet.review", { deal: number }) : undefined;
  return (
    <a class={isBare ? "sheet-review" : "link"} href={href} aria-label={label} title={label} {...way}>
      <Microscope />
      {!isBare && t("result.review")}
    </a>
  );
}

export function Helped(
  { table, outcome: { hinted, took_back }, isBare }: { table: TableState; outcome: Outcome; isBare?: boolean },
): JSX.Element | null {
  const names = listOf((hinted ?? []).map((seat) => playerName(table, seat)));
  const mark = (icon: JSX.Element, words: string) =>
    isBare ? <span role="img" aria-label={words} title={words}>{icon}</span> : <span>{icon} {words}</span>;
  if (!hinted && !took_back) return null;
  return (
    <span class="helped note">
      {hinted && mark(<Lightbulb />, isAmongFriends(table) ? t("result.hinted-by", { names }) : t("result.hinted"))}
      {took_back && mark(<Undo2 />, t("result.took-back"))}
    </span>
  );
}

/** Where a table of set cards leads back to. */
export const goBack = ({ purpose, origin }: SetDealState): void =>
  go(purpose === "daily" ? "/daily" : origin.startsWith("/review") ? origin : "/");
