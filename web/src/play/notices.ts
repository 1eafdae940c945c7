/** Refusals and news that a player must see. Nothing here goes by a timer: it stays until it has been read. */

import { signal } from "@preact/signals";

/** More would crowd the cloth off a small phone. */
const MOST_SHOWN = 2;
/** A notice that came just before the player's move has not been read. */
const READING_MS = 4000;

interface Notice {
  topic: string;
  /** In the language of the moment at which it is read. */
  words(): string;
  shownAt: number;
}

export class Notices {
  readonly shown = signal<Notice[]>([]);

  /** It replaces any earlier notice on the same topic. */
  add(topic: string, words: () => string): void {
    this.remove(topic);
    this.shown.value = [...this.shown.peek(), { topic, words, shownAt: performance.now() }].slice(-MOST_SHOWN);
  }

  has(topic: string): boolean {
    return this.shown.peek().some((notice) => notice.topic === topic);
  }

  remove(topic: string): void {
    this.#keep((notice) => notice.topic !== topic);
  }

  dismiss(): void {
    this.#keep(() => false);
  }

  /** The player has done something at the table, so has seen what was there. A refusal was of their last try. */
  dismissRead(): void {
    this.#keep(({ topic, shownAt }) => topic !== "refusal" && performance.now() - shownAt < READING_MS);
  }

  #keep(isKept: (notice: Notice) => boolean): void {
    if (!this.shown.peek().every(isKept)) this.shown.value = this.shown.peek().filter(isKept);
  }
}
