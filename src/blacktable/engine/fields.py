"""The kinds of choice that a move can hold.

Each can check a value and pick one at random. `first` is its simplest value, and the only one if `is_fixed`.
"""

import re
from collections.abc import Iterable
from math import floor
from random import Random
from typing import Any

from msgspec import Struct

from .messages import Message

Value = str | int | bool | None

_FILLER = "Who knows? "
_UNSTORABLE = re.compile(r"[\0\ud800-\udfff]")


class OneOf(Struct, frozen=True, gc=False, tag_field="kind", tag="one_of"):
    values: tuple[Value, ...]

    def allows(self, value: Any) -> bool:
        if type(value) is str:
            return value in self.values
        # Python finds True and 1.0 equal to 1; a move must not.
        values = self.values
        return value in values and type(values[values.index(value)]) is type(value)

    def sample(self, rng: Random) -> Value:
        return self.values[floor(rng.random() * len(self.values))]

    def is_fixed(self) -> bool:
        return len(self.values) == 1

    def first(self) -> Value:
        return self.values[0]

    def describe(self) -> str:
        return f"one of {_listed(self.values)}"


class SomeOf(Struct, frozen=True, gc=False, tag_field="kind", tag="some_of"):
    """A value may be chosen as often as it is listed."""

    values: tuple[Value, ...]
    min: int
    max: int

    def allows(self, value: Any) -> bool:
        if type(value) is not list or not self.min <= len(value) <= self.max:
            return False
        left = list(self.values)
        for item in value:
            if item not in left or type(left.pop(left.index(item))) is not type(item):
                return False
        return True

    def sample(self, rng: Random) -> list[Value]:
        count = self.min + rng.randrange(self.max - self.min + 1)
        if count > 1:
            return rng.sample(self.values, count)
        # The same luck as `sample`, which is slow to start.
        return [rng.choice(self.values)] if count else []

    def is_fixed(self) -> bool:
        return self.min == self.max and (self.min in (0, len(self.values)) or len(set(self.values)) == 1)

    def first(self) -> list[Value]:
        return list(self.values[: self.min])

    def describe(self) -> str:
        return f"a list of {self.min} to {self.max} of {_listed(self.values)}"


class Range(Struct, frozen=True, gc=False, tag_field="kind", tag="range"):
    min: int
    max: int

    def allows(self, value: Any) -> bool:
        return type(value) is int and self.min <= value <= self.max

    def sample(self, rng: Random) -> int:
        return self.min + floor(rng.random() * (self.max - self.min + 1))

    def is_fixed(self) -> bool:
        return self.min == self.max

    def first(self) -> int:
        return self.min

    def describe(self) -> str:
        return f"a whole number from {self.min} to {self.max}"


class Split(Struct, frozen=True, gc=False, tag_field="kind", tag="split"):
    total: int
    values: tuple[Value, ...]
    caps: tuple[int, ...]

    def allows(self, value: Any) -> bool:
        return (
            type(value) is list
            and len(value) == len(self.caps)
            and all(
                type(part) is int and 0 <= part <= cap for part, cap in zip(value, self.caps, strict=True)
            )
            and sum(value) == self.total
        )

    def sample(self, rng: Random) -> list[int]:
        parts = [0] * len(self.caps)
        for index in rng.sample(range(len(self.caps)), self.total, counts=self.caps) if self.total else ():
            parts[index] += 1
        return parts

    def is_fixed(self) -> bool:
        return self.total in (0, sum(self.caps)) or max(self.caps) == sum(self.caps)

    def first(self) -> list[int]:
        return [min(cap, max(0, self.total - sum(self.caps[:index]))) for index, cap in enumerate(self.caps)]

    def describe(self) -> str:
        return f"a list of whole numbers that add up to {self.total}, at most {_listed(self.caps)}"


class Text(Struct, frozen=True, gc=False, tag_field="kind", tag="text"):
    min: int
    max: int

    def allows(self, value: Any) -> bool:
        return type(value) is str and self.min <= len(value) <= self.max and _storable(value)

    def sample(self, rng: Random) -> str:
        if not self.min:
            return ""
        return (_FILLER * (self.min // len(_FILLER) + 1))[: min(self.max, max(self.min, len(_FILLER) - 1))]

    def is_fixed(self) -> bool:
        return False

    def first(self) -> str:
        return _FILLER[0] * self.min

    def describe(self) -> str:
        return f"text of {self.min} to {self.max} characters"


Field = OneOf | SomeOf | Range | Split | Text


def wanted(field: Field) -> Message:
    """`describe`, for a player."""
    limits = {name: getattr(field, name) for name in ("min", "max", "total") if hasattr(field, name)}
    return Message(f"wanted.{field.__struct_config__.tag}", limits)


def one_of(values: Iterable[Value]) -> OneOf:
    return OneOf(tuple(values))


def just(value: Value) -> OneOf:
    """A field with no choice in it, which tells offers of one verb apart."""
    return OneOf((value,))


def some_of(values: Iterable[Value], least: int = 0, most: int | None = None) -> SomeOf:
    listed = tuple(values)
    return SomeOf(listed, least, len(listed) if most is None else min(most, len(listed)))


def _storable(text: str) -> bool:
    """Half a surrogate pair can't be written as UTF-8, and databases refuse NUL."""
    return not _UNSTORABLE.search(text)


def _listed(values: Iterable[Value]) -> str:
    return ", ".join(map(repr, values))
