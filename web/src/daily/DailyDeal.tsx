/** One of a day's deals: face down until it is played, and then beside `expert`'s result and everyone's. */

import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { Card, CardBack } from "../cards/Card.tsx";
import { cardsIn, sorted, suitOrderFor } from "../cards/cards.ts";
import { Tens } from "../games/Tens.tsx";
import { listOf } from "../messages/names.ts";
import { cardName, named, t } from "../messages/say.ts";
import type { DailyResult, DailyTry } from "../net/wire.ts";
import { PageLink } from "../ui/PageLink.tsx";
import { Spread } from "./Spread.tsx";

const POINTS = [-3, -2, -1, 1, 2, 3];

interface Props {
  deal: DailyTry;
  isNext: boolean;
  isPast: boolean;
  onPlay(): void;
}

export function DailyDeal({ deal: { number, method, state, result }, isNext, isPast, onPlay }: Props): JSX.Element {
  const canPlay = state === "playing" || state === "new" && !isPast;
  return (
    <>
      <p class="daily-method">{t("games.trump", { method: named("rule.trump", method) })}</p>
      {result ? <Result result={result} /> : (
        <>
          <div class="daily-hand is-closed" aria-hidden="true">
            {[0, 1, 2, 3, 4].map((at) => <CardBack key={at} />)}
          </div>
          <p class="note">
            {canPlay ? t(`rule.trump.${method}.note`) : state === "deleted" ? t("daily.deleted") : t("daily.missed")}
          </p>
          {canPlay && (
            <button type="button" class={`button ${isNext ? "primary" : ""}`} onClick={onPlay}>
              {state === "playing" ? t("daily.resume", { number }) : t("daily.play", { number })}
            </button>
          )}
        </>
      )}
    </>
  );
}

function Result({ result }: { result: DailyResult }): JSX.Element {
  const held = cardsIn(result.hand), hand = sorted(held, suitOrderFor(held)), { expert } = result;
  const line = (who: string, { points, tens }: { points: number; tens: number }, to: string) => (
    <PageLink class={`daily-line ${points > 0 ? "won" : ""}`} to={to}>
      <span>
        <small>{who}</small>
        <b>{t("daily.outcome", { points: Math.abs(points), won: points > 0 })}</b>
      </span>
      <Tens tens={tens} />
      <span class="daily-review">
        {t("daily.review")}
        <ChevronRight />
      </span>
    </PageLink>
  );
  return (
    <>
      <div class="daily-hand" role="img" aria-label={t("daily.hand", { cards: listOf(hand.map(cardName)) })}>
        {hand.map((card) => <Card key={card} card={card} isSilent />)}
      </div>
      {line(t("player.you"), result, `/review?table=${result.code}&match=1&deal=1&seat=0`)}
      <div aria-live="polite">
        {expert
          ? line(t("daily.expert"), expert, `/review/${expert.key}?seat=0`)
          : <p class="daily-line note">{t("daily.expert-playing")}</p>}
      </div>
      <Spread among={result.among} points={result.points} scores={POINTS} />
    </>
  );
}
