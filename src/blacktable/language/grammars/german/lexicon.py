"""One card's German: its people, its compounds, and the words that a typo may have meant."""

from collections.abc import Iterable, Sequence

from ...riddle import Exchange, Riddle
from ..claim import Claim, Reading, Words
from ..english import terms as english
from ..lexicon import Lexicon
from ..meaning import Part, Term
from . import claims, vocabulary
from .clauses import Tag, tagged
from .people import Cast
from .spelling import written_out
from .terms import terms_of
from .words import FUNCTION_WORDS, tokens


class Grammar(Lexicon):
    def __init__(self, riddle: Riddle, texts: Iterable[str]) -> None:
        # Everyday words have English terms, so what is known about those holds here too.
        self.implied, self.opposites, self.trivia = english.implied(), english.opposites(), english.trivia()
        self.related = (*english.related(), *vocabulary.related())
        bank = riddle.bank
        persons = bank.people if bank else ()
        self._has_woman = any(person.pronoun == "she" for person in persons)
        self._taken_apart: set[str] = set()
        super().__init__(riddle, texts)
        self.cast = Cast(persons, riddle.riddle)
        own = [*texts, *(" ".join(group) for group in (bank.same if bank else ()))]
        own += [" ".join((person.name, *person.aliases)) for person in persons]
        self.familiar = vocabulary.everyday_words().union(tokens(" ".join(own)))

    def readings(self, typed: str, history: Sequence[Exchange]) -> list[Reading]:
        return claims.readings(typed, self.cast, self.familiar, history)

    def whole_question(self, exchange: Exchange) -> Words:
        return claims.whole_question(exchange, self.familiar)

    def claim_of(self, question: Words) -> Claim:
        return claims.claim_of(question)

    def plain_claim(self, text: str) -> Claim:
        return claims.plain_claim(text)

    def written(self, question: Words) -> str:
        return claims.shown(question)

    def tokens(self, text: str) -> Words:
        return written_out(tokens(text))

    def terms_of(self, words: Words) -> Sequence[Term]:
        """It also notes what each compound is near to, since German has no end of them."""
        for word in tagged(words):
            if word.lemma not in self._taken_apart and word.tag in (Tag.NOUN, Tag.VERB, Tag.OTHER):
                self._taken_apart.add(word.lemma)
                for part, strength in vocabulary.parts_of(word.lemma) if word.name else ():
                    self._relate((word.name, part), strength)
        if self._has_woman:
            return terms_of(words)
        return [term._replace(name="they") if term.name == "she" else term for term in terms_of(words)]

    def phrase_terms(self, text: str) -> Sequence[Term]:
        words = self.tokens(text)
        is_noun = text.split()[-1][0].isupper() and words[0] not in FUNCTION_WORDS
        found = self.terms_of(("der", *words) if is_noun else words)
        return [term for term in found if term.name != "self" and term.part is not Part.LINK]

    def consequences(self, signature: Words) -> tuple[list[Words], list[Words]]:
        return english.consequences(signature)
