/** What the table shows at one moment. */

import { cardsIn, suitOrderFor } from "../cards/cards.ts";
import type { DealState, TableState, TrumpEvent, Update } from "../net/wire.ts";
import type { Sound } from "./sound.ts";

export type Moment =
  | { type: "draw"; cards: [number, string][]; dealer?: number }
  | { type: "cut" | "win" | "hide" }
  | { type: "batch"; count: number }
  | { type: "play"; seat: number }
  | { type: "trump"; event: TrumpEvent }
  | { type: "gather"; to: "us" | "them" | "pile" };

/** The state after an update. */
export interface State {
  step: number;
  table: TableState;
  deal?: DealState;
  /** Fixed when cards are dealt, so that the hand never reorders in play. */
  suitOrder: string;
  /** What will happen by itself, and when by `performance.now()`. */
  clock?: [NonNullable<Update["clock"]>[0], number];
}

/** Times are in milliseconds at normal speed. */
export interface Scene extends State {
  moment?: Moment;
  /** In the language of the moment at which it is read. */
  readonly says?: string;
  sound?: Sound;
  /** How long after the last thing that happened this may begin. */
  pause?: number;
  hold?: number;
  canSkip?: boolean;
  /** The update's own state, after all its events: the only kind of scene in which one can act. */
  isRest?: boolean;
}

export const FLIGHT_MS = 280, GATHER_MS = 450, BATCH_MS = 560;

export const isSameDeal = (before: TableState | undefined, after: TableState): boolean =>
  before !== undefined && before.match?.number === after.match?.number && before.match?.deal === after.match?.deal;

/** Whether the trick on show is the reader's own, so that the next turn is theirs. */
export const isOwnWin = ({ moment, deal, table }: Scene): boolean =>
  (moment?.type === "win" || moment?.type === "gather") && deal?.turn === table.you;

export function stateAfter(before: State | null, update: Update, isFirst: boolean): State {
  const { step, deal, clock, events } = update, table = update.table ?? before!.table;
  const isDealt = !before || (isFirst && (!isSameDeal(before.table, table) || before.deal?.choosing)) ||
    events?.some((e) => "batches" in e);
  const suitOrder = isDealt ? suitOrderFor([...cardsIn(deal?.hand), ...cardsIn(deal?.face_down)]) : before.suitOrder;
  return { step, table, deal, suitOrder, clock: clock && [clock[0], performance.now() + clock[1] * 1000] };
}
