"""What a seat sees: the open table, and the back of the card for its Master alone."""

from typing import Any, Literal

from msgspec import Struct

from blacktable.engine import PileView, Translated, quote
from blacktable.engine.copying import copier_for

from ..model.cards import Difficulty, Origin, Story
from ..model.options import Options
from ..model.state import Bet, Case, Purse, State
from ..rules.debt import Borrow
from ..rules.ending import Linger, NameFilm, OwnVerdict, Reward
from ..rules.guessing import Guessing
from ..rules.thirteen import Dare, Garlic, total
from ..rules.turns import Spin, SpinAgain

Phase = Literal[
    "spin",
    "spin_again",
    "borrow",
    "guessing",
    "verdict",
    "reward",
    "film",
    "linger",
    "dare",
    "garlic",
    "over",
]
PHASES: dict[type, Phase] = {
    Spin: "spin",
    SpinAgain: "spin_again",
    Borrow: "borrow",
    Guessing: "guessing",
    OwnVerdict: "verdict",
    Reward: "reward",
    NameFilm: "film",
    Linger: "linger",
    Dare: "dare",
    Garlic: "garlic",
}


class Front(Translated, frozen=True):
    title: str
    riddle: str
    picture: str
    difficulty: Difficulty
    insights: int
    hints: int
    pictograms: int
    """How many of each the back holds."""


class Solution(Translated, frozen=True):
    text: str
    insights: tuple[str, ...]
    pictograms: tuple[str, ...]
    origin: Origin
    film: str | None
    """None while the clapperboard is shut; empty if there is no film."""
    year: int | None


class Loan(Struct, frozen=True):
    seat: int
    due: int


class View(Struct, frozen=True):
    seat: int | None
    people: tuple[int, ...]
    options: Options
    phase: Phase
    turn: int
    spinner: int
    knife: int
    purses: list[Purse]
    loan: Loan | None
    stories: int
    cracked: int
    """How many stories have been solved, in earlier matches too."""
    cases: int
    solved: int
    given_up: int
    case: Case | None
    voters: list[int]
    front: Front | None
    card: Story | None
    """Both sides, for the Master."""
    solution: Solution | None
    """For everyone, once the card is turned."""
    bet: Bet | None
    totals: list[int]
    stack: PileView | None
    acted: int = 0
    language: str = "en"
    """The table's."""


def view_of(state: State, seat: int | None) -> View:
    case, bet = state.case, state.bet
    step = state.steps[-1] if state.steps else None
    return View(
        seat=seat,
        people=state.people,
        options=state.options,
        phase=PHASES[type(step)] if step else "over",
        turn=state.turn,
        spinner=state.spinner,
        knife=state.knife,
        purses=[Purse(purse.chips, purse.debt) for purse in state.purses],
        loan=Loan(step.seat, step.due) if isinstance(step, Borrow) else None,
        stories=state.stories,
        cracked=len(state.cracked),
        cases=state.cases,
        solved=state.solved,
        given_up=state.given_up,
        acted=state.acted,
        language=state.language,
        case=copier_for(Case)(case) if case else None,
        voters=state.voters() if case else [],
        front=_front(state.story()) if case else None,
        card=state.story() if case and case.master == seat else None,
        solution=_solution(state.story(), case.film_open) if case and case.turned else None,
        bet=copier_for(Bet)(bet) if bet else None,
        totals=[total(hand) for hand in bet.hands] if bet else [],
        stack=state.stack.seen_by(seat) if bet else None,
    )


def _front(story: Story) -> Front:
    return Front(
        **quote(story, lambda card: {"title": card.title, "riddle": card.riddle}),
        picture=story.picture,
        difficulty=story.difficulty,
        insights=len(story.insights),
        hints=len(story.hints),
        pictograms=len(story.pictograms),
    )


def _solution(story: Story, film_open: bool) -> Solution:
    shown = film_open or not story.film

    def words(card: Story) -> dict[str, Any]:
        return {"text": card.solution, "insights": card.insights, "film": card.film if shown else None}

    year = story.year if shown else None
    return Solution(**quote(story, words), pictograms=story.pictograms, origin=story.origin, year=year)
