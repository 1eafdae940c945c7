/** The cloth at one step: the other seats' hands, the trick, and the hand that is looked from. */

import type { JSX } from "preact";
import { Card, CardBack, SuitBadge } from "../cards/Card.tsx";
import { cardsIn, sorted, suitOf } from "../cards/cards.ts";
import { playerName, sideOf, teamName } from "../messages/names.ts";
import { t } from "../messages/say.ts";
import { placeOf } from "../table/layout.ts";
import { PileFace, pileInWords } from "../table/PileFace.tsx";
import { cardOf, type Looking, seesHiddenCard, verdictOn } from "./looking.ts";
import { MiniCard, Sign } from "./Marks.tsx";
import { isSlip } from "./stepping.ts";

// The same for every hand and step, so that no card moves as one steps.
const SUIT_ORDER = "SHCD";
const handOf = ({ step }: Looking, seat: number): string[] => sorted(cardsIn(step.hands[seat]), SUIT_ORDER);

/** Column and row, from the middle, of each place: yours first, then anticlockwise. */
function spotOf({ deal: { rules: { players, direction } }, seat: home }: Looking, seat: number): [number, number] {
  const place = placeOf(seat, home, players, direction), half = players / 2;
  if (place % half === 0) return [0, place ? -1 : 1];
  const row = half / 2 - place % half;
  return place < half ? [1, row] : [-1, -row];
}

export function Board(looking: Looking): JSX.Element {
  const { deal: { rules }, step, company, review } = looking, verdict = verdictOn(step, review);
  const side = (column: number) =>
    company.seats.map((_, seat) => ({ seat, spot: spotOf(looking, seat) }))
      .filter(({ seat, spot }) => spot[0] === column && seat !== looking.seat)
      .sort((one, other) => one.spot[1] - other.spot[1])
      .map(({ seat }) => <Seat key={seat} {...looking} number={seat} />);
  return (
    <div class={`review-cloth seats-${rules.players}`}>
      <div class="review-side is-left">{side(-1)}</div>
      <div class="review-side is-top">{side(0)}</div>
      <div class="review-side is-right">{side(1)}</div>
      <div class="review-trick" role="group" aria-label={t("table.trick")}>
        {step.trick.map(([seat, card], order) => {
          const [x, y] = spotOf(looking, seat), wins = step.won?.[0] === seat;
          const isLatest = step.verb === "play" && card === step.what;
          return (
            <div
              key={card}
              class={`review-played ${wins ? "is-winner" : ""} ${isLatest ? "is-latest" : ""}`}
              style={{ "--x": x, "--y": y }}
              role="group"
              aria-label={playerName(company, seat)}
            >
              <Card card={card} />
              {isLatest && verdict && <Sign verdict={verdict.verdict} />}
              {wins
                ? <span class="tag gold">{t("table.wins")}</span>
                : cardsIn(step.no_trump).includes(card)
                ? <span class="tag warning">{t("table.no-trump")}</span>
                : order === 0 && <span class="tag">{t("table.led")}</span>}
            </div>
          );
        })}
        <Middle {...looking} />
      </div>
    </div>
  );
}

/** The card or suit that has to do with trump at this step, or else the pile. */
function Middle(looking: Looking): JSX.Element | null {
  const { step, step: { verb, what, pile }, company, review } = looking, verdict = verdictOn(step, review);
  if (what && verb !== "play") {
    const isUnseen = verb === "hide" && !seesHiddenCard(looking);
    return (
      <div class="review-played is-latest">
        {verb === "call" ? <SuitBadge suit={what} /> : isUnseen ? <CardBack /> : <Card card={what} />}
        {verdict && <Sign verdict={verdict.verdict} />}
        <span class="tag gold">{t(verb === "hide" ? "table.trump-hidden" : "table.trump")}</span>
      </div>
    );
  }
  if (!pile) return null;
  const label = pileInWords(company, pile);
  return (
    <div class="review-played" role="group" aria-label={label} title={label}>
      <PileFace company={company} pile={pile} />
    </div>
  );
}

function Name({ deal, company, number }: Looking & { number: number }): JSX.Element {
  const dealer = t("player.dealer");
  return (
    <span class={`review-name ${sideOf(company, number)}`}>
      <span class="team-name clipped">{playerName({ ...company, you: null }, number)}</span>
      {deal.dealer === number && <b role="img" aria-label={dealer} title={dealer}>{t("player.dealer-mark")}</b>}
    </span>
  );
}

function Seat(looking: Looking & { number: number }): JSX.Element {
  const { step, company, isOpen, number } = looking, cards = handOf(looking, number);
  const name = playerName(company, number), team = teamName(company, number);
  return (
    <div
      class={`review-seat ${sideOf(company, number)} ${step.seat === number ? "is-acting" : ""}`}
      role="group"
      aria-label={t("player.summary", { name, number: number + 1, team, cards: cards.length })}
    >
      <Name {...looking} />
      <div class={isOpen ? "review-held" : "review-held is-closed"}>
        {isOpen
          ? [...new Set(cards.map(suitOf))].map((suit) => (
            <div key={suit}>
              {cards.filter((card) => suitOf(card) === suit).map((card) => <MiniCard key={card} card={card} />)}
            </div>
          ))
          : cards.map((_, place) => <CardBack key={place} />)}
      </div>
    </div>
  );
}

/** At one's own action, the cards that were not allowed are dimmed and a better one is raised. */
export function OwnHand(looking: Looking): JSX.Element {
  const { step, seat, review } = looking, verdict = verdictOn(step, review);
  const better = verdict && isSlip(verdict) ? cardOf(verdict.best) : undefined;
  const allowed = step.seat === seat && step.verb === "play" ? step.choices : undefined;
  return (
    <div class="review-hand" role="group" aria-label={t("table.hand")}>
      <Name {...looking} number={seat} />
      {handOf(looking, seat).map((card) => (
        <div key={card} class={card === better ? "is-better" : allowed?.includes(card) === false ? "is-barred" : ""}>
          <Card card={card} />
          {card === better && <span class="tag">{t("review.better-tag")}</span>}
        </div>
      ))}
    </div>
  );
}
