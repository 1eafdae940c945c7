/** What the parts of the viewer share: a moment of a deal from one seat, and the words for it. */

import { leaderAfter } from "../cards/cards.ts";
import { about, aboutTeam, type Company } from "../messages/names.ts";
import { cardName, t, type Values } from "../messages/say.ts";
import type { ReviewedDeal, ReviewResult, ReviewStep, ReviewVerdict, SeatReview } from "../net/wire.ts";
import type { Following } from "./requests.ts";

export interface Looking extends Following {
  deal: ReviewedDeal;
  place: number;
  step: ReviewStep;
  seat: number;
  /** "You" is the reader's own seat if they played, and otherwise the seat that is looked from. */
  company: Company;
  isOpen: boolean;
}

export const verdictOn = (step: ReviewStep, review?: SeatReview): ReviewVerdict | undefined =>
  step.choices && review?.verdicts.find(({ action }) => action === step.actions);

export const seesHiddenCard = ({ deal, seat, isOpen }: Looking): boolean =>
  isOpen || seat === leaderAfter(deal.dealer, deal.rules.players);

/** The card in an action such as `hide 4S`, if it has one. */
export const cardOf = (action: string): string | undefined => action.match(/\b\w[SHDC]$/)?.[0];

/** The values that a sentence about an action needs. */
export function aboutAction(action: string): Values {
  const card = cardOf(action);
  return { verb: action.split(" ")[0]!, card: card ? cardName(card) : "", suit: action.slice(-1) };
}

/** What happened at this step, as whole sentences. */
export function storyOf(looking: Looking): string[] {
  const { deal, place, step, company } = looking, { verb, what, trump, won } = step;
  const values = { ...about(company, step.seat), card: what?.length === 2 ? cardName(what) : "" };
  const isNewTrump = trump !== undefined && trump !== deal.steps[place - 1]?.trump;
  const keys = {
    start: "say.dealer",
    draw: "review.drawn",
    hide: seesHiddenCard(looking) ? "review.hides" : "say.hide",
    show: "say.trump.show",
    call: "say.trump.call",
    deal: "say.rest",
    play: isNewTrump ? "say.trump.cut" : "say.play",
    ask: "say.ask",
    reveal: "say.trump.reveal",
  } as const;
  const story = [t(keys[verb], values)];
  if (isNewTrump) story.push(t("say.trump", { suit: trump }));
  if (won) {
    const [winner, gathers, tens] = won, key = gathers === 0 ? "say.pile" : gathers === 1 ? "say.win" : "say.gather";
    story.push(t(key, { ...about(company, winner), tens }));
  }
  return story;
}

export function resultWords(company: Company, { winner, kind, points }: ReviewResult): string {
  return winner === null ? t("result.draw") : t("review.result", { ...aboutTeam(company, winner), kind, points });
}
