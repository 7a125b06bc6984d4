"""All that a card and its bank say, indexed by meaning."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from math import log
from typing import NamedTuple

from ..grammars.claim import Claim, sentences, turned
from ..grammars.lexicon import ALIKE, Lexicon, lexicon_of
from ..grammars.meaning import Meaning, roles_swapped
from ..riddle import Riddle, Verdict

SHORT_SOLUTION = 15
"""Words. A solution this short is its own key insight."""


class Source(Enum):
    BANK = auto()
    COMMON = auto()
    LISTS = auto()
    STORY = auto()


class Line(NamedTuple):
    """A claim whose answer is known."""

    claim: Claim
    meaning: Meaning
    verdict: Verdict
    """On its positive form."""
    source: Source
    entry: Claim
    """The same meaning, in words that name everyone."""


class Match(NamedTuple):
    score: float
    """From 0 to 1, less where the roles or a negation differ."""
    within: float
    """How much of the claim is in the line."""
    covers: float
    """How much of the line is in the claim."""
    fit: float
    """1, or the factor by which roles and negation lower the score."""


class Goal(NamedTuple):
    """A key insight."""

    said: tuple[Line, ...]
    """The card's own wording comes first."""
    near: tuple[Line, ...]

    def lists(self, meaning: Meaning) -> bool | None:
        """True for one of its own wordings, and false for one of its near misses."""
        if any(line.meaning.signature == meaning.signature for line in self.said):
            return True
        return False if any(line.meaning.signature == meaning.signature for line in self.near) else None


