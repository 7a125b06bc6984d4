"""A bot or the machine as Master. It reads the card in its own view, as a person would."""

from blacktable import language
from blacktable.agents import Advice
from blacktable.engine import Message, Move, Prompt
from blacktable.language import Riddle

from ..model.state import Case
from ..presentation.view import View
from .transcript import exchanges

SHORT_SOLUTION = 15
"""Words."""


def preside(view: View, prompt: Prompt) -> Advice:
    case = view.case
    assert case
    verbs = {offer.verb for offer in prompt.offers}
    if case.knowers and "redraw" in verbs:
        return Advice({"verb": "redraw"}, Message("why-redraw"))
    if case.waiting():
        return Advice(_judge(view, case, "judge" in verbs), Message("why-answer"))
    opening = "show" in verbs and not case.pictograms
    if opening or case.hint_wanted or language.hint_due(exchanges(case, case.clued_at)):
        return Advice(_clue(view, case, verbs), Message("why-hint"))
    return Advice(None, Message("why-wait"))


def _judge(view: View, case: Case, whole: bool) -> Move:
    card = view.card
    assert card
    # A solution too short to be typed as a theory is its own key insight.
    keys = card.insights or ((card.solution,) if len(card.solution.split()) <= SHORT_SOLUTION else ())
    lists = keys, card.facts, card.false_assumptions, card.dead_ends, card.irrelevant
    question = case.waiting()[0]
    answer = language.answer(
        Riddle(card.riddle, card.solution, *lists), exchanges(case), question.text, quick=not view.people
    )
    move: Move = {"verb": "answer", "question": question.id, "verdict": answer.verdict.value}
    if not whole:
        return move
    # A person who held this seat before may have ticked insights off by hand.
    found = {finding.insight for finding in case.findings}
    insights = sorted({place + 1 for place in answer.insights if card.insights} - found)
    solved = answer.solved or (bool(insights) and len(found) + len(insights) == len(card.insights))
    return move | {"verb": "judge", "insights": insights, "solved": solved}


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
