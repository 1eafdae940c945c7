/** A part of a page that opens when asked. It is not built until then, which a cheap phone notices. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [isBuilt, setIsBuilt] = useState(false), build = () => setIsBuilt(true);
  return (
    // The toggle comes a frame after a click, and alone when a screen reader opens it.
    <details class="fold" onToggle={build}>
      <summary onClick={build}>{title}</summary>
      {isBuilt && children}
    </details>
  );
}
