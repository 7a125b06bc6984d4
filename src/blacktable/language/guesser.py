"""A guesser, which is given the riddle and the answers and nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice, zip_longest
from random import Random

from .endpoint import endpoint
from .grammars.phrasebook import Phrasebook, phrasebook
from .riddle import Exchange, Verdict

Asked = Mapping[frozenset[str], Verdict]
"""The answers so far, by their questions' words."""

LONGEST = 200
INSTRUCTIONS = (
    "You are solving a lateral-thinking riddle. Ask one short yes-or-no question that has not been asked, "
    "and that builds on the answers so far. When you know what happened, ask whether that is it. "
    "Write only the question, in {language}."
)


def next_question(
    riddle: str,
    history: Sequence[Exchange],
    rng: Random,
    hints: Sequence[str] = (),
    *,
    quick: bool = False,
    language: str = "en",
) -> str | None:
    """A question that nobody has asked, or None when it has run out.

    The riddle and the hints given so far are in `language`, as the question will be.
    With `quick` it leaves the endpoint alone.
    """
    book = phrasebook(language)
    asked = {book.content(exchange.understood or exchange.question): exchange.verdict for exchange in history}
    question = None if quick else _from_endpoint(book, riddle, history, hints)
    if question and book.content(question) not in asked:
        return question
    ideas = (
        idea
        for idea in _ideas(book, riddle, history, hints, asked)
        if not _is_settled(book.content(idea), asked)
    )
    fresh = list(islice(ideas, 2))
    return rng.choice(fresh) if fresh else None


def _is_settled(words: frozenset[str], asked: Asked) -> bool:
    """It was asked, or it is part of something true, or it builds on something untrue or unimportant."""
    for earlier, verdict in asked.items():
        if words == earlier or (verdict is Verdict.YES and words < earlier):
            return True
        topic = earlier - {"important", "involve"}
        if verdict not in (Verdict.YES, Verdict.REPHRASE) and topic and topic <= words:
            return True
    return False


def _ideas(
    book: Phrasebook, riddle: str, history: Sequence[Exchange], hints: Sequence[str], asked: Asked
) -> Iterator[str]:
    """The most promising first: the latest hint, what the answers have opened up, and then the riddle."""
    who, *others = book.people(riddle) or [book.somebody]

    def about(questions: Mapping[str, Sequence[str]], **names: str) -> Iterator[str]:
        for question, sequels in questions.items():
            yield (text := question.format(who=who, **names))
            if asked.get(book.content(text)) is Verdict.YES:
                yield from (sequel.format(who=who, **names) for sequel in sequels)

    def pursue(text: str) -> Iterator[str]:
        for thing in book.things(text):
            yield from about(book.about_a_thing, thing=thing)
        for other in book.people(text):
            if other != who:
                yield from about(book.about_a_person, other=other)

    if hints:
        yield from islice(pursue(hints[-1]), 3)
    for verdict, leads in ((Verdict.YES, book.after_yes), (Verdict.NO, book.after_no)):
        for question, sequels in leads.items():
            if asked.get(book.content(question.format(who=who))) is verdict:
                yield from (sequel.format(who=who) for sequel in sequels)
    truths = [each.understood or each.question for each in history if each.verdict is Verdict.YES]
    stock = {question.format(who=who) for question in chain(book.openings, *book.after_yes.values())}
    for text in [*reversed(hints), *(truth for truth in reversed(truths) if truth not in stock)]:
        yield from pursue(text)
    own = [book.does_it_matter.format(thing=thing) for thing in book.things(riddle)]
    own += [question for other in others[:2] for question in about(book.about_a_person, other=other)]
    for pair in zip_longest((question.format(who=who) for question in book.openings), own):
        yield from filter(None, pair)


def _from_endpoint(
    book: Phrasebook, riddle: str, history: Sequence[Exchange], hints: Sequence[str]
) -> str | None:
    if (remote := endpoint()) is None:
        return None
    lines = [
        f"Riddle: {riddle}",
        *(f"Hint: {hint}" for hint in hints),
        *(f"Asked: {each.understood or each.question} Answer: {each.verdict}" for each in history[-60:]),
        "Your yes-or-no question:",
    ]
    reply = remote.write(INSTRUCTIONS.format(language=book.name), "\n".join(lines), max_tokens=60) or ""
    question, mark, _ = reply.strip("\"'*“„ ").partition("?")
    return question + mark if mark and book.is_closed(question) and len(question) < LONGEST else None
