/** Asking for a hint, which holds for one step. */

import { signal } from "@preact/signals";
import { sayReason } from "../coach/reasons.ts";
import { cardName, t } from "../messages/say.ts";
import { post, tablePath } from "../net/http.ts";
import type { GivenHint } from "../net/wire.ts";
import type { Scene } from "./scenes.ts";
import type { Sitting } from "./sitting.ts";

export class Hints {
  #given = signal<GivenHint | null>(null);
  /** The step for which the coach is thinking. */
  readonly asking = signal<number | null>(null);

  constructor(private sitting: Sitting) {}

  at(scene: Scene): GivenHint | null {
    return scene.deal?.legal && this.#given.value?.step === scene.step ? this.#given.value : null;
  }

  async ask(): Promise<void> {
    const { sitting } = this, scene = sitting.scene.peek()!, { step } = scene;
    if (!scene.table.allows.includes("hints")) return sitting.tell(t("error.no-hints"));
    if (!scene.deal?.legal) return sitting.tell(t("error.out-of-turn"));
    if (this.asking.peek() === step) return;
    const isStillWanted = () => sitting.scene.peek()?.step === step && !sitting.sending.peek();
    this.asking.value = step;
    try {
      const hint = this.at(scene) ?? await post<GivenHint>(`${tablePath(sitting.code)}/hint`, { step });
      if (!isStillWanted()) return;
      this.#given.value = { ...hint };
      sitting.notice.value = null;
      sitting.announce(hintedAction(hint));
      sitting.announce(sayReason(hint.reason, true));
    } catch (error) {
      if (isStillWanted()) sitting.tell((error as Error).message);
    } finally {
      if (this.asking.peek() === step) this.asking.value = null;
    }
  }
}

export function hintedAction({ action }: GivenHint): string {
  const verb = action.length === 2 ? "play" : action.split(" ")[0]!;
  if (verb === "call") return t("hint.call", { suit: action.slice(-1) });
  return verb === "ask" ? t("hint.ask") : t("hint.card", { verb, card: cardName(action.slice(-2)) });
}
