"""Telling a fragment, such as "and the girl?", from a whole question."""

import re

from .people import Words
from .phrases import VERBS, Tag, noun_phrases, tagged
from .words import AUXILIARIES, is_participle, listed

_LEAD = re.compile(
    r"^(?:(?:and|or|but|so|ok|okay|then|also|maybe|like|just|only|even|not even|what about|how about|,) )+"
)
_TRAIL = re.compile(r"(?: (?:too|as well|also|then|instead|maybe|though|either|perhaps|i mean|,))+$")
REVERSED = re.compile(r"(?:the )?other way a?round|vice versa|the reverse|the opposite")
REASONS = listed("because so to for out")
DEATHS = listed("murder murdered suicide")


def stripped(words: Words) -> Words:
    return tuple(_TRAIL.sub("", _LEAD.sub("", " ".join(words) + " ").strip()).split())


def is_fragment(typed: Words) -> bool:
    """Whether it lacks a subject or a predicate."""
    words = stripped(typed)
    if not words or len(words) > 12:
        return False
    tags, phrases = tagged(words), noun_phrases(words)
    if REVERSED.fullmatch(" ".join(words)):
        return True
    if words[0] in AUXILIARIES:
        return len(words) > 1 and phrases == [slice(1, len(words))] and tags.count(Tag.NOUN) <= 1
    if words[0] in ("because", "to") or (typed[:1] == ("so",) and words[0] == "that"):
        return True
    if tags[0] is Tag.PREPOSITION:
        return not AUXILIARIES.intersection(words) and len(words) <= 7
    if words[0] in ("while", "when", "where", "what", "who", "how", "why"):
        return "about" in typed[:3] or (
            words[0] in ("while", "when")
            and len(words) > 2
            and not AUXILIARIES & {words[1], *words[3:]}
            and "," not in words
        )
    if not phrases or phrases[0].start > 0:
        # "Opening the door killed him" has its subject.
        is_whole = words[0].endswith("ing") and Tag.VERB in tags[1:]
        return not (is_whole or AUXILIARIES.intersection(words)) and len(words) <= 7
    return phrases[0].stop == len(words) or (
        tags[phrases[0].stop] is Tag.PREPOSITION
        and tags[0] is not Tag.PRONOUN
        and not {*VERBS, Tag.AUXILIARY} & {*tags}
    )


def alone(words: Words) -> Words:
    """A fragment as a question of its own."""
    tags = tagged(words)
    if words[0] in AUXILIARIES:
        return words
    if (
        tags[-1] is Tag.NOUN
        and tags[0] is not Tag.PREPOSITION
        and words[0] not in REASONS
        and tags[0] not in VERBS
    ):
        return (
            ("was", "it", *words)
            if len(words) > 1 or words[0] in (*DEATHS, "revenge")
            else ("is", *words, "involved")
        )
    if is_participle(words[0]):
        return ("was", "someone", *words)
    return ("was", "it", *words)
