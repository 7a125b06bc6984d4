"""How the story has gone for each Character, read from the public table alone."""

from ..model.cards import Content
from ..narration.tone import tone
from ..presentation.view import View

CHAPTER_DECAY = 0.6
"""How much of a chapter's weight is left one chapter later."""
FATE_NOISE = 0.45
"""The scale of Fate's whim, in cards."""


def peril(view: View, content: Content) -> dict[int, float]:
    """For each living position, in cards: above zero where the story has been cruel."""
    perils = dict.fromkeys(view.living(), 0.0)
    for telling in view.story:
        if telling.card and telling.character in perils:
            weight = CHAPTER_DECAY ** (view.chapter - telling.chapter)
            perils[telling.character] -= weight * tone(telling, content.tales[telling.card])
    return perils


def favour(view: View, content: Content, seat: int | None) -> dict[int, float]:
    """How kindly one seat has treated each living position, as anyone who kept count would know."""
    trail = dict.fromkeys(view.living(), 0.0)
    for telling in view.story:
        if telling.card and telling.seat == seat and telling.character in trail:
            trail[telling.character] += tone(telling, content.tales[telling.card])
    return trail
