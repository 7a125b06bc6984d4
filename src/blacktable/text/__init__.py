"""Text for people, from each game's Fluent catalogue. The page reads the same files the same way.

Besides Fluent's own, a message may call two functions. Both take one value or a list.

    SEAT($buyer)               the name of whoever holds that seat
    VERB($buyer, one: "bids", other: "bid")   the word that agrees: `other` for a team or several seats
    WORD($good, of: "units")   the message `units-<good>`, with the same arguments; failing that, the value
"""

import inspect
import threading
from collections.abc import Mapping, Sequence
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from cachetools import LRUCache, cached
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import FluentParser, ast, serialize
from msgspec import msgpack

from blacktable.engine import Cards, Game, localized
from blacktable.pieces import RANKS, SUITS, shows_cards
from blacktable.presentation import Presentation

from .catalogue import Bundle, Catalogue

FOLDER = Path(__file__).parent
LANGUAGES = ("en", *sorted({path.parent.name for path in FOLDER.glob("*/*.ftl")} - {"en"}))
"""A language is a folder beside this file. English comes first, and fills the gaps of the others."""

_TEAM = " & "
"""Joins the names of a team's members."""
# Fluent's arguments can't be lists, so they travel as one string.
_ITEM_SEPARATOR = "\x1f"


def known(language: str | None) -> str:
    """This language if there is a folder for it, or else English."""
    return language if language in LANGUAGES else "en"


def content_in(content: Any, language: str) -> Any:
    """`localized`, cached."""
    return _localized(content, known(language))[1]


# Content holds dicts, so it can't be a key. The pair keeps it alive, so its id is not used again.
@cached(LRUCache(14_000_000, itemgetter(2)), lambda content, code: (id(content), code), threading.Lock())
def _localized(content: Any, language: str) -> tuple[Any, Any, int]:
    return content, localized(content, language), len(msgpack.encode(content)) + 10_000


def locale_of(language: str) -> Locale:
    """For its lists, numbers and name. British lists have no comma before "and"."""
    return Locale.parse("en-GB" if language == "en" else language, sep="-")


def folder_of(game: Game[Any, Any]) -> Path:
    return Path(inspect.getfile(type(game))).with_name("text")


def read(game: Game[Any, Any], name: str, language: str) -> str | None:
    """`howto.md`, `rules.md` or `messages.ftl` (all the .ftl files) in that language, or else in English."""
    folder = folder_of(game)
    pattern = "*.ftl" if name == "messages.ftl" else name
    for candidate in (known(language), "en"):
        if paths := sorted((folder / candidate).glob(pattern)):
            return "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return None


def page_catalogue(game: Game[Any, Any], language: str) -> str:
    """The game's messages as the page downloads them: only what it shows, and English only in the gaps."""
    entries: dict[str, ast.Message | ast.Term] = {}
    for source in ("en", language):
        for entry in _parsed(game, source).body:
            if isinstance(entry, ast.Term):
                entries[f"-{entry.id.name}"] = ast.Term(entry.id, entry.value, entry.attributes)
            elif isinstance(entry, ast.Message):
                # A column's synonyms and examples serve only to read and write packs.
                attributes = [] if entry.id.name.startswith("pack-") and entry.value else entry.attributes
                entries[entry.id.name] = ast.Message(entry.id, entry.value, attributes)
    for unused in ("lesson.ftl", "describing.ftl"):
        for entry in FluentResource(read(game, unused, "en") or "").body:
            if isinstance(entry, ast.Message):
                del entries[entry.id.name]
    return serialize(ast.Resource(list(entries.values())))


def words(game: Game[Any, Any], content: Any, language: str) -> Mapping[str, str]:
    """Names that the game's catalogue need not have: those of its content, and of playing cards."""
    own = Presentation.of(game).words(content)
    view_type: Any = game.view_type
    if not shows_cards(view_type):
        return own
    # They go into the game's sentences, so they are in the language of those.
    spoken = known(language) if (folder_of(game) / known(language)).is_dir() else "en"
    return {**_playing_card_words(spoken), **own}


