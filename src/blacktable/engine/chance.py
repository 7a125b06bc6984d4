"""Where luck comes from. It is never part of the state."""

import hashlib
import secrets
import struct
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1
_STRIDE = 0x9E3779B97F4A7C15

_BATCH = 32
_LANES = sum(1 << 128 * lane for lane in range(_BATCH))
_MASKS = _MASK * _LANES
_STRIDES = sum(_STRIDE * (_BATCH - lane) << 128 * lane for lane in range(_BATCH))
_PACKED = struct.Struct("<" + "Q8x" * _BATCH)


class Chance:
    """The system's randomness: what live tables use."""

    __slots__ = ()

    def pick(self, options: Sequence[T]) -> T:
        return options[secrets.randbelow(len(options))]

    def copy(self) -> "Chance":
        return self


class Seeded(Chance):
    """SplitMix64, whose whole state is a seed and a counter, so that it is simple to save."""

    __slots__ = ("_ahead", "_made", "seed")

    def __init__(self, seed: int, count: int = 0) -> None:
        self.seed = seed & _MASK
        self._made = count
        self._ahead: list[int] = []
        """Numbers that are made and not yet used, the next one last."""

    @property
    def count(self) -> int:
        return self._made - len(self._ahead)

    def pick(self, options: Sequence[T]) -> T:
        if not self._ahead:
            self._ahead += _batch_after(self.seed, self._made)
            self._made += _BATCH
        return options[self._ahead.pop() * len(options) >> 64]

    def copy(self) -> "Seeded":
        twin = Seeded(self.seed, self._made)
        twin._ahead += self._ahead
        return twin


def _batch_after(seed: int, count: int) -> tuple[int, ...]:
    """The next numbers, last first. Made side by side in one integer, 128 bits apart, they cost far less."""
    bits = ((seed + count * _STRIDE & _MASK) * _LANES + _STRIDES) & _MASKS
    bits = ((bits ^ bits >> 30) & _MASKS) * 0xBF58476D1CE4E5B9 & _MASKS
    bits = ((bits ^ bits >> 27) & _MASKS) * 0x94D049BB133111EB & _MASKS
    return _PACKED.unpack((bits ^ bits >> 31).to_bytes(_PACKED.size, "little"))


class Scripted(Chance):
    """Given outcomes first, for tests and tutorials; then another source takes over."""

    __slots__ = ("outcomes", "then")

    def __init__(self, outcomes: Iterable[Any], then: Chance | None = None) -> None:
        self.outcomes = list(outcomes)
        self.then = then or Seeded(0)

    def pick(self, options: Sequence[T]) -> T:
        if not self.outcomes:
            return self.then.pick(options)
        outcome = self.outcomes.pop(0)
        if outcome not in options:
            raise LookupError(f"The script wants {outcome!r}, but chance chooses among {list(options)}.")
        return options[options.index(outcome)]

    def copy(self) -> "Scripted":
        return Scripted(self.outcomes, self.then.copy())


def derive_seed(*parts: object) -> int:
    """The seed of an independent stream, such as one bot's in one game of a simulation."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=8).digest())
