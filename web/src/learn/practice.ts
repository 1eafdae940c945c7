/** A seat at a lesson's table. It stands in for a `Sitting`, so that lessons use the game's own cloth and hand. */

import { batch, signal } from "@preact/signals";
import type { Home } from "../net/wire.ts";
import { Director } from "../play/director.ts";
import type { Scene } from "../play/scenes.ts";
import type { Sitting } from "../play/sitting.ts";
import { playSound } from "../play/sound.ts";
import { paced } from "../settings/personal.ts";
import type { InGame } from "../table/Game.tsx";

type Needed =
  | "scene"
  | "isConnected"
  | "notice"
  | "sending"
  | "reactions"
  | "announcements"
  | "director"
  | "act"
  | "tell";

const ANNOUNCEMENTS = 6;

export abstract class Practice implements Pick<Sitting, Needed> {
  readonly scene: Sitting["scene"] = signal(null);
  readonly isConnected = signal(true);
  /** Why a card was not taken. It stays until the next try, since a learner reads slowly. */
  readonly notice: Sitting["notice"] = signal(null);
  readonly sending: Sitting["sending"] = signal(null);
  readonly reactions: Sitting["reactions"] = signal({});
  readonly announcements: Sitting["announcements"] = signal([]);
  readonly director = new Director((scene) => batch(() => this.show(scene)), paced);
  readonly picked = signal<string | null>(null);

  abstract act(action: string): void;

  /** What the table's parts are given. They use no more of a sitting than is `Needed`. */
  inGame(home: Home): InGame {
    const scene = this.scene.value!;
    return { home, sitting: this as unknown as Sitting, scene, match: scene.table.match!, deal: scene.deal! };
  }

  tell(text: string): void {
    this.notice.value = text;
    this.announce(text);
  }

  announce(...texts: string[]): void {
    const earlier = this.announcements.peek(), first = (earlier.at(-1)?.id ?? 0) + 1;
    const added = texts.map((text, place) => ({ id: first + place, text }));
    this.announcements.value = [...earlier.slice(-ANNOUNCEMENTS), ...added];
  }

  protected show(scene: Scene): void {
    if (scene.says && scene.says !== this.scene.peek()?.says) this.announce(scene.says);
    if (scene.sound) playSound(scene.sound);
    this.scene.value = scene;
    this.picked.value = this.notice.value = null;
  }
}
