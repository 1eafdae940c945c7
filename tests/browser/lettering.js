// Runs in the page, and lists words that are cut off, broken in two, or written over one another.
(() => {
  const faults = [], lines = [], range = document.createRange();
  const within = document.querySelector("dialog[open]") ?? document.body;
  const isLarge = parseFloat(getComputedStyle(document.documentElement).fontSize) > 16;
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  const styles = new Map(), style = (e) => styles.get(e) ?? styles.set(e, getComputedStyle(e)).get(e);
  const nearest = (e, isIt) => e && (isIt(style(e)) ? e : nearest(e.parentElement, isIt));

  for (let node; (node = walker.nextNode());) {
    const e = node.parentElement, name = `'${node.data.slice(0, 30)}'`;
    if (!node.data.trim() || e.closest("svg, select, textarea") || !e.checkVisibility({ visibilityProperty: true })) {
      continue;
    }
    if (nearest(e, ({ clipPath }) => clipPath === "inset(50%)")) continue;
    const frame = nearest(e, ({ overflowX }) => overflowX !== "visible") ?? document.documentElement;
    const edges = frame.getBoundingClientRect(), { overflowY, textOverflow } = style(frame);
    // What scrolls, or lies on top on purpose, is compared only with its own kind.
    const layer = e.closest(".banner, .outdated, .lobby-news, .lobby-start, .review-steps, .dialog-body, .teacher");
    // A line's box is much taller than its letters.
    const reach = parseFloat(style(e).fontSize) * 0.35;
    range.selectNodeContents(node);
    const boxes = [...range.getClientRects()].filter(({ width }) => width > 1);
    for (const box of boxes) {
      const middle = (box.top + box.bottom) / 2, top = middle - reach, bottom = middle + reach;
      const isOutside = box.left < edges.left - 1 || box.right > edges.right + 1 ||
        overflowY === "hidden" && (top < edges.top || bottom > edges.bottom);
      if (isOutside && textOverflow !== "ellipsis") faults.push(`${name} is cut off`);
      if (!isOutside) lines.push({ node, name, layer, top, bottom, left: box.left, right: box.right });
    }
    if (boxes.length < 2 || isLarge || textOverflow === "ellipsis" || e.closest("code")) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{M}]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width > 1);
      if (parts.length > 1 && word.length < 15) faults.push(`${name} breaks the word '${word}'`);
    }
  }
  for (const [place, a] of lines.entries()) {
    for (const b of lines.slice(place + 1)) {
      const meets = Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
        Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
      if (meets && a.node !== b.node && a.layer === b.layer) faults.push(`${a.name} is written over ${b.name}`);
    }
  }
  return [...new Set(faults)].map((fault) => `${innerWidth}x${innerHeight}: ${fault}`);
})();
