"""What each seat may do while a story is guessed at, and whom play waits for.

Everyone may act at once. Play waits for the Master while a typed question is open. Otherwise it waits for
the guessers, unless people are on both sides of the card: then they may be talking, and only the Master is
awaited, with no default for a timer to play.
"""

from typing import get_args

from blacktable.engine import Offer, Prompt, Prompts, Text, may, must, offer, one_of, repeatable, some_of
from blacktable.language import MAX_QUESTION, Kind

from ..model.options import STRICT_HINTS, STRICT_LENGTH
from ..model.state import Case, State, Verdict
from .votes import VOTING_SECONDS, finished, undecided

MOST_QUESTIONS = 200
MOST_WAITING = 5
"""Unanswered questions from one seat."""
MOST_HINTS = 50
VERDICTS = one_of(get_args(Verdict))
FLAG = one_of((False, True))
STREAMS = {"sketch": "sketch", "pantomime": "puppet"}


def story_prompts(state: State, case: Case) -> Prompts:
    master = master_prompt(state, case)
    awaited = [] if master.required else awaited_guessers(state, case)
    offers_to, seats = guesser_offers, state.guessers()
    if state.options.strict:
        offers_to, seats = strict_offers, [seat for seat in seats if seat in (*awaited, *state.people)]
    prompts = {
        seat: (must if seat in awaited else may)("ask-guess", offers)
        for seat in seats
        if (offers := offers_to(state, case, seat))
    }
    for seat in undecided(state, case):
        prompts[seat].offers += [offer("keep_trying"), offer("abstain")]
        prompts[seat].seconds, prompts[seat].default = VOTING_SECONDS, {"verb": "abstain"}
    if master.offers:
        prompts[case.master] = master
    return prompts


def unsent_hints(state: State, case: Case) -> list[int]:
    sent = {hint.number for hint in case.hints}
    return [number for number in range(1, len(state.story().hints) + 1) if number not in sent]


def pictogram_left(state: State, case: Case) -> bool:
    return case.silent and len(case.pictograms) < len(state.story().pictograms)


def has_clue(state: State, case: Case) -> bool:
    """Whether a Master who goes by the card alone can help any further."""
    return bool(pictogram_left(state, case) or unsent_hints(state, case))


def may_redraw(state: State, case: Case) -> bool:
    """A bot that takes over a person's own card can't read it, however far the story has got."""
    if case.own_card:
        return case.untouched() or case.master not in state.people
    return state.stories > 1 and case.untouched() and not state.options.strict


def theory_accepted(case: Case) -> bool:
    """Bots that have had a yes to their whole explanation wait for the Master to end it, or to hint."""
    return any(last.theory and last.verdict == "yes" for last in case.questions[case.clued_at :][-1:])


def awaited_guessers(state: State, case: Case) -> list[int]:
    """Every person who has not voted to stop. Bots take turns, or they would all ask at once."""
    done = finished(state, case)
    seats = [seat for seat in state.voters() if seat not in done]
    return seats if seats[0] in state.people else [seats[len(case.questions) % len(seats)]]


def guesser_offers(state: State, case: Case, seat: int) -> list[Offer]:
    offers = []
    waiting = sum(question.seat == seat for question in case.waiting())
    if waiting < MOST_WAITING and len(case.questions) < MOST_QUESTIONS:
        offers.append(repeatable("ask", text=Text(1, MAX_QUESTION)))
        if case.master in state.people and state.voters()[0] not in state.people:
            offers.append(repeatable("recite", text=Text(1, MAX_QUESTION), theory=FLAG))
    if not case.hint_wanted and (case.master in state.people or has_clue(state, case)):
        offers.append(repeatable("want_hint"))
    if may_redraw(state, case) and not case.own_card and seat not in case.knowers:
        offers.append(repeatable("know"))
    if firm := [q.id for q in case.questions if q.binding]:
        offers.append(repeatable("dispute", question=one_of(firm)))
    if taken := [q.id for q in case.questions if q.understood and q.seat == seat and not q.withdrawn]:
        offers.append(repeatable("withdraw", question=one_of(taken)))
    if seat not in state.voters():
        return offers
    if any(ballot.seat == seat for ballot in case.ballots):
        return [*offers, offer("keep_trying")]
    if case.master == state.seats or (seat in state.people and case.master not in state.people):
        offers.append(offer("turn_card"))
    return [*offers, offer("give_up")]


def strict_offers(state: State, case: Case, seat: int) -> list[Offer]:
    """B37: nothing that lets a guesser judge, take back an answer or choose the story."""
    if not case.questions_left(seat):
        return []
    if seat in finished(state, case):
        return [offer("keep_trying")]
    offers = []
    if sum(question.seat == seat for question in case.waiting()) < MOST_WAITING:
        offers.append(repeatable("ask", text=Text(1, STRICT_LENGTH)))
    if not case.hint_wanted and len(case.hints) < STRICT_HINTS and has_clue(state, case):
        offers.append(repeatable("want_hint"))
    return [*offers, offer("give_up")]


def master_prompt(state: State, case: Case) -> Prompt:
    person = case.master in state.people
    if case.own_card and not person:
        return must("ask-preside", [offer("redraw")], default={"verb": "redraw"})
    if case.waiting():
        about, required = "ask-answer", True
    elif person and theory_accepted(case):
        about, required = "ask-declare", True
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
        judge = repeatable(
            "judge", question=waiting, verdict=VERDICTS, insights=some_of(unfound), solved=FLAG
        )
        offers.append(judge)
        if state.people:
            offers += [interpret_offer(case, judge), repeatable("decline", question=waiting)]
    if case.master < state.seats:
        if waiting.values:
            offers.append(repeatable("answer", question=waiting, verdict=VERDICTS))
        if answered := [
            question.id for question in case.questions if question.verdict and not question.withdrawn
        ]:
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
    elif (unsent := unsent_hints(state, case)) and (case.hint_wanted or not state.options.strict):
        offers.append(repeatable("hint", number=one_of(unsent)))
    if may_redraw(state, case):
        offers.append(offer("redraw"))
    if not case.own_card and case.untouched() and state.may_read_aloud(case.master):
        offers.append(offer("own_card"))
    return offers


def interpret_offer(case: Case, judge: Offer) -> Offer:
    return repeatable(
        "interpret",
        **judge.fields,
        understood=Text(0, MAX_QUESTION),
        unsure=FLAG,
        missing=one_of((None,) if case.silent else (None, *get_args(Kind))),
        corrects=one_of((None, *(question.id for question in case.questions if question.binding))),
        corrected=VERDICTS,
    )
