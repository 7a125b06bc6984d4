"""M13: what is told goes into the story, and what was said aloud gets a caption."""

from msgspec.structs import replace

from blacktable.engine import Ask, Move, Offer, Prompts, Text, Turn, may, offer, one_of

from ..model.state import Kind, State, Telling
from .lines import Setting

TALE = Text(0, 600)
DEATH = Text(0, 1000)
OPENING = Text(0, 2000)
"""No text at all is the mark that it was said aloud."""


def tell_offer(state: State, seat: int, positions: list[int] | tuple[int, ...]) -> tuple[list[Offer], Move]:
    """The offer to play a card, with what a timer would play."""
    hand = state.hands[seat]
    default = {"verb": "tell", "card": hand[0], "character": positions[len(state.story) % len(positions)]}
    tell = offer("tell", card=one_of(hand), character=one_of(positions), text=TALE)
    return [tell], {**default, "text": ""}


def play_card(state: State, turn: Turn, kind: Kind, card: str, position: int, text: str) -> None:
    """M7: nothing here looks at what lies there already."""
    state.hands[turn.seat].remove(card)
    text = record(state, turn.seat, kind, position, card, text)
    turn.log("told", seat=turn.seat, card=card, who=state.who(position), text=text, aloud=not text)


def record(state: State, seat: int, kind: Kind, position: int | None, card: str | None, text: str) -> str:
    """Returns what was typed, trimmed."""
    text = text.strip()
    telling = Telling(len(state.story), kind, state.chapter, seat, position, card, text, not text)
    state.story += (telling if text else _captioned(state, telling),)
    return text


def _captioned(state: State, telling: Telling) -> Telling:
    serial = telling.chapter if telling.kind == "death" else telling.id
    caption = Setting(state.content, state.stage).caption(telling.character, telling.card, serial)
    return replace(telling, text=caption)


class Captions(Ask[State], frozen=True):
    """A seat may rewrite the captions of its spoken turns. No text brings back the card's own."""

    def prompts(self, state: State) -> Prompts:
        spoken: dict[int, list[int]] = {}
        for telling in state.story:
            if telling.aloud:
                spoken.setdefault(telling.seat, []).append(telling.id)
        return {
            seat: may("ask-caption", [offer("caption", telling=one_of(ids), text=OPENING)])
            for seat, ids in spoken.items()
        }

    def on_caption(self, state: State, turn: Turn, telling: int, text: str) -> None:
        old = state.story[telling]
        new = replace(old, text=text.strip()) if text.strip() else _captioned(state, old)
        state.story = (*state.story[:telling], new, *state.story[telling + 1 :])
        turn.log("captioned", seat=turn.seat)
