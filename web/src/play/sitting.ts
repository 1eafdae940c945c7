/** One browser tab's time at one table: what it hears from the server, what it shows, and what it sends. */

import { batch, effect, signal } from "@preact/signals";
import { cardsIn } from "../cards/cards.ts";
import { about, isAmongFriends, playerName } from "../messages/names.ts";
import { explain, t } from "../messages/say.ts";
import { type Command, Line } from "../net/line.ts";
import type { ReactEvent, Refusal, SeatEvent, TableState, Update } from "../net/wire.ts";
import { paced, personal } from "../settings/personal.ts";
import { Director } from "./director.ts";
import { Hints } from "./hints.ts";
import { newsOf } from "./news.ts";
import { isSameDeal, type Scene, type State, stateAfter } from "./scenes.ts";
import { scenesOf } from "./script.ts";
import { Seated } from "./seated.ts";
import { seatIs } from "./seats.ts";
import { playSound } from "./sound.ts";
import { signalTurn } from "./turn.ts";
import { Witness } from "./witness.ts";

const NOTICE_MS = 2600, REACTION_MS = 3000;
const SIGNS_OF_LIFE = ["pointerdown", "keydown", "visibilitychange"];

export class Sitting extends Seated {
  /** Why this table cannot be shown at all. */
  readonly ended = signal<Refusal | "replaced" | null>(null);
  /** How many of this seat's cards were played while the line was down. It stands until the next move. */
  readonly missed = signal(0);
  readonly director = new Director((scene) => this.#show(scene), paced);
  readonly witness: Witness;
  readonly hints: Hints = new Hints(this);
  #line: Line;
  #stopFollowing: () => void;
  #latest: State | null = null;
  /** A host who has just filled every seat with computers is still arranging the table. */
  #staysInLobby = false;
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly code: string) {
    super();
    this.witness = new Witness(code);
    this.#line = this.#connect();
    this.#stopFollowing = effect(() => this.#line.remember(personal.value.remembers));
    for (const name of SIGNS_OF_LIFE) addEventListener(name, this.#onSignOfLife);
  }

  close(): void {
    for (const name of SIGNS_OF_LIFE) removeEventListener(name, this.#onSignOfLife);
    this.#stopFollowing();
    this.#line.close();
    this.director.stop();
  }

  send(command: Command): void {
    if (!this.#line.send(command)) this.tell(t("app.reconnecting"));
  }

  /** If the line is down, the action goes when it is up again; its step stops it from counting twice. */
  act(action: string): void {
    const scene = this.scene.peek();
    if (!scene?.deal?.legal?.includes(action) || (this.sending.peek() && this.isConnected.peek())) return;
    this.notice.value = null;
    this.missed.value = 0;
    this.#line.send(this.sending.value = { type: "act", step: scene.step, action });
  }

  takeBack(): void {
    const { step, table, deal } = this.scene.peek()!;
    if (deal?.undo) this.send({ type: "take-back", step });
    else if (!table.allows.includes("take-backs")) this.tell(t("error.no-take-backs"));
    else this.tell(t(table.match?.outcome || table.match?.is_over ? "error.deal-over" : "error.nothing-to-take-back"));
  }

  /** Against the computer there is no lobby to wait in. */
  startsAtOnce(table: TableState): boolean {
    return !table.match && !table.is_closed && table.you !== null && !this.#staysInLobby;
  }

  override tell(text: string): void {
    super.tell(text);
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => this.notice.value = null, NOTICE_MS);
  }

  #connect(): Line {
    return new Line(this.code, {
      onUpdate: (update, isFirst) => batch(() => this.#receive(update, isFirst)),
      onRefused: (refusal) => {
        this.sending.value = null;
        this.tell(explain(refusal));
      },
      onLost: () => {
        if (this.isConnected.peek()) this.announce(t("app.reconnecting"));
        this.isConnected.value = false;
      },
      onEnded: (refusal) => this.ended.value = refusal ?? "replaced",
    }, personal.peek().remembers);
  }

  #receive(update: Update, isFirst: boolean): void {
    // A table that its player deletes closes too. Only a new connection is told that it is gone.
    if (!isFirst && update.table?.is_closed && !this.#latest?.table.is_closed) {
      this.#line.close();
      this.#line = this.#connect();
      return;
    }
    const before = this.#latest, state = this.#latest = stateAfter(before, update, isFirst), { table } = state;
    this.isConnected.value = true;
    this.director.keepsUp = isAmongFriends(table);
    const contribution = this.witness.see(state, update.events?.some(({ type }) => type === "deal") ?? false);
    if (table.wants_contribution && update.table) {
      this.#line.send({ type: "contribute", commitment: table.commitment, contribution });
    }
    this.#staysInLobby = !table.match && (this.#staysInLobby || isAmongFriends(table));
    if (update.table && this.startsAtOnce(table)) this.#line.send({ type: "start" });
    const unsent = this.sending.peek();
    if (unsent && isFirst && unsent.step === state.step) this.#line.send(unsent);
    if (isFirst) this.#onSignOfLife();
    if (!isSameDeal(before?.table, table)) this.missed.value = 0;
    else if (isFirst && isAmongFriends(table)) this.#noteMissed(before!, state, unsent?.action.slice(-2));
    for (const event of update.events ?? []) {
      if (event.type === "react" || event.type === "hint") this.#react(event, state);
    }
    const isTakenBack = update.events?.some(({ type }) => type === "take-back");
    if (isTakenBack) this.announce(t("hint.taken-back"));

    const scenes = scenesOf(before, state, update.events);
    // A hidden tab's timers crawl, and what was missed offline cannot be played back.
    if (document.hidden || isTakenBack || (isFirst && before?.step !== state.step)) this.director.cutTo(scenes);
    else this.director.add(scenes);
  }

  #noteMissed(before: State, after: State, sent?: string): void {
    const cards =
      cardsIn(before.deal?.hand).filter((card) => card !== sent && !after.deal?.hand?.includes(card)).length;
    if (!cards || after.table.you === null) return;
    this.missed.value += cards;
    this.announce(t("turn.missed", { cards: this.missed.peek() }));
  }

