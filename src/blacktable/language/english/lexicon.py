"""One card's English: its people, its own synonyms, and the words that a typo may have meant."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..meaning import MAIN, Meaning, Part, Term, meaning_of
from ..riddle import Riddle
from .people import Cast, Words, guessed_cast
from .terms import everyday_words, related, terms_of
from .words import tokens

ALIKE = 0.9
"""For the words of one of a bank's groups."""
RELATED = 0.65


class Lexicon:
    def __init__(self, riddle: Riddle, texts: Iterable[str]) -> None:
        bank = riddle.bank
        persons = bank.people if bank else guessed_cast(f"{riddle.riddle}")
        self.cast = Cast(persons, riddle.riddle)
        self._pronouns = {f"@{n}": person.pronoun for n, person in enumerate(persons)}
        self._names: dict[tuple[tuple[str, ...], bool | None], str] = {}
        self.near: dict[str, dict[str, float]] = defaultdict(dict)
        for group in related():
            self._relate(group, RELATED)
        # Names outrank aliases. A bare card's people stay plain words, as two may share a noun.
        for n, person in enumerate(persons if bank else ()):
            self._add_name(person.name, f"@{n}", of_group=False)
        for n, person in enumerate(persons if bank else ()):
            for alias in person.aliases:
                self._add_name(alias, f"@{n}", of_group=person.pronoun == "they")
            if person.pronoun == "they":
                self._relate(("they", f"@{n}"), RELATED)
        self._starts = {names[0] for names, _ in self._names}
        self._has_bank = bank is not None
        for group in bank.same if bank else ():
            phrases = [[t.name for t in _plain(each) if t.part is not Part.PREPOSITION] for each in group]
            self._relate([phrase[-1] for phrase in phrases if phrase], RELATED)
            self._relate([phrase[0] for phrase in phrases if len(phrase) == 1], ALIKE)
        own = [*texts, *(" ".join(group) for group in (bank.same if bank else ()))]
        own += [" ".join((person.name, *person.aliases)) for person in persons]
        words = tokens(" ".join(own).lower())
        self.familiar = everyday_words().union(words, (word.removesuffix("'s") for word in words))

    def meaning(self, words: Words, about: Sequence[str] = ()) -> Meaning:
        """A pronoun means the first of `about` that fits it, or else the first in the story."""
        return meaning_of(self._with_pronouns(self._with_names(terms_of(words)), about))

    def people_in(self, words: Words) -> list[str]:
        return [term.name for term in self._with_names(terms_of(words)) if term.name[0] == "@"]

    def of_main_figure(self, words: Words) -> Meaning:
        """For the questions that are asked of every card, where "he" stands for its main figure."""
        terms = self._with_names(terms_of(words))
        return meaning_of([term._replace(name=MAIN) if term.name == "he" else term for term in terms])

    def _relate(self, names: Sequence[str], strength: float) -> None:
        for one in names:
            for other in names:
                if one != other:
                    self.near[one][other] = max(self.near[one].get(other, 0), strength)

    def _add_name(self, name: str, person: str, *, of_group: bool) -> None:
        terms = [term for term in _plain(name) if term.name not in ("he", "she", "they")]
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


def _plain(text: str) -> Sequence[Term]:
    words = tuple(tokens(text.lower()))
    return terms_of(words if words[:1] in (("the",), ("his",), ("her",)) else ("the", *words))