@cache
def _playing_card_words(language: str) -> dict[str, str]:
    bundle, keys = FluentBundle([language], use_isolating=False), []
    for path in (FOLDER / source / "playing-cards.ftl" for source in (language, "en")):
        resource = FluentResource(path.read_text(encoding="utf-8") if path.is_file() else "")
        bundle.add_resource(resource)
        keys += [entry.id.name for entry in resource.body if isinstance(entry, ast.Message)]

    def say(key: str, **args: str) -> str:
        pattern: Any = bundle.get_message(key).value
        return str(bundle.format_pattern(pattern, args)[0])

    names = {f"rank-{rank}": rank for rank in RANKS} | {
        key: say(key) for key in keys if key != "playing-card"
    }
    return names | {
        f"card-{rank}-{suit}": say("playing-card", rank=names[f"rank-{rank}"], suit=names[f"suit-{suit}"])
        for suit in SUITS
        for rank in RANKS
    }


class Speaker:
    """One game's messages, in one language, with one table's names. Not for sharing between threads."""

    def __init__(
        self, game: Game[Any, Any], content: Any = None, names: Sequence[str] = (), language: str = "en"
    ) -> None:
        self.language = known(language)
        self.problems: list[str] = []
        """Messages that were missing or wanted other arguments, for the conformance suite."""
        self._names = names
        self.content = content_in(Cards.of(game).our_content if content is None else content, language)
        """The cards, in this language."""
        self._words = words(game, self.content, self.language)
        self._args: Mapping[str, Any] = {}
        functions: dict[str, Any] = {"SEAT": self._seats, "WORD": self._word_list, "VERB": self._verb}
        catalogues = [_catalogue(game, source) for source in (self.language, "en")]
        self._bundle = Bundle(self.language, catalogues, functions)

    def __call__(self, key: str, /, **args: Any) -> str:
        """`key` may name an attribute, as `ask-bid.you`."""
        if isinstance(translations := args.get("translations"), dict):
            args |= translations.get(self.language, {})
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
        return key in self._words or self._bundle.pattern(key) is not None

    def seat(self, seat: int) -> str:
        if 0 <= seat < len(self._names):
            return self._names[seat]
        return self("officer") if self.has("officer") else f"#{seat}"

    def _format(self, key: str) -> str | None:
        pattern = self._bundle.pattern(key)
        if pattern is None:
            return self._words.get(key)
        text, errors = self._bundle.format(pattern, self._args)
        self.problems += [f"{key}: {error}" for error in errors]
        return text

    def _seats(self, seats: Any) -> str:
        return self._joined([self.seat(int(seat)) for seat in _items(seats)])

    def _verb(self, seats: Any, one: str, other: str) -> str:
        names = [self.seat(int(seat)) for seat in _items(seats)]
        return other if names[1:] or _TEAM in "".join(names) else one

    def _word_list(self, values: Any, of: str) -> str:
        words = [(self._format(f"{of}-{value}"), value) for value in _items(values)]
        return self._joined([value if word is None else word for word, value in words])

    def _joined(self, items: list[str]) -> str:
        return format_list(items, locale=locale_of(self.language)) if items[1:] else "".join(items)


@cache
def _catalogue(game: Game[Any, Any], language: str) -> Catalogue:
    return Catalogue(read(game, "messages.ftl", language) or "")


@cache
def _parsed(game: Game[Any, Any], language: str) -> Any:
    return FluentParser(with_spans=False).parse(read(game, "messages.ftl", language) or "")


def _fluent(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return _ITEM_SEPARATOR.join(str(_fluent(item)) for item in value)
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str | int | float) else str(value)


def _items(value: Any) -> list[str]:
    return [item for item in str(value).split(_ITEM_SEPARATOR) if item]