  #show(scene: Scene): void {
    const before = this.scene.peek();
    batch(() => {
      this.scene.value = scene;
      if (this.sending.peek()?.step !== scene.step || !scene.deal?.legal) this.sending.value = null;
      if (scene.says && scene.says !== before?.says) this.announce(scene.says);
      if (before && before.table !== scene.table) this.announce(...newsOf(before.table, scene.table));
      if (scene.sound) playSound(scene.sound);
      if (scene.deal?.legal && !(before?.deal?.legal && before.step === scene.step)) {
        this.notice.value = null;
        this.announce(t(scene.deal.trick || scene.deal.choosing ? "turn.yours" : "turn.lead"));
        signalTurn(scene.table);
      }
    });
  }

  #react(event: ReactEvent | SeatEvent, { table }: State): void {
    if (event.type === "react" ? !personal.peek().reactions : event.seat === table.you) return;
    const set = (shown?: typeof event) => this.reactions.value = { ...this.reactions.peek(), [event.seat]: shown };
    set(event);
    this.announce(
      event.type === "react"
        ? t("react.said", { name: playerName(table, event.seat), reaction: t(`react.${event.reaction}`) })
        : t("hint.taken", about(table, event.seat)),
    );
    setTimeout(() => this.reactions.peek()[event.seat] === event && set(), REACTION_MS);
  }

  /** Coming back to the page, or touching it, takes the seat back from a stand-in. */
  #onSignOfLife = (): void => {
    const table = this.#latest?.table;
    if (table && !document.hidden && seatIs(table, table.you, "stand-in", "awaited")) this.#line.send({ type: "here" });
  };
}
