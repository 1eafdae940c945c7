/** A real link to another of our pages, which is followed without a reload. */

import type { ComponentChildren, JSX } from "preact";
import { go } from "./route.ts";

interface Props {
  to: string;
  class: string;
  /** For a link that is only an icon. */
  label?: string;
  opensTab?: boolean;
  children: ComponentChildren;
}

export function PageLink({ to, class: look, label, opensTab, children }: Props): JSX.Element {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  const way = opensTab ? { target: "_blank", rel: "noopener" } : { onClick: follow };
  return <a class={look} href={to} aria-label={label} title={label} {...way}>{children}</a>;
}
