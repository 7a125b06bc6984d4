"""What is put into words only for a reader: events, messages and translated text. See docs/languages.md."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

T = TypeVar("T")
C = TypeVar("C", bound="Translated")

Translations = dict[str, dict[str, str | tuple[str, ...]]]


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    key: str
    args: dict[str, Any]
    audience: tuple[int, ...] | None = None
    """The seats that may see it; None for everyone, spectators included."""

    def visible_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Message(Struct, frozen=True, gc=False):
    """A line for people that is not an event: a lobby's note, a coach's reason."""

    key: str
    args: dict[str, Any] = {}


class Translated(Struct, frozen=True, kw_only=True):
    """The base of a card, or of any part of a view, whose text may exist in other languages too."""

    language: str = "en"
    """Of its own fields. Empty if unknown, as for what a person typed."""
    translations: Translations = {}
    """By language, the fields that read differently there."""


def localized(thing: T, language: str) -> T:
    """A card, content or a view, with all that is `Translated` in it as a reader of this language has it."""
    value: Any = thing
    if isinstance(value, Translated) and value.translations:
        value = _in_language(value, language)
    if isinstance(value, Struct):
        fields = {name: getattr(value, name) for name in value.__struct_fields__}
        changed = {name: new for name, old in fields.items() if (new := localized(old, language)) is not old}
        value = replace(value, **changed) if changed else value
    elif type(value) is dict:
        items = {key: localized(item, language) for key, item in value.items()}
        value = value if all(items[key] is item for key, item in value.items()) else items
    elif type(value) in (list, tuple):
        each = [localized(item, language) for item in value]
        value = value if all(new is old for new, old in zip(each, value, strict=True)) else type(value)(each)
    return value  # type: ignore[no-any-return]


def quote(card: C, pick: Callable[[C], Mapping[str, Any]]) -> dict[str, Any]:
    """What `pick` takes from a card, in all its languages: an event's arguments, or a `Translated`'s fields.

    Nothing else of the card goes with it, so a translation gives away no more than its original.
    """
    original = pick(card)
    translations = {}
    for language in card.translations:
        picked = pick(_in_language(card, language))
        if differing := {name: text for name, text in picked.items() if text != original[name]}:
            translations[language] = differing
    return {**original, "language": card.language, "translations": translations}


def _in_language(card: C, language: str) -> C:
    if fields := card.translations.get(language):
        return replace(card, **fields, language=language, translations={})
    return replace(card, translations={})
