"""The narrator's passages reach each reader in their own language. What a person typed stays as typed."""

from collections.abc import Callable

from msgspec.structs import replace

from ..model.cards import Content
from ..model.state import Public, Telling
from .grammar import LANGUAGES
from .narrator import Narrator, Passage

Compose = Callable[[Narrator], Passage]


def written(content: Content, table: Public, language: str, compose: Compose, *, interjecting: bool) -> str:
    """In this language, or else in the one that the card has."""
    for candidate in (language, *LANGUAGES):
        passage = compose(Narrator(content, table, candidate, interjecting=interjecting))
        if passage.complete:
            break
    return passage.text


def translated(telling: Telling, content: Content, table: Public) -> Telling:
    """If its text is what the narrator has for this moment, the telling with that in the other languages."""
    if not telling.text:
        return telling
    interjecting = telling.kind == "interjection"
    narrators = {one: Narrator(content, table, one, interjecting=interjecting) for one in LANGUAGES}
    for language, narrator in narrators.items():
        for compose in _ways_to_tell(telling.card, telling.character):
            passage = compose(narrator)
            if passage.complete and passage.text == telling.text:
                others = {one: compose(other) for one, other in narrators.items() if one != language}
                return _with_translations(replace(telling, language=language), passage, others)
    return telling


def _with_translations(telling: Telling, passage: Passage, others: dict[str, Passage]) -> Telling:
    others = {language: other for language, other in others.items() if other.complete}
    return replace(
        telling,
        translations={language: {"text": other.text} for language, other in others.items()},
        lines=tuple(dict.fromkeys(line for one in (passage, *others.values()) for line in one.lines)),
        other=passage.other,
    )


def _ways_to_tell(card: str | None, position: int | None) -> list[Compose]:
    if position is None:
        return [Narrator.opening]
    if card is None:
        return [lambda narrator: narrator.death(position)]
    return [
        lambda narrator: narrator.tale(card, position, kind=False),
        lambda narrator: narrator.tale(card, position, kind=True),
    ]
