"""Lines for a player who is stuck. They cover every unplayed card, so asking betrays nobody's hand."""

from msgspec import Struct

from ..model.cards import Content
from ..narration.narrator import Narrator
from ..presentation.view import View


class Suggestions(Struct):
    opening: str = ""
    tales: dict[str, tuple[str, str]] = {}
    """For each card, a kind line and a cruel one."""
    death: str = ""


def suggestions(content: Content, view: View, position: int, language: str) -> Suggestions:
    """About the Character at this position."""
    narrator = Narrator(content, view, language, interjecting=view.interjector is not None)
    if view.phase == "opening":
        return Suggestions(opening=narrator.opening().text)
    if position not in view.living():
        return Suggestions()
    played = {telling.card for telling in view.story}
    tales = {
        card: (narrator.tale(card, position, True).text, narrator.tale(card, position, False).text)
        for card in content.tales
        if card not in played
    }
    mortal = any(telling.character == position for telling in view.story)
    return Suggestions(tales=tales, death=narrator.death(position).text if mortal else "")
