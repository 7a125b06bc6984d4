"""A guesser that acts: it follows the path in a card's bank, as far as the Master's answers allow.

The bank holds the solution. So this is no result, and it must never guess beside people.
"""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from .bank import Bank, Entry
from .grammars.phrasebook import phrasebook
from .riddle import Exchange, Verdict

MOST_SURPRISES = 3
"""It drops the script when the Master has denied this many things that the script has as true."""
_DENIALS = (Verdict.NO, Verdict.FALSE_ASSUMPTION)


class Line(Struct, frozen=True):
    text: str
    theory: bool = False
    """It is the whole explanation."""


class Script:
    def __init__(
        self,
        riddle: str,
        bank: Bank,
        history: Sequence[Exchange],
        hints: Sequence[str],
        found: Collection[int],
        language: str = "en",
    ) -> None:
        """`found` has the places of the insights that are ticked off."""
        self._bank, self._history, self._hints, self._found = bank, history, hints, found
        self._book = phrasebook(language)
        self._given = self._book.content(riddle) | self._book.content(bank.people[0].name)
        # In order, so that a question differs from the one with its roles swapped.
        self._asked = {self._book.words(exchange.question): exchange.verdict for exchange in history}
        self._entries = {entry.question: entry for entry in bank.entries}
        self._denied = [
            entry
            for exchange in history
            if (entry := self._entries.get(exchange.question))
            and entry.verdict is Verdict.YES
            and exchange.verdict in _DENIALS
        ]

    def next_line(self, just_hinted: bool) -> Line | None:
        """None when the script has run out, or the Master tells another story."""
        if len(self._denied) >= MOST_SURPRISES:
            return None
        return next(
            (line for line in self._lines(just_hinted) if self._book.words(line.text) not in self._asked),
            None,
        )

    def _lines(self, just_hinted: bool) -> Iterator[Line]:
        last = self._history[-1] if self._history else None
        if last and last.verdict is Verdict.REPHRASE and (unclear := self._entries.get(last.question)):
            yield from (Line(_sentence(wording, "?")) for wording in unclear.wordings[:1])
        if just_hinted and self._hints:
            yield from (Line(entry.question) for entry in self._about(self._hints[-1]))
        steps = (self._entries[question] for question in self._bank.path)
        yield from (Line(step.question) for step in steps if self._is_open(step))
        first, *others = (
            Line(f"{self._book.is_this_it} {_sentence(text, '.')}", True)
            for text in self._bank.theories.solved
        )
        yield first
        for place, insight in enumerate(self._bank.insights):
            if place not in self._found:
                yield Line(_sentence(insight.said[0], "?"))
        yield from others[:1]

    def _about(self, hint: str) -> list[Entry]:
        """The open questions that take up most of a hint's words, and add least to them."""
        content = self._book.content
        words = content(hint)

        def fit(entry: Entry) -> tuple[float, bool, int]:
            shared = content(entry.question) & words
            score = len(shared - self._given) + len(shared & self._given) / 4
            return score, entry.verdict is Verdict.YES, -len(content(entry.question) - words)

        near = [each for each in self._bank.entries if fit(each)[0] >= 0.5 and self._is_open(each)]
        return sorted(near, key=fit, reverse=True)

    def _is_open(self, entry: Entry) -> bool:
        """Not built on something denied, stated in a hint, or part of an insight that is found."""
        content = self._book.content
        words = content(entry.question)
        new = words - self._given
        if any((lost := content(each.question) - self._given) and lost <= new for each in self._denied):
            return False
        if any(words <= content(hint) for hint in self._hints if "?" not in hint):
            return False
        known = (said for place in self._found for said in self._bank.insights[place].said)
        return not (new and any(new <= content(said) for said in known))


def _sentence(text: str, mark: str) -> str:
    return f"{text[0].upper()}{text[1:].rstrip('.?')}{mark}"
