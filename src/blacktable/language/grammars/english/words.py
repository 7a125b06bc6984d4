"""English words: their kinds and base forms."""

import re
import unicodedata
from functools import lru_cache


def listed(text: str) -> frozenset[str]:
    return frozenset(text.split())


BE = listed("am is are was were")
DO = listed("do does did")
HAVE = listed("has have had")
AUXILIARIES = BE | DO | HAVE | listed("can could will would shall should may might must")
DETERMINERS = listed(
    "the a an his her their its my your our this that these those any some all both each every no another"
)
PRONOUNS = listed(
    "i you he she it we they there someone somebody something anyone anybody anything everyone everybody "
    "everything nobody nothing"
)
PREPOSITIONS = listed(
    "of in on at to from with by for about into onto under over behind inside outside near before after "
    "during through as against around across towards between among beside below "
    "above beneath within"
)
NEGATIONS = listed("not no never nobody nothing none neither nor without")
FUNCTION_WORDS = (
    AUXILIARIES
    | DETERMINERS
    | PRONOUNS
    | NEGATIONS
    | (PREPOSITIONS - {"inside", "outside"})
    | listed(
        "be been being him them me us and or but if so than then when while who whom whose which what where "
        "why how because also just really actually very ever still some kind sort way somehow story get got"
    )
)
_IRREGULAR = {"wo": "will", "ca": "can", "sha": "shall", "ai": "is"}
_SHORTENED = {"ll": " will", "re": " are", "ve": " have", "m": " am"}
_CONTRACTED = re.compile(
    r"\b(is|are|was|were|do|does|did|has|have|had|could|would|should|must|wo|ca|sha|ai)n'?t\b", re.I
)


def tokens(text: str) -> list[str]:
    """Words, numbers and commas, with contractions written out."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    text = _CONTRACTED.sub(lambda found: f"{_IRREGULAR.get(found[1].lower(), found[1])} not", text)
    text = re.sub(r"\b(he|she|it|there|that|what|who)'s\b", r"\1 is", text, flags=re.I)
    text = re.sub(r"\b(he|she|it|they|who)'d\b", r"\1 had", text, flags=re.I)
    text = re.sub(r"'(ll|re|ve|m)\b", lambda found: _SHORTENED[found[1].lower()], text, flags=re.I)
    text = re.sub(r"\bcannot\b", "can not", text, flags=re.I)
    return re.findall(r"\w+(?:['-]\w+|[.,:]\d+)*(?:(?<=s)')?|,", text)


@lru_cache(maxsize=20_000)
def kinds(word: str) -> dict[str, tuple[str, ...]]:
    """The word's base forms by part of speech: NOUN, VERB, ADJ, ADV or AUX."""
    from lemminflect import getAllLemmas

    found: dict[str, tuple[str, ...]] = getAllLemmas(word.lower())
    return found


@lru_cache(maxsize=4096)
def inflect(verb: str, tag: str) -> str:
    from lemminflect import getAllInflections

    # In a riddle, "did he lie" is seldom about lying down.
    if (verb, tag) == ("lie", "VBD"):
        return "lied"
    return str(getAllInflections(verb, upos="VERB").get(tag, (verb,))[0])


@lru_cache(maxsize=4096)
def is_participle(word: str) -> bool:
    from lemminflect import getAllInflections

    for verb in kinds(word).get("VERB", ()):
        forms = getAllInflections(verb, upos="VERB")
        if word in forms.get("VBN", forms.get("VBD", ())) or (word != verb and word.endswith("ed")):
            return True
    return False


@lru_cache(maxsize=20_000)
def base(word: str) -> str:
    word = word.lower().removesuffix("'s").removesuffix("'")
    forms = kinds(word)
    return (forms.get("VERB") or forms.get("NOUN") or forms.get("ADJ") or (word,))[0]


@lru_cache(maxsize=4096)
def content(text: str) -> frozenset[str]:
    """The base forms of the words that carry meaning."""
    words = (part.lower() for word in tokens(text) if word != "," for part in word.split("-"))
    return frozenset(base(word) for word in words if word not in FUNCTION_WORDS)


@lru_cache(maxsize=4096)
def is_negative(text: str) -> bool:
    return sum(word.lower() in NEGATIONS for word in tokens(text)) % 2 == 1
