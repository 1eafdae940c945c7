/** Focus is never lost: when what held it goes, the place marked `data-rest` takes it. */

import { useLayoutEffect } from "preact/hooks";

export function useKeptFocus(): void {
  useLayoutEffect(() => {
    let holder: Element | null = null;
    const note = () => holder = document.activeElement;
    const restore = () => {
      // Someone who has clicked away from it has not lost it.
      const isLost = !holder?.isConnected || holder.matches(":disabled");
      if (!isLost || document.activeElement !== document.body) return;
      const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
      const place = dialog?.querySelector("[data-first]") ?? dialog?.querySelector("button") ??
        [...document.querySelectorAll("[data-rest]")].at(-1);
      (place as HTMLElement | undefined)?.focus({ preventScroll: true });
    };
    const observer = new MutationObserver(restore);
    observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
    addEventListener("focusin", note);
    return () => {
      observer.disconnect();
      removeEventListener("focusin", note);
    };
  }, []);
}
