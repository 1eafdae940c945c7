/** The fixed set of things that can be said at a table. */

import type { JSX } from "preact";
import { t } from "../messages/say.ts";
import type { React } from "../net/wire.ts";
import type { Sitting } from "../play/sitting.ts";
import { personal, setPersonal } from "../settings/personal.ts";
import { Switch } from "../ui/fields.tsx";
import "./reactions.css";

type Reaction = React["reaction"];

export const REACTIONS: Record<Reaction, string> = {
  "well-played": "👏",
  thanks: "🙏",
  oops: "🙈",
  wow: "😮",
  laugh: "😄",
  thinking: "🤔",
  hurry: "⏰",
  tea: "☕",
};

export function Reactions({ sitting, onSent }: { sitting: Sitting; onSent(): void }): JSX.Element {
  const send = (reaction: Reaction) => {
    sitting.send({ type: "react", reaction });
    onSent();
  };
  return (
    <>
      <div class="reactions">
        {(Object.keys(REACTIONS) as Reaction[]).map((reaction) => (
          <button
            key={reaction}
            type="button"
            onClick={() => send(reaction)}
          >
            <span aria-hidden="true">{REACTIONS[reaction]}</span>
            {t(`react.${reaction}`)}
          </button>
        ))}
      </div>
      <Switch
        label={t("menu.reactions")}
        isOn={personal.value.reactions}
        onChange={(reactions) => setPersonal({ reactions })}
      />
    </>
  );
}
