"""The course of a chapter, and the end: M5 to M9, and M14."""

from blacktable.engine import Ask, Prompts, Result, Step, Turn, must, offer, one_of

from ..model.options import Destiny
from ..model.state import CHAPTERS, State
from .interjection import LastCall, MayInterject, MayInterjectLate
from .telling import DEATH, OPENING, play_card, record, tell_offer


class Opening(Ask[State], frozen=True):
    """Fate opens the story (M5)."""

    def prompts(self, state: State) -> Prompts:
        offers = [offer("open", text=OPENING)]
        return {state.fate: must("ask-open", offers, default={"verb": "open", "text": ""})}

    def on_open(self, state: State, turn: Turn, text: str) -> None:
        text = record(state, turn.seat, "opening", None, None, text)
        turn.log("opened", seat=turn.seat, text=text, aloud=not text)
        begin_chapter(state, turn)


def begin_chapter(state: State, turn: Turn) -> None:
    state.chapter += 1
    state.passed = ()
    turn.log("chapter-begins", chapter=state.chapter)
    turn.then(GodTells(state.left_of(state.fate)))


class GodTells(Ask[State], frozen=True):
    """A God plays a Tale card under a living Character, and tells what happens (M6)."""

    standing = MayInterject()
    seat: int

    def prompts(self, state: State) -> Prompts:
        offers, default = tell_offer(state, self.seat, state.living())
        return {self.seat: must("ask-tell", offers, default=default)}

    def on_tell(self, state: State, turn: Turn, card: str, character: int, text: str) -> None:
        play_card(state, turn, "turn", card, character, text)
        following = state.left_of(self.seat)
        turn.then(DrawForGaps() if following == state.fate else GodTells(following))


class DrawForGaps(Step[State], frozen=True):
    """Fate draws a Tale card for each living Character who has none in this chapter (M8)."""

    def run(self, state: State, turn: Turn) -> None:
        told = {telling.character for telling in state.story if telling.chapter == state.chapter}
        state.gaps = tuple(position for position in state.living() if position not in told)
        if state.gaps:
            state.hands[state.fate] = [state.tales.draw(turn) for _ in state.gaps]
            turn.log("fate-draws", seat=state.fate, count=len(state.gaps))
            turn.whisper([state.fate], "drew", cards=list(state.hands[state.fate]))
        turn.then(FillGaps(), LastCall(), Death())


class FillGaps(Ask[State], frozen=True):
    """M8: the gaps were fixed at the draw, whatever is interjected since."""

    standing = MayInterject()

    def prompts(self, state: State) -> Prompts:
        if not state.gaps:
            return {}
        offers, default = tell_offer(state, state.fate, state.gaps)
        return {state.fate: must("ask-gap", offers, default=default)}

    def on_tell(self, state: State, turn: Turn, card: str, character: int, text: str) -> None:
        play_card(state, turn, "gap", card, character, text)
        state.gaps = tuple(position for position in state.gaps if position != character)
        turn.stay()


class Death(Ask[State], frozen=True):
    """Fate picks a living Character, and tells that Character's death (M9)."""

    standing = MayInterjectLate()

    def prompts(self, state: State) -> Prompts:
        offers = [offer("kill", character=one_of(state.living()), text=DEATH)]
        default = {"verb": "kill", "character": state.story[-1].character, "text": ""}
        return {state.fate: must("ask-kill", offers, default=default)}

    def on_kill(self, state: State, turn: Turn, character: int, text: str) -> None:
        state.dead += (character,)
        text = record(state, turn.seat, "death", character, None, text)
        turn.log("died", seat=turn.seat, who=state.who(character), text=text, aloud=not text)
        if state.chapter < CHAPTERS:
            begin_chapter(state, turn)
        else:
            end(state, turn)


def end(state: State, turn: Turn) -> None:
    """The God with the survivor as first number wins, or else as second, or else Fate (M14)."""
    [survivor] = state.living()
    turn.log("survived", who=state.who(survivor), position=survivor)
    for seat in state.gods():
        first, second = state.destinies[seat] or (0, 0)
        turn.reveal("destiny-shown", seat=seat, first=first, second=second)
    state.result = result_of(state.destinies, state.fate, survivor)
    [winner] = state.result.winners
    turn.log("won", seat=winner, by=won_by(state.destinies[winner], survivor))


def result_of(destinies: list[Destiny | None], fate: int, survivor: int) -> Result:
    claims = [
        (held.index(survivor), seat) for seat, held in enumerate(destinies) if held and survivor in held
    ]
    winner = min(claims)[1] if claims else fate
    return Result([winner], [int(seat == winner) for seat in range(len(destinies))])


def won_by(destiny: Destiny | None, survivor: int) -> str:
    return "fate" if destiny is None else "first" if destiny[0] == survivor else "second"
