"""Declines a name, such as "Sergej" or "Der alte Fischer". A card may list the forms where this errs."""

import re
from functools import lru_cache

_ARTICLES = {
    "der": ("der", "des", "dem", "den"),
    "die": ("die", "der", "der", "die"),
    "das": ("das", "des", "dem", "das"),
}
_GENDERS = {"der": "he", "herr": "he", "die": "she", "frau": "she", "das": "it"}
_WEAK = re.compile(
    r"([^e]e|[^e]ist|[dgizt]ent|[dfgkt]ant|[dkm]at|[ik]rat|naut|soph|graf|prinz|fürst|held|mensch|bauer|bär|narr"
    r"|herr|hirt|pilot|bandit|poet|nachbar|chirurg)$"
)
_ADJECTIVE = re.compile(r"(alte|fremde|kleine|blinde|tote|kranke|\w{3}ende|\w{3}ene|verlobte|bekannte)$")


def gender(name: str) -> str | None:
    first, _, rest = name.partition(" ")
    return _GENDERS.get(first.lower()) if rest else None


@lru_cache(256)
def cases(name: str) -> tuple[str, ...]:
    """In school order: nominative, genitive, dative, accusative."""
    first, *words = name.split() or [""]
    article = first.lower()
    if article in _ARTICLES and words:
        return tuple(" ".join(_declined(article, words, case)) for case in range(4))
    other = f"Herrn {' '.join(words)}" if first == "Herr" and words else name
    return name, other + ("’" if other.endswith(("s", "ß", "x", "z", "ce")) else "s"), other, other


def _declined(article: str, words: list[str], case: int) -> list[str]:
    form = _ARTICLES[article][case]
    if form == article:
        return [form, *words]
    # Adjectives end in "e" here, and stand before a word with a capital.
    count = 0
    while words[count].endswith("e") and words[count + 1 :]:
        if words[count][0].isupper() and not words[count + 1][0].isupper():
            break
        count += 1
    noun = _noun(words[count], article, genitive=case == 1)
    return [form, *(f"{word}n" for word in words[:count]), noun, *words[count + 1 :]]


def _noun(noun: str, article: str, *, genitive: bool) -> str:
    word = noun.lower()
    if (article == "der" and _WEAK.search(word)) or _ADJECTIVE.search(word):
        return noun + ("n" if word.endswith(("e", "herr", "bauer", "nachbar")) else "en")
    if genitive and article != "die":
        return noun + ("es" if word.endswith(("s", "ß", "x", "z", "mann", "kind")) else "s")
    return noun
