/** The commands that the server has not answered yet. Each is stored once, or its sender learns that it was not. */

import { RefusedError } from "./http.ts";
import type { Act, Recall, Refusal, TableState, Update, Wire } from "./wire.ts";

export type Command = Exclude<Wire["sent"], { type: "ping" | "recall" }>;

interface Pending {
  /** As it was asked for, to recognise a second press. */
  key: string;
  message: Command & { serial: number };
  askedAt: number;
  /** "lost": it went out on a socket that has since died, so the server may or may not have it. */
  state: "unsent" | "sent" | "lost";
  stored: Promise<void>;
  settle(refusal?: Refusal): void;
}

/** After this long the player has stopped expecting a command to happen, so it is no longer sent. */
const PATIENCE_MS = 20_000;
const NOT_SENT: Refusal = { code: "not-sent", error: "" };

/** A card names its step, and a contribution its shuffle, so the server needs no receipt to count them once. */
const needsReceipt = ({ type }: Command): boolean => type !== "act" && type !== "contribute";

export class Outbox {
  #client = crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
  #serial = 0;
  #pending: Pending[] = [];
  #table: TableState | undefined;

  get isAwaitingAnswer(): boolean {
    return this.#pending.some(({ state }) => state === "sent");
  }

  /** A card takes the place of one that is still waiting for a connection, whose promise then never settles. */
  add(command: Command): Promise<void> {
    const key = JSON.stringify(command), same = this.#pending.find((each) => each.key === key);
    if (same) return same.stored;
    if (command.type === "act") {
      this.#pending = this.#pending.filter(({ message, state }) => message.type !== "act" || state === "sent");
    }
    let settle!: Pending["settle"];
    const stored = new Promise<void>((resolve, reject) => {
      settle = (refusal) => {
        this.#pending = this.#pending.filter((each) => each.stored !== stored);
        if (refusal) reject(new RefusedError(refusal));
        else resolve();
      };
    });
    // A caller may ignore the outcome.
    stored.catch(() => {});
    const message = { ...this.#circumstances(command), ...command, serial: ++this.#serial };
    const pending: Pending = { key, message, askedAt: Date.now(), state: "unsent", stored, settle };
    this.#pending.push(pending);
    if (needsReceipt(command)) setTimeout(() => pending.state === "unsent" && settle(NOT_SENT), PATIENCE_MS);
    return stored;
  }

  /** What is to go out on the socket now. The server keeps one receipt a client, so those that need one go singly. */
  takeDue(): (Command | Recall)[] {
    const next = this.#pending.find(({ message }) => needsReceipt(message));
    return this.#pending.filter((each) => each.state !== "sent" && (each === next || !needsReceipt(each.message)))
      .map((each) => {
        const { message } = each, isOld = each === next && Date.now() - each.askedAt > PATIENCE_MS;
        each.state = "sent";
        return isOld ? { type: "recall", client: this.#client, serial: message.serial } : message;
      });
  }

  onSocketLost(): void {
    for (const each of this.#pending) if (each.state === "sent") each.state = "lost";
  }

  /** A message that the server could not read is refused with no serial. Answers come in order, so it is the oldest. */
  onAnswer(serial: number | undefined, refusal?: Refusal): void {
    this.#pending.find(({ message, state }) => serial === undefined ? state === "sent" : message.serial === serial)
      ?.settle(refusal);
  }

  /** The update that shows a card is its answer, which spares every move a message. */
  onUpdate(update: Update): void {
    this.#table = update.table ?? this.#table;
    this.#pending.find(({ message }) => message.type === "act" && this.#shows(update, message))?.settle();
  }

  refuseAll(refusal: Refusal): void {
    for (const { settle } of this.#pending) settle(refusal);
  }

  #shows({ step, events: [event] = [] }: Update, act: Act): boolean {
    if (step !== act.step + 1 || !event || !("seat" in event) || event.seat !== this.#table?.you) return false;
    return !("timed_out" in event) && (event.type !== "play" || event.card === act.action);
  }

  /** The moment and the person that the player had in sight, so that a late command cannot reach others. */
  #circumstances(command: Command): { client?: string; stage?: string; person?: string } {
    if (!needsReceipt(command)) return {};
    const isWaiting = command.type === "wait" || command.type === "stop-waiting";
    const person = isWaiting ? this.#table?.seats[command.seat]?.person : undefined;
    return { client: this.#client, stage: this.#table?.stage, person };
  }
}
