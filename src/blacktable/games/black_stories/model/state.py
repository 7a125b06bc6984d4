"""The table. The only secret is the back of a story card, which stays in the content."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from blacktable import engine
from blacktable.engine import Pile, Translated
from blacktable.language import Kind

from .cards import OWN_CARD, Story, own_card
from .options import STRICT_QUESTIONS, Options, StoryKind

Verdict = Literal["yes", "no", "irrelevant", "false_assumption", "rephrase"]
Vote = Literal["give_up", "turn_card"]
Standing = Literal["in", "out", "dead"]


class Purse(Struct):
    chips: int
    debt: int = 0

    @property
    def worth(self) -> int:
        return self.chips - self.debt


class Question(Struct, frozen=True):
    id: int
    """Counts from 1 in each story."""
    seat: int
    text: str
    verdict: Verdict | None = None
    disputed: bool = False
    understood: str = ""
    """The question as a bot took it, if it filled something in from the conversation."""
    unsure: bool = False
    """The bot asked for another wording because it doubted its answer."""
    withdrawn: bool = False
    was: Verdict | None = None
    """The answer before it was corrected."""
    corrected_by: int | None = None
    """The later question that made a bot correct it."""
    scripted: bool = False
    """A bot read it from the card's script."""
    theory: bool = False
    """It is the script's whole explanation."""
    foreign: bool = False
    """The bot can't answer this card in the question's language."""

    @property
    def binding(self) -> bool:
        return self.verdict not in (None, "rephrase") and not self.disputed and not self.withdrawn


class Hint(Translated, frozen=True):
    text: str
    number: int | None
    """Which of the card's, from 1; None for the Master's own words."""
    after: int = 0
    """How many questions had been asked."""


class Finding(Struct, frozen=True):
    """A key insight that has been ticked off. Its words stay on the back of the card."""

    insight: int
    """From 1."""
    seat: int | None
    question: int | None


class Ballot(Struct, frozen=True):
    seat: int
    vote: Vote


class FilmGuess(Struct, frozen=True):
    seat: int
    title: str
    """Empty for a pass."""


class Case(Struct):
    """One story, as it is played. Everyone may know all of it."""

    serial: int
    story: str
    kind: StoryKind
    master: int
    """A seat, or the machine's number after the seats."""
    questions: list[Question] = []
    hints: list[Hint] = []
    pictograms: list[str] = []
    clued_at: int = 0
    """How many questions had been asked at the latest hint or pictogram."""
    findings: list[Finding] = []
    knowers: list[int] = []
    hint_wanted: bool = False
    stuck: bool = False
    in_person: bool = False
    missing: Kind | None = None
    """The sort of thing that is left to find, once a bot as Master has said that the guessers are close."""
    ballots: list[Ballot] = []
    playing_on: list[int] = []
    """The seats that have shown, since the latest ballot, that they want to go on."""
    abstainers: list[int] = []
    solver: int | None = None
    outcome: Literal["solved", "given_up"] | None = None
    turned: bool = False
    """The solution lies open."""
    paid: list[int] = []
    """The chips that each seat got."""
    film_guesses: list[FilmGuess] = []
    film_open: bool = False

    @property
    def silent(self) -> bool:
        """In Pantomime and Sketch the Master may not speak, until the guessers are stuck (B15 to B17)."""
        return self.kind != "question" and not self.stuck

    @property
    def own_card(self) -> bool:
        """B36: the Master reads from a card that the table knows nothing of."""
        return self.story == OWN_CARD

    @property
    def acted(self) -> bool:
        """B34: bots followed the script, so solving it is no result."""
        return any(question.scripted for question in self.questions)

    def change(self, question: int, **fields: Any) -> Question:
        changed = self.questions[question - 1] = replace(self.questions[question - 1], **fields)
        return changed

    def waiting(self) -> list[Question]:
        return [question for question in self.questions if question.verdict is None]

    def questions_left(self, seat: int) -> int:
        """Under the strict Master (B37)."""
        return STRICT_QUESTIONS - sum(question.seat == seat for question in self.questions)

    def untouched(self) -> bool:
        """B19: nothing has been answered yet."""
        return all(question.verdict in (None, "rephrase") for question in self.questions)


class Bet(Struct):
    """One hand of Black 13, less its stack."""

    hands: list[list[str]]
    standings: list[Standing]
    seat: int
    """Whose go it is."""
    dealt: int = 0
    """How many seats have had their first card."""
    pot: int = 0
    won: list[int] | None = None
    """What each seat took from the pot, once the hand is over."""


class State(engine.State, kw_only=True):
    options: Options
    purses: list[Purse]
    stories: int
    """How many stories pass the table's filters."""
    met: tuple[str, ...] = ()
    cracked: tuple[str, ...] = ()
    """The stories solved, in earlier matches too."""
    turn: int = 0
    spinner: int = 0
    knife: int = 0
    """The field that it points to."""
    case: Case | None = None
    """The latest story. It stays on the table until the next spin, as a hand of Black 13 does."""
    cases: int = 0
    solved: int = 0
    given_up: int = 0
    acted: int = 0
    """Stories in which bots followed the script. They count as neither solved nor given up."""
    bet: Bet | None = None
    stack: Pile
    language: str = "en"
    """The table's, in which bots ask."""

    @property
    def seats(self) -> int:
        return len(self.purses)

    @property
    def last_turn(self) -> bool:
        return self.turn == self.options.rounds * self.seats

    def clockwise(self, start: int) -> list[int]:
        return [(start + step) % self.seats for step in range(self.seats)]

    def next_master(self) -> int:
        """B11, B32, B35."""
        if self.options.master == "first":
            return (self.spinner - self.turn + 1) % self.seats
        return self.seats if self.options.machine_presides else self.spinner

    def open_case(self) -> Case:
        assert self.case
        return self.case

    def open_bet(self) -> Bet:
        assert self.bet
        return self.bet

    def may_read_aloud(self, master: int) -> bool:
        """B36: it takes a person to read, and another to listen."""
        return master in self.people and len(self.people) > 1

    def story(self) -> Story:
        if self.open_case().own_card:
            return own_card()
        story: Story = self.content.stories[self.open_case().story]
        return story

    def guessers(self) -> list[int]:
        master = self.open_case().master
        return [seat for seat in range(self.seats) if seat != master]

    def voters(self) -> list[int]:
        """B14: the guessing seats that people hold, or all of them where people hold none."""
        guessers = self.guessers()
        return [seat for seat in guessers if seat in self.people] or guessers
