// Runs in the page, and lists what is cut off or overlaps.
(() => {
  const faults = [], root = document.documentElement, game = document.querySelector(".game");
  const dialog = document.querySelector("dialog[open]");
  const all = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const name = (e) => `${e.getAttribute("class") || e.tagName} '${e.ariaLabel ?? e.textContent.slice(0, 30)}'`;
  const box = (e) => e.getBoundingClientRect();
  const isMoving = (e) => e.closest(".lying")?.getAnimations().length;
  const inside = (one, { left, right, top, bottom }, alsoUpright = true) =>
    one.left >= left - 1 && one.right <= right + 1 &&
    (!alsoUpright || (one.top >= top - 1 && one.bottom <= bottom + 1));
  // Under large text the game is a column that scrolls, and its foot is on the screen all the same.
  const isColumn = game && getComputedStyle(game).position === "static";
  const screen = { left: 0, top: 0, right: root.clientWidth, bottom: root.clientHeight };

  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  if (game && !isColumn && root.scrollHeight > root.clientHeight) faults.push("the game scrolls");
  for (const e of all("dialog > .paper, dialog footer button")) {
    if (!inside(box(e), screen)) faults.push(`${name(e)} is off the screen`);
  }
  for (const e of all(".paper :is(p, b, h2, h3, button, input, select, td, th, dd, code, .card, .tens)")) {
    if (!inside(box(e), box(e.closest(".paper")), false)) faults.push(`${name(e)} is off its paper`);
  }
  for (
    const e of all(
      "button:not(.hand *), .option > span, .box, .turn, .bar, .score, .cards-out > div, h1, h2, .code, .dialog-body",
    )
  ) {
    // A heading that is there only for a screen reader has no width.
    if (e.clientWidth > 1 && e.scrollWidth > e.clientWidth + 1) faults.push(`${name(e)} is too narrow for its words`);
  }
  if (game && !dialog) {
    for (const e of all(".card, .face, .plate-name, .voids, .tag, button, .box, .turn, .score, .banner", game)) {
      if (!isMoving(e) && !inside(box(e), screen, !isColumn)) faults.push(`${name(e)} is off the screen`);
    }
    for (const e of all(".turn-line > p > *")) {
      if (!inside(box(e), box(e.closest(".turn")))) faults.push(`${name(e)} is out of the turn bar`);
      if (e.scrollHeight > e.clientHeight * 1.4) faults.push(`${name(e)} is cut short`);
    }
    const parts = all(
      ".cloth .played > .card, .pile > .card, .seat .face, .seat .plate-name, .box, .cards-out, .bar, .turn, .hand .card",
    );
    const group = (e) => e.closest(".seat, .hand") ?? e;
    for (const [place, one] of parts.entries()) {
      for (const other of parts.slice(place + 1)) {
        const a = box(one), b = box(other);
        const meets = Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        if (meets && group(one) !== group(other) && !isMoving(one) && !isMoving(other)) {
          faults.push(`${name(one)} overlaps ${name(other)}`);
        }
      }
    }
  }
  return faults.map((fault) => `${innerWidth}x${innerHeight}: ${fault}`);
})();
