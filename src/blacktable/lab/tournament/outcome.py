"""What is kept of a finished game. A resume file holds one on each line."""

from msgspec import Struct


class SeatResult(Struct, omit_defaults=True):
    bot: str
    win: float
    score: int
    faults: dict[str, int] = {}
    """By kind."""
    first_fault: str = ""
    replaced: int = 0
    """How many of its moves were made for it."""


class Attempt(Struct):
    """One bot's try at one story of the riddle benchmark."""

    story: str
    origin: str
    questions: int
    hints: int
    answered_by: dict[str, int]
    """How many questions each judge answered."""
    solved_by: str | None
    """The judge that declared it solved."""


class Outcome(Struct, omit_defaults=True):
    number: int
    deal: int
    seats: list[SeatResult]
    attempt: Attempt | None = None
    decisions: tuple[int, int] | None = None
    """The size and CRC-32 of the decisions file, once this game was in it."""
