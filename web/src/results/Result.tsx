/** The end of a deal or of the match: who won, why, and what comes next. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { cardsIn } from "../cards/cards.ts";
import { about, aboutTeam, sideOf, teamName, teamsOf } from "../messages/names.ts";
import { t } from "../messages/say.ts";
import type { Outcome, TableState } from "../net/wire.ts";
import { playSound } from "../play/sound.ts";
import type { DialogName } from "../table/Dialogs.tsx";
import type { InGame } from "../table/Game.tsx";
import { Tens } from "../table/Tally.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { Celebration } from "./Celebration.tsx";
import { Helped } from "./Helped.tsx";
import { Onwards } from "./Onwards.tsx";
import { ReviewLink } from "./ReviewLink.tsx";
import { DownloadRecord, ScoreSheet } from "./ScoreSheet.tsx";
import { ShuffleCheck } from "./ShuffleCheck.tsx";

interface Props extends InGame {
  onOpen(name: DialogName): void;
  onClose(): void;
}

function headline(table: TableState, { kind, winner }: Outcome): string {
  return t(`result.${kind}`, { ...aboutTeam(table, winner ?? 0), wins: table.rules.streak });
}

function reason(table: TableState, { why, winner, tricks }: Outcome): string {
  return t(`why.${why}`, { ...aboutTeam(table, winner ?? 0), tricks: tricks[winner ?? 0]! });
}

export function Result({ onOpen, onClose, ...game }: Props): JSX.Element {
  const { sitting, scene: { table }, match } = game, { outcome, winner } = match;
  const kind = outcome?.kind, isKot = kind === "mendikot" || kind === "whitewash" || kind === "streak";
  const victor = winner ?? outcome?.winner ?? null;
  const isOurs = victor !== null && (table.you === null || sideOf(table, victor) === "us");
  useEffect(() => playSound(!isOurs ? "lost" : isKot || winner !== null ? "kot" : "won"), []);

  const matchTitle = winner === null ? t("match.ended") : t("match.won", aboutTeam(table, winner));
  const endsMatch = match.is_over && !table.set_deal;
  const review = outcome && (
    <div class="result-review">
      <ReviewLink {...game} number={outcome.number} />
    </div>
  );
  const isFestive = isKot || (isOurs && winner !== null);
  return (
    <Dialog
      look="result"
      title={outcome && !endsMatch ? headline(table, outcome) : matchTitle}
      scenery={isFestive && <Celebration of={kind === "whitewash" ? "kites" : "marigolds"} isModest={!isOurs} />}
      footer={table.you !== null && !table.is_closed && <Onwards {...game} onOpen={onOpen} />}
      onClose={onClose}
    >
      {outcome && endsMatch && isKot && <p class="result-kot">{headline(table, outcome)}</p>}
      {outcome && (
        <p class="result-why" id="result-why">
          {endsMatch ? t("match.last-deal", { why: reason(table, outcome) }) : reason(table, outcome)}
        </p>
      )}
      {kind === "streak" && <p class="note centred">{t("why.streak")}</p>}
      {endsMatch && review}
      {endsMatch ? <ScoreSheet {...game} /> : outcome && <DealScore {...game} outcome={outcome} />}
      {outcome && !endsMatch && <Helped table={table} outcome={outcome} />}
      {endsMatch
        ? (
          <div class="centred">
            <DownloadRecord code={sitting.code} />
          </div>
        )
        : review}
      {outcome && !table.set_deal && <ShuffleCheck sitting={sitting} match={match} />}
      <Problem text={table.is_closed ? t("error.table-closed") : sitting.trouble} />
    </Dialog>
  );
}

function DealScore({ scene: { table }, match, deal, outcome }: InGame & { outcome: Outcome }): JSX.Element {
  const { streak } = table.rules;
  return (
    <>
      <div class="result-teams">
        {teamsOf(table).map((team) => (
          <div key={team} class={`${sideOf(table, team)} ${outcome.winner === team ? "is-winner" : ""}`}>
            <b class="team-name">{teamName(table, team)}</b>
            <Tens cards={cardsIn(deal.tens[team])} />
            <span class="result-tricks">{t("table.tricks", { tricks: outcome.tricks[team] })}</span>
            <b class="result-points">{t("result.points", { points: outcome.winner === team ? outcome.points : 0 })}</b>
            {!table.set_deal && <span class="note">{t("result.total", { points: outcome.score[team] })}</span>}
            {streak > 0 && match.run[team] > 0 && (
              <span class="note result-run">{t("table.run-title", { wins: match.run[team], streak })}</span>
            )}
          </div>
        ))}
      </div>
      {!table.set_deal && <p class="centred">{t(`dealer.${outcome.why_dealer}`, about(table, outcome.next_dealer))}</p>}
    </>
  );
}
