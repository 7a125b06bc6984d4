"""The table in words: the chips, and then the story or the hand of Black 13 that lies on it."""

from collections import Counter
from collections.abc import Iterator

from blacktable.presentation import Say

from ..model.cards import Story
from ..model.options import STRICT_HINTS, STRICT_QUESTIONS
from ..model.state import Case, Question
from ..rules.thirteen import lowest
from .view import View

EVENTS = frozenset(
    {"riddle", "card-turned-for-you", "asked", "answered", "gestured", "hint", "found", "close", "solution"}
    | {"strict", "questions-left"}
)


def describe(view: View, say: Say) -> Iterator[str]:
    seats = len(view.purses)
    yield say("round", round=max(view.turn - 1, 0) // seats + 1, rounds=view.options.rounds) + "."
    purses = [
        f"{say.seat(seat)}: {say('chips', chips=purse.chips)}"
        + (f" ({say('dog', debt=purse.debt)})" if purse.debt else "")
        for seat, purse in enumerate(view.purses)
    ]
    yield ", ".join(purses) + "."
    if view.case and view.phase not in ("spin", "spin_again", "borrow"):
        yield from _story(view, view.case, say)
    if view.bet and view.bet.won is None:
        yield from _hands(view, say)


def _story(view: View, case: Case, say: Say) -> Iterator[str]:
    front = view.front
    assert front
    if case.own_card:
        yield say("own-card", master=case.master)
    else:
        yield say("story", master=case.master, title=front.title)
        yield say("describe-riddle", text=front.riddle)
    if view.card and not case.turned and not case.own_card:
        yield from _back(view.card, say)
    # Once it is paid for, only the solution matters.
    if not case.turned or view.phase in ("verdict", "reward"):
        yield from _progress(view, case, say)
    if view.solution:
        yield say("solution", text=view.solution.text)


def _back(card: Story, say: Say) -> Iterator[str]:
    yield say("describe-back", text=card.solution)
    for key, lines in (("describe-insights", card.insights), ("describe-hints", card.hints)):
        if lines:
            yield say(key, items=" ".join(f"({number}) {line}" for number, line in enumerate(lines, 1)))
    for key, lines in (("list-facts", card.facts), ("list-untrue", card.false_assumptions + card.dead_ends)):
        if lines:
            yield f"{say(key)}: {' '.join(lines)}"


def _progress(view: View, case: Case, say: Say) -> Iterator[str]:
    assert view.front
    if case.pictograms:
        yield say("describe-pictures", items=", ".join(name.replace("-", " ") for name in case.pictograms))
    if questions := [question for question in case.questions if not question.withdrawn]:
        yield say("describe-questions")
        yield from (_question(question, case, say) for question in questions)
    yield from (say("hint", text=hint.text) for hint in case.hints)
    if view.front.insights:
        yield say("describe-found", found=len(case.findings), insights=view.front.insights)
    if view.options.strict:
        yield say("strict", questions=STRICT_QUESTIONS, hints=STRICT_HINTS)
        if view.seat is not None and view.seat != case.master:
            yield say("questions-left", count=case.questions_left(view.seat))
    if case.missing:
        yield say("close", missing=case.missing)
    if case.hint_wanted:
        yield say("hint-is-wanted")


def _question(question: Question, case: Case, say: Say) -> str:
    answer = say(f"verdict-{question.verdict}") if question.verdict else say("describe-unanswered")
    notes = [say("is-disputed")] * question.disputed
    notes += [say("key-insight")] * any(finding.question == question.id for finding in case.findings)
    text = question.understood or question.text
    return say(
        "describe-question",
        id=str(question.id),
        seat=question.seat,
        text=text,
        answer=", ".join([answer, *notes]),
    )


def _hands(view: View, say: Say) -> Iterator[str]:
    bet, stack = view.bet, view.stack
    assert bet
    assert stack
    yield f"{say('kind-thirteen')}. {say('thirteen-aim')} {say('pot', chips=bet.pot)}."
    for seat, hand in enumerate(bet.hands):
        cards = " ".join(f"[{say('face', card=card)}]" for card in hand)
        standing = say(f"standing-{bet.standings[seat]}")
        yield f"- {say.seat(seat)} ({standing}): {cards} {say('total')} {view.totals[seat]}."
    left = Counter(sorted(stack.unplaced, key=lowest))
    yield f"{say('in-the-stack')}: " + ", ".join(
        f"{n} × [{say('face', card=card)}]" for card, n in left.items()
    )
