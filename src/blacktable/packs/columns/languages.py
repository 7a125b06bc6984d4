"""The language that a header, a key or a folder names."""

import re
from collections.abc import Collection
from functools import cache

from babel import Locale

from blacktable.text import LANGUAGES

from ..layout import folded, language_words

# Not every code: `id`, `no` and `to` are words too.
_OTHERS = "ar cs da el en es fi fr he hu it ja ko nl pl pt ro ru sv th tr uk vi zh"
_BY_COUNTRY = {
    "cn": "zh",
    "tw": "zh",
    "jp": "ja",
    "kr": "ko",
    "br": "pt",
    "cz": "cs",
    "中文": "zh",
    "英文": "en",
}
_CODE = r"[a-z]{2}[-_](?:[a-z]{2}|han[st])"


@cache
def _words() -> dict[str, str]:
    english = Locale("en").languages
    names = {folded(word): code for code in _OTHERS.split() for word in (code, english[code])}
    return names | _BY_COUNTRY | language_words()


def language_named(word: str) -> str:
    """The code for `de`, `German` or `pt-BR`; empty for any other word."""
    word = word[:40].strip().lower()
    return _words().get(folded(word)) or (_words().get(word[:2], "") if re.fullmatch(_CODE, word) else "")


def split_language(title: str) -> tuple[str, str]:
    """The language in a title such as `riddle de`, `Riddle (German)` or `en.riddle`, and the rest."""
    for pattern in (
        rf"(?P<rest>.*?\w)[\W_]+(?P<language>{_CODE})\W*",
        r"(?P<rest>.*?\w)[\W_]+(?P<language>[^\W_]+)\W*",
        r"(?P<rest>.*[a-z])(?P<language>(?-i:[A-Z][a-zA-Z]))",
        r"(?P<language>[a-z]{2})[._](?P<rest>.+)",
    ):
        if (parts := re.fullmatch(pattern, title, re.IGNORECASE)) and (
            language := language_named(parts["language"])
        ):
            return language, parts["rest"]
    return "", title


def preferred(languages: Collection[str]) -> str:
    """English, which the machine Master reads best; or one that the server speaks; or the first."""
    return min(languages, key=lambda code: (code != "en", code not in LANGUAGES))
