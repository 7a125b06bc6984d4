"""What a seat sees of the table, and the way back from it to a state."""

from random import Random
from typing import Any, Literal

from msgspec import Struct

from blacktable.engine import Step, Translated

from ..model.cards import Content
from ..model.options import POSITIONS, Destiny, Options
from ..model.state import Stage, State, Telling
from ..narration.setting import epilogues
from ..rules.chapter import Death, FillGaps, GodTells, Opening, result_of
from ..rules.interjection import Interjection, LastCall

Phase = Literal["opening", "gods", "gaps", "call", "death", "over"]

_PHASES: dict[type, Phase] = {
    Opening: "opening",
    GodTells: "gods",
    FillGaps: "gaps",
    LastCall: "call",
    Death: "death",
}


class SeatView(Struct, frozen=True):
    cards: int
    reserve: int
    passed: bool
    destiny: Destiny | None
    """M15: one's own, and the others' only at the end."""
    person: bool = False
    sharing: tuple[int, ...] = ()
    """The other seats that it says play on its device."""


class View(Translated, frozen=True):
    """Its `language` and `translations` are the epilogue's."""

    seat: int | None
    options: Options
    fate: int
    stage: Stage
    phase: Phase
    chapter: int
    turn: int
    """Whose turn it is, interrupted or not."""
    interjector: int | None
    dead: tuple[int, ...]
    gaps: tuple[int, ...]
    seats: list[SeatView]
    hand: list[str]
    story: tuple[Telling, ...]
    winner: int | None
    epilogue: str
    table_language: str = "en"

    def living(self) -> list[int]:
        return [position for position in POSITIONS if position not in self.dead]


def view_of(state: State, seat: int | None) -> View:
    steps = state.steps
    interjector = steps[-1].seat if steps and isinstance(steps[-1], Interjection) else None
    step = steps[-1 if interjector is None else -2] if steps else None
    endings = epilogues(state.content, state.stage, state.living()[0]) if state.result else {}
    language = next(iter(endings), "en")
    return View(
        seat=seat,
        options=state.options,
        fate=state.fate,
        stage=state.stage,
        phase=_PHASES.get(type(step), "over"),
        chapter=state.chapter,
        turn=step.seat if isinstance(step, GodTells) else state.fate,
        interjector=interjector,
        dead=state.dead,
        gaps=state.gaps,
        seats=[
            SeatView(
                len(hand),
                state.reserves[other],
                other in state.passed,
                state.destinies[other] if other == seat or state.result else None,
                other in state.people,
                state.sharing.get(other, ()),
            )
            for other, hand in enumerate(state.hands)
        ],
        hand=[] if seat is None else list(state.hands[seat]),
        story=state.story,
        winner=state.result.winners[0] if state.result else None,
        epilogue=endings.pop(language, ""),
        table_language=state.language,
        language=language,
        translations={other: {"epilogue": text} for other, text in endings.items()},
    )


def state_of(view: View, content: Content, rng: Random) -> State:
    seen = {*view.hand, *(telling.card for telling in view.story)}
    tales = [card for card in content.tales if card not in seen]
    shown = [other.destiny for other in view.seats]
    unseen = [destiny for destiny in view.options.destinies if destiny not in shown]
    rng.shuffle(tales)
    rng.shuffle(unseen)
    hands = [
        list(view.hand) if seat == view.seat else [tales.pop() for _ in range(other.cards)]
        for seat, other in enumerate(view.seats)
    ]
    destinies = [None if seat == view.fate else known or unseen.pop() for seat, known in enumerate(shown)]
    return State(
        steps=_steps(view),
        content=content,
        result=result_of(destinies, view.fate, view.living()[0]) if view.phase == "over" else None,
        options=view.options,
        fate=view.fate,
        stage=view.stage,
        language=view.table_language,
        hands=hands,
        reserves=[other.reserve for other in view.seats],
        destinies=destinies,
        chapter=view.chapter,
        dead=view.dead,
        gaps=view.gaps,
        passed=tuple(seat for seat, other in enumerate(view.seats) if other.passed),
        story=view.story,
        people=tuple(seat for seat, other in enumerate(view.seats) if other.person),
        sharing={seat: other.sharing for seat, other in enumerate(view.seats) if other.sharing},
    )


def _steps(view: View) -> list[Step[Any]]:
    waiting: dict[Phase, list[Step[Any]]] = {
        "opening": [Opening()],
        "gods": [GodTells(view.turn)],
        "gaps": [Death(), LastCall(), FillGaps()],
        "call": [Death(), LastCall()],
        "death": [Death()],
        "over": [],
    }
    return waiting[view.phase] + ([] if view.interjector is None else [Interjection(view.interjector)])
