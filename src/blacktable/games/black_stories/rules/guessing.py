"""A story is drawn and guessed at (B11, B12, B14 to B17, B19, B32, B34, B37)."""

from typing import Any

from blacktable.engine import Ask, Prompts, Step, Turn, quote
from blacktable.language import Kind

from ..model.cards import OWN_CARD
from ..model.options import STRICT_HINTS, STRICT_QUESTIONS, StoryKind
from ..model.state import Case, Finding, Hint, Question, State, Verdict
from . import answers, votes
from .ending import Conclude
from .story_prompts import story_prompts


class DrawStory(Step[State], frozen=True):
    """The Master draws a story that the table has not met, while there is one (B11, B19)."""

    kind: StoryKind

    def run(self, state: State, turn: Turn) -> None:
        if state.options.cards == "own" and state.may_read_aloud(state.next_master()):
            take_own_card(state, turn, self.kind)
            return
        deck = [story.id for story in state.content.stories.values() if state.options.admits(story)]
        met = set(state.met)
        fresh = [story for story in deck if story not in met]
        if not fresh:
            turn.log("reshuffled")
            fresh = [story for story in deck if story != state.met[-1]] or deck
            state.met = tuple(story for story in state.met if story not in deck)
        state.met += (turn.pick(fresh),)
        state.cases += 1
        master = state.next_master()
        state.case = Case(state.cases, state.met[-1], self.kind, master)
        turn.log("story", master=master, kind=self.kind, **title_of(state))
        turn.log("riddle", **quote(state.story(), lambda card: {"text": card.riddle}))
        turn.whisper([master], "card-turned-for-you")
        if state.options.strict:
            turn.log("strict", questions=STRICT_QUESTIONS, hints=STRICT_HINTS)
        turn.then(Guessing(), Conclude())


