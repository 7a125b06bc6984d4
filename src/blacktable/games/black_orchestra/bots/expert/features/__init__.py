"""A position as the numbers that the network reads: some for the table, and some for each conspirator.

No number names a card: cards are described by what they do, so a changed deck needs no training.
The weights record the names and sizes of these numbers. Rename one whose meaning you change.
"""

from typing import NamedTuple

from ....model.state import State
from .blocks import Blocks, blocks_of
from .card_traits import TRAITS
from .conspirators import ALL_EXPERTS, Partners, conspirators
from .table import MOMENTS, table

__all__ = ["ALL_EXPERTS", "MOMENTS", "Layout", "Numbers", "Partners", "blocks_of", "describe", "layout"]

Numbers = tuple[bytes, bytes]
"""32-bit floats. The conspirators come one after another, from the active one on."""


class Layout(NamedTuple):
    """How many numbers each name stands for, in order."""

    table: dict[str, int]
    conspirator: dict[str, int]
    card_traits: list[str]


def describe(blocks: Blocks, state: State, moment: str, partners: Partners = ALL_EXPERTS) -> Numbers:
    return table(blocks, state, moment), conspirators(blocks, state, moment, partners)


def layout(state: State) -> Layout:
    """It is the same for every state in which the team has been dealt."""
    names = Blocks(
        state.content, lambda groups: "".join(f"{n}={len(g)}," for n, g in groups.items()).encode()
    )
    table, conspirator = (
        {name: int(size) for name, size in (pair.split("=") for pair in part.decode().split(",")[:-1])}
        for part in describe(names, state, "acting")
    )
    return Layout(table, conspirator, list(TRAITS))
