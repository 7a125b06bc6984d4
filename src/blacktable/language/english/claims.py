"""From what a player typed to the claim that it makes: "didnt he kil her?" claims "The man killed her."."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from ..riddle import MAX_QUESTION, Riddle, Verdict
from .grammar import affirm, declare
from .people import name_subject
from .words import AUXILIARIES, FUNCTION_WORDS, kinds, listed, respell, sentences, tokens

_PREAMBLE = re.compile(
    r"^(?:(?:so|ok|okay|well|hm+|um+|oh|ah|aha|wait|and|but|then|now|maybe|perhaps|please|just checking"
    r"|i (?:think|guess|bet|reckon|believe|suppose|wonder (?:if|whether))(?: that)?|let me guess|got it"
    r"|my (?:guess|theory|answer|solution)(?: is)?(?: that)?|what if|(?:can you )?tell me (?:if|whether)"
    r"|(?:is|was) it (?:true|possible|the case) that|could it be that|does (?:that|this) mean(?: that)?"
    r"|,) )+",
    re.I,
)
_TAG = re.compile(
    rf"(?: ,)? (?:or not|by any chance|at all)$| , (?:right|correct|yes|no|then|maybe|perhaps"
    rf"|(?:{'|'.join(AUXILIARIES)})(?: not)? (?:he|she|it|they|there))$",
    re.I,
)
_OPEN = listed("who whom whose what which where when why how")
_COMMANDS = listed("tell give show explain reveal describe say print repeat ignore list help hint")
_EITHER_OR = [
    listed("man woman male female boy girl"),
    listed("murder suicide accident murdered"),
    listed("alive dead live die"),
    listed("day night morning evening"),
    listed("inside outside indoors outdoors"),
    listed("before after"),
    listed("young old"),
    listed("good bad"),
]
_MATTERS = r"(?:important|relevant|significant|irrelevant|unimportant)"
_RELEVANCE = re.compile(
    rf"^it (?:matters|mattered|(?:is|was) {_MATTERS})(?: to know)? (?P<after>.+)"
    rf"|^(?P<before>.+?) (?:matters?|mattered|(?:is|was|are|were) {_MATTERS}|(?:play\w*) an? (?:role|part)"
    r"|ma[kd]es? (?:a|any) difference)(?: (?:here|to|in|for)\b.*)?$",
    re.I,
)


class Claim(Struct, frozen=True):
    text: str
    """One or more statements. A simple denial is turned into what it denies."""
    denial: str | None = None
    """The statement as it was put, if it was such a denial."""
    topic: str | None = None
    """Set when the player asks whether something matters."""

    @property
    def negated(self) -> bool:
        return self.denial is not None


def read(question: str, riddle: Riddle, earlier: Sequence[str] = ()) -> Claim | None:
    """The claim, or None if it is nothing that yes or no could answer."""
    if len(question) > MAX_QUESTION:
        return None
    familiar = _vocabulary(riddle)
    parts = [words for part in sentences(question) if (words := _statement(part, familiar))]
    if not parts:
        return None
    if len(parts) > 1:
        return Claim(" ".join(map(_written, parts)))
    before = [words for text in earlier[-4:] if (words := _statement(text[:MAX_QUESTION], familiar))]
    put = name_subject(parts[0], riddle.riddle, before)
    words, negated = affirm(put)
    topic = None
    if asked := _RELEVANCE.match(" ".join(words)):
        topic = asked["before"] or asked["after"]
        negated ^= bool({"irrelevant", "unimportant"} & set(words))
    return Claim(_written(words), _written(put) if negated else None, topic)


def turned(verdict: Verdict, claim: Claim) -> Verdict:
    """Between the verdict on a claim's positive form and the answer to it as it was put."""
    opposites = {Verdict.YES: Verdict.NO, Verdict.NO: Verdict.YES}
    return opposites.get(verdict, verdict) if claim.negated else verdict


@lru_cache(maxsize=64)
def _vocabulary(riddle: Riddle) -> frozenset[str]:
    text = " ".join((riddle.riddle, riddle.solution, *riddle.facts, *riddle.dead_ends))
    return frozenset(word.removesuffix("'s") for word in tokens(text.lower()))


@lru_cache(maxsize=4096)
def _statement(sentence: str, familiar: frozenset[str]) -> list[str] | None:
    typed = tokens(sentence.lower() if sentence.isupper() else sentence)
    if sum(not word.isascii() for word in typed) * 2 > len(typed):
        return None
    text = " ".join(respell(word, familiar) for word in typed)
    words = _TAG.sub("", _PREAMBLE.sub("", text + " ").strip()).split()
    lower = [word.lower() for word in words]
    if _says_nothing(lower, familiar):
        return None
    if lower[0] in _COMMANDS or lower[1:3] in (["you", verb] for verb in _COMMANDS) or _is_either_or(lower):
        return None
    # "When he fell, was he alone?"
    if "," in lower[:-2] and lower[0] not in AUXILIARIES and lower[lower.index(",") + 1] in AUXILIARIES:
        cut = lower.index(",") + 1
        return words[:cut] + declare(words[cut:])
    if lower[0] in _OPEN and _is_open(lower, sentence):
        return None
    if lower[0] == "because":
        return ["it", "happened", *lower]
    if len(words) <= 2 and not any(word in AUXILIARIES or word.endswith("ed") for word in lower):
        return words if lower[0] in ("he", "she", "they", "i") else ["the", "story", "involves", *lower]
    return declare(words)


def _says_nothing(words: list[str], familiar: frozenset[str]) -> bool:
    """Too few words, or too few of them English."""
    telling = [word.removesuffix("'s") for word in words if word not in FUNCTION_WORDS and word != ","]
    strange = [word for word in telling if not (word in familiar or word.isdigit() or kinds(word))]
    return len(strange) * 2 >= len(words) or (not telling and len(words) < 3)


def _is_open(words: list[str], sentence: str) -> bool:
    """As against a statement such as "What he saw was a ghost"."""
    if len(words) < 5 or words[0] in ("who", "whose", "which", "how") or words[1] in AUXILIARIES:
        return True
    if "," in words:
        return False
    return sentence.endswith("?") or (words[1] not in FUNCTION_WORDS and words[2] in AUXILIARIES)


def _is_either_or(words: list[str]) -> bool:
    if "or" not in words or words[0] not in AUXILIARIES:
        return False
    cut = words.index("or")
    left, right = set(words[max(cut - 2, 0) : cut]), set(words[cut + 1 : cut + 3])
    restarts = bool(AUXILIARIES.intersection(words[cut + 1 : cut + 2]))
    return restarts or any(left & pair and right & pair for pair in _EITHER_OR)


def _written(words: list[str]) -> str:
    text = " ".join(words).replace(" ,", ",").strip(", ")
    return f"{text[:1].upper()}{text[1:]}."
