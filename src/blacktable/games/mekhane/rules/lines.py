"""Fits a card's written line to the people and the place."""

import re
from collections.abc import Sequence

from ..model.cards import Card, Character, Content, Danger, Location
from ..model.state import Stage

_PRONOUNS = {
    "she": {"they": "she", "them": "her", "their": "her", "themself": "herself", "were": "was"},
    "he": {"they": "he", "them": "him", "their": "his", "themself": "himself", "were": "was"},
    "they": {"they": "they", "them": "them", "their": "their", "themself": "themself", "were": "were"},
}
BLANK = re.compile(r"\{(\w+)\}")


def fill(line: str, character: Character | None = None, **words: str) -> str:
    """`{They}` is `{they}` with a capital. A blank that we don't know stays as it was written."""
    if character:
        words = {"name": character.name, **_PRONOUNS[character.pronoun], **words}

    def word(blank: re.Match[str]) -> str:
        found = words.get(blank[1].lower(), blank[0])
        return capital(found) if blank[1][0].isupper() else found

    return BLANK.sub(word, line)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def mention(card: Card) -> str:
    """A card's name within a sentence."""
    return re.sub(r"^(The|An?) ", lambda article: article[0].lower(), card.name)


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if items[1:] else "".join(items)


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


class Setting:
    """One table's Location, Danger and Characters."""

    def __init__(self, content: Content, stage: Stage) -> None:
        self.content = content
        self.stage = stage
        self.location: Location = content.locations[stage.location]
        self.danger: Danger = content.dangers[stage.danger]

    def character(self, position: int) -> Character:
        return self.content.characters[self.stage.cast[position - 1]]

    def fit(self, line: str, position: int | None = None, spot: int = 0, **words: str) -> str:
        spots = self.location.spots or ("nearby",)
        usual = {
            "danger": self.danger.called or mention(self.danger),
            "place": mention(self.location),
            "spot": spots[spot % len(spots)],
            "others": "the others",
        }
        return fill(line, self.character(position) if position else None, **(usual | words))

    def opening(self, middle: str = "") -> str:
        cast = [self.content.characters[who] for who in self.stage.cast]
        names = listed([f"{one.name} the {one.trade}" if one.trade else one.name for one in cast])
        return sentences(
            self.fit(self.location.opening or "It happened in {place}, a long way from any help."),
            middle or f"There were seven of them: {names}.",
            self.fit(self.danger.opening or "None of them had reckoned with {danger}."),
        )

    def epilogue(self, survivor: int) -> str:
        line = self.character(survivor).epilogue or "Of the seven, only {name} ever left {place}."
        return self.fit(line, survivor)
