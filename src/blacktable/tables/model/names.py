"""Names of people and bots. They are text, in any script, and distinct at a table."""

import itertools
import unicodedata
from collections.abc import Iterable

from ..refusals import Refusal
from .identity import Who
from .record import Person, Record

BOTS = ("Edda", "Falk", "Greta", "Hagen", "Ilse", "Jost", "Karla", "Lutz", "Mina", "Otto")
# Overrides of the writing direction would turn the rest of a log's line round.
_DIRECTION = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def tidy(text: str) -> str:
    """One line, without control characters."""
    line = " ".join(text.translate(_DIRECTION).split())
    return "".join(char for char in line if unicodedata.category(char) != "Cc").strip()


def person_name(record: Record, typed: str, owner: Person | None = None) -> str:
    return distinct(record, among(typed, ()), owner)


def among(typed: str, others: Iterable[str]) -> str:
    """A name that can be seen, with a number if it looks like one of the others."""
    name = unicodedata.normalize("NFC", tidy(typed))
    if not _likeness(name):
        raise Refusal("bad_name", "invisible")
    return _numbered(name, set(map(_likeness, others)))


def find(people: Iterable[Who], typed: str) -> Who | None:
    return next((who for who in people if _likeness(who.name) == _likeness(typed)), None)


def bot_name(record: Record) -> str:
    taken = _taken(record)
    return distinct(record, next((name for name in BOTS if _likeness(name) not in taken), "Bot"))


def distinct(record: Record, name: str, owner: Person | None = None) -> str:
    return _numbered(name, _taken(record, owner))


def _numbered(name: str, taken: set[str]) -> str:
    candidates = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    return next(candidate for candidate in candidates if _likeness(candidate) not in taken)


def _taken(record: Record, owner: Person | None = None) -> set[str]:
    names = [person.name for person in record.people if person is not owner]
    return {_likeness(name) for name in [*names, *(seat.name for seat in record.seats)]}


def _likeness(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in plain if unicodedata.category(char) not in ("Cf", "Zs"))
