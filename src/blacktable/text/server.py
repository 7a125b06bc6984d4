"""The server's own words, in the folders beside this file. The page reads the refusals too."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from blacktable.engine import Game, Message

from . import FOLDER, LANGUAGES, Speaker, known
from .catalogue import Bundle, Catalogue


def say(key: str, arguments: Mapping[str, Any], language: str = "en") -> str:
    """`key` may name an attribute, as `error-full.seats`."""
    for bundle in map(_bundle, (known(language), "en")):
        if pattern := bundle.pattern(key):
            return bundle.format(pattern, arguments)[0]
    raise AssertionError(key)


def word(message: Message, language: str = "en", game: Game[Any, Any] | None = None) -> str:
    """One of ours or of the game's. An argument may be a message too, or a list of them.

    It may also be a text by language, from `in_every_language`.
    A name that no catalogue has, such as `verb-cheat`, is its id.
    """

    def worded(value: Any) -> Any:
        if isinstance(value, dict):
            return value[known(language)]
        if isinstance(value, list):
            return " ".join(map(worded, value))
        return word(value, language, game) if isinstance(value, Message) else value

    arguments = {name: worded(value) for name, value in message.args.items()}
    if _bundle("en").pattern(message.key) is not None:
        return say(message.key, arguments, language)
    if game and (speaker := Speaker(game, language=language)).has(message.key):
        return speaker(message.key, **arguments)
    return message.key.partition("-")[2]


def in_every_language(message: Message, game: Game[Any, Any]) -> dict[str, str]:
    """A game's message as the argument of one that is worded where the game is not known."""
    return {language: word(message, language, game) for language in LANGUAGES}


def translations(
    name: str, message: Message | None, game: Game[Any, Any] | None
) -> dict[str, dict[str, str]]:
    """An argument of this name in every language, for the page to choose from."""
    return {language: {name: word(message, language, game)} for language in LANGUAGES} if message else {}


@cache
def _bundle(language: str) -> Bundle:
    paths = [path for folder in (language, "en") for path in sorted((FOLDER / folder).glob("*.ftl"))]
    return Bundle(language, [Catalogue(path.read_text("utf-8")) for path in dict.fromkeys(paths)])
