"""Who is in a story, whom a pronoun may mean, and their names in each case."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ...bank import Person, Pronoun
from ..claim import Words, sentences
from ..english.people import MEN, PEOPLE, WOMEN
from .clauses import Clause, Tag, clauses, tagged
from .phrases import Phrase, phrases, subject_of
from .terms import has_plural_verb
from .words import FUNCTION_WORDS, forms, listed, table, tokens

Case = Literal["nominative", "accusative", "dative"]

_NEUTER = listed("kind mädchen mädel opfer baby paar ehepaar tier model")
_WEAK = re.compile(r"(?:ist|ent|ant|dat|mat|rat|graf|mensch|prinz|held|pilot|fürst|bär|naut|rad|urg|tekt)$")
_GENDERS = table(
    "der: der den einen seinen ihren diesen keinen; die: die eine seine ihre diese keine; das: das"
)
_DATIVE = listed("mit von bei zu aus nach seit vor neben hinter unter wegen")
_COLLECTIVE = listed(
    "polizei familie bande mafia menge gruppe armee crew besatzung regierung jury personal publikum"
)
_MUTUAL = listed("beide zusammen verwandt verheiratet befreundet paar geschwister zwillinge einander sich")


class Mention(NamedTuple):
    words: Words
    """In the nominative, as the players know them."""
    pronoun: Pronoun
    person: Person | None


def noun_phrases(words: Words) -> list[Phrase]:
    return [phrase for clause in clauses(words) for phrase in phrases(clause)]


def is_person(phrase: Phrase) -> bool:
    head = phrase.head
    return head.name in PEOPLE or (
        head.tag is Tag.NOUN and head.lemma.endswith(("erin", "tin", "ist", "mann"))
    )


def nominative(phrase: Phrase) -> Words | None:
    """With the definite article. None if its gender doesn't show."""
    head, opening = phrase.head, phrase.words[0].text
    if head.tag is not Tag.NOUN:
        return None
    if phrase.is_plural and not phrase.preposition:
        return "die", head.text
    noun = head.lemma.lower()
    if noun in _NEUTER or noun.endswith("chen"):
        article = "das"
    elif head.name in WOMEN or noun.endswith(("erin", "tin", "ung", "heit", "keit", "ei")):
        article = "die"
    elif head.name in MEN or (is_person(phrase) and opening in ("ein", "sein", "ihr", "einem", "dem", "des")):
        article = "der"
    elif opening == "der" and phrase.preposition:
        article = "die"
    elif not (article := _GENDERS.get(opening, "")) or (
        opening == "den" and head.text != noun and not is_person(phrase)
    ):
        return None
    # "Ein Fremder" is "der Fremde".
    if noun.endswith("er") and forms(noun).other not in ("", noun) and forms(noun[:-1]).noun:
        noun = noun[:-1]
    adjectives = [re.sub("e[nmrs]$", "e", word.text) for word in phrase.words if word.tag is Tag.ADJECTIVE]
    return article, *adjectives, noun


def declined(name: Words, case: Case, *, plural: bool = False) -> Words:
    article, *adjectives, noun = name
    if case == "nominative" or (case == "accusative" and article != "der"):
        return name
    if plural:
        article, noun = "den", noun if noun.endswith(("n", "s")) else noun + "n"
    elif article == "die":
        article = "der"
    else:
        if article == "der":
            noun += (
                "n"
                if noun.endswith(("e", "herr", "nachbar", "bauer"))
                else "en"
                if _WEAK.search(noun)
                else ""
            )
        article = "den" if case == "accusative" else "dem"
    return article, *(each + "n" * each.endswith("e") for each in adjectives), noun


def _pronoun(name: Words, *, plural: bool) -> Pronoun:
    return (
        "they"
        if plural
        else "he"
        if name[0] == "der"
        else "she"
        if name[0] == "die" or name[-1] == "mädchen"
        else "it"
    )


def people(text: str) -> list[Mention]:
    """In the order of their first mention."""
    found: dict[str, Mention] = {}
    for phrase in (each for sentence in sentences(text) for each in noun_phrases(tokens(sentence))):
        if is_person(phrase) and (name := nominative(phrase)):
            found.setdefault(name[-1], Mention(name, _pronoun(name, plural=phrase.is_plural), None))
    return list(found.values())


