"""A bot as guesser. It leaves the floor to people, and with none beside it, it may act from a script."""

from random import Random

from blacktable import language
from blacktable.agents import Advice
from blacktable.engine import Message, Move, Prompt, localized
from blacktable.language.endpoint import endpoint

from ..model.cards import our_stories
from ..model.options import STRICT_LENGTH
from ..model.state import Case
from ..presentation.view import Front, View
from .riddles import bank_of
from .transcript import exchanges

PATIENCE = 10
"""The questions that bots put to a person before they give up. Each hint and key insight earns more."""
RENEWED = 4
LAST_TRIES = 3
"""With this many questions left, they ask for a hint."""
BEFORE_THE_SCRIPT = 2
"""Questions of their own. With an endpoint, they try for as long as their patience lasts."""
AMONG_BOTS = 4
PEOPLES_SHARE = 3
"""Beside people, the bots together ask once for this many questions of theirs."""


def guess(view: View, prompt: Prompt, rng: Random) -> Advice:
    case = view.case
    assert case
    assert view.front
    verbs = {offer.verb for offer in prompt.offers}
    if case.own_card:
        abandoned = prompt.required and view.seat not in view.people and "give_up" in verbs
        return Advice({"verb": "give_up"} if abandoned else None, Message("why-own-card"))
    coached = view.seat in view.people
    if not coached and (case.waiting() or not (prompt.required or may_chime_in(view, case))):
        return Advice(None)
    # They ask in the table's language, if the card has it.
    front = localized(view.front, view.language)
    spoken = language.language_of(front.riddle, front.language or view.language)
    hints = [localized(hint, spoken).text for hint in case.hints]
    if "recite" in verbs and (move := _recite(view.front, case, hints, spoken)):
        return Advice(move, Message("why-ask"))
    left = _patience(view, case) - sum(not question.scripted for question in case.questions)
    if "recite" in verbs and "want_hint" in verbs and left <= LAST_TRIES:
        return Advice({"verb": "want_hint"}, Message("why-want-hint"))
    if "ask" in verbs and (coached or not prompt.required or left > 0):
        text = language.next_question(
            front.riddle, exchanges(case), rng, hints, quick=not view.people, language=spoken
        )
        if text:
            longest = STRICT_LENGTH if view.options.strict else language.MAX_QUESTION
            return Advice({"verb": "ask", "text": text[:longest]}, Message("why-ask"))
    if coached and "want_hint" in verbs:
        return Advice({"verb": "want_hint"}, Message("why-want-hint"))
    return Advice({"verb": "give_up"} if "give_up" in verbs else None, Message("why-give-up"))


def _recite(front: Front, case: Case, hints: list[str], spoken: str) -> Move | None:
    """B34. The rules offer it only where no person guesses, and the coach is never offered it."""
    if len(case.questions) < (PATIENCE if endpoint() else BEFORE_THE_SCRIPT):
        return None
    ours = (
        each for each in our_stories() if (each.riddle, len(each.insights)) == (front.riddle, front.insights)
    )
    if not (bank := next((bank_of(each, spoken) for each in ours), None)):
        return None
    found = [finding.insight - 1 for finding in case.findings]
    script = language.Script(localized(front, spoken).riddle, bank, exchanges(case), hints, found, spoken)
    line = script.next_line(just_hinted=case.clued_at == len(case.questions))
    return {"verb": "recite", "text": line.text, "theory": line.theory} if line else None


def may_chime_in(view: View, case: Case) -> bool:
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
