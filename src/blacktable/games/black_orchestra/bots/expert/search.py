"""Looking further ahead, for the few choices that are too close to call."""

from collections.abc import Sequence
from typing import NamedTuple

from .evaluator import Evaluator
from .worth import Worth


class Effort(NamedTuple):
    positions: int
    """No new look ahead begins after so many."""
    rivals: int = 3
    margin: float = 0.003
    """How far behind the best a choice may be and still be looked into, at even odds."""
    depth: int = 2


NO_SEARCH = Effort(0)


def deepen(evaluator: Evaluator, choices: Sequence[Worth], effort: Effort) -> None:
    """Each round looks one step further along the best line of each rival."""
    limit = evaluator.count + effort.positions
    while evaluator.count < limit and choices[1:]:
        ranked = sorted(((choice.chance(), choice) for choice in choices), key=lambda pair: -pair[0])
        best = ranked[0][0]
        least = best - effort.margin * 4 * best * (1 - best)
        lines = [choice.line() for chance, choice in ranked[: effort.rivals] if chance >= least]
        open_lines = [line for line in lines if line and line[-1].look and len(line) <= effort.depth]
        if not (open_lines and lines[1:]):
            return
        shortest = min(map(len, open_lines))
        for line in open_lines:
            if len(line) == shortest and line[-1].look:
                line[-1].look_ahead()
