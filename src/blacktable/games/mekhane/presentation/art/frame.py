"""The border and name plate that every card shares, the Destiny cards, and the backs."""

import math
import re
from html import escape
from random import Random

from .backdrops import rays, star
from .palettes import FRAME, PAPER
from .scene import paint

# Each deck's metal, the top of its window, and the emblem on its back.
_DECKS = {
    "characters": ("#d9b05e", "V112A136 98 0 0 1 286 112", "blood", "death-skull"),
    "locations": ("#8fc4b5", "V58h22V36h22V14H242v22h22v22h22", "teal", "compass"),
    "dangers": ("#e0705a", "V14l34 16 34-16 34 16 34-16 34 16 34-16 34 16 34-16", "storm", "evil-eyes"),
    "tales": ("#d9b05e", "V44a30 30 0 0 0 30-30H256a30 30 0 0 0 30 30", "night", "quill-ink"),
    "destiny": ("#c9aee8", "V130Q14 50 150 14Q286 50 286 130", "violet", "all-seeing-eye"),
}
_LETTERS = 'font-family="Georgia,\'Times New Roman\',serif" text-anchor="middle"'
_LONGEST_NAME = 40
_NOT_XML = re.compile(r"[\x00-\x1f\ufffe\uffff]")


def framed(deck: str, scene: str, name: str, subtitle: str = "", description: str = "") -> str:
    metal, top, *_ = _DECKS[deck]
    window = f"M14 408{top}V408z"
    corners = "".join(
        star(x, y, 7, metal) for x in (21, 279) for y in (21, 459) if y > 21 or deck != "dangers"
    )
    plate = (
        f'<path d="M40 402H260l16 16v22l-16 16H40l-16-16v-22z" fill="{PAPER}" stroke="{FRAME}" '
        'stroke-width="3"/>'
        '<path d="M42 407H258l13 13v18l-13 13H42l-13-13v-18z" fill="none" stroke="#8a6a3a" '
        'stroke-width=".8"/>'
        + _words(name, 430 if subtitle else 438, 25, 'font-weight="bold" fill="#24170f"')
        + _words(subtitle, 446, 15, 'font-style="italic" fill="#5a3f26"')
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 480" width="300" height="480" role="img">'
        f"<title>{_text(name)}</title><desc>{_text(description)}</desc>{scene}"
        f'<path d="M-1-1h302v482H-1z{window}" fill="{FRAME}" fill-rule="evenodd"/>'
        f'<g fill="none" stroke="{metal}"><path d="{window}" stroke-width="2.5"/>'
        f'<rect x="6" y="6" width="288" height="468" rx="9"/><path d="M40 465h96m28 0h96"/></g>'
        f"{corners}{star(150, 465, 6, metal)}{plate}</svg>"
    )


def destiny(first: int, second: int) -> str:
    def medal(number: int, y: int, radius: int, paint_id: str) -> str:
        return (
            f'<circle cx="150" cy="{y}" r="{radius}" fill="url(#{paint_id})" stroke="{FRAME}" '
            'stroke-width="5"/>'
            f'<circle cx="150" cy="{y}" r="{radius - 8}" fill="none" stroke="{FRAME}" '
            'stroke-dasharray="2 4"/>'
            f'<text x="150" y="{y + radius * 0.44:.0f}" font-size="{radius * 1.25:.0f}" font-weight="bold" '
            f'font-family="\'Times New Roman\',serif" text-anchor="middle" fill="{FRAME}">{number}</text>'
        )

    ground = ("sea", "peaks", "hills", "forest", "dunes", "town", "plain")[first - 1]
    recipe = f"violet stars {ground}; laurels 50 40 74 gold; spinning-wheel 18 84 24 lit; shears 82 84 22 lit"
    thread = '<path d="M60 350Q110 390 150 320V150" fill="none" stroke="#f2705a" stroke-width="3"/>'
    scene = (
        paint(recipe, Random(first)) + thread + medal(first, 150, 60, "gold") + medal(second, 318, 38, "lit")
    )
    # It has no words, since it is the same in every language.
    return framed("destiny", scene, f"{first} · {second}")


def back(deck: str) -> str | None:
    if deck not in _DECKS:
        return None
    metal, _, palette, emblem = _DECKS[deck]
    seven = "".join(
        star(150 + 108 * math.sin(math.tau * n / 7), 215 - 108 * math.cos(math.tau * n / 7), 11, metal)
        for n in range(7)
    )
    rings = "".join(f'<circle cx="150" cy="215" r="{r}" fill="none" stroke="{metal}"/>' for r in (90, 126))
    scene = paint(f"{palette}; {emblem} 50 51 42 gold", Random(0))
    shade = f'<rect width="300" height="420" fill="{FRAME}" opacity=".35"/>'
    return framed(deck, scene + shade + rays(150, 215, 28, metal, 0.07) + rings + seven, "Mekhane")


def _words(words: str, y: int, size: int, style: str) -> str:
    if not words:
        return ""
    shown = words if len(words) <= _LONGEST_NAME else words[: _LONGEST_NAME - 1] + "…"
    # The reader's serif is unknown, so a name that might overflow is set to the plate's width.
    tight = len(shown) * size > 380
    fitted = ' textLength="224" lengthAdjust="spacingAndGlyphs"' if tight else ""
    size = min(size, max(13, 460 // len(shown)))
    return f'<text x="150" y="{y}" font-size="{size}" {_LETTERS} {style}{fitted}>{_text(shown)}</text>'


def _text(words: str) -> str:
    return escape(_NOT_XML.sub(" ", words))
