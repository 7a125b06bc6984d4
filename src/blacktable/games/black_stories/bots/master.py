"""A bot or the machine as Master. It reads the card in its own view, as a person would."""

from difflib import get_close_matches
from functools import partial

from blacktable import language
from blacktable.agents import Advice
from blacktable.engine import Message, Move, Prompt, localized
from blacktable.language.grammars.phrasebook import phrasebook

from ..model.cards import Story
from ..model.state import Case
from ..presentation.view import View
from .riddles import riddle_of
from .strict import Answering, answer_strictly
from .transcript import answered, exchanges, usual_language


def preside(view: View, prompt: Prompt, master: Answering | None = None) -> Advice:
    """`master` answers in place of the one that the environment selects."""
    case = view.case
    assert case
    verbs = {offer.verb for offer in prompt.offers}
    if case.own_card and view.seat in view.people:
        return Advice(prompt.default, Message("why-own-card"))
    if (case.knowers or case.own_card) and "redraw" in verbs:
        return Advice({"verb": "redraw"}, Message("why-redraw"))
    if case.waiting():
        return Advice(_judge(view, case, verbs, master), Message("why-answer"))
    opening = "show" in verbs and not case.pictograms
    unasked = not view.options.strict and language.hint_due(exchanges(case, case.clued_at))
    if opening or case.hint_wanted or unasked:
        return Advice(_clue(view, case, verbs), Message("why-hint"))
    return Advice(None, Message("why-wait"))


def _judge(view: View, case: Case, verbs: set[str], master: Answering | None) -> Move:
    card = view.card
    assert card
    question = case.waiting()[0]
    # Reading a bank is the slowest part of a story among bots, who need it only where they are rated.
    banks = bool(view.people) or view.options.strict
    riddle = riddle_of(card, usual_language(case, question, view.language), banks=banks)
    master = master or partial(language.answer, quick=not view.people)
    if view.options.strict:
        answer = answer_strictly(master, card, riddle, case, question)
    else:
        answer = master(riddle, exchanges(case), question.text)
    if answer.foreign and "decline" in verbs:
        return {"verb": "decline", "question": question.id}
    move: Move = {"verb": "answer", "question": question.id, "verdict": answer.verdict.value}
    if "judge" not in verbs:
        return move
    # A person who held this seat before may have ticked insights off by hand.
    found = {finding.insight for finding in case.findings}
    insights = sorted({place + 1 for place in answer.insights if card.insights} - found)
    solved = answer.solved or (bool(insights) and len(found) + len(insights) == len(card.insights))
    move |= {"verb": "judge", "insights": insights, "solved": solved}
    return move | _remarks(card, case, answer) if "interpret" in verbs else move


def _remarks(card: Story, case: Case, answer: language.Answer) -> Move:
    shown = answer.filled_in and not gives_away(card, case, answer.understood)
    fix = answer.corrects
    earlier = answered(case)[fix.place] if fix else None
    return {
        "verb": "interpret",
        "understood": answer.understood[: language.MAX_QUESTION] if shown else "",
        "unsure": answer.unsure,
        "missing": None if case.silent else answer.missing,
        "corrects": earlier.id if earlier and earlier.binding else None,
        "corrected": (fix or answer).verdict.value,
    }


def gives_away(card: Story, case: Case, text: str) -> bool:
    """Whether it has a word from the back of the card that nobody has seen or typed, even misspelt."""
    spoken = language.language_of(text, card.language or "en")
    card, hints, content = localized(card, spoken), localized(case.hints, spoken), phrasebook(spoken).content
    seen = [card.title, card.riddle, *(each.text for each in hints), *(q.text for q in case.questions)]
    public = content(" ".join(seen))
    secret = content(" ".join([card.solution, *card.insights, *card.hints])) - public
    return any(not get_close_matches(word, public, cutoff=0.7) for word in content(text) & secret)


def _clue(view: View, case: Case, verbs: set[str]) -> Move | None:
    """Pictograms while it may not speak, and when those run out, B17 and the card's hints."""
    assert view.card
    sent = {hint.number for hint in case.hints}
    unsent = [number for number in range(1, len(view.card.hints) + 1) if number not in sent]
    if "show" in verbs:
        return {"verb": "show"}
    if not unsent:
        return None
    return {"verb": "stuck"} if case.silent else {"verb": "hint", "number": unsent[0]}
