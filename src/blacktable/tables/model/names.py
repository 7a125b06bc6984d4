"""Names of people and bots. They are text, in any script, and no two at a table look alike."""

import itertools
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from blacktable.text.cleaning import clean_line, visible

from ..refusals import Refusal
from .identity import Who
from .record import Person, Record

BOTS = ("Edda", "Falk", "Greta", "Hagen", "Ilse", "Jost", "Karla", "Lutz", "Mina", "Otto")


def person_name(record: Record, typed: str, owner: Person | None = None) -> str:
    return distinct(record, among(typed, ()), owner)


def among(typed: str, others: Iterable[str]) -> str:
    """A name that can be seen, with a number if it looks like one of the others."""
    name = unicodedata.normalize("NFC", clean_line(typed))
    if not name:
        raise Refusal("bad_name", "invisible")
    return _numbered(name, {look for other in others for look in _looks(other)})


def find(people: Iterable[Who], typed: str) -> Who | None:
    alike = [who for who in people if set(_looks(who.name)) & set(_looks(typed))]
    return min(alike, key=lambda who: who.name.casefold() != typed.casefold(), default=None)


def bot_name(record: Record) -> str:
    taken = _taken(record)
    return distinct(record, next((name for name in BOTS if taken.isdisjoint(_looks(name))), "Bot"))


def distinct(record: Record, name: str, owner: Person | None = None) -> str:
    return _numbered(name, _taken(record, owner))


def _numbered(name: str, taken: set[str]) -> str:
    candidates = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    return next(candidate for candidate in candidates if taken.isdisjoint(_looks(candidate)))


def _taken(record: Record, owner: Person | None = None) -> set[str]:
    names = [person.name for person in record.people if person is not owner]
    return {look for name in [*names, *(seat.name for seat in record.seats)] for look in _looks(name)}


@lru_cache(1024)
def _looks(name: str) -> tuple[str, str]:
    """Names look alike if they share one of these. The first finds "ILSE" like "Ilse", the second "llse"."""
    plain = visible(unicodedata.normalize("NFKC", name))
    return _skeleton(plain.casefold()), _skeleton(_skeleton(plain).casefold())


def _skeleton(text: str) -> str:
    """As in Unicode Technical Standard 39: each character gives way to the one that it can be taken for."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    from confusable_homoglyphs.utils import load

    # The file lists each pair both ways round, and wraps right-to-left letters in direction marks.
    alike = {
        visible(text): [visible(other["c"]) for other in others]
        for text, others in load("confusables.json").items()
    }
    return {
        ord(char): others[0]
        for char, others in alike.items()
        if len(char) == len(others) == 1
        and others[0]
        and (len(others[0]) > 1 or len(alike[others[0]]) > 1 or others[0] < char)
    }
