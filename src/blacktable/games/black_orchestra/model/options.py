"""What a table chooses before it starts."""

from typing import Annotated, Literal

from blacktable import engine
from blacktable.engine import SEAT

STARTING_SUPPORT = {"easy": 2, "standard": 3, "hard": 4}


class Options(engine.Options, frozen=True):
    difficulty: Literal["easy", "standard", "hard"] = "standard"
    conspirators: Literal["dealt", "chosen"] = "dealt"
    first: Annotated[int | None, SEAT] = None
    deputy_plots: bool = False
    shared_items: bool = False
