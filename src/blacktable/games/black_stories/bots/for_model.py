"""What a language model is asked in a story. It speaks when other bots would, and not for ever."""

from msgspec.structs import replace

from blacktable import language
from blacktable.engine import Prompt

from ..model.state import Case
from ..presentation.view import View
from .guesser import may_chime_in
from .transcript import exchanges

MOST_QUESTIONS = 20
"""From one seat in one story. Then it must turn the card or give up."""


def for_model(view: View, prompt: Prompt) -> Prompt | None:
    case = view.case
    if view.phase != "guessing" or not case:
        return prompt if prompt.required else None
    return _presiding(case, prompt) if view.card else _guessing(view, case, prompt)


def _presiding(case: Case, prompt: Prompt) -> Prompt | None:
    """It has no move with words of its own, in which the solution could slip out."""
    if (case.knowers or case.own_card) and (redraw := _only(prompt, "redraw")):
        return replace(redraw, required=True, default={"verb": "redraw"})
    if case.waiting():
        return _only(prompt, "judge")
    if prompt.required or language.hint_due(exchanges(case, case.clued_at)):
        return _only(prompt, "show") or _only(prompt, "hint", "stuck")
    return None


def _guessing(view: View, case: Case, prompt: Prompt) -> Prompt | None:
    asked = sum(question.seat == view.seat for question in case.questions)
    may_ask = (asked < MOST_QUESTIONS or view.options.strict) and not case.own_card
    if not prompt.required:
        return _only(prompt, "ask") if may_ask and not case.waiting() and may_chime_in(view, case) else None
    narrowed = _only(prompt, *("ask", "want_hint") * may_ask, "turn_card", "give_up")
    return narrowed and replace(narrowed, default={"verb": "give_up"})


def _only(prompt: Prompt, *verbs: str) -> Prompt | None:
    offers = [offer for offer in prompt.offers if offer.verb in verbs]
    return replace(prompt, offers=offers) if offers else None