class Knowledge:
    def __init__(self, riddle: Riddle) -> None:
        self.riddle, bank = riddle, riddle.bank
        self.story = " ".join(f"{riddle.riddle} {riddle.solution}".split())
        self.lexicon = lexicon_of(riddle, _texts(riddle))
        self.follow_ups: dict[tuple[tuple[str, ...], tuple[str, ...]], Line] = {}
        keys = riddle.insights or (
            (riddle.solution,) if len(riddle.solution.split()) <= SHORT_SOLUTION else ()
        )
        self.goals = [
            Goal(
                self._lines((key, *(bank.insights[n].said if bank else ())), Verdict.YES, about=key),
                self._lines(bank.insights[n].near if bank else (), Verdict.YES, about=key),
            )
            for n, key in enumerate(keys)
        ]
        self.solved = self._lines(bank.theories.solved if bank else (), Verdict.YES)
        self.wrong = self._lines(bank.theories.wrong if bank else (), Verdict.NO)
        self.told = self._lines(sentences(riddle.solution), Verdict.YES, Source.STORY)
        front = self._lines(sentences(riddle.riddle), Verdict.YES, Source.STORY)
        self.given = frozenset(term for line in front for term in line.meaning.terms)
        """The riddle's terms, which are no news."""
        lines = [
            *self._entries(),
            *(goal.said[0] for goal in self.goals),
            *self._lines(riddle.facts, Verdict.YES, Source.LISTS),
            *self._lines(riddle.dead_ends + riddle.false_assumptions, Verdict.NO, Source.LISTS),
        ]
        self.entries = {
            line.entry: line for line in lines if line.entry == line.claim and not line.claim.topic
        }
        """One line for each meaning, in words that name everyone."""
        lines += [
            *(line for goal in self.goals for line in (*goal.said[1:], *goal.near)),
            *self.solved, *self.wrong, *self.told, *front,
        ]  # fmt: skip
        self.lines = [line for line in lines if not line.claim.topic]
        self.topics = [line for line in lines if line.claim.topic]
        self.topics += self._topics(bank.matters if bank else (), Verdict.YES)
        self.topics += self._topics(
            (*(bank.no_matter if bank else ()), *riddle.irrelevant), Verdict.IRRELEVANT
        )
        self._index()

    def meaning(self, claim: Claim) -> Meaning:
        return self.lexicon.meaning(claim.topic or claim.words)

    def settled(self, claim: Claim) -> Verdict | None:
        """The answer to a claim that is known in the same words, or plainly follows from one that is."""
        signature = self.meaning(claim).signature
        if verdict := self._known_as(signature, claim):
            return verdict
        weaker, stronger = self.lexicon.consequences(signature) if not claim.topic else ((), ())
        if any(self._known_as(each, claim) is Verdict.NO for each in weaker):
            return Verdict.NO
        return Verdict.YES if any(self._known_as(each, claim) is Verdict.YES for each in stronger) else None

    def _known_as(self, signature: tuple[str, ...], claim: Claim) -> Verdict | None:
        lines = self._by_signature.get((bool(claim.topic), signature), [])
        first = [line for line in lines if line.claim.question == claim.question]
        first = [line for line in first if line.source is Source.BANK] or first
        first = first or [line for line in lines if line.source in (Source.BANK, Source.COMMON)] or lines
        verdicts = {line.verdict for line in first}
        if len(verdicts) > 1 and Verdict.YES not in verdicts:
            return Verdict.NO
        return verdicts.pop() if len(verdicts) == 1 else None

    def matches(self, meaning: Meaning) -> list[tuple[Match, Line]]:
        """The lines that share a word with it, the best first."""
        telling = [term for term in meaning.terms if term[0] != "@"] or meaning.terms
        near = self.lexicon.near
        places = {
            n
            for term in telling
            for each in (term, *near.get(term, ()))
            for n in self._postings.get(each, ())
        }
        found = [(self.match(meaning, self.lines[n].meaning), self.lines[n]) for n in sorted(places)]
        return sorted(found, key=lambda pair: -pair[0].score)

    def match(self, claim: Meaning, line: Meaning) -> Match:
        within, covers = self.share(claim.terms, line.terms), self.share(line.terms, claim.terms)
        fit = 0.55 if roles_swapped(claim, line) else 1.0
        if claim.subject and line.subject and claim.subject != line.subject:
            fit *= 0.9 if claim.subject in line.terms and line.subject in claim.terms else 0.7
        if claim.negative != line.negative:
            fit *= 0.65 if len(claim.terms) < 6 else 0.9
        return Match((within * covers) ** 0.5 * fit, within, covers, fit)

    def is_reworded(self, claim: Meaning, line: Meaning) -> bool:
        """Whether the two differ only by words that mean the same in this story."""
        return len(claim.signature) == len(line.signature) and all(
            self.presence(one, frozenset((other,))) >= ALIKE
            for one, other in zip(claim.signature, line.signature, strict=True)
        )

    def share(self, terms: frozenset[str], others: frozenset[str]) -> float:
        """How much of the terms is among the others, from 0 to 1. A rare term counts for more."""
        total = found = 0.0
        for term in terms:
            weight = self.weight(term)
            total += weight
            found += weight * self.presence(term, others)
        return round(found / total, 6) if total else 0.0

    def presence(self, term: str, others: frozenset[str]) -> float:
        if term in others:
            return 1.0
        near = self.lexicon.near.get(term)
        return max([near[each] for each in near.keys() & others], default=0.0) if near else 0.0

    def weight(self, term: str) -> float:
        return self._weights.get(term, self._rare)

    def _index(self) -> None:
        self._postings: dict[str, list[int]] = defaultdict(list)
        self._by_signature: dict[tuple[bool, tuple[str, ...]], list[Line]] = defaultdict(list)
        self.uses: dict[Verdict, Counter[str]] = {verdict: Counter() for verdict in Verdict}
        """In how many of the card's own lines each term is, by their answer."""
        for place, line in enumerate(self.lines):
            for term in line.meaning.terms:
                self._postings[term].append(place)
            if line.source is not Source.COMMON:
                self.uses[line.verdict].update(line.meaning.terms)
        for line in (*self.lines, *self.topics):
            if line.meaning.signature:
                self._by_signature[bool(line.claim.topic), line.meaning.signature].append(line)
        count = len(self.lines) + 8
        self._weights = {term: log(count / (len(places) + 1)) for term, places in self._postings.items()}
        self._rare = log(count / 2)
        self.true_terms = _with_implied(
            self.lexicon, (line for line in self.lines if line.verdict is Verdict.YES)
        )
        self.story_terms = _with_implied(
            self.lexicon, (line for line in self.lines if line.source is Source.STORY)
        )

    def _line(self, text: str, verdict: Verdict, source: Source, about: str = "") -> Line:
        claim, entry = self.lexicon.plain_claim(text), self.lexicon.plain_claim(about or text)
        words = claim.topic or claim.words
        if source is Source.COMMON:
            meaning = self.lexicon.of_main_figure(words)
        else:
            meaning = self.lexicon.meaning(words, self.lexicon.people_in(entry.words) if about else ())
        if claim.topic and verdict is not Verdict.YES:
            verdict = Verdict.NO if claim.negated else Verdict.IRRELEVANT
        return Line(claim, meaning, turned(verdict, claim), source, entry)

    def _lines(
        self, texts: Iterable[str], verdict: Verdict, source: Source = Source.BANK, about: str = ""
    ) -> tuple[Line, ...]:
        lines = (self._line(text, verdict, source, about) for text in texts)
        return tuple(line._replace(entry=line.claim) for line in lines)

    def _topics(self, topics: Iterable[str], verdict: Verdict) -> Iterator[Line]:
        for topic in topics:
            words = self.lexicon.tokens(topic)
            claim = Claim(words, words, topic=words)
            yield Line(claim, self.lexicon.meaning(words), verdict, Source.BANK, claim)

    def _entries(self) -> Iterator[Line]:
        for entry in self.riddle.bank.entries if self.riddle.bank else ():
            source = Source.COMMON if entry.key else Source.BANK
            first = self._line(entry.question, entry.verdict, source)
            yield first
            yield from (self._line(text, entry.verdict, source, entry.question) for text in entry.wordings)
            for earlier, fragment in entry.follow_ups:
                before = self._line(earlier, entry.verdict, source, entry.question).meaning
                after = self.lexicon.meaning(self.lexicon.plain_claim(fragment).question)
                self.follow_ups[before.signature, after.signature] = first


knowledge = lru_cache(maxsize=32)(Knowledge)


def _with_implied(lexicon: Lexicon, lines: Iterable[Line]) -> frozenset[str]:
    terms = {
        term
        for line in lines
        if line.source is Source.STORY or not line.meaning.negative
        for term in line.meaning.terms
    }
    return frozenset(terms.union(*(lexicon.implied.get(term, ()) for term in terms)))


def _texts(riddle: Riddle) -> Iterator[str]:
    yield from (riddle.riddle, riddle.solution, *riddle.insights, *riddle.facts, *riddle.dead_ends)
    for entry in riddle.bank.entries if riddle.bank else ():
        yield from (entry.question, *entry.wordings, *(fragment for _, fragment in entry.follow_ups))
    for insight in riddle.bank.insights if riddle.bank else ():
        yield from insight.said
