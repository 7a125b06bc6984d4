"""Who plays Fate, how the table tells, and what the Destiny cards say."""

from typing import Annotated, Literal

from msgspec import Meta

from blacktable import engine
from blacktable.engine import HOUSE, SEAT, BadSetup, Message

POSITIONS = range(1, 8)

Position = Annotated[int, Meta(ge=1, le=7)]
Destiny = tuple[Position, Position]
"""A first and a second position."""

DESTINIES = ((1, 4), (2, 5), (3, 6), (4, 7), (5, 1), (6, 2), (7, 3))


class Options(engine.Options, frozen=True):
    fate: Annotated[int | None, SEAT] = None
    telling: Literal["typed", "spoken"] = "typed"
    last_call: Annotated[int, Meta(ge=3, le=120), HOUSE] = 10
    destinies: Annotated[tuple[Destiny, ...], Meta(min_length=7, max_length=7), HOUSE] = DESTINIES

    def __post_init__(self) -> None:
        """Every position is first on one Destiny card, and second on another (M1)."""
        firsts, seconds = zip(*self.destinies, strict=True)
        if {*firsts} != {*POSITIONS} or {*seconds} != {*POSITIONS} or any(a == b for a, b in self.destinies):
            raise BadSetup(
                "Option 'destinies': each of 1 to 7 must be first on one card and second on another.",
                wording=Message("setup-destinies"),
            )
