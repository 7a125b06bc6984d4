"""A story is drawn and guessed at (B11, B12, B14 to B17, B19, B32).

Everyone may act at once, so the question is whom play waits for. It waits for the Master while a typed
question is open. Otherwise it waits for the guessers, unless people are on both sides of the card: then
they may be talking, and only the Master is awaited, with no default for a timer to play.
"""

from typing import get_args

from msgspec.structs import replace

from blacktable.engine import (
    Ask,
    Offer,
    Prompt,
    Prompts,
    Step,
    Text,
    Turn,
    may,
    must,
    offer,
    one_of,
    repeatable,
    some_of,
)
from blacktable.language import MAX_QUESTION

from ..model.options import StoryKind
from ..model.state import Ballot, Case, Finding, Hint, Question, State, Verdict, Vote
from .ending import Conclude, carried

MOST_QUESTIONS = 200
MOST_WAITING = 5
"""Unanswered questions from one seat."""
MOST_HINTS = 50
VERDICTS = one_of(get_args(Verdict))
STREAMS = {"sketch": "sketch", "pantomime": "puppet"}


class DrawStory(Step[State], frozen=True):
    """The Master draws a story that the table has not met, while there is one (B11, B19)."""

    kind: StoryKind

    def run(self, state: State, turn: Turn) -> None:
        deck = [story.id for story in state.content.stories.values() if state.options.admits(story)]
        met = set(state.met)
        fresh = [story for story in deck if story not in met]
        if not fresh:
            turn.log("reshuffled")
            fresh = [story for story in deck if story != state.met[-1]] or deck
            state.met = tuple(story for story in state.met if story not in deck)
        state.met += (turn.pick(fresh),)
        state.cases += 1
        master = state.seats if state.options.master == "machine" else state.spinner
        state.case = Case(state.cases, state.met[-1], self.kind, master)
        turn.log("story", master=master, kind=self.kind, title=state.story().title)
        turn.log("riddle", text=state.story().riddle)
        turn.whisper([master], "card-turned-for-you")
        turn.then(Guessing(), Conclude())


