"""The table, drawn for a terminal. The log has the questions and answers."""

from collections import Counter

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from blacktable.language import model_status
from blacktable.presentation import Say

from ..model.state import Case
from ..rules.thirteen import lowest
from .view import View


def draw(view: View, say: Say) -> RenderableType:
    if view.phase == "guessing":
        return Group(*_notice(view, say), _story(view, say))
    if view.bet and view.bet.won is None:
        return Group(_hands(view, say), _purses(view, say))
    return _purses(view, say)


def _notice(view: View, say: Say) -> list[Text]:
    """Before a person's first question to a machine with no model."""
    case = view.case
    if not view.people or not case or case.questions or case.master in view.people:
        return []
    status = model_status()
    return [] if status.state == "ready" or status.endpoint else [Text(say("no-model"), "dim")]


def _story(view: View, say: Say) -> RenderableType:
    front, case, card = view.front, view.case, view.card
    assert front
    assert case
    lines = [Text(front.riddle), *(Text(say("hint", text=hint.text), "cyan") for hint in case.hints)]
    if not case.outcome:
        lines += _remarks(case, say)
    found = {finding.insight for finding in case.findings}
    if card:
        lines.append(Text(say("solution", text=card.solution), "magenta"))
        for number, insight in enumerate(card.insights, 1):
            lines.append(Text(f"{'☑' if number in found else '☐'} {number}. {insight}", "magenta"))
        for number, hint in enumerate(card.hints, 1):
            lines.append(Text(f"{say('hint-number', number=number)}: {hint}", "dim"))
        lines += [Text(f"#{q.id} {say.seat(q.seat)}: {q.text}", "bold") for q in case.waiting()]
    progress = Text(say("progress", found=len(found), insights=front.insights)) if front.insights else None
    return Panel(Group(*lines), title=Text(front.title, "bold"), subtitle=progress, border_style="red")


def _remarks(case: Case, say: Say) -> list[Text]:
    """With the numbers by which a question is withdrawn."""
    taken = [question for question in case.questions if question.understood and not question.withdrawn]
    lines = [Text(f"#{q.id} {q.understood} {say(f'verdict-{q.verdict}')}.", "dim") for q in taken[-3:]]
    if case.missing:
        lines.append(Text(f"{say('close', missing=case.missing)} {say('or-turn')}", "yellow"))
    return [*lines, Text(say("acting"), "dim")] if case.acted else lines


def _hands(view: View, say: Say) -> RenderableType:
    bet, stack = view.bet, view.stack
    assert bet
    assert stack
    left = Counter(sorted(stack.unplaced, key=lowest))
    caption = ", ".join(f"{count}×[{say('face', card=card)}]" for card, count in left.items())
    hands = Table(title=say("pot", chips=bet.pot), caption=Text(caption), show_header=False, min_width=50)
    for seat, hand in enumerate(bet.hands):
        cards = " ".join(f"[{say('face', card=card)}]" for card in hand)
        standing = say(f"standing-{bet.standings[seat]}")
        hands.add_row(Text(say.seat(seat)), Text(cards), str(view.totals[seat]), standing)
    return hands


def _purses(view: View, say: Say) -> RenderableType:
    return Text("   ").join(
        Text(
            f"{say.seat(seat)}: {say('chips', chips=purse.chips)}"
            + (f" ({say('dog', debt=purse.debt)})" if purse.debt else ""),
            "bold" if seat == view.seat else "",
        )
        for seat, purse in enumerate(view.purses)
    )
