"""One card's English: its people, and the words that a typo may have meant."""

from collections.abc import Iterable, Sequence

from ...riddle import Exchange, Riddle
from ..claim import Claim, Reading, Words, written
from ..lexicon import Lexicon
from ..meaning import Term
from . import claims, terms
from .people import Cast, guessed_cast
from .words import AUXILIARIES, tokens


class Grammar(Lexicon):
    def __init__(self, riddle: Riddle, texts: Iterable[str]) -> None:
        self.implied, self.opposites = terms.implied(), terms.opposites()
        self.trivia, self.related = terms.trivia(), terms.related()
        super().__init__(riddle, texts)
        bank = riddle.bank
        persons = bank.people if bank else guessed_cast(riddle.riddle)
        self.cast = Cast(persons, riddle.riddle)
        own = [*texts, *(" ".join(group) for group in (bank.same if bank else ()))]
        own += [" ".join((person.name, *person.aliases)) for person in persons]
        words = tokens(" ".join(own).lower())
        self.familiar = terms.everyday_words().union(words, (word.removesuffix("'s") for word in words))

    def readings(self, typed: str, history: Sequence[Exchange]) -> list[Reading]:
        return claims.readings(typed, self.cast, self.familiar, history)

    def whole_question(self, exchange: Exchange) -> Words:
        return claims.whole_question(exchange, self.familiar)

    def claim_of(self, question: Words) -> Claim:
        return claims.claim_of(question)

    def plain_claim(self, text: str) -> Claim:
        return claims.plain_claim(text)

    def written(self, question: Words) -> str:
        return written(question, "?" if question[0] in AUXILIARIES or len(question) < 10 else ".")

    def tokens(self, text: str) -> Words:
        return tuple(tokens(text.lower()))

    def terms_of(self, words: Words) -> Sequence[Term]:
        return terms.terms_of(words)

    def phrase_terms(self, text: str) -> Sequence[Term]:
        words = self.tokens(text)
        return terms.terms_of(words if words[:1] in (("the",), ("his",), ("her",)) else ("the", *words))

    def consequences(self, signature: Words) -> tuple[list[Words], list[Words]]:
        return terms.consequences(signature)