class Guessing(Ask[State], frozen=True):
    def prompts(self, state: State) -> Prompts:
        case = state.open_case()
        if case.outcome or carried(state):
            return {}
        master = master_prompt(state, case)
        awaited = [] if master.required else awaited_guessers(state, case)
        prompts = {
            seat: (must if seat in awaited else may)("ask-guess", offers)
            for seat in state.guessers()
            if (offers := guesser_offers(state, case, seat))
        }
        if master.offers:
            prompts[case.master] = master
        return prompts

    # The guessers

    def on_ask(self, state: State, turn: Turn, text: str) -> None:
        questions = state.open_case().questions
        questions.append(Question(len(questions) + 1, turn.seat, text))
        turn.log("asked", seat=turn.seat, question=len(questions), text=text)
        turn.stay()

    def on_dispute(self, state: State, turn: Turn, question: int) -> None:
        questions = state.open_case().questions
        questions[question - 1] = replace(questions[question - 1], disputed=True)
        turn.log("disputed", seat=turn.seat, text=questions[question - 1].text)
        turn.stay()

    def on_want_hint(self, state: State, turn: Turn) -> None:
        state.open_case().hint_wanted = True
        turn.log("hint-wanted", seat=turn.seat)
        turn.stay()

    def on_know(self, state: State, turn: Turn) -> None:
        state.open_case().knowers.append(turn.seat)
        turn.log("knows", seat=turn.seat)
        turn.stay()

    def on_give_up(self, state: State, turn: Turn) -> None:
        cast_vote(state, turn, "give_up")

    def on_turn_card(self, state: State, turn: Turn) -> None:
        cast_vote(state, turn, "turn_card")

    def on_keep_trying(self, state: State, turn: Turn) -> None:
        case = state.open_case()
        case.ballots = [ballot for ballot in case.ballots if ballot.seat != turn.seat]
        turn.log("keeps-trying", seat=turn.seat)
        turn.stay()

    # The Master

    def on_answer(self, state: State, turn: Turn, question: int, verdict: Verdict) -> None:
        case = state.open_case()
        asked = case.questions[question - 1]
        case.questions[question - 1] = replace(asked, verdict=verdict, disputed=False)
        key = "gestured" if case.silent else "answered"
        turn.reveal(key, master=case.master, question=question, text=asked.text, verdict=verdict)
        turn.stay()

    on_amend = on_answer

    def on_judge(
        self, state: State, turn: Turn, question: int, verdict: Verdict, insights: list[int], solved: bool
    ) -> None:
        """All that a question earned, in one move, since a bot remembers nothing between two."""
        case = state.open_case()
        seat = case.questions[question - 1].seat
        self.on_answer(state, turn, question, verdict)
        for insight in insights:
            tick(state, turn, Finding(insight, seat, question))
        if solved:
            case.outcome, case.solver = "solved", seat

    def on_tick(self, state: State, turn: Turn, insight: int, seat: int | None) -> None:
        tick(state, turn, Finding(insight, seat, None))
        turn.stay()

    def on_untick(self, state: State, turn: Turn, insight: int) -> None:
        case = state.open_case()
        case.findings = [finding for finding in case.findings if finding.insight != insight]
        turn.log("unticked", found=len(case.findings), insights=len(state.story().insights))
        turn.stay()

    def on_hint(self, state: State, turn: Turn, number: int) -> None:
        text = state.story().hints[number - 1]
        clue(state, turn).hints.append(Hint(text, number))
        turn.reveal("hint", text=text)

    def on_tell(self, state: State, turn: Turn, text: str) -> None:
        clue(state, turn).hints.append(Hint(text, None))
        turn.reveal("hint", text=text)

    def on_show(self, state: State, turn: Turn) -> None:
        case = clue(state, turn)
        case.pictograms.append(icon := state.story().pictograms[len(case.pictograms)])
        turn.reveal("pictogram", master=case.master, icon=icon, name=icon.replace("-", " "))

    def on_stuck(self, state: State, turn: Turn) -> None:
        state.open_case().stuck = True
        turn.log("stuck", master=turn.seat)
        turn.stay()

    def on_stage(self, state: State, turn: Turn, how: str) -> None:
        state.open_case().in_person = how == "in_person"
        turn.log("staged", master=turn.seat, how=how)
        turn.stay()

    def on_redraw(self, state: State, turn: Turn) -> None:
        turn.log("redrawn", master=turn.seat, title=state.story().title)
        turn.cancel(Conclude)
        turn.then(DrawStory(state.open_case().kind))

    def on_solved(self, state: State, turn: Turn) -> None:
        """Only the Master says when it is solved (B13)."""
        state.open_case().outcome = "solved"


def cast_vote(state: State, turn: Turn, vote: Vote) -> None:
    state.open_case().ballots.append(Ballot(turn.seat, vote))
    turn.log("voted", seat=turn.seat, vote=vote)
    turn.stay()


def tick(state: State, turn: Turn, finding: Finding) -> None:
    findings = state.open_case().findings
    findings.append(finding)
    turn.log("found", found=len(findings), insights=len(state.story().insights))


def clue(state: State, turn: Turn) -> Case:
    case = state.open_case()
    case.hint_wanted, case.clued_at = False, len(case.questions)
    turn.stay()
    return case


def unsent_hints(state: State, case: Case) -> list[int]:
    sent = {hint.number for hint in case.hints}
    return [number for number in range(1, len(state.story().hints) + 1) if number not in sent]


def pictogram_left(state: State, case: Case) -> bool:
    return case.silent and len(case.pictograms) < len(state.story().pictograms)


def has_clue(state: State, case: Case) -> bool:
    """Whether a Master who goes by the card alone can help any further."""
    return bool(pictogram_left(state, case) or unsent_hints(state, case))


def may_redraw(state: State, case: Case) -> bool:
    return state.stories > 1 and case.untouched()


