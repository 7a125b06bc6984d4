"""A sentence as clauses, with each word's part in them. Capitals and commas are not relied on."""

from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..claim import Words
from .vocabulary import idioms, is_everyday, name_of
from .words import (
    ARTICLES,
    AUXILIARIES,
    FILLERS,
    FUNCTION_WORDS,
    INDEFINITES,
    LINKS,
    MODALS,
    NEGATIONS,
    PARTICLES,
    POSSESSIVES,
    PREPOSITIONS,
    PRONOUNS,
    QUESTION_WORDS,
    compound,
    forms,
    is_participle,
    listed,
    look_up,
)


class Tag(Enum):
    DETERMINER = auto()
    ADJECTIVE = auto()
    """Before its noun."""
    NOUN = auto()
    PRONOUN = auto()
    PREPOSITION = auto()
    VERB = auto()
    AUXILIARY = auto()
    MODAL = auto()
    OTHER = auto()
    NOT = auto()
    LINK = auto()
    EMPTY = auto()
    """A filler, or a part of an idiom or of a separable verb."""


class Word(NamedTuple):
    text: str
    tag: Tag
    name: str = ""
    """As a term."""
    lemma: str = ""


class Clause(NamedTuple):
    start: int
    """In the sentence."""
    words: tuple[Word, ...]


VERBS = (Tag.VERB, Tag.AUXILIARY, Tag.MODAL)
DETERMINERS = ARTICLES | INDEFINITES | POSSESSIVES
_SUBJECTS = listed("er sie es man jemand ich wir")
_COORDINATING = listed(", und oder aber sondern also denn deshalb deswegen daher darum")
_INFLECTED = ("e", "en", "er", "es", "em")
_COUNTS = listed("zwei drei vier fünf sechs zehn viel mehr genug wenig")
_HELPERS = AUXILIARIES.keys() | MODALS.keys() | {"sein", "lassen", "zu"}


@lru_cache(maxsize=16_384)
def clauses(words: Words) -> tuple[Clause, ...]:
    starts = [0]
    for place in range(1, len(words)):
        follows_link = place == starts[-1] + 1 and _starts_clause(words, place - 1, 0)
        if not (follows_link and words[place - 1] != ",") and _starts_clause(words, place, starts[-1]):
            starts.append(place)
    ends = [*starts[1:], len(words)]
    return tuple(
        Clause(start, _tagged(words[start:end], _starts_clause(words, start, 0)))
        for start, end in zip(starts, ends, strict=True)
        if start < end
    )


def tagged(words: Words) -> tuple[Word, ...]:
    return tuple(word for clause in clauses(words) for word in clause.words)


def _starts_clause(words: Words, place: int, start: int) -> bool:
    word, before, rest = words[place], words[start:place], words[place + 1 :]
    if word == ",":
        return True
    if not rest:
        return word in QUESTION_WORDS and not place
    if word in ("und", "oder"):
        return not place or (any(map(_is_verb, before)) and any(map(_is_verb, rest[1:] or ("",))))
    if word == "denn":
        return before[-1:] == (",",)
    if word in ("damit", "also", "deshalb", "deswegen", "daher", "darum", "aber"):
        # "Hat er damit etwas geschnitten?" is one clause.
        if word == "damit" and place and not any(_is_verb(each) for each in before if each not in _HELPERS):
            return (
                _is_verb(words[-1]) and not is_participle(words[-1]) and rest[0] in (*_SUBJECTS, "der", "die")
            )
        return not place or (len(before) > 2 and len(rest) > 1 and any(map(_is_verb, rest)))
    if word in LINKS:
        return True
    opens = rest[0] in _SUBJECTS or rest[0] in ("der", "die", "das")
    if word == "um":
        return "zu" in rest[:-1] or any("zu" in each[2:-4] and forms(each).verb for each in rest)
    if word == "als":
        return rest[0] in ("ob", "wenn") or _is_verb(rest[0]) or (opens and _is_verb(words[-1]))
    if word in ("während", "bis", "seit", "da"):
        return opens and len(rest) > 1 and _is_verb(words[-1]) and (word != "da" or len(before) > 3)
    if word in QUESTION_WORDS:
        if not place or before[-1:] == (",",) or word not in (*PRONOUNS, "wie"):
            return True
        is_finite = words[-1] in _HELPERS or (_is_verb(words[-1]) and before[0] not in _HELPERS)
        return len(before) > 1 and len(rest) > 1 and is_finite and words[-1] != "worden"
    if word in ("der", "die", "das", "den", "dem") and len(before) > (not start) and len(rest) > 1:
        # A relative clause: "der mann der sie retten sollte".
        no_noun = rest[0] in DETERMINERS or rest[0] in PRONOUNS or rest[0] in PREPOSITIONS
        is_finite = not is_participle(words[-1]) or any(each in _HELPERS for each in rest)
        return (
            no_noun
            and is_finite
            and (before[-1] not in FUNCTION_WORDS or before[-1] in (",", "jemand", "jemanden"))
        )
    return False


