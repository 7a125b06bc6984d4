"""What a seat may do at any time: mend its own tellings (M13), and say who shares its device (M12)."""

from msgspec.structs import replace

from blacktable.engine import Ask, Offer, Prompts, Turn, may, offer, one_of, some_of

from ..model.state import State
from .interjection import LastCall
from .telling import OPENING, rewrite


class Captions(Ask[State], frozen=True):
    def prompts(self, state: State) -> Prompts:
        told: dict[int, list[int]] = {}
        for telling in state.story:
            told.setdefault(telling.seat, []).append(telling.id)
        offers: dict[int, list[Offer]] = {
            seat: [offer("caption", telling=one_of(ids), text=OPENING)] for seat, ids in told.items()
        }
        # An aside must not change what anyone is being asked, so this one waits for the last call to end.
        if state.steps and not isinstance(state.steps[-1], LastCall):
            for seat in state.people:
                if others := [other for other in state.people if other != seat]:
                    offers.setdefault(seat, []).append(offer("share", seats=some_of(others)))
        return {seat: may("ask-caption", own) for seat, own in offers.items()}

    def on_caption(self, state: State, turn: Turn, telling: int, text: str) -> None:
        """No text brings back what was first typed, if anything was."""
        old = state.story[telling]
        original = ("" if old.aloud else old.text) if old.original is None else old.original
        text = text.strip() or original
        # The narrator's translations belong to the first wording, and come back with it.
        field = "text" if text == original else "original"
        translations = {
            language: {field: next(iter(fields.values()))} for language, fields in old.translations.items()
        }
        mended = replace(old, text=text, original=None if text == original else original)
        rewrite(state, replace(mended, translations=translations))
        turn.log("captioned", seat=turn.seat)

    def on_share(self, state: State, turn: Turn, seats: list[int]) -> None:
        state.sharing[turn.seat] = tuple(sorted(seats))
