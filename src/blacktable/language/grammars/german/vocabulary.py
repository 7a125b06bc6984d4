"""What German words are called as terms. Everyday ones take English names, which the judges' weights know."""

import tomllib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from ..claim import Words
from .words import compound, separated, stem, tokens

HEAD, MODIFIER, SIMPLE_VERB = 0.7, 0.55, 0.5
"""How near "Wohnungstür" is to "Tür" and to "Wohnung", and "rausklettern" to "klettern"."""
_DIRECTIONS = (
    "rein",
    "raus",
    "runter",
    "hoch",
    "weg",
    "rüber",
    "rum",
    "ran",
    "zurück",
    "vorbei",
    "hin",
    "mit",
)


class Idiom(NamedTuple):
    words: Words
    verb: str
    """It may stand anywhere in the clause. Empty if there is none."""
    name: str
    """Empty if it says nothing."""


@lru_cache(maxsize=50_000)
def name_of(lemma: str) -> str:
    """Any other word is its stem with a capital, so that "Not" and "Rat" are no English terms."""
    names = _names()
    lemma = _usual(lemma)
    for each in (lemma, lemma.lower(), lemma.capitalize()):
        if each in names:
            return names[each]
    return _names_by_stem().get(stem(lemma)) or stem(lemma).capitalize()


def is_everyday(lemma: str) -> bool:
    return lemma.replace("ß", "ss") in _names()


@lru_cache(maxsize=20_000)
def parts_of(lemma: str) -> tuple[tuple[str, float], ...]:
    """The terms that a word is built from, and how near it is to each."""
    particle, verb = separated(lemma)
    if particle:
        return ((name_of(verb), HEAD if particle in _DIRECTIONS else SIMPLE_VERB),)
    if is_everyday(lemma) or not (parts := compound(lemma.lower())):
        return ()
    return (name_of(parts[0]), MODIFIER), (name_of(parts[1]), HEAD)


@cache
def idioms() -> Mapping[str, Sequence[Idiom]]:
    """By their first word, the longest first."""
    found = defaultdict(list)
    for name, entry in _entries():
        if " " in entry:
            text, _, verb = entry.partition("+")
            found[tokens(text)[0]].append(Idiom(tokens(text), verb, name))
    return {word: sorted(each, key=lambda i: (-len(i.words), not i.verb)) for word, each in found.items()}


@cache
def related() -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(map(name_of, group.split())) for group in _file()["related"])


@cache
def everyday_words() -> frozenset[str]:
    return frozenset(word for _, entry in _entries() for word in tokens(entry))


def _usual(lemma: str) -> str:
    """The dictionary has some words in their old spelling, such as "Schuß"."""
    return "".join(separated(lemma)).replace("ß", "ss")


@cache
def _file() -> dict[str, list[str]]:
    return tomllib.loads((files(__package__) / "synonyms.toml").read_text(encoding="utf-8"))


@cache
def _entries() -> list[tuple[str, str]]:
    groups = (group.split(":") for line in _file()["same"] for group in line.split(";"))
    return [(name.strip(), entry.strip()) for name, entries in groups for entry in entries.split(",")]


@cache
def _names() -> dict[str, str]:
    return {_usual(entry): name for name, entry in _entries() if " " not in entry}


@cache
def _names_by_stem() -> dict[str, str]:
    """So that "Mörderin" and "Vergiftung" need no entries. Short stems would mix up "Fall" and "Falle"."""
    found: dict[str, set[str]] = defaultdict(set)
    counts: Counter[str] = Counter()
    for name, entry in _entries():
        # A group's later words are too loose for it: "abdrücken" is to shoot, and an "Abdruck" is a print.
        counts[name] += 1
        if " " not in entry and counts[name] <= 3:
            found[stem(_usual(entry))].add(name)
    return {root: names.pop() for root, names in found.items() if len(names) == 1 and len(root) > 4}
