"""The ways that luck can fall while the rules run, found by running them on copies."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any, NamedTuple, TypeVar

from blacktable.engine import Chance, Prompts, Seeded, Turn
from blacktable.engine.copying import copier_for

from ...model.state import State
from ...model.terms import FACES

T = TypeVar("T")

Script = tuple[Any, ...]
Scripts = Sequence[tuple[float, Script]]
"""What luck picks first, with the share of each way."""


class Outcome(NamedTuple):
    share: float
    state: State
    prompts: Prompts


def copy(state: State) -> State:
    twin: State = copier_for(State)(state)
    return twin


class _Forking(Chance):
    """Follows a script. Past its end it takes one way, and leaves scripts for the others."""

    __slots__ = ("_forks", "_least", "_picked", "_script", "_seed", "share")

    def __init__(
        self, share: float, script: Script, least: float, forks: list[tuple[float, Script]], seed: int
    ) -> None:
        self.share, self._script, self._least, self._forks, self._seed = share, script, least, forks, seed
        self._picked: Script = ()

    def pick(self, options: Sequence[T]) -> T:
        picked: T
        if len(self._picked) < len(self._script):
            picked = self._script[len(self._picked)]
        else:
            luck = Seeded(self._seed, 16 * len(self._forks) + len(self._picked))
            ways = spread([(1 / len(options), option) for option in options], self.share / self._least, luck)
            self._forks += [(self.share * share, (*self._picked, other)) for share, other in ways[1:]]
            self.share, picked = self.share * ways[0][0], ways[0][1]
        self._picked += (picked,)
        return picked


def spread(ways: Sequence[tuple[float, T]], most: float, luck: Chance) -> list[tuple[float, T]]:
    """Every way, if there are no more than `most`. Else so many, evenly apart, which are right on average."""
    shares: dict[T, float] = {}
    for share, way in ways:
        shares[way] = shares.get(way, 0) + share
    count = max(1, int(most))
    if len(shares) <= count:
        return [(share, way) for way, share in shares.items()]
    taken, reached = [], (luck.pick(range(1000)) + 0.5) / 1000
    for way, share in shares.items():
        if hits := int(reached + share * count) - int(reached):
            taken.append((hits / count, way))
        reached += share * count
    return taken


def outcomes(
    before: State,
    seat: int,
    run: Callable[[State, Turn], Prompts],
    width: int,
    scripts: Scripts = (),
    seed: int = 0,
) -> Iterator[Outcome]:
    """About `width` at most. Their shares add up to 1."""
    forks = spread(scripts, width, Seeded(seed)) if scripts else [(1.0, ())]
    # The list grows while it is read.
    for number, (share, script) in enumerate(forks):
        state, luck = copy(before), _Forking(share, script, 1 / width, forks, seed + 7919 * number)
        prompts = run(state, Turn(seat, luck))
        yield Outcome(luck.share, state, prompts)


@cache
def conspire_rolls(dice: int) -> Scripts:
    """One roll for each count of eagles, targets and actions."""
    kinds: dict[tuple[int, ...], list[Script]] = {}
    for faces in product(FACES, repeat=dice):
        extra = sum(int(face) for face in faces if face.isdigit())
        kinds.setdefault((faces.count("eagle"), extra, faces.count("target")), []).append(faces)
    return [(len(rolls) / len(FACES) ** dice, rolls[0]) for _, rolls in sorted(kinds.items())]
