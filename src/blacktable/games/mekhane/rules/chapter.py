"""The course of a chapter, and the end: M5 to M9, and M14."""

from blacktable.engine import Prompts, Result, Step, Turn, offer, one_of

from ..model.options import Destiny
from ..model.state import CHAPTERS, State, Telling
from .interjection import LastCall, MayInterject, MayInterjectLate
from .memory import draw_tales
from .telling import DEATH, OPENING, PlaysCard, Tells, ask_for_card, ask_to_finish, ask_to_tell, words_of


class Opening(Tells, frozen=True):
    """Fate opens the story (M5)."""

    kind = "opening"

    def prompts(self, state: State) -> Prompts:
        fate, typed = state.fate, offer("open", text=OPENING)
        return {fate: ask_to_finish(state, fate) or ask_to_tell(state, fate, "ask-open", typed, {})}

    def on_open(self, state: State, turn: Turn, text: str) -> None:
        self.tell(state, turn, None, None, text)

    def finished(self, state: State, turn: Turn, telling: Telling) -> None:
        turn.log("opened", seat=turn.seat, **words_of(telling))
        begin_chapter(state, turn)


def begin_chapter(state: State, turn: Turn) -> None:
    state.chapter += 1
    state.passed = ()
    turn.log("chapter-begins", chapter=state.chapter)
    turn.then(GodTells(state.left_of(state.fate)))


class GodTells(PlaysCard, frozen=True):
    """A God plays a Tale card under a living Character, and tells what happens (M6)."""

    kind = "turn"
    standing = MayInterject()
    seat: int

    def prompts(self, state: State) -> Prompts:
        seat = self.seat
        return {seat: ask_to_finish(state, seat) or ask_for_card(state, seat, "ask-tell", state.living())}

    def finished(self, state: State, turn: Turn, telling: Telling) -> None:
        following = state.left_of(self.seat)
        turn.then(DrawForGaps() if following == state.fate else GodTells(following))


class DrawForGaps(Step[State], frozen=True):
    """Fate draws a Tale card for each living Character who has none in this chapter (M8)."""

    def run(self, state: State, turn: Turn) -> None:
        told = {telling.character for telling in state.story if telling.chapter == state.chapter}
        state.gaps = tuple(position for position in state.living() if position not in told)
        if state.gaps:
            draw_tales(state, turn, state.fate, len(state.gaps))
            turn.log("fate-draws", seat=state.fate, count=len(state.gaps))
            turn.whisper([state.fate], "drew", cards=list(state.hands[state.fate]))
        turn.then(FillGaps(), LastCall(), Death())


class FillGaps(PlaysCard, frozen=True):
    """Fate gives a card to each Character left out at the draw, whatever was interjected since (M8)."""

    kind = "gap"
    standing = MayInterject()

    def prompts(self, state: State) -> Prompts:
        fate = state.fate
        if speaking := ask_to_finish(state, fate):
            return {fate: speaking}
        return {fate: ask_for_card(state, fate, "ask-gap", state.gaps)} if state.gaps else {}

    def laid(self, state: State, turn: Turn, telling: Telling) -> None:
        state.gaps = tuple(position for position in state.gaps if position != telling.character)

    def finished(self, state: State, turn: Turn, telling: Telling) -> None:
        turn.stay()


class Death(Tells, frozen=True):
    """Fate picks a living Character, and tells that Character's death (M9)."""

    kind = "death"
    standing = MayInterjectLate()

    def prompts(self, state: State) -> Prompts:
        fate, typed = state.fate, offer("kill", character=one_of(state.living()), text=DEATH)
        default = {"character": state.story[-1].character}
        return {fate: ask_to_finish(state, fate) or ask_to_tell(state, fate, "ask-kill", typed, default)}

    def on_kill(self, state: State, turn: Turn, character: int, text: str) -> None:
        self.tell(state, turn, None, character, text)

    def laid(self, state: State, turn: Turn, telling: Telling) -> None:
        if telling.unfinished and telling.character:
            turn.log("named", seat=turn.seat, who=state.who(telling.character))

    def finished(self, state: State, turn: Turn, telling: Telling) -> None:
        assert telling.character
        state.dead += (telling.character,)
        turn.log("died", seat=turn.seat, who=state.who(telling.character), **words_of(telling))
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
