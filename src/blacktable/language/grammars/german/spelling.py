"""From what thumbs and dictation produce to plain German words."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache

from ..claim import Words
from .vocabulary import is_everyday
from .words import FUNCTION_WORDS, compound, folded, forms, look_up, tokens

_SHORT_AND_LONG = """
is=ist, isn=ist ein, isses=ist es, ises=ist es, ists=ist es, isser=ist er, isse=ist sie, wars=war es,
wärs=wäre es, wär=wäre, hats=hat es, hatter=hat er, hatse=hat sie, gibts=gibt es, gibs=gibt es,
gabs=gab es, gehts=geht es, gings=ging es, spielts=spielt es, liegts=liegt es, lags=lag es, wirds=wird es,
kommts=kommt es, hab=habe, ham=haben, hätt=hätte, wurd=wurde, wollt=wollte, konnt=konnte, ne=eine,
nen=einen, nem=einem, ner=einer, n=ein, nich=nicht, net=nicht, ned=nicht, nit=nicht, nix=nichts,
nichtmal=nicht mal, garnicht=gar nicht, jmd=jemand, jmdn=jemanden, jmdm=jemandem, jmnd=jemand, jem=jemand,
iwer=irgendwer, iwen=irgendwen, iwas=irgendwas, iwie=irgendwie, iwo=irgendwo, iwann=irgendwann,
irgendnen=irgendeinen, irgendne=irgendeine, etw=etwas, vllt=vielleicht, vlt=vielleicht, vll=vielleicht,
evtl=eventuell, eig=eigentlich, eigtl=eigentlich, wg=wegen, bzw=oder, od=oder, u=und, zb=etwa, sowas=etwas,
selber=selbst, zuhause=zu hause, ausversehen=aus versehen, daß=dass, muß=muss, weiss=weiß, wk=weltkrieg,
scifi=science fiction, mitm=mit dem, aufm=auf dem, ausm=aus dem, inner=in der, nachm=nach dem, innen=drinnen,
ers=er es, sies=sie es, wenns=wenn es, obs=ob es, weils=weil es, mans=man es, ihms=ihm es, klappts=klappt es,
wurder=wurde er, warn=waren, gewesn=gewesen, se=sie, drum=darum, sonem=so einem, sone=so eine, son=so ein
"""
_SHORTHAND = dict(re.findall(r"(\w+)=([\w ]+)", _SHORT_AND_LONG))
_SPOKEN = re.compile(r"\b(?:fragezeichen|ausrufezeichen|ä+h*m+|ä+h+|ö+h+m*|hm+|lol|omg|haha+|xd)\b")
_SPLIT = re.compile(r"\birgend (?=was|wer|wen|etwas|jemand|ein|wie|wo)")
_LETTERS = "abcdefghijklmnopqrstuvwxyzäöüß"
_UMLAUTS = (
    ("ae", "ä"),
    ("oe", "ö"),
    ("ue", "ü"),
    ("ss", "ß"),
    ("ß", "ss"),
    ("a", "ä"),
    ("o", "ö"),
    ("u", "ü"),
)


def written_out(words: Words) -> Words:
    return tuple(part for word in words for part in _SHORTHAND.get(word, word).split())


def is_word(word: str) -> bool:
    if word in FUNCTION_WORDS or word in _SHORTHAND or word[0].isdigit() or any(forms(word)):
        return True
    return bool((parts := compound(word)) and min(map(len, parts)) > 2)


def mended(sentence: str, familiar: frozenset[str]) -> Words:
    """The words that were meant. Familiar ones, those of the card, win over others."""
    text = _SPLIT.sub("irgend", _SPOKEN.sub(" ", sentence.lower().replace("&", " und ")))
    words = written_out(tokens(text))
    return written_out(
        tuple(part for word in _joined(words, familiar) for part in _respelt(word, familiar).split())
    )


def _joined(words: Words, familiar: frozenset[str]) -> list[str]:
    """Phones break compounds apart: "halloween streich"."""
    joined: list[str] = []
    for word in words:
        may_join = joined and not FUNCTION_WORDS.intersection((joined[-1], word))
        wholes = (joined[-1] + word, f"{joined[-1]}s{word}") if may_join else ()
        if whole := next((each for each in wholes if each in familiar and not forms(each).verb), ""):
            joined[-1] = whole
        else:
            joined.append(word)
    return joined


@lru_cache(maxsize=8192)
def _respelt(word: str, familiar: frozenset[str]) -> str:
    if not word.isalpha() or not 2 < len(word) <= 30 or word in familiar or word in FUNCTION_WORDS:
        return word
    listed = bool(look_up(word) or look_up(word.capitalize()))
    for guess in _with_umlauts(word):
        is_meant = guess in familiar or guess in FUNCTION_WORDS
        if (is_meant and (not listed or len(guess) < len(word))) or (not listed and any(forms(guess))):
            return guess
    if listed:
        # The dictionary is full of rare words that are likelier as slips.
        swapped = (each for each in _swaps(word) if each in familiar or each in FUNCTION_WORDS)
        return word if any(map(is_everyday, forms(word))) else next(swapped, word)
    slips = set(_slips(word))

    def likelihood(guess: str) -> tuple[int, str]:
        weight = 4 * (guess in familiar or guess in FUNCTION_WORDS) + 2 * any(map(is_everyday, forms(guess)))
        # Swapped, dropped and doubled letters are commoner slips than wrong ones.
        return weight + 3 * (set(word) <= set(guess)) + (guess[0] == word[0]), guess

    if near := slips & (familiar | FUNCTION_WORDS):
        return max(near, key=likelihood)
    if is_word(word):
        return word
    for cut in range(2, len(word) - 1):
        if all(part in familiar or part in FUNCTION_WORDS for part in (word[:cut], word[cut:])):
            return f"{word[:cut]} {word[cut:]}"
    known = [each for each in slips if len(word) > 4 and (look_up(each) or look_up(each.capitalize()))]
    return max(known, key=likelihood, default=None) or _two_slips_away(word, familiar) or word


def _with_umlauts(word: str) -> Iterator[str]:
    every = word.replace("ae", "ä").replace("oe", "ö").replace("ue", "ü")
    for spelling in dict.fromkeys((every, word)):
        if spelling != word:
            yield spelling
        for plain, umlaut in _UMLAUTS:
            for found in re.finditer(plain, spelling):
                yield spelling[: found.start()] + umlaut + spelling[found.end() :]


def _swaps(word: str) -> Iterator[str]:
    return (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1))


def _slips(word: str) -> Iterator[str]:
    yield from _swaps(word)
    for n in range(len(word) + 1):
        yield word[:n] + word[n + 1 :]
        for letter in _LETTERS:
            yield from (word[:n] + letter + word[n:], word[:n] + letter + word[n + 1 :])


def _two_slips_away(word: str, familiar: frozenset[str]) -> str | None:
    alike = {folded(w): w for w in sorted(familiar) if w[0] == word[0] and abs(len(w) - len(word)) <= 2}
    return (
        next((alike[each] for each in get_close_matches(folded(word), alike, 1, 0.8)), None)
        if len(word) > 5
        else None
    )