def _is_verb(word: str) -> bool:
    """Whether it is likelier a verb than anything else."""
    if word in AUXILIARIES or word in MODALS:
        return True
    if word in FUNCTION_WORDS:
        return False
    noun, verb, _ = forms(word)
    return bool(verb) and (not noun or word == verb or word.endswith("t"))


@lru_cache(maxsize=16_384)
def _tagged(words: Words, linked: bool) -> tuple[Word, ...]:
    found: list[Word | None] = [None] * len(words)
    if linked:
        name = LINKS.get(words[0]) or QUESTION_WORDS.get(words[0]) or {"um": "so"}.get(words[0], ",")
        found[0] = Word(words[0], Tag.LINK, name)
        if words[1:2] in (("ob",), ("wenn",), ("dass",)):
            found[1] = Word(words[1], Tag.EMPTY)
    _find_idioms(words, found)
    is_main = not linked or words[0] in _COORDINATING or words[0] == "als"
    done: list[Word] = []
    for place, word in enumerate(found):
        done.append(word or _function_word(words, place, found) or _content_word(words, done, is_main))
    return tuple(_with_particle(done))


def _find_idioms(words: Words, found: list[Word | None]) -> None:
    for place, word in enumerate(words):
        for idiom in idioms().get(word, ()):
            span = range(place, place + len(idiom.words))
            if words[place : span.stop] != idiom.words or any(found[n] for n in span):
                continue
            places = [n for n in range(len(words)) if n not in span and not found[n]] if idiom.verb else []
            verb = next((n for n in places if _has_verb(words, n, idiom.verb)), None)
            if idiom.verb and verb is None:
                continue
            for n in span:
                found[n] = Word(words[n], Tag.EMPTY)
            if verb is not None:
                found[verb] = Word(words[verb], Tag.VERB, idiom.name, idiom.verb)
                if idiom.verb != forms(words[verb]).verb:
                    found[-1] = Word(words[-1], Tag.EMPTY)
            elif idiom.name:
                found[span[-1]] = Word(words[span[-1]], Tag.OTHER, idiom.name)
            break


def _has_verb(words: Words, place: int, verb: str) -> bool:
    own = forms(words[place]).verb if words[place] not in FUNCTION_WORDS else ""
    return bool(own) and verb in (own, PARTICLES.get(words[-1], "") + own)


def _function_word(words: Words, place: int, found: list[Word | None]) -> Word | None:
    word, rest = words[place], words[place + 1 :]
    if word in AUXILIARIES or (word == "sein" and all(each in _HELPERS for each in rest)):
        return Word(word, Tag.AUXILIARY, lemma=AUXILIARIES.get(word, word))
    if word in MODALS:
        return Word(word, Tag.MODAL, MODALS[word])
    if word in DETERMINERS and rest and not found[place + 1] and _opens_phrase(rest):
        return Word(word, Tag.DETERMINER)
    if word in ("alle", "beide", "beiden", "jede", "jeden", "jeder") and rest and _opens_phrase(rest):
        return Word(word, Tag.ADJECTIVE, "two" if word.startswith("beide") else "all")
    if word in NEGATIONS:
        return Word(word, Tag.NOT, "not")
    if word in PRONOUNS or (word in DETERMINERS and word != "ein"):
        name = PRONOUNS.get(word) or ("she" if word.startswith(("ihr", "die")) else "he")
        return Word(word, Tag.PRONOUN, name)
    if word in PREPOSITIONS and rest:
        is_infinitive = word == "zu" and forms(rest[0]).verb == rest[0]
        if is_infinitive or (word == "zu" and rest[0] not in FUNCTION_WORDS and not _opens_phrase(rest)):
            return Word(word, Tag.EMPTY)
        return Word(word, Tag.PREPOSITION, PREPOSITIONS[word])
    if word in FUNCTION_WORDS and (rest or word not in PARTICLES):
        return Word(word, Tag.OTHER, LINKS[word]) if word == "oder" else Word(word, Tag.EMPTY)
    return None


def _opens_phrase(words: Words) -> bool:
    """Whether these can follow an article."""
    word = words[0]
    if word in FUNCTION_WORDS:
        return word in ("beiden", "sehr", "ganz") and len(words) > 1
    noun, verb, other = forms(word)
    if word in _COUNTS or not (verb or other):
        return True
    if other == word:
        return bool(noun and is_everyday(noun)) or (bool(noun) and not is_everyday(word)) or word[-1] == "e"
    # The dictionary has some nouns only as a verb's stem: "Gabel".
    is_stem = bool(verb) and word != verb and verb.startswith(word)
    return bool(noun) or is_stem or (word.endswith(_INFLECTED) and (not verb or len(words) > 1))


