"""Completing a fragment from the question before it: "wurde ihre familie ermordet", "und das mädchen?"."""

import re
from collections.abc import Iterator

from ..claim import Words
from .clauses import VERBS, Tag, clauses, tagged
from .people import Cast, declined, nominative, noun_phrases
from .phrases import Phrase, phrases, subject_of
from .terms import has_plural_verb, is_passive
from .words import (
    AUXILIARIES,
    FUNCTION_WORDS,
    MODALS,
    POSSESSIVES,
    PREPOSITIONS,
    forms,
    is_participle,
    listed,
)

Options = Iterator[tuple[float, Words]]
"""Whole sentences, each with how unlikely it is as the one meant."""

_LEAD = re.compile(
    r"^(?:(?:(?:was|wie) (?:ist|war|wäre es|sieht es) (?:aus )?mit(?= .)|und|oder|aber|also|ok|okay|dann"
    r"|vielleicht|eher|auch|etwa|nur|sogar|doch|wenigstens|eventuell|so (?:etwas )?wie|ich meine?|,) )+"
)
_TRAIL = re.compile(r"(?: (?:auch|vielleicht|dann|etwa|eventuell|oder so|oder etwas|oder|denn|,))+$")
_SOMETHING = re.compile(r"^was(?= (?:zum|mit|aus|anderes|\w{3,}es)\b(?<!dieses))")
_REVERSED = re.compile(r"anders ?(?:he)?rum|umgekehrt|sie (?:\w+ )?ih[nm]|er (?:\w+ )?(?:sie|ihr)")
_MANNER = re.compile(r"\b(?:mit absicht|aus versehen|absichtlich|versehentlich|extra|bewusst|zufällig)\b")
_REASONS = listed("weil um damit wegen aus für")
_ORDINALS = listed("erste ersten zweite zweiten dritte dritten letzte letzten")
_EVENTS = listed("accident murder suicide crime mistake revenge trap joke game dream")
_PLURAL = {"ist": "sind", "war": "waren", "hat": "haben", "hatte": "hatten", "wird": "werden"}
_PLURAL |= {"wurde": "wurden", "will": "wollen", "wollte": "wollten", "kann": "können", "konnte": "konnten"}
_SINGULAR = {plural: singular for singular, plural in _PLURAL.items()}
_SUBJECT_FORM = {"ihn": "er", "ihm": "er", "ihr": "sie", "ihnen": "sie"}


def stripped(words: Words) -> Words:
    return tuple(
        _TRAIL.sub("", _SOMETHING.sub("etwas", _LEAD.sub("", " ".join(words) + " ").strip())).split()
    )


def is_fragment(typed: Words) -> bool:
    """Whether it lacks a subject or a predicate."""
    words = stripped(typed)
    if not words or len(words) > 14:
        return False
    parts = clauses(words)
    first = [word for word in parts[0].words if word.tag is not Tag.EMPTY or word.text == "es"]
    if not first:
        return words[0] not in FUNCTION_WORDS or len(words) > 1
    if first[0].tag is Tag.LINK:
        return words[0] in (
            "weil",
            "um",
            "damit",
            "als",
            "während",
            "bevor",
            "nachdem",
            "dass",
            "indem",
        ) and (len(parts) == 1 or parts[1].words[0].text != ",")
    verbs = [word for word in first if word.tag in VERBS]
    if not verbs:
        # "Frau tot?" is whole.
        subject = subject_of(parts[0])
        has_predicate = first[-1].tag is Tag.OTHER and first[-1].name not in ("self", "only", "alone")
        return not (subject and subject.start == 0 and has_predicate and subject.head.tag is Tag.NOUN)
    if verbs[0].tag is not Tag.VERB:
        # "Hat die Frau?"
        found = phrases(parts[0])
        return (
            len(found) == 1
            and (found[0].start, found[0].stop) == (1, len(words))
            and found[0].head.name != "it"
            and not found[0].owner
            and words[1] != "das"
            and (words[1] in FUNCTION_WORDS and len(words) <= 3)
        )
    verb = verbs[0]
    if len(first) == 1 or subject_of(parts[0]) is None:
        is_finite = verb == first[0] and len(first) > 1 and not is_participle(verb.text)
        return "es" not in words and len(words) <= 6 and not is_finite
    # "Die Tür geöffnet?" has no finite verb.
    is_infinite = (is_participle(verb.text) and "ge" in verb.text) or verb.text == verb.lemma
    return verb == first[-1] and is_infinite and len(words) <= 4 and words[0] not in ("sie", "er")


