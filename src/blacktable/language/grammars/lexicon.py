"""One card in one language: all that the judges know of a grammar. Each language has a subclass."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module

from ..riddle import Exchange, Riddle
from .claim import Claim, Reading, Words
from .meaning import MAIN, Meaning, Part, Term, meaning_of

ALIKE = 0.9
"""For the words of one of a bank's groups."""
RELATED = 0.65
GRAMMARS = {"en": "english", "de": "german"}
"""The package that holds each language's `lexicon.Grammar` and `spelling.is_word`."""


def lexicon_of(riddle: Riddle, texts: Iterable[str]) -> "Lexicon":
    """`texts` hold the words that a typo may have meant."""
    package = GRAMMARS.get(riddle.language, "english")
    grammar: type[Lexicon] = import_module(f".{package}.lexicon", __package__).Grammar
    return grammar(riddle, texts)


class Lexicon(ABC):
    """It knows the card's people, and which of its terms are near in meaning."""

    implied: Mapping[str, tuple[str, ...]]
    """What a story holds if it holds a term: a murder is a death."""
    opposites: Mapping[str, str]
    trivia: frozenset[str]
    """What seldom matters to any story."""
    related: Sequence[Sequence[str]]
    """Groups of terms that are near in meaning."""

    @abstractmethod
    def readings(self, typed: str, history: Sequence[Exchange]) -> list[Reading]:
        """The likeliest first. None at all if it is nothing that yes or no could answer."""

    @abstractmethod
    def whole_question(self, exchange: Exchange) -> Words:
        """An earlier question's words, or none if it was no whole and closed question."""

    @abstractmethod
    def claim_of(self, question: Words) -> Claim: ...

    @abstractmethod
    def plain_claim(self, text: str) -> Claim:
        """The claim of a sentence that is whole and well spelt."""

    @abstractmethod
    def written(self, question: Words) -> str:
        """As the players are shown it."""

    @abstractmethod
    def tokens(self, text: str) -> Words:
        """Its words, in lower case."""

    @abstractmethod
    def terms_of(self, words: Words) -> Sequence[Term]:
        """In the order of subject, verb and object."""

    @abstractmethod
    def phrase_terms(self, text: str) -> Sequence[Term]:
        """Those of a person's name, or of a member of a bank's group."""

    @abstractmethod
    def consequences(self, signature: Words) -> tuple[list[Words], list[Words]]:
        """The signatures that follow from a claim, and those from which it follows."""

    def __init__(self, riddle: Riddle, texts: Iterable[str]) -> None:
        bank = riddle.bank
        persons = bank.people if bank else ()
        self._pronouns = {f"@{n}": person.pronoun for n, person in enumerate(persons)}
        self._names: dict[tuple[tuple[str, ...], bool | None], str] = {}
        self.near: dict[str, dict[str, float]] = defaultdict(dict)
        for group in self.related:
            self._relate(group, RELATED)
        # Names outrank aliases. A bare card's people stay plain words, as two may share a noun.
        for n, person in enumerate(persons):
            self._add_name(person.name, f"@{n}", of_group=False)
        for n, person in enumerate(persons):
            for alias in person.aliases:
                self._add_name(alias, f"@{n}", of_group=person.pronoun == "they")
            if person.pronoun == "they":
                self._relate(("they", f"@{n}"), RELATED)
        self._starts = {names[0] for names, _ in self._names}
        self._has_bank = bank is not None
        for group in bank.same if bank else ():
            phrases = [
                [t.name for t in self.phrase_terms(each) if t.part is not Part.PREPOSITION] for each in group
            ]
            self._relate([phrase[-1] for phrase in phrases if phrase], RELATED)
            self._relate([phrase[0] for phrase in phrases if len(phrase) == 1], ALIKE)

    def meaning(self, words: Words, about: Sequence[str] = ()) -> Meaning:
        """A pronoun means the first of `about` that fits it, or else the first in the story."""
        return meaning_of(self._with_pronouns(self._with_names(self.terms_of(words)), about))

    def people_in(self, words: Words) -> list[str]:
        return [term.name for term in self._with_names(self.terms_of(words)) if term.name[0] == "@"]

    def of_main_figure(self, words: Words) -> Meaning:
        """For the questions that are asked of every card, where "he" stands for its main figure."""
        terms = self._with_names(self.terms_of(words))
        return meaning_of([term._replace(name=MAIN) if term.name == "he" else term for term in terms])

    def _relate(self, names: Sequence[str], strength: float) -> None:
        for one in names:
            for other in names:
                if one != other:
                    self.near[one][other] = max(self.near[one].get(other, 0), strength)

    def _add_name(self, name: str, person: str, *, of_group: bool) -> None:
        terms = [term for term in self.phrase_terms(name) if term.name not in ("he", "she", "they")]
        if not terms:
            return
        names, plural = tuple(term.name for term in terms), terms[-1].plural
        # The father is one of "the family", and not the same as it.
        is_member = (
            of_group and not plural and len(names) == 1 and names[0] not in ("people", "crowd", "police")
        )
        self._relate((names[-1], person), RELATED if is_member or len(names) > 1 else ALIKE)
        if not is_member:
            self._names.setdefault((names, plural), person)
            self._names.setdefault((names, None), person)

    def _with_names(self, terms: Sequence[Term]) -> Sequence[Term]:
        named, place = [], 0
        while place < len(terms):
            term, size = terms[place], 1
            for length in range(min(4, len(terms) - place), 0, -1) if term.name in self._starts else ():
                last, names = terms[place + length - 1], tuple(t.name for t in terms[place : place + length])
                person = self._names.get((names, last.plural)) or self._names.get((names, None))
                if person and last.part in (Part.NOUN, Part.OWNER):
                    term, size = Term(person, last.part), length
                    break
            named.append(term)
            place += size
        return named

    def _with_pronouns(self, terms: Sequence[Term], about: Sequence[str]) -> Sequence[Term]:
        named = list(terms)
        for place, term in enumerate(terms):
            if term.name not in ("he", "she", "they"):
                continue
            if not self._has_bank or term.name == "they":
                named[place] = term._replace(
                    name="" if term.part is Part.OWNER or not self._has_bank else "they"
                )
                continue
            before = [each.name for each in named[:place] if self._pronouns.get(each.name) == term.name]
            follows = terms[place + 1].part if place + 1 < len(terms) else None
            is_object = term.part is not Part.OWNER and follows not in (Part.VERB, Part.PASSIVE, Part.NOT)
            is_object &= place > 0 and terms[place - 1].part in (Part.VERB, Part.BY, Part.PREPOSITION)
            present = {each.name for each in named}
            others = [
                p for p in (*about, *self._pronouns) if self._pronouns[p] == term.name and p not in present
            ]
            fitting = [*others, *before] if is_object else [*before, *others]
            named[place] = term._replace(name=fitting[0] if fitting else MAIN if MAIN not in present else "")
        return [term for term in named if term.name]
