"""Print and play: one HTML file whose pages are fronts and backs in turn, for printing on both sides."""

import base64
import math
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from pathlib import Path
from typing import Any, Literal

from blacktable import art
from blacktable.engine import Cards, localized
from blacktable.presentation import Document, Presentation
from blacktable.text import Speaker, server

from .layout import Column, Layout, label

Paper = Literal["a4", "letter"]

# All in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_SMALL, _LARGE = (55, 88), (90, 125)
_PADDING = 7
_LARGEST_TYPE = 4.8
_SMALLEST_EXTRAS = 2.7
_HEADING, _EXTRA = 1.3, 0.8
"""Sizes beside the text's, as in print.css."""


def sheets(layout: Layout, cards: Sequence[Any], paper: Paper = "a4", language: str = "en") -> Document:
    """A game with the pictures `<deck>-<id>` and `back-<deck>` prints those."""
    game, cards = layout.game, localized(cards, language)
    content = Cards.of(game).content(
        {name: cards if name == layout.name else d.ours() for name, d in Cards.of(game).decks.items()}
    )
    say = Speaker(game, content, language=language)
    size, side = (_LARGE, 2) if layout.deck.secret else (_SMALL, 3)
    shared_back = (
        None if layout.deck.secret else Presentation.of(game).picture(content, f"back-{layout.name}")
    )

    def front(card: Any) -> str:
        if not (drawn := Presentation.of(game).picture(content, f"{layout.name}-{card.id}")):
            return _lettered(layout, card, say, size, secret=False)
        name = escape(str(getattr(card, layout.heading.name)))
        return f'<div class="card drawn"><img alt="{name}" src="{_uri(drawn)}"></div>'

    def back(card: Any) -> str:
        if layout.deck.secret:
            return _lettered(layout, card, say, size, secret=True)
        if shared_back:
            return '<div class="card shared"></div>'
        return f'<div class="card words"><h2 style="text-align:center">{escape(say("title"))}</h2></div>'

    pages = []
    gap = '<div class="card"></div>'
    for start in range(0, len(cards), side * side):
        batch = cards[start : start + side * side]
        backs = [*map(back, batch), *[gap] * (-len(batch) % side)]
        mirrored = [cell for row in range(0, len(backs), side) for cell in reversed(backs[row : row + side])]
        pages.append(f'<section class="sheet front">{"".join(map(front, batch))}</section>')
        pages.append(f'<section class="sheet back">{"".join(mirrored)}</section>')

    width, height = PAPERS[paper]
    style = (
        f"@page{{size:{width}mm {height}mm;margin:0}}"
        f":root{{--paper-width:{width}mm;--paper-height:{height - 0.5}mm;"
        f"--width:{size[0]}mm;--height:{size[1]}mm;--side:{side}}}"
        + Path(__file__).with_name("print.css").read_text(encoding="utf-8")
        + (f".shared{{background:url({_uri(shared_back)}) 0 0/100% 100%}}" if shared_back else "")
    )
    title = escape(f"{say('title')}: {label(say, f'deck-{layout.name}')}")
    advice = server.say("print-advice", {}, say.language)
    page = (
        f'<!doctype html><html lang="{say.language}"><meta charset="utf-8"><title>{title}</title>'
        f'<style>{style}</style><p class="advice">{advice}</p>'
        f"{''.join(pages)}</html>"
    )
    return Document("text/html; charset=utf-8", page.encode(), f"{layout.name}-{paper}.html")


def _lettered(layout: Layout, card: Any, say: Speaker, size: tuple[int, int], secret: bool) -> str:
    """One side, in the largest type that fits. What is optional gives way before the type gets too small."""
    columns = [c for c in layout.columns.values() if c.secret == secret and getattr(card, c.name)]
    optional = [column for column in columns if column.name in layout.deck.printed]
    icons = "".join(_icons(c, getattr(card, c.name)) for c in optional if c.kind in ("icon", "picture"))
    heading = str(getattr(card, layout.heading.name))
    texts = [str(getattr(card, c.name)) for c in columns if c.required and c is not layout.heading]
    if layout.deck.rules:
        texts = [say(line.key, **line.args) for line in layout.deck.rules(card)]
    extras = [
        (label(say, f"pack-{column.name}"), _in_words(column, getattr(card, column.name), say))
        for column in optional
        if column.kind not in ("icon", "picture")
    ]
    room = (size[0] - 2 * _PADDING, size[1] - 2 * _PADDING - ((10 if secret else 34) if icons else 0))
    while True:
        blocks = [(heading, _HEADING * 1.1), *((text, 1.0) for text in texts)]
        type_size = _fitting(blocks + [(f"{name}: {text}", _EXTRA) for name, text in extras], *room)
        if not extras or type_size >= _SMALLEST_EXTRAS:
            break
        extras.pop()
    strip = f'<div class="icons">{icons}</div>' if icons else ""
    words = f"<h2>{escape(heading)}</h2>" + "".join(f"<p>{escape(text)}</p>" for text in texts)
    words += "".join(f'<p class="extra"><b>{escape(name)}:</b> {escape(text)}</p>' for name, text in extras)
    body = words + strip if secret else strip + words
    foreign = (
        f' lang="{escape(card.language)}"'
        if layout.translated and card.language not in ("", say.language)
        else ""
    )
    return f'<div class="card words"{foreign} style="font-size:{type_size:.2f}mm">{body}</div>'


def _fitting(blocks: Sequence[tuple[str, float]], width: float, height: float) -> float:
    """The reader's serif is unknown, so this reckons with a wide one."""

    measured = [([_ems(line) for line in text.split("\n")], scale) for text, scale in blocks]

    def lines(widths: list[float], letter: float) -> int:
        return sum(math.ceil(ems * letter / (width - 3 * letter)) or 1 for ems in widths)

    size = _LARGEST_TYPE
    while sum((lines(ems, size * scale) * 1.25 * scale + 0.7) * size for ems, scale in measured) > height:
        size *= 0.97
    return size


@lru_cache(256)
def _ems(line: str) -> float:
    return sum(1.0 if char > "\u2e7f" else 0.75 if char.isupper() else 0.53 for char in line)


def _in_words(column: Column, value: Any, say: Speaker) -> str:
    def word(item: Any) -> str:
        key = f"pack-{column.name}.{item}"
        return say(key).partition(",")[0] if column.kind == "choice" and say.has(key) else str(item)

    return (" · " if column.kind == "text" else ", ").join(map(word, value)) if column.many else word(value)


def _icons(column: Column, value: Any) -> str:
    if column.kind == "picture":
        return f'<img alt="" src="{escape(value)}">'
    bodies = map(art.icon_body, value if column.many else [value])
    return "".join(f'<svg viewBox="0 0 {art.SIZE} {art.SIZE}">{body}</svg>' for body in bodies if body)


def _uri(picture: Document) -> str:
    return f"data:{picture.media_type};base64,{base64.b64encode(picture.body).decode()}"