def _content_word(words: Words, done: list[Word], is_main: bool) -> Word:
    text, rest = words[len(done)], words[len(done) + 1 :]
    noun, verb, other = forms(text)
    before = done[-1].tag if done else None
    in_phrase = before in (Tag.DETERMINER, Tag.ADJECTIVE, Tag.PREPOSITION)
    if not in_phrase and verb and _stands_as_verb(words, done, is_main):
        if is_everyday(text) and text != verb and done:
            return Word(text, Tag.OTHER, name_of(text), text)
        return Word(text, Tag.VERB, name_of(verb), verb)
    is_inflected = text.endswith(_INFLECTED) and (other != text or text[-1] == "e")
    describes = (
        text in _COUNTS
        or text[0].isdigit()
        or (is_inflected and bool(other or (verb and (not noun or is_participle(text.rstrip("nmrs")[:-1])))))
    )
    # "Ist der Reisende Soldat?"
    is_subject = (
        len(words) == 4 and len(done) == 2 and done[0].tag is Tag.AUXILIARY and done[1].text in ("der", "die")
    )
    if (
        describes
        and not (is_subject and noun and not is_participle(words[-1]))
        and _has_noun_next(rest, words)
        and not (noun and is_everyday(noun) and not is_everyday(other))
    ):
        lemma = other or verb or text
        return Word(text, Tag.ADJECTIVE, name_of(lemma), lemma)
    prefers_other = (
        bool(other) and (other == text or not noun) and not (noun and is_everyday(noun) > is_everyday(other))
    )
    if prefers_other and not (in_phrase and (noun or is_inflected)):
        lemma = text if is_everyday(text) else other
        return Word(text, Tag.OTHER, name_of(lemma), lemma)
    if not in_phrase and is_everyday(text) and not is_everyday(text.capitalize()) and text != verb:
        return Word(text, Tag.OTHER, name_of(text), text)
    # The dictionary has one noun for each form, and for "jungen" it is not the boy.
    plain = (text, text.removesuffix("n"), text.removesuffix("en")) if not is_everyday(noun) else (text,)
    if everyday := next(filter(is_everyday, map(str.capitalize, plain)), ""):
        noun = everyday
    elif verb.startswith(text) and not noun:
        noun = text.capitalize()
    elif not (noun or other or verb) and (parts := compound(text)):
        noun = text[: text.rfind(parts[1][:1].lower(), 0, len(text) - len(parts[1]) + 1)] + parts[1].lower()
    lemma = noun or (other or verb or text).capitalize()
    return Word(text, Tag.NOUN, name_of(lemma), lemma)


def _has_noun_next(rest: Words, clause: Words) -> bool:
    if not rest or rest[0] in FUNCTION_WORDS or not _opens_phrase(rest):
        return False
    awaits_verb = any(each in MODALS for each in clause)
    return not (
        len(rest) == 1 and (is_participle(rest[0]) or (awaits_verb and forms(rest[0]).verb == rest[0]))
    )


def _stands_as_verb(words: Words, done: list[Word], is_main: bool) -> bool:
    text, rest = words[len(done)], words[len(done) + 1 :]
    noun, verb, other = forms(text)
    finite = next((word for word in done if word.tag in VERBS), None)
    if done and done[-1].text == "zu":
        return True
    if all(each in _HELPERS for each in rest) and (finite or not is_main or len(words) > 1):
        if is_participle(text) or not noun:
            return True
        if finite and finite.lemma in ("sein", "haben"):
            return bool(rest) and text == verb
        return text == verb or not finite
    if finite:
        # "Ein vergiftetes Messer" has no second verb.
        return not noun and not (text.endswith(_INFLECTED) and _has_noun_next(rest, words))
    if other and text != other:
        return False
    return not noun or (is_main and bool(rest) and not any(each in _HELPERS - {"zu"} for each in rest[:1]))


def _with_particle(words: list[Word]) -> list[Word]:
    """ "Macht er die Tür auf" has the verb "aufmachen"."""
    finite = next((n for n, word in enumerate(words) if word.tag in VERBS), None)
    for place, (particle, verb) in enumerate(pairwise(words)):
        # "Daneben geschossen" is one word, written as two.
        if (
            particle.tag is Tag.OTHER
            and particle.text in PARTICLES
            and verb.tag is Tag.VERB
            and place + 1 != finite
        ):
            lemma = PARTICLES[particle.text] + verb.lemma
            words[place : place + 2] = (
                Word(particle.text, Tag.EMPTY),
                Word(verb.text, Tag.VERB, name_of(lemma), lemma),
            )
    if (
        finite is None
        or words[finite].tag is not Tag.VERB
        or words[finite].name != name_of(words[finite].lemma)
    ):
        return words
    for place in range(len(words) - 1, finite, -1):
        word = words[place]
        if word.text not in PARTICLES or (word.tag is not Tag.OTHER and place < len(words) - 1):
            continue
        if word.tag is Tag.EMPTY and word.text not in FILLERS:
            break
        whole = PARTICLES[word.text] + words[finite].lemma
        if look_up(whole) or is_everyday(whole) or word.text in PREPOSITIONS or word.text[0] in "rhe":
            words[finite] = words[finite]._replace(name=name_of(whole), lemma=whole)
            words[place] = Word(word.text, Tag.EMPTY)
            break
    return words
