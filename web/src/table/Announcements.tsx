/** What a screen reader says of the play. */

import type { JSX } from "preact";
import type { Seated } from "../play/seated.ts";

export function Announcements({ sitting }: { sitting: Seated }): JSX.Element {
  return (
    <div class="unseen" role="status" aria-atomic="false">
      {sitting.announcements.value.map(({ id, text }) => <p key={id}>{text}</p>)}
    </div>
  );
}
