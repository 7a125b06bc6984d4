"""A simulation as CSV: a row for each seat of each game, written as the games come in."""

import csv
import json
from typing import Any, TextIO

from .simulation import Played
from .tally import Tally

_COLUMNS = ("game", "seat", "bot", "win", "score", "moves")


class Sheet:
    def __init__(self, file: TextIO) -> None:
        self._writer = csv.writer(file)
        self._figures: list[str] | None = None

    def add(self, tally: Tally, played: Played, run: str = "") -> None:
        """`run` tells a variant from its baseline."""
        point = tally.swept | ({"run": run} if run else {})
        if self._figures is None:
            self._figures = list(played.figures)
            self._write([*point, *_COLUMNS, *self._figures])
        figures = [played.figures.get(name, "") for name in self._figures]
        for seat, bot in sorted(tally.plan.seating(played.number).items()):
            outcome = [played.wins[seat], played.scores[seat], played.moves]
            self._write([*point.values(), played.number, seat, bot, *outcome, *figures])

    def finish(self) -> None:
        """A run that broke off in its first game still leaves a table."""
        if self._figures is None:
            self._write([*_COLUMNS])

    def _write(self, cells: list[Any]) -> None:
        self._writer.writerow(
            [_inert(json.dumps(cell) if isinstance(cell, list | dict) else cell) for cell in cells]
        )


def _inert(cell: Any) -> Any:
    """A spreadsheet would run such text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
