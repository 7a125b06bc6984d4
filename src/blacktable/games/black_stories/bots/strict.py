"""What the strict Master checks before and after its judge (B37).

A judge weighs the words that a message shares with the solution. Left alone it gives in to a list of words,
to many guesses in one message, and to its own hints read back to it.
"""

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from msgspec.structs import replace

from blacktable.engine import localized
from blacktable.language import Answer, Exchange, Riddle, Verdict, language_of
from blacktable.language.grammars.phrasebook import phrasebook

from ..model.cards import Story
from ..model.state import Case, Question
from .transcript import answered, exchanges

Answering = Callable[[Riddle, Sequence[Exchange], str], Answer]

MOST_WORDS = 25
MOST_MEANT = 11
"""Words that carry meaning, as articles, prepositions and the like don't."""
MOST_MEANT_IN_A_ROW = 6
MOST_STRAY = 3
"""Words that are nowhere on the card."""
MOST_JOINTS = 1
MOST_COMMAS = 2
_SECOND_SENTENCE = re.compile(r"(?:[?!;:\n/|]|(?<!\bMr)(?<!\bMrs)(?<!\bDr)\.(?!\d))\W*\w", re.I)
_EITHER = re.compile(r"\b(?:or|nor|oder)\b", re.I)
_JOINT = re.compile(r"[&+–—]|\s-\s|\b(?:and|but|und|aber)\b", re.I)


def answer_strictly(answer: Answering, card: Story, riddle: Riddle, case: Case, asked: Question) -> Answer:
    if not is_one_question(asked.text, language_of(asked.text, riddle.language) or riddle.language):
        return Answer(Verdict.REPHRASE)
    # The judge adds up every yes, so one that earned nothing must not count later either.
    history = [
        replace(exchange, verdict=Verdict.REPHRASE)
        if exchange.verdict is Verdict.YES and _earns_nothing(card, riddle, case, question)
        else exchange
        for question, exchange in zip(answered(case), exchanges(case), strict=True)
    ]
    given = answer(riddle, history, asked.text)
    if _earns_nothing(card, riddle, case, asked):
        return replace(given, insights=(), solved=False, missing=None)
    return given


def is_one_question(text: str, language: str) -> bool:
    words, carries_meaning = re.findall(r"[^\W_]+(?:['’][^\W_]+)?", text), phrasebook(language).words
    runs = [len(list(run)) for meant, run in groupby(bool(carries_meaning(word)) for word in words) if meant]
    return (
        len(words) <= MOST_WORDS
        and not _SECOND_SENTENCE.search(text.strip())
        and not _EITHER.search(text)
        and len(_JOINT.findall(text)) <= MOST_JOINTS
        and text.count(",") <= MOST_COMMAS
        and sum(runs) <= MOST_MEANT
        and max(runs, default=0) <= MOST_MEANT_IN_A_ROW
    )


def _earns_nothing(card: Story, riddle: Riddle, case: Case, asked: Question) -> bool:
    """It adds no word of a key insight to the riddle and the hints, or it hides one among words at random."""
    spoken = language_of(asked.text, riddle.language) or riddle.language
    riddle = next((each for each in riddle.translations if each.language == spoken), riddle)
    content = phrasebook(riddle.language).content
    hints = [localized(hint, riddle.language).text for hint in case.hints if hint.after < asked.id]
    public = content(" ".join([localized(card, riddle.language).title, riddle.riddle, *hints]))
    wordings = [text for insight in riddle.bank.insights for text in insight.said] if riddle.bank else []
    secret = content(" ".join([*(riddle.insights or [riddle.solution]), *wordings])) - public
    words = content(asked.text)
    stray = words - public - secret - content(" ".join([riddle.solution, *riddle.facts]))
    is_echo = 2 * len(words & public) > len(words) and not words & secret
    return is_echo or (len(stray) > MOST_STRAY and 2 * len(stray) >= len(words))