class Guessing(Ask[State], frozen=True):
    def prompts(self, state: State) -> Prompts:
        case = state.open_case()
        return {} if case.outcome or votes.carried(state) else story_prompts(state, case)

    # The guessers

    def on_ask(self, state: State, turn: Turn, text: str) -> None:
        questions = guessers_move(state, turn).questions
        questions.append(Question(len(questions) + 1, turn.seat, text))
        turn.log("asked", seat=turn.seat, question=len(questions), text=text)
        if state.options.strict:
            turn.whisper([turn.seat], "questions-left", count=state.open_case().questions_left(turn.seat))

    def on_recite(self, state: State, turn: Turn, text: str, theory: bool) -> None:
        """B34: a bot asks from the card's script, and everyone is told so."""
        case = state.open_case()
        if not case.acted:
            turn.log("acting")
        self.on_ask(state, turn, text)
        case.change(len(case.questions), scripted=True, theory=theory)

    def on_dispute(self, state: State, turn: Turn, question: int) -> None:
        asked = guessers_move(state, turn).change(question, disputed=True)
        turn.log("disputed", seat=turn.seat, text=asked.text)

    def on_withdraw(self, state: State, turn: Turn, question: int) -> None:
        guessers_move(state, turn)
        answers.withdraw(state, turn, question)

    def on_want_hint(self, state: State, turn: Turn) -> None:
        guessers_move(state, turn).hint_wanted = True
        turn.log("hint-wanted", seat=turn.seat)

    def on_know(self, state: State, turn: Turn) -> None:
        guessers_move(state, turn).knowers.append(turn.seat)
        turn.log("knows", seat=turn.seat)

    def on_give_up(self, state: State, turn: Turn) -> None:
        votes.cast(guessers_move(state, turn), turn, "give_up")

    def on_turn_card(self, state: State, turn: Turn) -> None:
        votes.cast(guessers_move(state, turn), turn, "turn_card")

    def on_keep_trying(self, state: State, turn: Turn) -> None:
        votes.play_on(guessers_move(state, turn), turn.seat)
        turn.log("keeps-trying", seat=turn.seat)

    def on_abstain(self, state: State, turn: Turn) -> None:
        state.open_case().abstainers.append(turn.seat)
        turn.log("abstained", seat=turn.seat)
        turn.stay()

    # The Master

    def on_answer(self, state: State, turn: Turn, question: int, verdict: Verdict) -> None:
        answers.give(state.open_case(), turn, question, verdict)
        turn.stay()

    def on_amend(self, state: State, turn: Turn, question: int, verdict: Verdict) -> None:
        case = state.open_case()
        if (was := case.questions[question - 1].verdict) != verdict:
            case.change(question, was=was, corrected_by=None, unsure=False, foreign=False)
        self.on_answer(state, turn, question, verdict)

    def on_judge(
        self, state: State, turn: Turn, question: int, verdict: Verdict, insights: list[int], solved: bool
    ) -> None:
        """All that a question earned, in one move, since a bot remembers nothing between two."""
        self.on_answer(state, turn, question, verdict)
        answers.credit(state, turn, question, insights, solved)

    def on_interpret(
        self,
        state: State,
        turn: Turn,
        question: int,
        verdict: Verdict,
        insights: list[int],
        solved: bool,
        understood: str,
        unsure: bool,
        missing: Kind | None,
        corrects: int | None,
        corrected: Verdict,
    ) -> None:
        """As `judge`, with what a bot tells people besides (B32)."""
        case = state.open_case()
        case.change(question, understood=understood, unsure=unsure and verdict == "rephrase")
        self.on_answer(state, turn, question, verdict)
        if corrects:
            answers.correct(state, turn, corrects, corrected, by=question)
        answers.credit(state, turn, question, insights, solved)
        if missing and missing != case.missing and not solved:
            case.missing = missing
            turn.reveal("close", missing=missing)

    def on_decline(self, state: State, turn: Turn, question: int) -> None:
        """B32: a bot says that it can't answer in the question's language."""
        state.open_case().change(question, foreign=True)
        self.on_answer(state, turn, question, "rephrase")

    def on_tick(self, state: State, turn: Turn, insight: int, seat: int | None) -> None:
        answers.tick(state, turn, Finding(insight, seat, None))
        turn.stay()

    def on_untick(self, state: State, turn: Turn, insight: int) -> None:
        findings = state.open_case().findings
        answers.keep_findings(state, turn, [finding for finding in findings if finding.insight != insight])
        turn.stay()

    def on_hint(self, state: State, turn: Turn, number: int) -> None:
        give_hint(state, turn, number, quote(state.story(), lambda card: {"text": card.hints[number - 1]}))

    def on_tell(self, state: State, turn: Turn, text: str) -> None:
        give_hint(state, turn, None, {"text": text, "language": ""})

    def on_show(self, state: State, turn: Turn) -> None:
        case = clue(state, turn)
        story, place = state.story(), len(case.pictograms)
        case.pictograms.append(icon := story.pictograms[place])
        name = quote(story, lambda card: {"name": card.caption(place)})
        turn.reveal("pictogram", master=case.master, icon=icon, **name)

    def on_stuck(self, state: State, turn: Turn) -> None:
        state.open_case().stuck = True
        turn.log("stuck", master=turn.seat)
        turn.stay()

    def on_stage(self, state: State, turn: Turn, how: str) -> None:
        state.open_case().in_person = how == "in_person"
        turn.log("staged", master=turn.seat, how=how)
        turn.stay()

    def on_redraw(self, state: State, turn: Turn) -> None:
        turn.log("redrawn", master=turn.seat, **title_of(state))
        turn.cancel(Conclude)
        turn.then(DrawStory(state.open_case().kind))

    def on_own_card(self, state: State, turn: Turn) -> None:
        turn.log("redrawn", master=turn.seat, **title_of(state))
        turn.cancel(Conclude)
        take_own_card(state, turn, state.open_case().kind)

    def on_solved(self, state: State, turn: Turn) -> None:
        """Only the Master says when it is solved (B13)."""
        state.open_case().outcome = "solved"


def take_own_card(state: State, turn: Turn, kind: StoryKind) -> None:
    """B36: the story is played as any other, with its words spoken and not shown."""
    state.cases += 1
    state.case = Case(state.cases, OWN_CARD, kind, state.next_master())
    turn.log("own-card", master=state.case.master)
    turn.then(Guessing(), Conclude())


def guessers_move(state: State, turn: Turn) -> Case:
    case = state.open_case()
    votes.is_here(case, turn.seat)
    turn.stay()
    return case


def title_of(state: State) -> dict[str, Any]:
    return quote(state.story(), lambda card: {"title": card.title})


def give_hint(state: State, turn: Turn, number: int | None, words: dict[str, Any]) -> None:
    case = clue(state, turn)
    case.hints.append(Hint(**words, number=number, after=len(case.questions)))
    turn.reveal("hint", **words)


def clue(state: State, turn: Turn) -> Case:
    case = state.open_case()
    case.hint_wanted, case.clued_at = False, len(case.questions)
    turn.stay()
    return case
