"""Finding what is cut off or overlaps on a page."""

from contextlib import contextmanager
from pathlib import Path

_PARTS, _WORDS = (Path(__file__).with_name(name).read_text() for name in ("misfits.js", "lettering.js"))
_MISFITS = f"[{_PARTS.rstrip().rstrip(';')}, {_WORDS.rstrip().rstrip(';')}].flat()"
# A font is asked for only as its letters are laid out, and the cloth is worked out a frame after its size changes.
_SETTLE = """async () => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await frame();
  await document.fonts.ready;
  await frame();
}"""


@contextmanager
def unpainted(page):
    """The page is laid out but not drawn, which is half the cost of a change of size."""
    page.evaluate("document.documentElement.style.opacity = 0")
    yield
    page.evaluate("document.documentElement.style.opacity = ''")


def misfits(page):
    return page.evaluate(f"async () => {{ await ({_SETTLE})(); return {_MISFITS} }}")


def misfits_at(page, sizes):
    faults = []
    for width, height in sizes:
        if page.viewport_size != (size := {"width": width, "height": height}):
            page.set_viewport_size(size)
        faults += misfits(page)
    return faults
