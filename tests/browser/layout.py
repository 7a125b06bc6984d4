"""Checks that a page can be read and used as it is drawn."""

from pathlib import Path

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip(";\n")


def layout_faults(page, main=None):
    return page.evaluate(_SCRIPT, main)


def check_layout(page, main=None):
    """Looks at the topmost sheet, or else the page, and fails on any of these:

    - text under 12 px as rendered, unless it is inside `data-ornament`;
    - a control that is covered wherever it is scrolled to (one that can be dragged into a
      `data-pannable` frame, or from under a `data-floating` button on it, is not);
    - no main action in view without scrolling. `main` is their CSS selector; by default they are the
      primary buttons that are on, and anything marked `data-main`;
    - a name (`<bdi>`) cut to less than 3 em, which is about five letters.
    """
    faults = layout_faults(page, main)
    assert not faults, "\n".join(faults)
