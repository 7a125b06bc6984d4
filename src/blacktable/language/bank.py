"""A card's bank: the questions that people ask of it, each with its answer. docs/master.md has the format."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from .verdict import Verdict

Kind = Literal["who", "what", "why", "how", "where", "when"]
Pronoun = Literal["he", "she", "they", "it"]


class Person(Struct, frozen=True):
    """Someone in the story, or a group, or an animal."""

    name: str
    """Such as "the girl"."""
    pronoun: Pronoun
    aliases: tuple[str, ...] = ()


class Entry(Struct, frozen=True):
    """One meaning, and its answer."""

    question: str
    verdict: Verdict
    wordings: tuple[str, ...] = ()
    follow_ups: tuple[tuple[str, str], ...] = ()
    """An earlier question and a fragment, which together mean this entry."""
    key: str = ""
    """Its name in common.toml, if it is asked of every card."""


class Insight(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind
    """The sort of thing that is missing until it is found."""
    said: tuple[str, ...]
    """Any of these earns it."""
    near: tuple[str, ...]
    """True and close, but not enough."""


class Theories(Struct, frozen=True, forbid_unknown_fields=True):
    solved: tuple[str, ...]
    wrong: tuple[str, ...]


class Bank(Struct, frozen=True, eq=False):
    people: tuple[Person, ...]
    """The riddle's main figure first."""
    same: tuple[tuple[str, ...], ...]
    """Groups of words that mean the same in this story."""
    entries: tuple[Entry, ...]
    matters: tuple[str, ...]
    no_matter: tuple[str, ...]
    insights: tuple[Insight, ...]
    """In the card's order."""
    theories: Theories
    path: tuple[str, ...]
    """Questions of entries that lead to the solution, with a few wrong turns, for a bot guesser to follow."""


class _File(Struct, forbid_unknown_fields=True):
    path: tuple[str, ...]
    same: list[str]
    matters: tuple[str, ...]
    no_matter: tuple[str, ...]
    people: dict[str, str]
    common: dict[Verdict, str]
    answers: dict[Verdict, list[str]]
    insights: tuple[Insight, ...]
    theories: Theories


def read_bank(file: Path, original: Path | None = None) -> Bank:
    """The bank in a file, with its answers to the questions of the common.toml beside it.

    A translation takes those answers, and each insight's kind, from the original's file.
    """
    parts = tomllib.loads(file.read_text(encoding="utf-8"))
    if original:
        shared = tomllib.loads(original.read_text(encoding="utf-8"))
        parts["common"] = shared["common"]
        for insight, same in zip(parts["insights"], shared["insights"], strict=True):
            insight["kind"] = same["kind"]
    written = msgspec.convert(parts, _File)
    people = tuple(_person(name, words) for name, words in written.people.items())
    own = [_entry(line, verdict) for verdict, lines in written.answers.items() for line in lines]
    return Bank(
        people,
        tuple(_parts(group, ",") for group in written.same),
        (*own, *_common_entries(common_questions(file.parent), written.common, people[0])),
        written.matters,
        written.no_matter,
        written.insights,
        written.theories,
        written.path,
    )


@cache
def common_questions(folder: Path) -> Mapping[str, str]:
    """What people ask of any riddle, by key."""
    return tomllib.loads((folder / "common.toml").read_text(encoding="utf-8"))


def _common_entries(lines: Mapping[str, str], keys: Mapping[Verdict, str], main: Person) -> Iterator[Entry]:
    for verdict, listed in keys.items():
        for key in listed.split():
            yield _entry(lines[key].replace("{he}", main.name), verdict, key)


def _entry(line: str, verdict: Verdict, key: str = "") -> Entry:
    question, *others = _parts(line, "|")
    pairs = [other.partition(">") for other in others]
    wordings = tuple(text for text, arrow, _ in pairs if not arrow)
    follow_ups = tuple((earlier.strip(), fragment.strip()) for earlier, arrow, fragment in pairs if arrow)
    return Entry(question, verdict, wordings, follow_ups, key)


def _person(name: str, words: str) -> Person:
    pronoun, *aliases = _parts(words, ",")
    return Person(name, msgspec.convert(pronoun, Pronoun), tuple(aliases))


def _parts(text: str, separator: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(separator))))
