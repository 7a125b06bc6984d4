"""Who plays in which game, and with which luck. Game n does not depend on how many games follow it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from msgspec import Struct

from blacktable.engine import derive_seed


class Fixture(Struct, frozen=True):
    number: int
    deal: int
    """Games of one deal start from the same seed."""
    bots: tuple[str, ...]
    """By seat."""


def rivals(bots: Sequence[str], seats: int, seed: int) -> Iterator[Fixture]:
    """A line-up plays each deal once in every rotation. Those who have played least sit down first."""
    played, numbers = Counter[int](), count()
    for deal in count():
        rng = Random(derive_seed(seed, deal, "line-up"))
        waiting = sorted(rng.sample(range(len(bots)), len(bots)), key=played.__getitem__)
        seated = [waiting[seat % len(waiting)] for seat in range(seats)]
        played.update(seated)
        names = [bots[entrant] for entrant in rng.sample(seated, seats)]
        for turn in range(seats):
            yield Fixture(next(numbers), deal, tuple(names[(seat - turn) % seats] for seat in range(seats)))


def teams(bots: Sequence[str], seats: int) -> Iterator[Fixture]:
    """Each bot plays each deal in all the seats, so no partner carries it or drags it down."""
    numbers = count()
    for deal in count():
        for name in dict.fromkeys(bots):
            yield Fixture(next(numbers), deal, (name,) * seats)
