"""What a translation lacks, or has wrong, beside the English."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from fluent.syntax import ast, parse
from msgspec import Struct

from blacktable.engine import Cards, Game, Translated

from . import FOLDER, folder_of


class Gap(Struct, frozen=True):
    place: str
    """A file, or a game's cards."""
    what: str


def gaps(language: str, games: Iterable[Game[Any, Any]]) -> Iterator[Gap]:
    yield from in_folder(FOLDER, language)
    for game in games:
        yield from in_folder(folder_of(game), language)
        yield from in_cards(game, language)


def in_folder(folder: Path, language: str) -> Iterator[Gap]:
    """`folder` holds a folder for each language."""
    for english in sorted((folder / "en").rglob("*.*")):
        path = folder / language / english.relative_to(folder / "en")
        if not path.is_file():
            yield Gap(str(path), "the whole file")
        elif path.suffix == ".ftl":
            yield from (Gap(str(path), what) for what in _in_catalogue(english, path))
        elif rules := _rules(english) - _rules(path):
            yield Gap(str(path), f"rules {', '.join(sorted(rules))}")


def in_cards(game: Game[Any, Any], language: str) -> Iterator[Gap]:
    cards, place = Cards.of(game), f"the cards of {game.id}"
    aligned = {deck.card: deck.aligned for deck in cards.decks.values()}
    for card in _cards(cards.our_content):
        if card.language == language:
            continue
        name, translation = getattr(card, "id", type(card).__name__), card.translations.get(language, {})
        if not translation:
            yield Gap(place, name)
            continue
        if unknown := translation.keys() - set(card.__struct_fields__):
            yield Gap(place, f"{name}: no card has {', '.join(sorted(unknown))}")
        for field in aligned.get(type(card), ()):
            if len(translation.get(field, ())) != (wanted := len(getattr(card, field))):
                yield Gap(place, f"{name}: {field} must have {wanted} entries")


def _in_catalogue(english: Path, path: Path) -> Iterator[str]:
    source = path.read_text("utf-8")
    for entry in _parsed(source).body:
        if isinstance(entry, ast.Junk) and entry.span:
            line = source.count("\n", 0, entry.span.start) + 1
            yield f"line {line} is not Fluent: {entry.annotations[0].message}"
    # A game's messages may move between its files.
    found = {key for file in path.parent.glob("*.ftl") for key in _keys(file)}
    yield from (key for key in _keys(english) if key not in found)


def _keys(path: Path) -> Iterator[str]:
    for entry in _parsed(path.read_text("utf-8")).body:
        if isinstance(entry, ast.Message):
            name = entry.id.name
            if entry.value:
                yield name
            # These list other spellings that a spreadsheet may use, and each language has its own.
            if "page" in path.parts[-3:] or not name.startswith(("pack-", "deck-")):
                yield from (f"{name}.{attribute.id.name}" for attribute in entry.attributes)


@lru_cache(maxsize=64)
def _parsed(source: str) -> ast.Resource:
    return parse(source)


def _rules(path: Path) -> set[str]:
    return set(re.findall(r"\*\*([A-Z]\d+)\b", path.read_text("utf-8")))


def _cards(content: Any) -> Iterator[Translated]:
    if isinstance(content, Translated):
        yield content
    elif isinstance(content, Struct):
        yield from _cards([getattr(content, name) for name in content.__struct_fields__])
    elif isinstance(content, dict | list | tuple):
        for item in content.values() if isinstance(content, dict) else content:
            yield from _cards(item)
