"""Finding the header, and what the names in it mean."""

import re
from collections.abc import Sequence

from blacktable.text import LANGUAGES

from ..layout import Column, Layout, folded
from ..rows import Cell, Row
from .languages import split_language

SEARCHED_ROWS = 30
_LONGEST_NAME = 80


class Header:
    def __init__(self, layout: Layout, cells: Sequence[Cell]) -> None:
        self.layout = layout
        self.titles = [" ".join(cell[:200].split()) if isinstance(cell, str) else "" for cell in cells]
        self.places: dict[str, list[int]] = {}
        """By column, the file's columns that feed it. A translation is under `<column> <language>`."""
        self.score = 0
        self.language = ""
        """The original's, if the header names it."""
        by_language: dict[str, dict[int, str]] = {"": {}}
        for index, title in enumerate(self.titles):
            if title:
                named = layout.translated and len(title) <= _LONGEST_NAME
                language, rest = split_language(title) if named else ("", title)
                by_language.setdefault(language, {})[index] = key_of(rest)
        plain = by_language.pop("")
        self._assign_all(plain, "")
        if by_language and self.missing:
            most = max(map(len, by_language.values()))
            fullest = [language for language, keys in by_language.items() if len(keys) == most]
            self.language = min(fullest, key=lambda code: code not in LANGUAGES)
            self._assign_all(by_language[self.language], "")
        for language, keys in by_language.items():
            if language in LANGUAGES and language != self.language:
                self._assign_all(keys, f" {language}")

    @property
    def missing(self) -> list[str]:
        return [column.name for column in self.layout.needed if column.name not in self.places]

    def meaning(self, index: int) -> str:
        return next((name for name, places in self.places.items() if index in places), "")

    def release(self, index: int) -> None:
        kept = {name: [other for other in places if other != index] for name, places in self.places.items()}
        self.places = {name: places for name, places in kept.items() if places}

    def _assign_all(self, keys: dict[int, str], ending: str) -> None:
        """A column's own name beats a synonym, and a word of several meanings takes the one that is left."""
        columns = [column for column in self.layout.columns.values() if column.translatable or not ending]
        self._assign(keys, columns, ending, exact=True)
        needed = [column for column in columns if column in self.layout.needed]
        while self._assign(keys, columns, ending, exact=False) or self._assign(keys, needed, ending, False):
            pass

    def _assign(self, keys: dict[int, str], columns: list[Column], ending: str, exact: bool) -> bool:
        free = [column for column in columns if column.name + ending not in self.places or column.many]
        found = False
        for index, key in list(keys.items()):
            meant = [column for column in free if means(self.layout, key, column, exact)]
            if len(meant) == 1:
                self.places.setdefault(meant[0].name + ending, []).append(index)
                self.score += 2 if exact else 1
                del keys[index]
                found = True
        return found


def key_of(title: str) -> str:
    return folded(re.sub(r"[(（\[].*[)）\]]", "", title)) or folded(title)


def means(layout: Layout, key: str, column: Column, exact: bool = False) -> bool:
    if column.many:
        key = key.rstrip("0123456789")
    if exact:
        return key in column.names
    forms = {key, key.removesuffix("s"), key.removesuffix("text"), re.sub("ies$", "y", key)}
    if column is layout.heading and column in layout.needed and key in layout.names:
        return True
    return not (forms.isdisjoint(column.synonyms) and forms.isdisjoint(column.names))


def find_header(layout: Layout, rows: Sequence[Row]) -> tuple[int, Header]:
    """The index of the row that is most like a header. A title above it may look a little like one."""
    headers = [Header(layout, row.cells) for row in rows[:SEARCHED_ROWS]] or [Header(layout, [])]
    possible = [index for index, header in enumerate(headers) if not _is_listed_card(rows, index, header)]
    best = max(possible, key=lambda index: (not headers[index].missing, headers[index].score))
    return best, headers[best]


def _is_listed_card(rows: Sequence[Row], index: int, header: Header) -> bool:
    """A card may be called "Card". One word heads a list only at its top, or under the list's title."""
    if not index or not header.score or sum(map(len, header.places.values())) > 1:
        return False
    above = rows[:index]
    if rows[index].filled > max(row.filled for row in above):
        return False
    names_the_deck = all(folded(str(row.cells[:1])) in header.layout.names for row in above)
    set_apart = index == 1 and rows[index].number > above[0].number + 1 and header.score > 1
    return not (names_the_deck or set_apart)
