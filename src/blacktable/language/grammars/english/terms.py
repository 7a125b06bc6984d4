"""English words as terms: base forms, with synonyms merged and empty words dropped."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files

from ..meaning import Part, Term
from .phrases import VERBS, Tag, tagged
from .words import base, kinds, listed, tokens

_EMPTY = listed(
    "the a an any some this that these those it there of about to be been being also just really "
    "actually very ever even somehow then story involve happen occur commit kind sort type exactly literally "
    "maybe perhaps probably basically physically here thing case riddle its as"
)
_MODALS = {
    "can": "can",
    "could": "can",
    "would": "would",
    "will": "would",
    "should": "should",
    "must": "must",
}
_PRONOUNS = {"him": "he", "his": "he", "her": "she", "them": "they", "their": "they"}
_NEGATIONS = listed("not no never nobody nothing none neither nor without")
_INDEFINITE = listed("a an any another some no")
# These look like forms of other words.
_OWN_MEANING = listed(
    "drunk drunken later earlier older oldest woods nuts sweets wound wedding building glasses ground"
)
# What is done to a thing, and what it does, are the same with these.
_BOTH_WAYS = listed(
    "sink drown burn break open close explode melt freeze crash starve suffocate choke die marry stop"
)


@cache
def _lists() -> dict[str, list[str]]:
    return tomllib.loads((files(__package__) / "synonyms.toml").read_text(encoding="utf-8"))


@cache
def _same() -> dict[tuple[str, ...], str]:
    groups = [[each.strip() for each in group.split(",")] for group in _lists()["same"]]
    return {tuple(map(_lemma, each.split())): group[0] for group in groups for each in group}


@cache
def related() -> tuple[tuple[str, ...], ...]:
    """Groups of terms that are near in meaning."""
    return tuple(tuple(map(_name, group.split())) for group in _lists()["related"])


@cache
def implied() -> Mapping[str, tuple[str, ...]]:
    """What a story holds if it holds a term: a murder is a death."""
    found: dict[str, tuple[str, ...]] = {}
    for line in _lists()["implied"]:
        causes, _, effects = line.partition(">")
        for cause in map(_name, causes.split()):
            found[cause] = (*found.get(cause, ()), *map(_name, effects.split()))
    return found


@cache
def opposites() -> Mapping[str, str]:
    pairs = [tuple(map(_name, pair.split())) for pair in _lists()["opposite"]]
    return {one: other for pair in pairs for one, other in (pair, pair[::-1])}


@cache
def trivia() -> frozenset[str]:
    """What seldom matters to any story."""
    return frozenset(_name(word) for line in _lists()["trivia"] for word in line.split())


@cache
def everyday_words() -> frozenset[str]:
    return frozenset(word for lines in _lists().values() for line in lines for word in tokens(line))


def consequences(signature: tuple[str, ...]) -> tuple[list[tuple[str, ...]], list[tuple[str, ...]]]:
    """The signatures that follow from a plain claim about a death, and those from which it follows."""
    match signature:
        case [*killer, "murder", victim] if len(killer) < 2 and victim[0] == "@":
            return [(*killer, "kill", victim), ("murder", victim), (victim, "die")], []
        case [*killer, "kill", victim] if len(killer) < 2 and victim[0] == "@":
            return [("kill", victim), (victim, "die")], [(*killer, "murder", victim)]
        case [victim, "die"] if victim[0] == "@":
            return [("die",)], [("kill", victim), ("murder", victim), (victim, "suicide")]
    return [], []


@lru_cache(maxsize=16_384)
def terms_of(words: tuple[str, ...]) -> tuple[Term, ...]:
    return tuple(_terms(tuple(part for word in words for part in word.split("-") if part)))


def _name(word: str) -> str:
    return _same().get((_lemma(word),), _lemma(word))


@lru_cache(maxsize=20_000)
def _lemma(word: str) -> str:
    if word in ("himself", "herself", "themselves", "themself", "itself"):
        return "self"
    if word in ("his", "her", "their"):
        return "his"
    if word in ("a", "an"):
        return "a"
    if word in _OWN_MEANING:
        return word
    word = base(word)
    return (
        word[:-1]
        if word.endswith("s") and not kinds(word) and len(word) > 4 and word[-2] not in "siu"
        else word
    )


def _terms(words: tuple[str, ...]) -> Iterator[Term]:
    tags, lemmas, same = tagged(words), tuple(map(_lemma, words)), _same()
    place, indefinite = 0, False
    while place < len(words):
        word, tag = words[place], tags[place]
        size = next(
            (n for n in (4, 3, 2) if place + n <= len(words) and lemmas[place : place + n] in same), 1
        )
        name = same.get(lemmas[place : place + size], lemmas[place])
        last = place + size - 1
        place += size
        if size == 1 and word in _NEGATIONS:
            yield Term("not", Part.NOT)
        elif word == "it" and place <= 2 and _is_said_of_a_thing(words[place:], tags[place:]):
            yield Term(word, Part.LINK)
        elif size == 1 and tag is Tag.AUXILIARY:
            if word in _MODALS:
                yield Term(_MODALS[word], Part.OTHER)
        elif name not in _EMPTY and (size > 1 or word not in _EMPTY):
            kept = tag if size == 1 or tag in (Tag.VERB, Tag.PASSIVE) else tags[last]
            part = _part(
                name, Tag.ADVERB if size > 1 and kept in (Tag.PREPOSITION, Tag.LINK) else kept, indefinite
            )
            plural = tags[last] is Tag.NOUN and words[last] != lemmas[last] and not words[last].endswith("'s")
            yield Term(_PRONOUNS.get(word, name) if size == 1 else name, part, plural)
        indefinite = word in _INDEFINITE or (indefinite and tag is Tag.ADJECTIVE)


def _is_said_of_a_thing(words: tuple[str, ...], tags: tuple[Tag, ...]) -> bool:
    """ "Was it poisoned?" is not "Was anyone poisoned?", while "Was it poison?" is "Was there poison?"."""
    said = [(_name(word), tag) for word, tag in zip(words, tags, strict=True) if tag is not Tag.AUXILIARY][:1]
    return any(name not in _EMPTY and (tag in VERBS or name in ("die", "survive")) for name, tag in said)


def _part(name: str, tag: Tag, indefinite: bool) -> Part:
    match tag:
        case Tag.PASSIVE:
            return Part.VERB if name in _BOTH_WAYS else Part.PASSIVE
        case Tag.VERB:
            return Part.VERB
        case Tag.OWNER:
            return Part.OWNER
        case Tag.PREPOSITION if name not in ("inside", "outside", "before", "after"):
            return Part.BY if name == "by" else Part.PREPOSITION
        case Tag.LINK:
            return Part.LINK
        case _ if name == "die":
            return Part.VERB
        case _ if indefinite:
            return Part.INDEFINITE
        case _:
            return Part.NOUN if tag in (Tag.NOUN, Tag.PRONOUN) else Part.OTHER
