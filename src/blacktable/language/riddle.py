"""What a Master is given, and what it gives back."""

from typing import Literal

from msgspec import Struct

from .bank import Bank
from .bank import Kind as Kind
from .verdict import Verdict as Verdict

MAX_QUESTION = 1000
"""Characters. The Master asks for another wording of anything longer."""

JudgeName = Literal["endpoint", "model", "card"]


class Riddle(Struct, frozen=True):
    """Both sides of a card. Each list makes the Master better, and it plays without any."""

    riddle: str
    solution: str
    insights: tuple[str, ...] = ()
    """Statements which together mean "solved"."""
    facts: tuple[str, ...] = ()
    false_assumptions: tuple[str, ...] = ()
    dead_ends: tuple[str, ...] = ()
    """Wrong guesses, as statements."""
    irrelevant: tuple[str, ...] = ()
    """Topics that make no difference, such as "The weather"."""
    bank: Bank | None = None
    language: str = "en"
    translations: tuple["Riddle", ...] = ()
    """The card in its other languages. Their insights are in the same order."""


class Exchange(Struct, frozen=True):
    """An earlier question, with the answer that stands. A withdrawn or disputed one is a REPHRASE."""

    question: str
    verdict: Verdict
    insights: tuple[int, ...] = ()
    understood: str = ""
    """The question as it was taken. Empty where it was taken as typed, or a person answered."""


class Correction(Struct, frozen=True):
    """An earlier answer that was wrong."""

    place: int
    """In the history that the Master was given."""
    verdict: Verdict
    """The right one."""


class Answer(Struct, frozen=True):
    verdict: Verdict
    insights: tuple[int, ...] = ()
    """The places in `Riddle.insights` of those that this question is the first to uncover."""
    solved: bool = False
    judge: JudgeName = "card"
    understood: str = ""
    """The question as it was taken, such as "Was the girl murdered?" for "and the girl?".

    It is made of the riddle's and the players' own words, so it gives nothing away.
    """
    filled_in: bool = False
    """Whether `understood` holds something from the conversation, which the players should see."""
    unsure: bool = False
    """With REPHRASE: the question was a fair one, and the Master doubts its own answer.

    Otherwise REPHRASE means that yes or no could not answer it.
    """
    missing: Kind | None = None
    """Set when the players are close: the kind of thing that they have yet to find."""
    corrects: Correction | None = None
    foreign: bool = False
    """With REPHRASE: the Master can't answer this card in the question's language."""

    def exchange(self, question: str) -> Exchange:
        return Exchange(question, self.verdict, self.insights, self.understood)
