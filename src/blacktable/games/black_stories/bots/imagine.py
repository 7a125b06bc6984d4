"""States that a seat can't tell from the true one."""

from random import Random
from typing import Any

from msgspec.structs import replace

from blacktable.engine import Pile, Result, Step
from blacktable.engine.copying import copier_for

from ..model.cards import Content, Story
from ..model.state import Bet, Case, Purse, State
from ..presentation.view import View
from ..rules.debt import Borrow
from ..rules.ending import Conclude, Linger, NameFilm, OpenClapperboard, OwnVerdict, Reward, Settle
from ..rules.guessing import Guessing
from ..rules.thirteen import Dare, Garlic, NextGo, TakeCard
from ..rules.turns import EndTurn, Spin, SpinAgain

STEPS: dict[str, list[Step[Any]]] = {
    "spin": [Spin()],
    "spin_again": [SpinAgain()],
    "guessing": [Conclude(), Guessing()],
    "verdict": [Settle(), OwnVerdict()],
    "reward": [Linger(), OpenClapperboard(), NameFilm(), Reward()],
    "film": [Linger(), OpenClapperboard(), NameFilm()],
    "linger": [Linger()],
    "dare": [NextGo(), Dare()],
    "garlic": [NextGo(), Garlic()],
}


def state_of(view: View, rng: Random) -> State:
    """Nobody can guess a solution's words, so an imagined card has nonsense on its back."""
    difficulty = "medium" if view.options.difficulty == "any" else view.options.difficulty
    stories = [Story("?", "?", "?", _nonsense(rng), difficulty=difficulty)]
    if view.case and not view.case.own_card:
        stories.append(view.card or _card(view, rng))
    return State(
        steps=_steps(view),
        content=Content({story.id: story for story in stories}),
        people=view.people,
        result=Result.highest([purse.chips for purse in view.purses]) if view.phase == "over" else None,
        options=view.options,
        purses=[Purse(purse.chips, purse.debt) for purse in view.purses],
        stories=view.stories,
        cracked=tuple(map(str, range(view.cracked))),
        turn=view.turn,
        spinner=view.spinner,
        knife=view.knife,
        case=copier_for(Case)(view.case) if view.case else None,
        cases=view.cases,
        solved=view.solved,
        given_up=view.given_up,
        acted=view.acted,
        language=view.language,
        bet=copier_for(Bet)(view.bet) if view.bet else None,
        stack=Pile.imagined(view.stack, rng) if view.stack else Pile(),
    )


def disguise(state: State, seat: int | None, rng: Random) -> None:
    """B11, B18: another back for the card, and another film under its clapperboard."""
    case = state.case
    if case is None or case.master == seat or case.own_card:
        return
    story = state.story()
    lists = ["hints", "facts", "false_assumptions", "dead_ends", "irrelevant", "captions"]
    back: dict[str, Any] = {"warnings": ()}
    if not case.turned:
        lists += ["insights", "pictograms"]
        back |= {"solution": _nonsense(rng), "origin": "folk", "film": "", "year": None}
    elif story.film and not case.film_open:
        back |= {"film": _nonsense(rng), "year": 2000}
    back |= {name: _lines(len(getattr(story, name)), rng) for name in lists}
    back["translations"] = {
        language: {name: _like(text, rng) if name in back else text for name, text in fields.items()}
        for language, fields in story.translations.items()
    }
    state.content = Content({**state.content.stories, story.id: replace(story, **back)})


def _card(view: View, rng: Random) -> Story:
    assert view.case
    assert view.front
    front, solution = view.front, view.solution
    story = Story(
        view.case.story,
        front.title,
        front.riddle,
        _nonsense(rng),
        difficulty=front.difficulty,
        picture=front.picture,
        pictograms=_lines(front.pictograms, rng),
        hints=_lines(front.hints, rng),
        insights=_lines(front.insights, rng),
        language=front.language,
        translations=front.translations,
    )
    if solution is None:
        return story
    translations = {language: dict(fields) for language, fields in front.translations.items()}
    for language, fields in solution.translations.items():
        back = {"solution" if name == "text" else name: text for name, text in fields.items()}
        translations.setdefault(language, {}).update(back)
    return replace(
        story,
        translations=translations,
        solution=solution.text,
        insights=solution.insights,
        pictograms=solution.pictograms,
        origin=solution.origin,
        film=_nonsense(rng) if solution.film is None else solution.film,
        year=solution.year,
    )


def _steps(view: View) -> list[Step[Any]]:
    if view.phase == "over":
        return []
    if view.loan is None:
        return [EndTurn(), *STEPS[view.phase]]
    betting: list[Step[Any]] = [NextGo(), TakeCard()] if view.bet else []
    return [EndTurn(), *betting, Borrow(view.loan.seat, view.loan.due)]


def _nonsense(rng: Random) -> str:
    return f"{rng.getrandbits(48):x}"


def _like(text: str | tuple[str, ...], rng: Random) -> str | tuple[str, ...]:
    return _nonsense(rng) if isinstance(text, str) else _lines(len(text), rng)


def _lines(count: int, rng: Random) -> tuple[str, ...]:
    return tuple(_nonsense(rng) for _ in range(count))
