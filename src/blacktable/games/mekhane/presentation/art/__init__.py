"""Every card's picture, as an SVG of 300 by 480 that the page, the book and print-and-play share."""

import re
from random import Random

from ...model.cards import Card, Character, Content
from . import frame
from .backdrops import HEIGHT, WIDTH
from .scene import improvised, paint

_RASTER = re.compile(r"data:image/(png|jpeg|gif|webp);base64,[A-Za-z0-9+/]+=*")


def picture(content: Content, name: str) -> str | None:
    """`<deck>-<id>`, `destiny-<first>-<second>`, or `back-` and a deck or `destiny`."""
    deck, _, rest = name.partition("-")
    if deck == "back":
        return frame.back(rest)
    if numbers := re.fullmatch(r"destiny-([1-7])-([1-7])", name):
        return frame.destiny(int(numbers[1]), int(numbers[2]))
    card = content.decks().get(deck, {}).get(rest)
    return face(deck, card) if card else None


def face(deck: str, card: Card) -> str:
    rng = Random(card.id)
    if _RASTER.fullmatch(card.picture):
        scene = (
            f'<image href="{card.picture}" width="{WIDTH}" height="{HEIGHT}" '
            'preserveAspectRatio="xMidYMid slice"/>'
        )
    else:
        scene = paint(card.scene or improvised(card.name, rng, person=isinstance(card, Character)), rng)
    trade = card.trade if isinstance(card, Character) else ""
    return frame.framed(deck, scene, card.name, trade, card.description)