def alone(words: Words) -> Words:
    """A fragment as a question of its own."""
    first = tagged(words)[0]
    if first.tag in (Tag.AUXILIARY, Tag.MODAL):
        return words
    if is_participle(words[-1]) and tagged(words)[-1].tag is Tag.VERB:
        has_subject = subject_of(clauses(words)[0])
        return ("wurde", *words) if has_subject else ("wurde", "jemand", *words)
    return "war", "es", *words


class Earlier:
    """The question that a fragment follows."""

    def __init__(self, words: Words, cast: Cast, *, granted: bool) -> None:
        self._words, self._cast, self._granted = words, cast, granted
        self._clause = clauses(words)[0]
        self._tagged = tagged(words)
        self._phrases = [each for each in noun_phrases(words) if each.head.name not in ("it", "self")]
        subject = subject_of(self._clause)
        self._subject = subject if subject in self._phrases else None
        self._passive = is_passive(self._clause)
        self._verb = next((n for n, w in enumerate(self._clause.words) if w.tag is Tag.VERB and w.name), None)

    def completions(self, typed: Words) -> Options:
        words = stripped(typed)
        if "mit" in typed[:4] and "mit" not in words and (about := noun_phrases(words)):
            # "Was ist mit dem Vater?"
            words = nominative(about[0]._replace(preposition=tagged(("mit", "x"))[0])) or words
        contrast = typed[0] in ("und", "was", "wie") or typed[-1] == "auch"
        parts, found = tagged(words), noun_phrases(words)
        if _REVERSED.fullmatch(" ".join(words)):
            yield from self._reversed()
        elif parts[0].tag in (Tag.AUXILIARY, Tag.MODAL):
            yield from (
                (0.0, self._put(found[0], words[1:], self._subject)) for _ in found[:1] if self._subject
            )
            return
        elif {"wichtig", "relevant", "rolle", "egal"}.intersection(self._words):
            yield (
                0,
                ("ist", "es", "wichtig", *words) if parts[0].tag is Tag.LINK else ("ist", *words, "wichtig"),
            )
            yield 0.5, alone(words)
            return
        elif _MANNER.fullmatch(" ".join(words)):
            yield from self._in_manner(words)
        elif parts[0].tag is Tag.LINK:
            yield from self._with_clause(words)
        elif parts[-1].tag is Tag.VERB or not found or self._is_verb(words):
            yield from self._with_predicate(words)
        elif found[0].preposition:
            yield from self._with_adjunct(words, found[0])
        else:
            yield from self._with_phrase(words, found[0], contrast)
        yield 0.6, alone(words)

    def sharpened(self, words: Words) -> Options:
        """For a whole question whose "es" is the earlier one: "war es seine frau?", "war es absicht?"."""
        rest = words[2:]
        if not (self._granted and rest and words[0] in ("war", "ist", "waren") and words[1] in ("es", "das")):
            return
        found = noun_phrases(rest)
        if self._verb is not None and (
            rest[0] in _REASONS or rest[0] == "mit" or _MANNER.search(" ".join(rest))
        ):
            yield -0.1, (*self._words, *rest) if tagged(rest)[0].tag is Tag.LINK else self._inserted(rest)
        elif len(found) == 1 and found[0].stop == len(rest) and found[0].first == 0:
            blank = "someone" if self._is_person(found[0]) else "something"
            for phrase in self._phrases:
                if phrase.head.name == blank and (self._verb is not None or len(self._phrases) > 1):
                    yield -0.25, self._put(found[0], rest, phrase)
            if blank == "someone" and self._passive and not self._has_agent():
                yield -0.25, self._by(found[0], rest)

    def _is_verb(self, words: Words) -> bool:
        """For one word that might as well be a noun: "erschlagen?", "helfen?"."""
        is_infinitive = forms(words[0]).verb == words[0] and self._words[0] in MODALS
        return len(words) == 1 and (is_participle(words[0]) or is_infinitive)

    def _is_person(self, phrase: Phrase) -> bool:
        return phrase.head.name in ("he", "she", "they", "someone", "self") or bool(
            self._cast.mention(phrase)
        )

    def _has_agent(self) -> bool:
        return any(each.preposition and each.preposition.name == "by" for each in self._phrases)

    def _by(self, phrase: Phrase, words: Words) -> Words:
        name = None if phrase.is_indefinite else nominative(phrase)
        return self._inserted(
            ("von", *(declined(name, "dative", plural=phrase.is_plural) if name else words))
        )

    def _end(self) -> int:
        """Where the first clause's closing verbs or predicate begin."""
        words, end = self._clause.words, len(self._clause.words)
        while end > 2 and (words[end - 1].tag in VERBS or words[end - 1].tag is Tag.EMPTY):
            end -= 1
        return end

    def _inserted(self, words: Words) -> Words:
        return *self._words[: self._end()], *words, *self._words[self._end() :]

    def _put(self, new: Phrase, phrase: Words, old: Phrase, *, keep_owner: bool = False) -> Words:
        words, stop = self._words, old.first + len(old.words) if keep_owner else old.stop
        if (new.head.name == "different" and phrase != ("die", "anderen")) or (
            new.head.tag is Tag.PRONOUN and new.head.text[:-1] in POSSESSIVES
        ):
            phrase = (*phrase, old.head.text) if old.head.tag is Tag.NOUN else phrase
        elif old.head.name in ("someone", "something") and any(
            word.name == "different" or (word.tag is Tag.NOUN and word.text.endswith("es"))
            for word in self._tagged[stop:][:1]
        ):
            stop += 1
        mention = (
            self._cast.mention(new)
            if phrase[0] in ("der", "den", "dem") and len(phrase) == len(new.words)
            else None
        )
        if old == self._subject:
            phrase = (
                mention.words
                if mention
                else (_SUBJECT_FORM.get(phrase[0], phrase[0]),)
                if len(phrase) == 1
                else phrase
            )
            agreeing = (_PLURAL if new.is_plural else _SINGULAR).get(words[0], words[0])
            is_open = new.head.text == "sie" and has_plural_verb(self._clause)
            words = words if is_open else (agreeing, *words[1:])
            return *words[: old.first], *phrase, *words[stop:]
        if mention and old.is_object:
            phrase = declined(mention.words, "dative" if old.words[0].text[-1] in "mr" else "accusative")
        return *words[: old.first], *phrase, *words[stop:]

    def _reversed(self) -> Options:
        others = [each for each in self._phrases if each != self._subject and self._is_person(each)]
        if (subject := self._subject) and others and subject.stop <= others[0].start:
            words, other = self._words, others[0]
            doer = nominative(other) or (_SUBJECT_FORM.get(other.head.text, other.head.text),)
            name = nominative(subject)
            done_to = (
                declined(name, "accusative")
                if name
                else ({"er": "ihn"}.get(subject.head.text, subject.head.text),)
            )
            yield (
                0,
                (
                    *words[: subject.first],
                    *doer,
                    *words[subject.stop : other.first],
                    *done_to,
                    *words[other.stop :],
                ),
            )

    def _with_phrase(self, words: Words, new: Phrase, contrast: bool) -> Options:
        person, is_bare = self._is_person(new), new.is_indefinite or new.words[0].tag is not Tag.DETERMINER
        is_bare &= new.head.tag is Tag.NOUN
        main = self._cast.persons[0] if self._cast.persons else None
        if person and self._passive and self._granted and not contrast and not self._has_agent():
            yield 0.1, self._by(new, words)
        for rank, old in enumerate(self._phrases[::-1]):
            if self._words[old.first : old.stop] == words:
                continue
            mention = self._cast.mention(old)
            was_bare = old.head.tag is Tag.NOUN and (
                old.is_indefinite or old.words[0].tag is not Tag.DETERMINER
            )
            if old.head.name == ("someone" if person else "something"):
                cost = 0.0
            else:
                cost = (
                    0.04 + 0.04 * rank + 0.3 * (person != self._is_person(old) and not (is_bare and was_bare))
                )
                cost += 0.15 * (is_bare != was_bare)
            if old == self._subject and len(self._phrases) > 1:
                cost += 0.4 * new.is_object + 0.1 * bool(mention and mention.person == main) + 0.15 * is_bare
            if old != self._subject and (
                words[0] == "er" or (old.is_object and (nominative(new) or words)[0] == "der" == words[0])
            ):
                cost += 0.5
            elif old != self._subject and (
                words == ("sie",) or any(p.head.name == new.head.name for p in self._phrases)
            ):
                cost += 0.3
            if old.head.tag is Tag.NOUN and new.head.text in _ORDINALS:
                yield cost - 0.1, self._put(new, (*words, old.head.text), old)
            if old == self._subject and any(p.head.name == new.head.name for p in self._phrases if p != old):
                yield from self._reversed()
            else:
                yield cost, self._put(new, words, old)
            if old.owner and new.head.tag is Tag.NOUN:
                yield cost + 0.05, self._put(new, words, old, keep_owner=True)
        if (
            is_bare
            and self._subject
            and self._subject.start < 2
            and self._words[0] in ("ist", "war", "sind", "waren")
        ):
            yield (0.25 if self._phrases[1:] else 0.08), (*self._words[: self._subject.stop], *words)
        if self._verb is not None and self._granted and len(self._phrases) == 1 and not person:
            link = ("an",) if self._tagged[self._verb].name == "die" else ("mit",) if self._passive else ()
            yield 0.25, self._inserted((*link, *words))
        if not self._phrases or new.head.name in _EVENTS:
            yield 0.05, alone(words)

    def _in_manner(self, manner: Words) -> Options:
        text = " ".join(self._words)
        if _MANNER.search(text):
            yield 0, tuple(_MANNER.sub(" ".join(manner), text).split())
        else:
            yield (0, alone(manner)) if self._verb is None else (-1, self._inserted(manner))

    def _with_clause(self, clause: Words) -> Options:
        later = [each.start for each in clauses(self._words)[1:]]
        if later:
            yield (0.2 if self._granted else 0.0), (*self._words[: later[0]], *clause)
        reasons = [p for p in self._phrases if p.preposition and p.preposition.text in _REASONS]
        if reasons and not self._granted:
            yield 0.05, (*self._words[: reasons[0].start], *self._words[reasons[0].stop :], *clause)
        yield 0.1, (*self._words, *clause)

    def _with_adjunct(self, adjunct: Words, new: Phrase) -> Options:
        words, same = self._words, False
        for old in self._phrases[::-1]:
            # "Geht es um Geld" has its preposition in an idiom.
            if (
                not old.preposition
                and old.start
                and PREPOSITIONS.get(words[old.start - 1]) == PREPOSITIONS.get(adjunct[0], "")
            ):
                yield 0.0, (*words[: old.start - 1], *adjunct, *words[old.stop :])
                return
            if old.owner and adjunct[0] in ("von", "vom"):
                yield 0.0, (*words[: old.owner.start], *adjunct, *words[old.stop :])
            if old.preposition and new.preposition:
                is_same = old.preposition.name == new.preposition.name
                same |= is_same
                if is_same or (old.preposition.text in _REASONS) == (adjunct[0] in _REASONS):
                    cost = 0.0 if is_same else 0.2 if self._granted else 0.05
                    yield cost, (*words[: old.start], *adjunct, *words[old.stop :])
        if adjunct[0] in _REASONS and not self._granted and len(clauses(words)) > 1:
            first = self._words[: len(self._clause.words)]
            yield 0.05, (*first[: self._end()], *adjunct, *first[self._end() :])
        if self._subject is None and self._verb is None:
            yield 0.08, alone(adjunct)
        else:
            yield (0.3 if same else 0.1), self._inserted(adjunct)

    def _with_predicate(self, predicate: Words) -> Options:
        words, last, subject = self._words, tagged(predicate)[-1], self._subject
        if subject is None:
            yield 0.1, alone(predicate)
            return
        who, own = words[subject.first : subject.stop], self._clause.words
        plural = has_plural_verb(self._clause)

        def asked(helper: str, *rest: str) -> Words:
            return _PLURAL[helper] if plural else helper, *rest

        is_whole = bool(noun_phrases(predicate))
        if last.tag is Tag.VERB or forms(last.text).verb == last.text:
            is_whole &= len(predicate) > 1
            closes = self._verb is not None and self._verb > 1 and words[0] in (*AUXILIARIES, *MODALS)
            if closes and self._verb is not None:
                kept = words[: subject.stop] if is_whole else words[: self._verb]
                yield 0.0, (*kept, *predicate, *words[self._verb + 1 : len(own)])
            if is_participle(last.text):
                is_done_to = is_passive(clauses(("ist", *who, *predicate))[0])
                objects = [p for p in phrases(self._clause) if p != subject and not p.preposition]
                if not is_done_to:
                    yield -0.02, asked("ist", *who, *predicate)
                elif objects and not is_whole:
                    yield 0.05, asked("hat", *who, *words[objects[0].first : objects[0].stop], *predicate)
                else:
                    yield (0.02 if not is_whole or self._passive else 0.2), asked("wurde", *who, *predicate)
                    yield (0.02 if is_whole else 0.2), asked("hat", *who, *predicate)
            elif last.text == last.lemma:
                yield 0.15, asked("wollte", *who, *predicate)
            elif self._verb == 0:
                yield 0.05, (last.text, *words[1:])
            return
        said = [
            n for n, word in enumerate(own) if word.tag in (Tag.OTHER, Tag.ADJECTIVE) and n >= subject.stop
        ]
        if said:
            yield (0.15 if self._granted else 0.0), (*words[: said[-1]], *predicate, *words[said[-1] + 1 :])
        if self._verb is not None:
            yield (0.08 if self._granted else 0.2), self._inserted(predicate)
        yield 0.12, asked("war", *who, *predicate)
        for phrase in self._phrases[1:][-1:]:
            if name := nominative(phrase):
                yield 0.25, ("waren" if phrase.is_plural else "war", *name, *predicate)
