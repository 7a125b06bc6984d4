"""What every judge does."""

from typing import NamedTuple, Protocol

from ..riddle import Correction, JudgeName, Verdict
from .understanding import Question


class Ruling(NamedTuple):
    verdict: Verdict
    """On the question as it was put."""
    by: JudgeName
    belief: float
    """The probability that the claim's positive form is true."""
    unsure: bool = False
    corrects: Correction | None = None


class Progress(NamedTuple):
    insights: tuple[int, ...] = ()
    """Those that the question is the first to state."""
    solved: bool = False
    close: bool = False
    """Whether it came near an insight that is still missing."""


class Judge(Protocol):
    def rule(self, question: Question) -> Ruling: ...

    def progress(self, question: Question, ruling: Ruling) -> Progress: ...
