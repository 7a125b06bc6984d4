"""Choosing among the ways to take a question. One that the bank expects is likelier."""

from collections.abc import Sequence
from functools import cached_property

from ..grammars.claim import Claim, Reading
from ..grammars.meaning import Meaning
from ..riddle import Exchange, Riddle, Verdict
from .knowledge import Knowledge, knowledge

EXPECTED = 0.6
"""How much a perfect match in the bank counts against a reading's cost."""


class Question:
    """What a player typed, and all that a judge may go by."""

    def __init__(self, riddle: Riddle, history: Sequence[Exchange], typed: str) -> None:
        self.riddle, self.history, self.typed = riddle, history, typed
        self.known = knowledge(riddle)
        self.reading = _best_reading(self.known, typed, history)
        """None if yes or no could not answer it."""
        found = {place for exchange in history for place in exchange.insights}
        self.missing = [place for place in range(len(self.known.goals)) if place not in found]

    @property
    def claim(self) -> Claim:
        assert self.reading
        return self.reading.claim

    @cached_property
    def meaning(self) -> Meaning:
        return self.known.meaning(self.claim)

    @property
    def understood(self) -> str:
        if self.reading is None:
            return self.typed
        return self.known.lexicon.written(self.claim.question)

    @cached_property
    def earlier(self) -> list[tuple[int, Claim, Verdict]]:
        """The place of each answer that stands, its claim, and the verdict as it was given."""
        return [
            (place, claim, exchange.verdict)
            for place, exchange in enumerate(self.history)
            if exchange.verdict is not Verdict.REPHRASE and (claim := self._claim_of(exchange))
        ]

    @cached_property
    def settled(self) -> Verdict | None:
        """The verdict on the claim's positive form, where it takes no weighing."""
        assert self.reading
        known, follows = self.known, self.reading.follows
        if not follows:
            return known.settled(self.claim)
        before = known.lexicon.claim_of(follows)
        key = known.meaning(before).signature, known.lexicon.meaning(self.reading.fragment).signature
        if (line := known.follow_ups.get(key)) and not self.claim.negated:
            return line.verdict
        # What didn't happen didn't happen on purpose either.
        adds = self.claim.question[: len(follows)] == follows and not (before.negated or before.topic)
        if adds and self.history[-1].verdict in (Verdict.NO, Verdict.FALSE_ASSUMPTION):
            return known.settled(self.claim) or Verdict.NO
        return known.settled(self.claim)

    def _claim_of(self, exchange: Exchange) -> Claim | None:
        words = self.known.lexicon.whole_question(exchange)
        return self.known.lexicon.claim_of(words) if words else None


def _best_reading(known: Knowledge, typed: str, history: Sequence[Exchange]) -> Reading | None:
    found = known.lexicon.readings(typed, history)
    if len(found) < 2 or not known.riddle.bank:
        return found[0] if found else None
    return min(found, key=lambda each: each.cost - EXPECTED * _expected(known, each.claim))


def _expected(known: Knowledge, claim: Claim) -> float:
    if known.settled(claim):
        return 1.0
    best = known.matches(known.meaning(claim))[:1]
    return 0.9 * best[0][0].score if best and not claim.topic else 0.0
