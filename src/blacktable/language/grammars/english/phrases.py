"""A rough part-of-speech tagger and noun-phrase finder, for short and careless sentences."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from .words import (
    AUXILIARIES,
    BE,
    DETERMINERS,
    DO,
    HAVE,
    PREPOSITIONS,
    PRONOUNS,
    is_participle,
    kinds,
    listed,
)

OBJECTS = listed("him her them me us himself herself themselves itself")
LINKS = listed(
    "because so and but or when while if after before that who which since until unless where why how what "
    "whether then though although whom whose ,"
)
PARTICLES = listed("out up off down away back over")
_OWNERS = listed("his her their its my your our")
_ADVERBS = listed(
    "not never still even also just really ever already again too very else only always well first later "
    "earlier once twice here somehow together alone"
)
_COPULAS = BE | listed("be been being get gets got getting")


class Tag(Enum):
    ARTICLE = auto()
    OWNER = auto()
    NOUN = auto()
    PRONOUN = auto()
    ADJECTIVE = auto()
    VERB = auto()
    PASSIVE = auto()
    AUXILIARY = auto()
    PREPOSITION = auto()
    LINK = auto()
    ADVERB = auto()


VERBS = (Tag.VERB, Tag.PASSIVE)
_OPENERS = (Tag.ARTICLE, Tag.OWNER)
_CLOSED = (
    AUXILIARIES | DETERMINERS | PRONOUNS | PREPOSITIONS | OBJECTS | LINKS | PARTICLES | _ADVERBS | _COPULAS
)


@lru_cache(maxsize=8192)
def tagged(words: tuple[str, ...]) -> tuple[Tag, ...]:
    tags: list[Tag] = []
    # The auxiliary that still waits for its verb, and whether the clause has had one.
    waiting, has_verb = "", False
    for place, word in enumerate(words):
        after = words[place + 1] if place + 1 < len(words) else ""
        tag = _closed(word, after, waiting, tags) or _open(words, tags, waiting, has_verb)
        if tag is Tag.AUXILIARY:
            waiting = word
        elif tag in VERBS:
            waiting, has_verb = "", True
        elif tag is Tag.LINK or (tag is Tag.PRONOUN and has_verb and word in ("he", "she", "they")):
            waiting, has_verb = waiting if word in ("and", "or") else "", False
        tags.append(tag)
    return tuple(tags)


def noun_phrases(words: Sequence[str]) -> list[slice]:
    """Pronouns too. "The girl's family" and "a glass of water" are one each."""
    tags, found, place = tagged(tuple(words)), [], 0
    while place < len(words):
        end = _phrase_end(words, tags, place)
        if end > place:
            found.append(slice(place, end))
        place = max(end, place + 1)
    return found


def _phrase_end(words: Sequence[str], tags: Sequence[Tag], start: int) -> int:
    if tags[start] is Tag.PRONOUN:
        return start + 1 + (list(words[start + 1 : start + 2]) == ["else"])
    end = start
    while end < len(tags) and tags[end] in (*_OPENERS, Tag.ADJECTIVE):
        if end > start and tags[end] is Tag.ARTICLE and tags[end - 1] is not Tag.ARTICLE:
            return start
        end += 1
    if end == len(tags) or tags[end] is not Tag.NOUN:
        return start
    while end < len(tags) and tags[end] is Tag.NOUN:
        end += 1
    if (
        end + 1 < len(tags)
        and words[end] == "of"
        and (further := _phrase_end(words, tags, end + 1)) > end + 1
    ):
        return further
    return end


def _may_name(word: str) -> bool:
    return bool(word) and word not in _CLOSED and ("NOUN" in kinds(word) or not kinds(word))


def _closed(word: str, after: str, waiting: str, tags: list[Tag]) -> Tag | None:
    if word.endswith(("'s", "s'")):
        return Tag.OWNER if after else Tag.NOUN
    if word not in _CLOSED:
        return None
    if tags and tags[-1] in _OPENERS and word in ("back", "well", "will", "can", "first", "only", "inside"):
        return Tag.ADJECTIVE if word in ("first", "only") else Tag.NOUN
    if word in DO | HAVE:
        supported = bool(waiting) and waiting not in BE and word in ("do", "have")
        owns = (
            word in HAVE
            and bool(tags)
            and (
                after in DETERMINERS
                or after in ("to", "it", "something")
                or (_may_name(after) and not is_participle(after))
            )
        )
        return (
            Tag.VERB
            if (supported and not is_participle(after)) or owns or (tags and after == "it")
            else Tag.AUXILIARY
        )
    if word in ("get", "gets", "got", "getting") and not (is_participle(after) or "ADJ" in kinds(after)):
        return Tag.VERB
    if word in AUXILIARIES | _COPULAS:
        return Tag.AUXILIARY
    describes = _may_name(after) or (after not in _CLOSED and "ADJ" in kinds(after))
    if word in _OWNERS:
        return Tag.OWNER if word != "her" or (describes and after not in ("dead", "alive")) else Tag.PRONOUN
    if word in ("this", "that", "these", "those", "both", "all"):
        if (
            _may_name(after)
            and "ADJ" not in kinds(after)
            and not (word in ("both", "all") and after in kinds(after).get("VERB", ()))
        ):
            return Tag.ARTICLE
        if word == "that" and after and tags and tags[-1] is not Tag.AUXILIARY and after not in PREPOSITIONS:
            return Tag.LINK
        return Tag.ADVERB if word in ("both", "all") else Tag.PRONOUN
    if word in DETERMINERS:
        return Tag.ARTICLE
    if word in PRONOUNS | OBJECTS:
        return Tag.PRONOUN
    return Tag.PREPOSITION if word in PREPOSITIONS else Tag.LINK if word in LINKS else Tag.ADVERB


def _open(words: tuple[str, ...], tags: list[Tag], waiting: str, has_verb: bool) -> Tag:
    place = len(tags)
    word, after = words[place], words[place + 1] if place + 1 < len(words) else ""
    forms, before = kinds(word), tags[-1] if tags else None
    verb, plain = "VERB" in forms, word in forms.get("VERB", ())
    wants_plain = bool(waiting) and waiting not in _COPULAS | HAVE
    if place and words[place - 1] == "to" and plain:
        return Tag.VERB
    leads = before in _OPENERS or (
        before is Tag.ADJECTIVE and place > 1 and tags[-2] in (*_OPENERS, Tag.ADJECTIVE)
    )
    # The subject of a question comes straight after its auxiliary.
    if leads or (place == 1 and before is Tag.AUXILIARY and after):
        describes = "ADJ" in forms or word in ("other", "own") or (verb and not plain and word[-1] != "s")
        ends = place + 2 == len(words) and not has_verb and bool(waiting) and ("NOUN" in forms or wants_plain)
        ends &= word not in _ONLY_BEFORE_NOUNS
        acts = "NOUN" in forms and (is_participle(after) or (wants_plain and word in _PEOPLE_LIKE))
        follows = _may_name(after) or ("NOUN" not in forms and after not in _CLOSED and bool(after))
        return Tag.ADJECTIVE if describes and follows and not ends and not acts else Tag.NOUN
    if word in ("one", "ones") or (before is Tag.PREPOSITION and not word.endswith("ing")):
        return Tag.ADJECTIVE if "ADJ" in forms and _may_name(after) else Tag.NOUN
    if (
        verb
        and waiting in _COPULAS
        and is_participle(word)
        and not (plain and before is Tag.AUXILIARY and place == 1)
    ):
        return Tag.PASSIVE
    # "Saw" and "found" are plain verbs too, but seldom here.
    if len(forms.get("VERB", ())) > 1 and before is Tag.NOUN and not (waiting or has_verb or word[-1] == "s"):
        return Tag.VERB
    if wants_plain and (plain or (not forms and after in DETERMINERS | OBJECTS)):
        return Tag.VERB
    if (
        verb
        and not plain
        and (
            word[-1] != "s"
            or (before in (Tag.NOUN, Tag.PRONOUN, Tag.ADVERB) and not has_verb and not waiting)
        )
    ):
        return Tag.NOUN if not tags and word.endswith("ing") and "NOUN" in forms and not after else Tag.VERB
    if (
        plain
        and not waiting
        and not has_verb
        and (
            before in (Tag.PRONOUN, Tag.ADVERB)
            or after in DETERMINERS | OBJECTS | PARTICLES | {"it", "something", "someone"}
        )
    ):
        return Tag.VERB
    if "ADJ" in forms and not (before is Tag.VERB and "NOUN" in forms and not _may_name(after)):
        return Tag.ADJECTIVE
    if word in _NATIONALITIES and not after:
        return Tag.ADJECTIVE
    if "NOUN" in forms or not (forms or word.endswith("ly")):
        return Tag.NOUN
    return Tag.VERB if verb else Tag.ADVERB


_ONLY_BEFORE_NOUNS = listed(
    "old young other elder younger older first second last dead little new blind rich poor"
)
_NATIONALITIES = listed(
    "german french english british american italian russian spanish chinese japanese jewish"
)
_PEOPLE_LIKE = listed("stranger patient criminal official general relative elder native professional suspect")
