"""One language's pronouns and general lines, from its `narrator.toml`, and the filling of a line's blanks."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

import msgspec
from msgspec import Struct

from ..model.cards import FOLDER, Character
from . import german

BLANK = re.compile(r"\{(\w+)\}")
LANGUAGES = ("en", *sorted(path.parent.name for path in FOLDER.glob("*/narrator.toml")))

_SENTENCE_BEGINS = re.compile(r"(^|[.!?][”“]? )$")
_SUBJECT = re.compile(r"\{name\} (\w+)")


class Grammar(Struct, frozen=True):
    """content/narrator.toml explains the fields."""

    language: str
    common: frozenset[str]
    articles: tuple[str, ...]
    lead: str
    unled: frozenset[str]
    last: str
    introduced: str
    contractions: dict[str, str]
    words: dict[str, str]
    pronouns: dict[str, dict[str, str]]
    lines: dict[str, tuple[str, ...]]

    def forms(self, blank: str, text: str) -> dict[str, str]:
        """`{danger}` and its numbered cases, such as `{danger3}`. The text may list them, between slashes."""
        cases: Sequence[str] = text.split(" / ")
        if self.language == "de" and not cases[1:]:
            cases = german.cases(text)
        return {blank: cases[0]} | {f"{blank}{number}": case for number, case in enumerate(cases, 1)}

    def person(self, character: Character) -> dict[str, str]:
        """The blanks of the Character whom a line is about."""
        called = character.called or character.name
        names = self.forms("name", called)
        pronouns = self.pronouns[self._gender(character)].items()
        return names | {blank: names.get(word.strip("{}"), word) for blank, word in pronouns}

    def contracted(self, text: str, words: Mapping[str, str]) -> str:
        """Makes "zum Nebel" of "zu dem Nebel", where the article came with one of these words."""
        for pair, short in self.contractions.items():
            if f" {pair} " in text:
                preposition, article = pair.split()
                for first, _, rest in (word.partition(" ") for word in words.values()):
                    if first == article:
                        text = text.replace(f" {preposition} {article} {rest}", f" {short} {rest}")
        return text

    def led(self, lead: str, line: str, character: Character) -> str | None:
        """The line with a phrase before it, if its first words allow one."""
        subject = _SUBJECT.match(line)
        if not lead or not subject or subject[1] in self.unled:
            return None
        # Where the name stands in for a pronoun, it would come twice in a few words.
        pronouns = self.pronouns[self._gender(character)]
        if any(BLANK.match(pronouns.get(blank, "")) for blank in BLANK.findall(lead)):
            return None
        return fill(self.lead, {"lead": lead, "verb": subject[1]}) + line[subject.end() :]

    def mention(self, name: str) -> str:
        """A card's name within a sentence."""
        first, _, rest = name.partition(" ")
        return f"{first.lower()} {rest}" if rest and first in self.articles else name

    def listed(self, items: Sequence[str]) -> str:
        return f"{', '.join(items[:-1])} {self.last} {items[-1]}" if items[1:] else "".join(items)

    def _gender(self, character: Character) -> str:
        implied = german.gender(character.called or character.name) if self.language == "de" else None
        return implied if implied and character.pronoun == "they" else character.pronoun


@cache
def grammar(language: str) -> Grammar:
    """English serves for a language that has no narrator."""
    if language not in LANGUAGES:
        return grammar("en")
    file = (FOLDER if language == "en" else FOLDER / language) / "narrator.toml"
    return msgspec.convert({"language": language, **tomllib.loads(file.read_text(encoding="utf-8"))}, Grammar)


@lru_cache(1024)
def language_of(text: str, declared: str) -> str:
    """A pack seldom says what it is written in, so its commonest words decide."""
    words = re.findall(r"\w+", text.lower())

    def likelihood(language: str) -> tuple[int, bool]:
        return sum(word in grammar(language).common for word in words), language == declared

    return max(LANGUAGES, key=likelihood)


def fill(line: str, words: Mapping[str, str], *, capitals: bool = True) -> str:
    """`{They}` is `{they}` with a capital. A blank that we don't know stays as it was written."""

    def word(blank: re.Match[str]) -> str:
        name, start = blank[1].lower(), blank.start()
        found = words.get(name) or words.get(name.rstrip("123456789"), blank[0])
        begins = capitals and _SENTENCE_BEGINS.search(line, max(start - 3, 0), start)
        return found[:1].upper() + found[1:] if begins or blank[1][0].isupper() else found

    return BLANK.sub(word, line)


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)
