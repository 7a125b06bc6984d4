"""A position as the numbers that the evaluator reads: some for the table, and some for each conspirator.

The evaluator was trained on exactly these. Change one, and it must be trained again: see docs/expert.md.
"""

from ...model.state import State
from .conspirators import conspirators
from .stand_ins import in_known_cards
from .table import MOMENTS, table

__all__ = ["MOMENTS", "describe"]


def describe(state: State, moment: str) -> tuple[bytes, bytes]:
    """As 32-bit floats. The conspirators come one after another, from the active one on."""
    state = in_known_cards(state)
    return table(state, moment), conspirators(state, moment)
