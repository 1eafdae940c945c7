/** Refusals and news that a player must see. Nothing here goes by a timer: it stays until it has been read. */

import { signal } from "@preact/signals";

/** More would crowd the cloth off a small phone. */
const MOST_SHOWN = 2;
/** A notice that came just before the player's move has not been read. */
const READING_MS = 4000;
/** These still hold, or still wait to be read, in the next deal. */
const LASTING = ["refusal", "last chance", "visitor", "host", "device"];

interface Notice {
  topic: string;
  /** In the language of the moment at which it is read. */
  words(): string;
  shownAt: number;
}

export class Notices {
  readonly shown = signal<Notice[]>([]);

  /** It replaces any earlier notice on the same topic. A cause goes on top, though its effect may have come first. */
  add(topic: string, words: () => string, isCause = false): void {
    this.remove(topic);
    const notice = { topic, words, shownAt: performance.now() }, others = this.shown.peek().slice(1 - MOST_SHOWN);
    this.shown.value = isCause ? [notice, ...others] : [...others, notice];
  }

  has(topic: string): boolean {
    return this.shown.peek().some((notice) => notice.topic === topic);
  }

  remove(...topics: string[]): void {
    this.#keep(({ topic }) => !topics.includes(topic));
  }

  dismiss(): void {
    this.#keep(() => false);
  }

  /** The player has done something at the table, so has seen what was there. A refusal was of their last try. */
  dismissRead(): void {
    this.#keep(({ topic, shownAt }) => topic !== "refusal" && performance.now() - shownAt < READING_MS);
  }

  /** A new deal has begun, so news from before it is only in the way. */
  dismissStale(): void {
    this.#keep(({ topic, shownAt }) => LASTING.includes(topic) || performance.now() - shownAt < READING_MS);
  }

  #keep(isKept: (notice: Notice) => boolean): void {
    if (!this.shown.peek().every(isKept)) this.shown.value = this.shown.peek().filter(isKept);
  }
}
