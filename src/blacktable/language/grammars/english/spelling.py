"""From what thumbs and dictation produce to plain lower-case words."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from .people import PEOPLE
from .words import AUXILIARIES, FUNCTION_WORDS, is_participle, kinds, tokens

if TYPE_CHECKING:
    from spellchecker import SpellChecker

_SHORT_AND_LONG = """
u=you, ur=your, r=are, n=and, w=with, wth=with, b4=before, bc=because, bcs=because, cuz=because,
coz=because, cos=because, bcuz=because, bcoz=because, ppl=people, sb=someone, smb=someone,
sm1=someone, some1=someone, any1=anyone, no1=no one, noone=no one, sth=something, smth=something,
smthn=something, smthing=something, sumthing=something, somethin=something, anythin=anything,
abt=about, bout=about, thru=through, tho=though, rly=really, rlly=really, prob=probably,
probs=probably, diff=different, gf=girlfriend, bf=boyfriend, hubby=husband, bro=brother, sis=sister,
pic=picture, msg=message, govt=government, dr=doctor, wanna=want to, gonna=going to, gotta=got to,
tryna=trying to, kinda=kind of, sorta=sort of, outta=out of, hes=he is, shes=she is, thats=that is,
theres=there is, theyre=they are, whats=what is, theyd=they would, hed=he had, wat=what, wot=what,
wut=what, wich=which, wuz=was, ws=was, wa=was, wad=was, waz=was, iz=is, dd=did, dis=did, di=did,
dose=does, teh=the, th=the, da=the, hte=the, ot=it, thier=their, em=them, im=i am,
eachother=each other, himslef=himself, hisself=himself, alot=a lot, nite=night, irl=in real life,
wb=what about, hbu=what about, mans=man's, womans=woman's, wifes=wife's, elses=else's,
someones=someone's, wwi=ww1, wwii=ww2, scifi=science fiction, nobodys=nobody is,
everyones=everyone is, thingy=thing, til=until, theyll=they will, itll=it will, itd=it would,
theyve=they have, shouldve=should have, wouldve=would have, couldve=could have, mustve=must have,
whos=who is, info=information, doc=doctor, mil=mother-in-law, fil=father-in-law, bday=birthday,
ods=overdoses, od=overdose, fam=family, def=definitely, smt=something, sum=some, y=why, thx=thanks,
b=be, bf4=before, dnt=do not, ded=dead, hosp=hospital, apt=apartment, mins=minutes, yrs=years
"""
_SHORTHAND = dict(re.findall(r"(\w+)=([\w' ]+)", _SHORT_AND_LONG))
_SPOKEN = re.compile(
    r"\b(?:question mark|full stop|exclamation (?:mark|point)|u+[hm]+|e+rm*|hm+|lol|lmao|omg|haha+"
    r"|tbh|lowkey|ngl)\b"
)
_SPLIT = re.compile(r"\b(some|any|every) (one|body|thing)\b(?! of)|\b(him|her|them|it) (self|selves)\b")
_STUTTER = re.compile(r"\b((?:\w+ ){1,2})\1")


def mended(sentence: str, familiar: frozenset[str]) -> list[str]:
    """The words that were meant. Familiar ones, those of the card, win over commoner ones."""
    text = sentence.lower().replace("&", " and ").replace("w/o", "without ").replace("b/c", "because")
    text = _SPLIT.sub(lambda found: found[0].replace(" ", ""), _SPOKEN.sub(" ", text))
    words = tokens(_STUTTER.sub(r"\1", text))
    text = " ".join(_SHORTHAND.get(word) or _respelt(word, familiar) for word in words)
    text = re.sub(r"\bis (?=been\b|got\b|never\b)", "has ", text)
    text = re.sub(r"\b(he|she|it|they) had (?=(\w+))", _had_or_would, text)
    text = re.sub(r"\b(but|and|because|so|thinks?|thought|knows?|knew|if) its (?!own)", r"\1 it is ", text)
    whole = re.sub(r"\b(could|would|should|must|might) of\b", r"\1 have", text).split()
    start = int(whole[:1] in (["so"], ["ok"], ["wait"], ["because"]))
    if whole[start:][:1] == ["its"] and not AUXILIARIES.intersection(whole[start + 1 : start + 3]):
        whole[start : start + 1] = ["it", "is"]
    if whole[:1] == ["where"] and whole[1:2] in (["they"], ["there"]):
        whole[0] = "were"
    if (
        whole[:1]
        and whole[0] in AUXILIARIES
        and whole[1:2] == ["their"]
        and whole[2:3] in (["a"], ["an"], ["any"])
    ):
        whole[1] = "there"
    return [word[:-1] + "'s" if _owns(whole, n, familiar) else word for n, word in enumerate(whole)]


def _had_or_would(found: re.Match[str]) -> str:
    """ "He'd die" was written out as "he had die"."""
    forms = kinds(found[2])
    is_plain = found[2] in forms.get("VERB", ()) and not is_participle(found[2])
    is_plain &= forms.keys() <= {"VERB", "AUX"} or found[2] in ("die", "say", "hang", "go", "kill", "fall")
    return f"{found[1]} {'would' if is_plain else 'had'} "


def _owns(words: list[str], place: int, familiar: frozenset[str]) -> bool:
    """Whether a word has lost its apostrophe, as in "the girls door"."""
    word, after = words[place], words[place + 1 :]
    if not (place and after and word.endswith("s") and (word[:-1] in PEOPLE or word[:-1] + "'s" in familiar)):
        return False
    forms = kinds(after[0])
    if after[0] in FUNCTION_WORDS or "NOUN" not in forms or words[place - 1] in ("he", "she", "it", "who"):
        return after[0] == "own"
    is_singular = words[0] in ("is", "was", "does") and place == 2
    return (
        is_singular or word not in familiar or (forms.keys() == {"NOUN"} and words[0] not in ("are", "were"))
    )


def is_word(word: str) -> bool:
    return word in FUNCTION_WORDS or word.isdigit() or bool(kinds(word)) or word in _dictionary()


@cache
def _dictionary() -> "SpellChecker":
    from spellchecker import SpellChecker

    return SpellChecker(distance=1)


@lru_cache(maxsize=8192)
def _respelt(word: str, familiar: frozenset[str]) -> str:
    if word.endswith("'s"):
        return _respelt(word[:-2], familiar) + "'s"
    if (
        not word.isalpha()
        or not 3 <= len(word) <= 20
        or word in familiar
        or word in FUNCTION_WORDS
        or kinds(word)
    ):
        return word
    dictionary = _dictionary()
    near = dictionary.edit_distance_1(word)
    # The dictionary is full of rare words that are likelier as slips.
    if word in dictionary and (dictionary[word] > 300 or not near & familiar):
        return word

    def likelihood(guess: str) -> tuple[float, str]:
        weight = 30 if guess in familiar else 1
        # Swapped, dropped and doubled letters are commoner slips than wrong ones.
        weight *= 100 if set(word) <= set(guess) else 1
        return weight * min(dictionary[guess] + 100, 1_000_000), guess

    guesses = dictionary.known(near) | (near & familiar)
    if any(guess in familiar or kinds(guess) or guess in FUNCTION_WORDS for guess in guesses):
        return max(guesses, key=likelihood)
    for cut in range(2, len(word) - 1):
        if {word[:cut], word[cut:]} <= familiar | FUNCTION_WORDS:
            return f"{word[:cut]} {word[cut:]}"
    return _two_slips_away(word, familiar) or max(guesses, key=likelihood, default=word)


def _two_slips_away(word: str, familiar: frozenset[str]) -> str | None:
    from difflib import get_close_matches

    alike = sorted(other for other in familiar if other[0] == word[0] and abs(len(other) - len(word)) <= 2)
    return next(iter(get_close_matches(word, alike, 1, 0.76)), None) if len(word) > 5 else None
