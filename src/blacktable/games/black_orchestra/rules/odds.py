"""The exact chances of a plot (O21 to O24)."""

from functools import cache
from math import comb
from operator import mul
from typing import NamedTuple

from ..model.terms import DEPUTY_TARGETS, DICE, MAX_SUPPORT

TARGET, EAGLE, BLANK = 2 / 6, 1 / 6, 3 / 6
MOST_REROLLS = 2
HIGHEST_LIMIT = 9
"""Low Suspicion, two eagles fewer by an event, three Badges, and one eagle ignored."""


class Odds(NamedTuple):
    success: float
    quiet: float
    detected: float


@cache
def odds(dice: int, needed: int, limit: int, rerolls: int = 0) -> Odds:
    """`limit` eagles detect it, after all that cancels or ignores one. Rerolls follow `best_reroll`."""
    return _mixed(
        *(
            (
                comb(dice, targets)
                * comb(dice - targets, eagles)
                * TARGET**targets
                * EAGLE**eagles
                * BLANK ** (dice - targets - eagles),
                _rolled(needed - targets, limit - eagles, eagles, dice - targets - eagles, rerolls)[0],
            )
            for targets in range(dice + 1)
            for eagles in range(dice - targets + 1)
        )
    )


def best_reroll(short: int, room: int, eagles: int, blanks: int, rerolls: int) -> str | None:
    """`eagle`, `blank` or None: whichever gives most chance of success, and then least of detection."""
    return _rolled(short, room, eagles, blanks, rerolls)[1]


@cache
def _rolled(short: int, room: int, eagles: int, blanks: int, rerolls: int) -> tuple[Odds, str | None]:
    """With the dice on the table: `short` targets are lacking, and `room` more eagles would detect it."""
    # A reroll changes each count by one at most, so cases beyond its reach are all alike.
    short, room = max(0, min(short, rerolls + 1)), max(-rerolls, min(room, rerolls + 1))
    return _best(short, room, min(eagles, rerolls), min(blanks, rerolls), rerolls)


@cache
def _best(short: int, room: int, eagles: int, blanks: int, rerolls: int) -> tuple[Odds, str | None]:
    standing = Odds(0, 0, 1) if room <= 0 else Odds(0, 1, 0) if short > 0 else Odds(1, 0, 0)
    choices: list[tuple[Odds, str | None]] = [(standing, None)]
    if rerolls and eagles:
        choices.append((_one_die(short, room + 1, eagles - 1, blanks, rerolls - 1), "eagle"))
    if rerolls and blanks:
        choices.append((_one_die(short, room, eagles, blanks - 1, rerolls - 1), "blank"))
    return max(choices, key=lambda choice: (round(choice[0].success, 12), -round(choice[0].detected, 12)))


def _one_die(short: int, room: int, eagles: int, blanks: int, rerolls: int) -> Odds:
    return _mixed(
        (TARGET, _rolled(short - 1, room, eagles, blanks, rerolls)[0]),
        (EAGLE, _rolled(short, room - 1, eagles + 1, blanks, rerolls)[0]),
        (BLANK, _rolled(short, room, eagles, blanks + 1, rerolls)[0]),
    )


def _mixed(*cases: tuple[float, Odds]) -> Odds:
    chances, outcomes = zip(*cases, strict=True)
    return Odds(*(sum(map(mul, chances, column)) for column in zip(*outcomes, strict=True)))


@cache
def table(ignores: int = 1) -> dict[str, tuple[float, float, float]]:
    """Every case that the planner can meet, with so many cards that ignore an eagle."""
    return {
        f"{dice}-{needed}-{limit}-{rerolls}": (round(success, 5), round(quiet, 5), round(detected, 5))
        for dice in range(1, DICE + 1)
        for needed in range(DEPUTY_TARGETS, MAX_SUPPORT + 1)
        for limit in range(HIGHEST_LIMIT + ignores)
        for rerolls in range(MOST_REROLLS + 1)
        for success, quiet, detected in [odds(dice, needed, limit, rerolls)]
    }
