"""Text for people, from each game's Fluent catalogue. The page reads the same files the same way.

Besides Fluent's own, a message may call two functions. Both take one value or a list.

    SEAT($buyer)               the name of whoever holds that seat
    VERB($buyer, one: "bids", other: "bid")   the word that agrees: `other` for a team or several seats
    WORD($good, of: "units")   the message `units-<good>`, with the same arguments; failing that, the value
"""

import inspect
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from blacktable.engine import Cards, Game
from blacktable.presentation import Presentation

LANGUAGES = ("en", "de")

_AND = {"en": "and", "de": "und"}
# Fluent's arguments can't be lists, so they travel as one string.
_TEAM = " & "
"""Joins the names of a team's members."""
_ITEM_SEPARATOR = "\x1f"


def read(game: Game[Any, Any], name: str, language: str) -> str | None:
    """`howto.md`, `rules.md` or `messages.ftl` (all the .ftl files) in that language, or else in English."""
    folder = Path(inspect.getfile(type(game))).with_name("text")
    pattern = "*.ftl" if name == "messages.ftl" else name
    for candidate in (language if language in LANGUAGES else "en", "en"):
        if paths := sorted((folder / candidate).glob(pattern)):
            return "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return None


class Speaker:
    """One game's messages, in one language, with one table's names. Not for sharing between threads."""

    def __init__(
        self, game: Game[Any, Any], content: Any = None, names: Sequence[str] = (), language: str = "en"
    ) -> None:
        self.language = language if language in LANGUAGES else "en"
        self.problems: list[str] = []
        """Messages that were missing or wanted other arguments, for the conformance suite."""
        self._names = names
        self._words = Presentation.of(game).words(Cards.of(game).our_content if content is None else content)
        self._args: Mapping[str, Any] = {}
        functions: dict[str, Any] = {"SEAT": self._seats, "WORD": self._word_list, "VERB": self._verb}
        self._bundle = FluentBundle([self.language], functions, use_isolating=False)
        for source in (self.language, "en"):
            self._bundle.add_resource(_parsed(game, source))

    def __call__(self, key: str, /, **args: Any) -> str:
        """`key` may name an attribute, as `ask-bid.you`."""
        outer, self._args = self._args, {name: _fluent(value) for name, value in args.items()}
        try:
            text = self._format(key)
        finally:
            self._args = outer
        if text is None:
            self.problems.append(f"{key}: no such message")
            return " ".join([key, *(f"{name}={value}" for name, value in args.items())])
        return text

    def has(self, key: str) -> bool:
        return key in self._words or self._pattern(key) is not None

    def seat(self, seat: int) -> str:
        if 0 <= seat < len(self._names):
            return self._names[seat]
        return self("officer") if self.has("officer") else f"#{seat}"

    def _pattern(self, key: str) -> Any:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value

    def _format(self, key: str) -> str | None:
        pattern = self._pattern(key)
        if pattern is None:
            return self._words.get(key)
        text, errors = self._bundle.format_pattern(pattern, dict(self._args))
        self.problems += [f"{key}: {error}" for error in errors]
        return str(text)

    def _seats(self, seats: Any) -> str:
        return self._joined([self.seat(int(seat)) for seat in _items(seats)])

    def _verb(self, seats: Any, one: str, other: str) -> str:
        names = [self.seat(int(seat)) for seat in _items(seats)]
        return other if names[1:] or _TEAM in "".join(names) else one

    def _word_list(self, values: Any, of: str) -> str:
        words = [(self._format(f"{of}-{value}"), value) for value in _items(values)]
        return self._joined([value if word is None else word for word, value in words])

    def _joined(self, items: list[str]) -> str:
        return f"{', '.join(items[:-1])} {_AND[self.language]} {items[-1]}" if items[1:] else "".join(items)


@cache
def _parsed(game: Game[Any, Any], language: str) -> Any:
    return FluentResource(read(game, "messages.ftl", language) or "")


def _fluent(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return _ITEM_SEPARATOR.join(str(_fluent(item)) for item in value)
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str | int | float) else str(value)


def _items(value: Any) -> list[str]:
    return [item for item in str(value).split(_ITEM_SEPARATOR) if item]
