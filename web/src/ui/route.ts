/** Which page the address bar names, and what a page does on arriving. */

import { batch, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages/say.ts";
import { focusHeading } from "./focus.ts";

export const path = signal(location.pathname);
export const query = signal(location.search);
let hasMoved = false;

function follow(): void {
  hasMoved = true;
  batch(() => {
    path.value = location.pathname;
    query.value = location.search;
  });
}
addEventListener("popstate", follow);

/** With `replace`, Back passes over the page that is left. */
export function go(to: string, how: "push" | "replace" = "push"): void {
  history[`${how}State`](how === "push" ? { from: location.pathname } : null, "", to);
  follow();
  scrollTo(0, 0);
}

/** By Back if that leads there, so that the page is as it was left and two pages never loop. */
export function returnTo(to: string): void {
  if (history.state?.from === to.split("?")[0]) history.back();
  else go(to);
}

/** Names the tab, and gives the ref for the page's h1, where a screen reader starts after a change of page. */
export function useHeading(title?: string, isWaiting = false): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null), name = t("app.name");
  const tab = title ? t("app.title", { page: title }) : name;
  useLayoutEffect(() => {
    document.title = tab;
    return () => void (document.title = name);
  }, [tab]);
  useEffect(() => {
    // A page that has put the focus somewhere itself knows better.
    if (hasMoved && heading.current && document.activeElement === document.body) focusHeading(heading.current);
  }, [path.value, isWaiting]);
  return heading;
}

export const tableUrl = (code: string): string => `/t/${code}`;
export const cleanCode = (typed: string): string => typed.toUpperCase().replace(/%20|[^A-Z0-9]/g, "");
