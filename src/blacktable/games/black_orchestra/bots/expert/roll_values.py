"""What a roll is worth, with the best use of the cards that can mend it.

A win is 1 and a quiet failure 0. A detection and a card have their prices on that scale.
"""

from functools import lru_cache
from math import comb

from ...rules.odds import BLANK, EAGLE, TARGET

_KEPT = 50_000


@lru_cache(_KEPT)
def roll_worth(
    dice: int, needed: int, limit: int, rerolls: int, ignores: int, detection: float, card: float
) -> float:
    return sum(
        comb(dice, targets)
        * comb(dice - targets, eagles)
        * TARGET**targets
        * EAGLE**eagles
        * BLANK ** (dice - targets - eagles)
        * best_reaction(
            needed - targets,
            limit - eagles,
            eagles,
            dice - targets - eagles,
            rerolls,
            ignores,
            detection,
            card,
        )[0]
        for targets in range(dice + 1)
        for eagles in range(dice - targets + 1)
    )


@lru_cache(_KEPT)
def best_reaction(
    short: int, room: int, eagles: int, blanks: int, rerolls: int, ignores: int, detection: float, card: float
) -> tuple[float, str]:
    """`pass`, `ignore`, or which die to reroll. A card that wins the game was not needed later."""
    if room > 0 and short <= 0:
        return 1.0, "pass"

    def paid(worth: float) -> float:
        return worth - card * (1 - max(worth, 0))

    def reroll(room: int, eagles: int, blanks: int) -> float:
        rest = (rerolls - 1, ignores, detection, card)
        return paid(
            TARGET * best_reaction(short - 1, room, eagles, blanks, *rest)[0]
            + EAGLE * best_reaction(short, room - 1, eagles + 1, blanks, *rest)[0]
            + BLANK * best_reaction(short, room, eagles, blanks + 1, *rest)[0]
        )

    choices = [(-detection if room <= 0 else 0.0, "pass")]
    if rerolls and eagles:
        choices.append((reroll(room + 1, eagles - 1, blanks), "eagle"))
    if rerolls and blanks:
        choices.append((reroll(room, eagles, blanks - 1), "blank"))
    if ignores and room <= 0:
        after = best_reaction(short, room + 1, eagles, blanks, rerolls, ignores - 1, detection, card)
        choices.append((paid(after[0]), "ignore"))
    return max(choices, key=lambda choice: choice[0])
