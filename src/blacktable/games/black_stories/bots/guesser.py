"""A bot as guesser. It has the riddle, the answers and the hints, and it leaves the floor to people."""

from random import Random

from blacktable import language
from blacktable.agents import Advice
from blacktable.engine import Message, Prompt

from ..model.state import Case
from ..presentation.view import View
from .transcript import exchanges

PATIENCE = 10
"""The questions that bots put to a person before they give up. Each hint and key insight earns more."""
RENEWED = 4
AMONG_BOTS = 4
PEOPLES_SHARE = 3
"""Beside people, the bots together ask once for this many questions of theirs."""


def guess(view: View, prompt: Prompt, rng: Random) -> Advice:
    case = view.case
    assert case
    assert view.front
    verbs = {offer.verb for offer in prompt.offers}
    coached = view.seat in view.people
    if not coached and (case.waiting() or not (prompt.required or _may_chime_in(view, case))):
        return Advice(None)
    if "ask" in verbs and (coached or not prompt.required or len(case.questions) < _patience(view, case)):
        hints = [hint.text for hint in case.hints]
        text = language.next_question(view.front.riddle, exchanges(case), rng, hints, quick=not view.people)
        if text:
            return Advice({"verb": "ask", "text": text[: language.MAX_QUESTION]}, Message("why-ask"))
    if coached and "want_hint" in verbs:
        return Advice({"verb": "want_hint"}, Message("why-want-hint"))
    return Advice({"verb": "give_up"} if "give_up" in verbs else None, Message("why-give-up"))


def _may_chime_in(view: View, case: Case) -> bool:
    """At a table that talks and types nothing, bots stay silent."""
    if view.voters[0] not in view.people:
        return False
    by_people = sum(question.seat in view.people for question in case.questions)
    by_bots = len(case.questions) - by_people
    bots = [seat for seat in range(len(view.purses)) if seat not in (case.master, *view.people)]
    return by_bots < by_people // PEOPLES_SHARE and view.seat == bots[by_bots % len(bots)]


def _patience(view: View, case: Case) -> int:
    if not view.people:
        return AMONG_BOTS + RENEWED * len(case.findings)
    return PATIENCE + RENEWED * (len(case.hints) + len(case.findings))
