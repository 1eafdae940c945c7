/** Keeping a place on a page that is still growing. */

/** Calls `scroll` whenever the page changes size, until the player moves on or the answer is aborted. */
export function holdScroll(scroll: () => void): AbortController {
  const holding = new AbortController(), { signal } = holding, sizes = new ResizeObserver(scroll);
  sizes.observe(document.body);
  signal.addEventListener("abort", () => sizes.disconnect());
  for (const name of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(name, () => holding.abort(), { capture: true, passive: true, signal });
  }
  return holding;
}
