/** A real link to another of our pages, which is followed without a reload. */

import type { ComponentChildren, JSX } from "preact";
import { go } from "../ui/route.ts";

export function PageLink(props: { to: string; class: string; children: ComponentChildren }): JSX.Element {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(props.to);
  };
  return <a class={props.class} href={props.to} onClick={follow}>{props.children}</a>;
}