class Cast:
    def __init__(self, persons: Sequence[Person], riddle: str) -> None:
        self.persons = tuple(persons)
        self._by_noun = {noun: each for each in persons[::-1] for noun in map(_noun, each.aliases)}
        self._by_noun |= {_noun(each.name): each for each in persons[::-1]}
        told = {word.name for sentence in sentences(riddle) for word in tagged(tokens(sentence))}
        in_riddle = [] if persons else people(riddle)
        for person in persons:
            # The bank's own name for them might give the story away.
            name = tokens(person.name)
            if told.issuperset(word.name for word in tagged(name) if word.name):
                in_riddle.append(Mention(name, person.pronoun, person))
            elif own := [m for m in people(riddle) if self._by_noun.get(_noun(" ".join(m.words))) == person]:
                in_riddle.append(Mention(own[0].words, person.pronoun, person))
        self.in_riddle = in_riddle

    def mention(self, phrase: Phrase) -> Mention | None:
        """Whom a noun phrase names, if anyone."""
        person = self._by_noun.get(phrase.head.name) if phrase.head.tag is Tag.NOUN else None
        if not (person or is_person(phrase)):
            return None
        name = nominative(phrase)
        if name is None:
            is_named = person and _noun(person.name) == phrase.head.name
            return (
                Mention((tokens(person.name)[0], tokens(person.name)[-1]), person.pronoun, person)
                if person and is_named
                else None
            )
        pronoun = _pronoun(name, plural=phrase.is_plural)
        return Mention(name, person.pronoun if person and pronoun == "it" else pronoun, person)

    def named(self, words: Words, recent: Sequence[tuple[float, Mention]]) -> list[tuple[float, Words]]:
        """The sentence with its pronouns named, in each likely way, and how unlikely each is."""
        found = [(0.0, words)]
        for pronoun in ("he", "she"):
            found = [
                (cost + more, changed)
                for cost, each in found
                for more, changed in self._name_first(each, pronoun, recent)
            ]
        # "Hat sie sie angesteckt?"
        if words.count("sie") > 1:
            found = [
                (c + more, changed)
                for c, each in found
                for more, changed in self._name_first(each, "she", recent)
            ]
        return sorted(found, key=lambda pair: pair[0])[:4]

    def _name_first(
        self, words: Words, pronoun: str, recent: Sequence[tuple[float, Mention]]
    ) -> list[tuple[float, Words]]:
        clause, phrase = next(_pronouns(words, pronoun), (None, None))
        if clause is None or phrase is None:
            return [(0.0, words)]
        is_subject = phrase == subject_of(clause)
        wanted = {pronoun}
        if pronoun == "she" and phrase.head.text != "ihr":
            wanted = {"she", "they"} if not is_subject else {"they" if has_plural_verb(clause) else "she"}
        here = [(p, m) for p in noun_phrases(words) if not p.is_indefinite and (m := self.mention(p))]
        is_repeated = any(p.stop <= clause.start and m.pronoun in wanted for p, m in here)
        if is_repeated or (wanted == {"they"} and _MUTUAL.intersection(words)):
            return [(0.0, words)]
        taken = [m.person or m.words for _, m in here]
        fitting = [each for each in self.in_riddle if each.pronoun in wanted]
        options = [
            (cost + 0.1 * (m.pronoun == "they" and len(wanted) > 1), m)
            for cost, m in (*recent, *((0.12 + 0.1 * n, m) for n, m in enumerate(fitting)))
            if m.pronoun in wanted and (m.person or m.words) not in taken
        ]
        best: dict[object, tuple[float, Words]] = {}
        for cost, mention in sorted(options, key=lambda pair: pair[0]):
            is_plural = mention.pronoun == "they" and mention.words[-1] not in _COLLECTIVE
            # "Sie" may as well mean things, or two people.
            if wanted == {"they"} and not (is_plural and (cost < 0.1 or mention.person in self.persons[:1])):
                continue
            name = declined(mention.words, _case(phrase, is_subject), plural=is_plural)
            changed = (*words[: phrase.first], *name, *words[phrase.stop :])
            if is_subject or "sie" not in words[phrase.stop :]:
                best.setdefault(mention.person or mention.words, (cost, changed))
        if wanted == {"they"} or not best:
            best[None] = (0.15, words)
        least = min(cost for cost, _ in best.values())
        return [(cost - least, changed) for cost, changed in best.values()][:3]


def things(words: Words, cast: Cast, *, granted: bool) -> Iterator[Mention]:
    """In German a pronoun may as well mean a thing: "der Koffer" is "er"."""
    for phrase in noun_phrases(words):
        if (
            (granted or not phrase.is_indefinite)
            and not cast.mention(phrase)
            and (name := nominative(phrase))
        ):
            yield Mention(name, _pronoun(name, plural=phrase.is_plural), None)


def _pronouns(words: Words, name: str) -> Iterator[tuple[Clause, Phrase]]:
    for clause in clauses(words):
        for phrase in phrases(clause):
            is_personal = phrase.head.text in ("er", "ihn", "ihm", "sie", "ihr", "der", "die", "den", "dem")
            if phrase.head.tag is Tag.PRONOUN and phrase.head.name == name and is_personal:
                yield clause, phrase


def _case(phrase: Phrase, is_subject: bool) -> Case:
    if phrase.head.text in ("ihm", "ihr", "dem") or (
        phrase.preposition and phrase.preposition.text in _DATIVE
    ):
        return "dative"
    return "nominative" if is_subject or phrase.head.text in ("er", "der") else "accusative"


def _noun(name: str) -> str:
    words = tokens(name)
    found = noun_phrases(words if words[0] in FUNCTION_WORDS else ("der", *words))
    return found[0].head.name if found else name
