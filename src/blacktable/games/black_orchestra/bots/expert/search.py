"""Looking one step further, for the few choices that are too close to call."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from .worth import Horizon, Position, Worth


class Effort(NamedTuple):
    rivals: int
    margin: float = 0.003
    """How far behind the best a choice may be and still be looked into, at even odds."""


NO_SEARCH = Effort(rivals=1)


def best_of(choices: Sequence[Worth], effort: Effort) -> int:
    chances = [choice.chance() for choice in choices]
    ranked = sorted(range(len(choices)), key=lambda index: -chances[index])
    best = chances[ranked[0]]
    least = best - effort.margin * 4 * abs(best * (1 - best))
    rivals = [index for index in ranked[: effort.rivals] if chances[index] >= least]
    if rivals[1:]:
        _look_past([position for index in rivals if (position := choices[index].position())])
    return max(rivals, key=lambda index: choices[index].chance())


def _look_past(positions: list[Position]) -> None:
    """The network misjudges an event alike for every choice, and by more than choices differ.

    So choices that are looked into past the end of the turn are only put in order among themselves.
    """
    skipped = any(each.horizon is Horizon.NEXT_TURN for each in positions)
    for horizon in Horizon:
        alike = [each for each in positions if each.horizon is horizon and each.look]
        comparable = horizon is Horizon.THIS_TURN or (horizon is Horizon.EVENT and skipped)
        if comparable or alike[1:]:
            aheads = [each.look() for each in alike if each.look]
            changes = [ahead.chance() - each.guess for each, ahead in zip(alike, aheads, strict=True)]
            shared = 0 if comparable else fmean(changes)
            for each, change in zip(alike, changes, strict=True):
                each.change = change - shared
