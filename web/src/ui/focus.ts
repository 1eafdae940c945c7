/** Focus is never lost: when what held it goes, the place marked `data-rest` takes it, or else the page's heading. */

const last = (selector: string): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>(selector)].at(-1);

const SETTLE_MS = 250;

/**
 * Orca says nothing of a control or heading that takes the focus just as the last holder goes. So the focus comes
 * by way of what contains it, unless it has been moved on meanwhile.
 */
export function focusBy(container: HTMLElement, target: HTMLElement | null): void {
  container.tabIndex = -1;
  container.style.outline = "none";
  container.addEventListener("blur", () => container.removeAttribute("tabindex"), { once: true });
  container.focus({ preventScroll: true });
  setTimeout(() => document.activeElement === container && target?.focus({ preventScroll: true }), SETTLE_MS);
}

export const focusHeading = (heading: HTMLElement): void => focusBy(heading.closest("main")!, heading);

export function keepFocus(): void {
  let holder: Element | null = null;
  const restore = () => {
    // Someone who has clicked away from it has not lost it.
    const isLost = !holder?.isConnected || holder.matches(":disabled");
    if (!isLost || document.activeElement !== document.body) return;
    const dialog = last("dialog[open]");
    const place = dialog?.querySelector<HTMLElement>("[data-first]") ?? dialog?.querySelector("button") ??
      last("[data-rest]") ?? (holder && last("h1[tabindex]"));
    if (place?.matches("h1")) focusHeading(place);
    else place?.focus({ preventScroll: true });
  };
  new MutationObserver(restore).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["disabled"],
  });
  addEventListener("focusin", () => holder = document.activeElement);
}