def awaited_guessers(state: State, case: Case) -> list[int]:
    """Every person who has not voted to stop. Bots take turns, or they would all ask at once."""
    voted = {ballot.seat for ballot in case.ballots}
    seats = [seat for seat in state.voters() if seat not in voted]
    return seats if seats[0] in state.people else [seats[len(case.questions) % len(seats)]]


def guesser_offers(state: State, case: Case, seat: int) -> list[Offer]:
    offers = []
    waiting = sum(question.seat == seat for question in case.waiting())
    if waiting < MOST_WAITING and len(case.questions) < MOST_QUESTIONS:
        offers.append(repeatable("ask", text=Text(1, MAX_QUESTION)))
    if not case.hint_wanted and (case.master in state.people or has_clue(state, case)):
        offers.append(repeatable("want_hint"))
    if may_redraw(state, case) and seat not in case.knowers:
        offers.append(repeatable("know"))
    if firm := [q.id for q in case.questions if q.verdict not in (None, "rephrase") and not q.disputed]:
        offers.append(repeatable("dispute", question=one_of(firm)))
    if seat not in state.voters():
        return offers
    if any(ballot.seat == seat for ballot in case.ballots):
        return [*offers, offer("keep_trying")]
    if case.master == state.seats or (seat in state.people and case.master not in state.people):
        offers.append(offer("turn_card"))
    return [*offers, offer("give_up")]


def master_prompt(state: State, case: Case) -> Prompt:
    person = case.master in state.people
    if case.waiting():
        about, required = "ask-answer", True
    elif person:
        about, required = "ask-preside", state.voters()[0] in state.people
    else:
        opening = pictogram_left(state, case) and not case.pictograms
        wanted = case.hint_wanted and has_clue(state, case)
        about, required = "ask-preside", opening or wanted or bool(case.knowers and may_redraw(state, case))
    stream = f"{STREAMS[case.kind]}:{case.serial}" if case.kind in STREAMS else None
    offers = master_offers(state, case, person)
    prompt = (must if required else may)(about, offers, stream=stream, silent=case.silent)
    if case.waiting() and not person:
        # A bot that fails must not answer at random.
        puzzled = {"verdict": "rephrase", "insights": [], "solved": False}
        prompt.default = {"verb": "judge", "question": case.waiting()[0].id, **puzzled}
    return prompt


def master_offers(state: State, case: Case, person: bool) -> list[Offer]:
    offers = []
    found = [finding.insight for finding in case.findings]
    unfound = [number for number in range(1, len(state.story().insights) + 1) if number not in found]
    waiting = one_of(question.id for question in case.waiting())
    if waiting.values and not person:
        insights, solved = some_of(unfound), one_of((False, True))
        offers.append(
            repeatable("judge", question=waiting, verdict=VERDICTS, insights=insights, solved=solved)
        )
    if case.master < state.seats:
        if waiting.values:
            offers.append(repeatable("answer", question=waiting, verdict=VERDICTS))
        if answered := [question.id for question in case.questions if question.verdict]:
            offers.append(repeatable("amend", question=one_of(answered), verdict=VERDICTS))
        if unfound:
            offers.append(repeatable("tick", insight=one_of(unfound), seat=one_of((None, *state.guessers()))))
        if found:
            offers.append(repeatable("untick", insight=one_of(found)))
        if not case.silent and len(case.hints) < MOST_HINTS:
            offers.append(repeatable("tell", text=Text(1, MAX_QUESTION)))
        if case.kind == "pantomime":
            offers.append(repeatable("stage", how=one_of(["puppet" if case.in_person else "in_person"])))
        offers.append(offer("solved"))
    if not person and pictogram_left(state, case):
        offers.append(offer("show"))
    if case.silent:
        offers.append(repeatable("stuck"))
    elif unsent := unsent_hints(state, case):
        offers.append(repeatable("hint", number=one_of(unsent)))
    if may_redraw(state, case):
        offers.append(offer("redraw"))
    return offers
