"""The table in words. Earlier chapters keep only their cards, so that a long tale stays short."""

from collections.abc import Iterator
from typing import Any

from blacktable.presentation import Say

from ..model.cards import Card, Content
from ..model.options import POSITIONS
from ..model.state import Telling
from .view import View

EVENTS = frozenset(
    {"fate-chosen", "stage-set", "dealt", "drew", "opened", "chapter-begins", "told", "died"}
) | {"fate-draws", "interjects", "call-closed"}


def describe(content: Content, view: View, say: Say) -> Iterator[str]:
    stage = view.stage
    cast = {position: content.characters[stage.cast[position - 1]] for position in POSITIONS}
    yield say("describe-place", card=_shown(content.locations[stage.location]))
    yield say("describe-danger", card=_shown(content.dangers[stage.danger]))
    yield say("describe-fate", seat=view.fate)
    if view.seat == view.fate:
        yield say("ui-aim.fate")
    elif view.seat is not None and (destiny := view.seats[view.seat].destiny):
        first, second = (f"{cast[position].name} ({position})" for position in destiny)
        yield say("describe-destiny", first=first, second=second)
    yield say("describe-cast")
    for position, one in cast.items():
        name = ", ".join(filter(None, (one.name, one.trade)))
        cards = [content.tales[t.card].name for t in view.story if t.card and t.character == position]
        note = say("dead") if position in view.dead else ", ".join(cards)
        yield f"{position}. {name}" + (f": {note}" if note else "")
    reserves = [
        f"{say.seat(seat)}: {god.reserve}" for seat, god in enumerate(view.seats) if seat != view.fate
    ]
    yield say("describe-reserves", reserves=", ".join(reserves))
    yield from _story(view, say)
    if view.hand:
        yield f"{say('your-hand')}:"
        yield from (f"- {_shown(content.tales[card])}" for card in view.hand)
    if view.epilogue:
        yield view.epilogue


def character_names(content: Content, view: View) -> dict[tuple[str, Any], str]:
    cast = enumerate(view.stage.cast, 1)
    return {("character", position): content.characters[card].name for position, card in cast}


def _shown(card: Card) -> str:
    return f"{card.name}. {card.description}" if card.description else f"{card.name}."


def _story(view: View, say: Say) -> Iterator[str]:
    """The opening or the latest death, and all that has been told since."""
    if not view.chapter:
        return
    before = [telling for telling in view.story if telling.kind in ("opening", "death")][-1]
    yield _telling(before, view, say)
    yield say("chapter-of", chapter=view.chapter) + "."
    yield from (_telling(telling, view, say) for telling in view.story[before.id + 1 :])


def _telling(telling: Telling, view: View, say: Say) -> str:
    key = {"opening": "opened", "death": "died"}.get(telling.kind, "told")
    who = view.stage.cast[telling.character - 1] if telling.character else ""
    return "- " + say(
        key, seat=telling.seat, who=who, card=telling.card, text=telling.text, aloud=not telling.text
    )
