"""What the page needs to know of the cards, besides their pictures."""

from msgspec import Struct

from blacktable.engine import Translated

from ..model.cards import Card, Character, Content


class Face(Translated, frozen=True, omit_defaults=True):
    name: str
    description: str
    trade: str = ""
    wish: str = ""


class Reference(Struct, frozen=True):
    characters: dict[str, Face]
    locations: dict[str, Face]
    dangers: dict[str, Face]
    tales: dict[str, Face]


def reference_of(content: Content) -> Reference:
    decks = content.decks().items()
    return Reference(**{deck: {card.id: _face(card) for card in cards.values()} for deck, cards in decks})


def _face(card: Card) -> Face:
    if isinstance(card, Character):
        return Face(card.name, card.description, card.trade, card.wish, language=card.language)
    return Face(card.name, card.description, language=card.language)
