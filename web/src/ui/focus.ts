/** Focus is never lost: when what held it goes, the place marked `data-rest` takes it, or else the page's heading. */

const last = (selector: string): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>(selector)].at(-1);

export function keepFocus(): void {
  let holder: Element | null = null;
  const restore = () => {
    // Someone who has clicked away from it has not lost it.
    const isLost = !holder?.isConnected || holder.matches(":disabled");
    if (!isLost || document.activeElement !== document.body) return;
    const dialog = last("dialog[open]");
    const place = dialog?.querySelector<HTMLElement>("[data-first]") ?? dialog?.querySelector("button") ??
      last("[data-rest]") ?? (holder && last("h1[tabindex]"));
    place?.focus({ preventScroll: true });
  };
  new MutationObserver(restore).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["disabled"],
  });
  addEventListener("focusin", () => holder = document.activeElement);
}
