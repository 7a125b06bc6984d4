"""A telling is typed and sent, or else laid, spoken about and finished (M13)."""

from collections.abc import Sequence
from typing import Any, ClassVar, get_args

from msgspec.structs import replace

from blacktable.engine import Ask, Move, Offer, Prompt, Text, Turn, must, offer, one_of

from ..model.state import LONGEST_DEATH, LONGEST_OPENING, LONGEST_TALE, Kind, Outcome, State, Telling
from ..narration.translating import translated

TALE = Text(0, LONGEST_TALE)
DEATH = Text(0, LONGEST_DEATH)
OPENING = Text(0, LONGEST_OPENING)


class Tells(Ask[State], frozen=True):
    """A step in which one seat tells. It lasts, with its standing offers, until the telling is finished."""

    kind: ClassVar[Kind]

    def laid(self, state: State, turn: Turn, telling: Telling) -> None:
        """What everyone sees as the telling begins."""

    def finished(self, state: State, turn: Turn, telling: Telling) -> None:
        """What follows from it."""

    def tell(self, state: State, turn: Turn, card: str | None, character: int | None, text: str) -> None:
        self.finished(state, turn, self._lay(state, turn, card, character, text, spoken=False))

    def on_speak(
        self, state: State, turn: Turn, text: str, card: str | None = None, character: int | None = None
    ) -> None:
        self._lay(state, turn, card, character, text, spoken=True)
        turn.log("speaks", seat=turn.seat)
        turn.stay()

    def on_finish(self, state: State, turn: Turn, outcome: Outcome) -> None:
        spoken = state.unfinished(turn.seat)
        assert spoken
        telling = replace(spoken, unfinished=False, outcome=outcome)
        rewrite(state, telling)
        turn.log("finished", seat=turn.seat, outcome=outcome)
        self.finished(state, turn, telling)

    def _lay(
        self, state: State, turn: Turn, card: str | None, position: int | None, text: str, *, spoken: bool
    ) -> Telling:
        """Nothing here looks at what lies under the Character already (M7)."""
        text, seat = text.strip(), turn.seat
        telling = Telling(
            id=len(state.story),
            kind=self.kind,
            chapter=state.chapter,
            seat=seat,
            character=position,
            card=card,
            text=text,
            aloud=not text,
            heard=spoken,
            unfinished=spoken,
        )
        telling = translated(telling, state.content, state)
        state.story += (telling,)
        if card and position:
            state.hands[seat].remove(card)
            turn.log("told", seat=seat, card=card, who=state.who(position), **words_of(telling))
        self.laid(state, turn, telling)
        return telling


class PlaysCard(Tells, frozen=True):
    def on_tell(self, state: State, turn: Turn, card: str, character: int, text: str) -> None:
        self.tell(state, turn, card, character, text)


def ask_to_tell(state: State, seat: int, about: str, typed: Offer, default: Move) -> Prompt:
    """A person may speak instead. A timer's move has no text."""
    offers = [typed, Offer("speak", typed.fields)] if seat in state.people else [typed]
    return must(about, offers, default={"verb": typed.verb, **default, "text": ""})


def ask_for_card(state: State, seat: int, about: str, positions: Sequence[int]) -> Prompt:
    hand = state.hands[seat]
    typed = offer("tell", card=one_of(hand), character=one_of(positions), text=TALE)
    default = {"card": hand[0], "character": positions[len(state.story) % len(positions)]}
    return ask_to_tell(state, seat, about, typed, default)


def ask_to_finish(state: State, seat: int) -> Prompt | None:
    """The prompt of a seat that is speaking."""
    if not (telling := state.unfinished(seat)):
        return None
    offers = [offer("finish", outcome=one_of(get_args(Outcome) if telling.card else ["unsaid"]))]
    return must("ask-finish", offers, default={"verb": "finish", "outcome": "unsaid"})


def words_of(telling: Telling) -> dict[str, Any]:
    """The arguments of an event that quotes it."""
    words = {"text": telling.text, "aloud": not telling.text}
    if not telling.language:
        return words
    translations = {language: dict(fields) for language, fields in telling.translations.items()}
    return words | {"language": telling.language, "translations": translations}


def rewrite(state: State, telling: Telling) -> None:
    state.story = (*state.story[: telling.id], telling, *state.story[telling.id + 1 :])
