"""One table's cards in one language, each in the wording that this game has for it."""

from typing import Any, TypeVar

from msgspec.structs import replace

from ..model.cards import Card, Character, Content, Danger, Location, Tale
from ..model.options import POSITIONS
from ..model.state import Stage
from .grammar import LANGUAGES, fill, grammar, language_of, sentences

C = TypeVar("C", bound=Card)


class Setting:
    def __init__(self, content: Content, stage: Stage, language: str = "en") -> None:
        self.content, self.stage = content, stage
        self.grammar = grammar(language)
        self.language = self.grammar.language
        self.location: Location = self.worded(content.locations[stage.location])
        self.danger: Danger = self.worded(content.dangers[stage.danger])

    def character(self, position: int) -> Character:
        return self.worded(self.content.characters[self.stage.cast[position - 1]])

    def tale(self, card: str) -> Tale:
        return self.worded(self.content.tales[card])

    def worded(self, card: C, language: str | None = None) -> C:
        which = (language or self.language, card.key in self.stage.retold)
        if which not in card.wordings:
            card.wordings[which] = _worded(card, *which)
        found: C = card.wordings[which]
        return found

    def can_tell(self, card: Card) -> bool:
        """A card with no lines gets general ones in any language. Otherwise it needs its own."""
        return not card.written or bool(self.worded(card).written)

    def general(self, kind: str) -> dict[int, str]:
        """The narrator's own lines, by number. Each game has the half that the last one had not."""
        return dict(list(enumerate(self.grammar.lines[kind]))[self.stage.game % 2 :: 2])

    def called(self, blank: str, position: int) -> dict[str, str]:
        one = self.character(position)
        return self.grammar.forms(blank, one.called or one.name)

    def fit(self, line: str, position: int | None = None, moment: int = 0, **words: str) -> str:
        """`moment` chooses among the Location's places."""
        here, usual = self.location, self.grammar.words
        found = {
            "place": self.grammar.mention(here.name),
            "spot": here.spots[moment % len(here.spots)] if here.spots else "",
            "whence": here.whence[moment % len(here.whence)] if here.whence else "",
            "outlook": here.outlook,
            "drop": here.drop,
        }
        danger = self.danger.called or usual.get("danger") or self.grammar.mention(self.danger.name)
        blanks = usual | {blank: word for blank, word in found.items() if word}
        blanks |= self.grammar.forms("danger", danger)
        if position:
            blanks |= self.grammar.person(self.character(position))
        blanks |= words
        return self.grammar.contracted(fill(line, blanks), blanks)

    def opening(self) -> str:
        cast = [self.character(position) for position in POSITIONS]
        if all(one.enters for one in cast):
            people = sentences(*(self.fit(one.enters, position) for position, one in enumerate(cast, 1)))
        else:
            names = [
                fill(self.grammar.introduced, {"name": name, "trade": one.trade}, capitals=False)
                if one.trade
                else name
                for position, one in enumerate(cast, 1)
                for name in [self.called("name", position)["name"]]
            ]
            people = self.fit(self._first("casts"), cast=self.grammar.listed(names))
        return sentences(
            self.fit(self.location.opening or self._first("places")),
            people,
            self.fit(self.danger.opening or self._first("threats"), card=self.danger.name),
        )

    def epilogue(self, survivor: int) -> str:
        return self.fit(self.character(survivor).epilogue or self._first("epilogues"), survivor)

    def _first(self, kind: str) -> str:
        return next(iter(self.general(kind).values()))


def epilogues(content: Content, stage: Stage, survivor: int) -> dict[str, str]:
    """By language."""
    card = content.characters[stage.cast[survivor - 1]]
    settings = [Setting(content, stage, language) for language in LANGUAGES]
    return {one.language: one.epilogue(survivor) for one in settings if one.can_tell(card)}


def written_in(card: Card) -> str:
    return language_of(card.written, card.language)


def _worded(card: C, language: str, again: bool) -> C:
    """Lines that the card lacks in the language are left empty, so that no passage mixes two."""
    translated = card.translations.get(language, {})
    original = written_in(card) == language
    lines: dict[str, Any] = {}
    for name in card.LINES:
        fields = (f"{name}_again", name) if again else (name,)
        found = (translated.get(field) or (original and getattr(card, field, "")) for field in fields)
        lines[name] = next(filter(None, found), getattr(card, name)[:0])
    return replace(card, **{**translated, **lines})
