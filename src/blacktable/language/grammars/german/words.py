"""German words: their kinds and base forms. Words are in lower case, as people type them."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from ..claim import Words


def listed(text: str) -> frozenset[str]:
    return frozenset(text.split())


def table(text: str) -> dict[str, str]:
    """From "a: b c; d: e" to {"b": "a", "c": "a", "e": "d"}."""
    groups = (group.split(":") for group in text.split(";"))
    return {word: name.strip() for name, words in groups for word in words.split()}


def _declined(stems: str) -> frozenset[str]:
    return frozenset(stem + ending for stem in stems.split() for ending in ("", "e", "en", "em", "er", "es"))


AUXILIARIES = table("""
    sein: ist sind war waren wäre wären sei bin bist gewesen;
    haben: hat haben hatte hatten hätte hätten habe hast gehabt;
    werden: wird werden wurde wurden worden geworden
""")
MODALS = table("""
    can: kann können konnte konnten könnte könnten kannst;
    want: will wollen wollte wollten möchte möchten gewollt;
    should: soll sollen sollte sollten; must: muss müssen musste mussten müsste müssten;
    allow: darf dürfen durfte durften; would: würde würden
""")
ARTICLES = listed("der die das den dem des") | _declined("dies") - {"dies"}
INDEFINITES = _declined("ein kein irgendein") | listed("irgendwelche irgendwelchen")
POSSESSIVES = _declined("sein ihr") | listed("dessen deren")
PRONOUNS = table("""
    he: er ihn ihm; she: sie ihr; they: ihnen denen; self: sich; it: es das dies;
    someone: jemand jemanden jemandem man wer wen wem irgendwer irgendwen irgendjemand irgendjemanden
        irgendjemandem einer einen einem eine;
    something: etwas was irgendwas irgendetwas; everyone: alle jeder jeden allen; everything: alles;
    we: ich wir uns mir mich du; each: einander gegenseitig miteinander; both: beide beiden
""")
PREPOSITIONS = table("""
    in: in im ins; on: auf aufs an am ans; at: bei beim; to: zu zum zur bis; from: aus ab; with: mit per;
    by: von vom durch durchs; for: für fürs; because: wegen aufgrund dank; about: um ums über übers;
    under: unter unterm; behind: hinter hinterm; before: vor vorm; after: nach; against: gegen;
    beside: neben; between: zwischen; during: während seit; as: als wie; despite: trotz; instead: statt
""")
LINKS = table("""
    ,: , dass ob; because: weil denn; so: damit sodass also deshalb deswegen daher darum;
    if: wenn falls sobald solange; although: obwohl; before: bevor; after: nachdem; by: indem;
    but: aber sondern; and: und; or: oder
""")
QUESTION_WORDS = table("""
    who: wer wen wem; whose: wessen; what: was womit wodurch woran worum wovor worauf wovon worin;
    which: welche welcher welches welchen welchem; where: wo wohin woher; when: wann;
    why: warum wieso weshalb weswegen wozu wofür; how: wie wieviel wieviele
""")
NEGATIONS = listed("nicht nie niemals niemand niemanden niemandem nichts ohne weder") | _declined("kein")
FILLERS = listed(
    "denn eigentlich vielleicht etwa auch doch mal halt eben einfach wirklich echt überhaupt irgendwie schon "
    "noch ja wohl sehr ganz total so dann da dort hier gerade grad quasi sozusagen tatsächlich eventuell gar "
    "jetzt nun eher bereits ziemlich irgendwann jemals je etwa zufälligerweise sogar bitte dabei dazu daran "
    "dran darauf drauf dafür darüber davor darin damals genau wahrscheinlich bestimmt sicherlich irgendwo "
    "trotzdem etwaige bisschen richtiggehend solche solchen"
)
PARTICLES = table("""
    rein: rein herein hinein; raus: raus heraus hinaus; runter: runter herunter hinunter herab hinab;
    hoch: hoch rauf herauf hinauf; weg: weg fort; davon: davon; rüber: rüber herüber hinüber;
    rum: rum herum; ran: ran heran; zurück: zurück; vorbei: vorbei; zusammen: zusammen; hin: hin; her: her;
    an: an; auf: auf; aus: aus; ab: ab; ein: ein; um: um; zu: zu; mit: mit; vor: vor; nach: nach; bei: bei;
    durch: durch; fest: fest; los: los; weiter: weiter; wieder: wieder; unter: unter; statt: statt;
    frei: frei; heim: heim; daneben: daneben; fremd: fremd; teil: teil; kaputt: kaputt; nieder: nieder
""")
FUNCTION_WORDS = frozenset().union(
    AUXILIARIES, MODALS, ARTICLES, INDEFINITES, POSSESSIVES, PRONOUNS, PREPOSITIONS, LINKS, QUESTION_WORDS,
    NEGATIONS, FILLERS, ("hin", "her"),
)  # fmt: skip

_PARTICLE = "|".join(sorted(PARTICLES, key=len, reverse=True))
_INSEPARABLE = "be|ver|er|ent|zer|miss|emp|über|unter|hinter|durch|wider|um|voll"
_WITH_GE = re.compile(r"(\w*?)ge(\w{2,}(?:t|en)|tan)")
_WITHOUT_GE = re.compile(rf"((?:{_PARTICLE})?(?:{_INSEPARABLE}))(\w{{2,}}(?:t|en))|\w+iert")
_SEPARABLE = re.compile(rf"({_PARTICLE})(\w{{3,}})")
# The dictionary has these as words of their own, or under a rarer verb.
_VERBS = table("""
    verlieren: verloren; bringen: gebracht; denken: gedacht; kennen: gekannt; fallen: gefallen; tun: getan;
    ertrinken: ertrunken; sinken: gesunken; fahren: fuhr; führen: führt führen führte; raten: geraten;
    brauchen: gebraucht; stehen: gestanden; wissen: weiß gewusst; lügen: lügt log; biegen: gebogen
""")
# "Vergessen" is a participle as it stands, and "verletzen" is not.
_SAME_PARTICIPLE = tuple(
    listed(
        "gessen graben schlagen raten fahren lassen fallen kommen halten tragen sehen geben laufen "
        "treten fangen rufen stoßen messen"
    )
)
_FOLDED = str.maketrans({"ä": "a", "ö": "o", "ü": "u", "ß": "ss"})
_SUFFIX = re.compile(r"(?<=\w{4})(?:igkeit|lichkeit|heit|keit|ung|lich|isch|ig|(?<=er)in|(?<=[ns]t)in)$")


class Forms(NamedTuple):
    """A word's base form as each kind of word. Empty where it is not of that kind."""

    noun: str
    """With its capital."""
    verb: str
    other: str
    """An adjective or an adverb."""


def tokens(text: str) -> Words:
    """Words, numbers and commas."""
    text = re.sub(r"['’´`]s\b", "s", unicodedata.normalize("NFKC", text).lower())
    return tuple(re.findall(r"\d+(?:[.,:]\d+)+|\w+|,", re.sub(r"[;–]|:(?!\d)", ",", text)))


def folded(word: str) -> str:
    return word.translate(_FOLDED)


def stem(lemma: str) -> str:
    """What "Kuss" and "küssen" share, or "Gefahr" and "gefährlich"."""
    word = _SUFFIX.sub("", folded(lemma.lower()))
    return re.sub(r"(?<=\w{3})(?:en|e|(?<=e[lr])n)$", "", word)


@lru_cache(maxsize=50_000)
def forms(word: str) -> Forms:
    upper, lower = look_up(word.capitalize()), look_up(word)
    noun = next((each for each in (upper, lower) if each[:1].isupper()), "")
    lower = lower if lower[:1].islower() else ""
    if verb := _VERBS.get(word) or (lower if _is_infinitive(lower) else ""):
        # Some participles are listed under a verb with a particle that they lack.
        return Forms(noun, separated(verb)[1] if word.startswith("ge") else verb, "")
    # "Stand" and "schoss" are listed as nouns only, but their plurals show the verb.
    past = look_up(word + "en") if noun and lower in ("", word) else ""
    if past != word + "en" and past[:1].islower() and _is_infinitive(past):
        return Forms(noun, past, "")
    return Forms(noun, _verb_of_participle(lower or word), lower)


@lru_cache(maxsize=20_000)
def is_participle(word: str) -> bool:
    verb = forms(word).verb
    if word == verb:
        return word == "geschehen" or bool(_WITHOUT_GE.fullmatch(word) and word.endswith(_SAME_PARTICIPLE))
    if (with_ge := verb and _WITH_GE.fullmatch(word)) and not _WITHOUT_GE.fullmatch(word):
        return not with_ge[1] or verb.startswith(with_ge[1]) or with_ge[1] in PARTICLES
    return bool(verb and _WITHOUT_GE.fullmatch(word))


def separated(verb: str) -> tuple[str, str]:
    """A verb's particle, in its usual form, and the rest: "hereinlassen" is "rein" and "lassen"."""
    found = _SEPARABLE.fullmatch(verb)
    return (PARTICLES[found[1]], found[2]) if found and _is_infinitive(found[2]) else ("", verb)


@lru_cache(maxsize=20_000)
def compound(word: str) -> tuple[str, str] | None:
    """The base forms of a noun's two parts: "wohnungstüren" is "Wohnung" and "Tür"."""
    found = []
    for cut in range(3, len(word) - 2) if len(word) < 40 else ():
        first, head = word[:cut], forms(word[cut:]).noun
        if not head or first in PARTICLES or word[cut:] in _ENDINGS or first in FUNCTION_WORDS:
            continue
        guesses = (first, first.removesuffix("s"), first.removesuffix("n"), first + "e", first + "en")
        if part := next(filter(None, (forms(each).noun or forms(each).other for each in guesses)), ""):
            found.append((min(len(first), len(head)), -cut, part, head))
    return max(found)[2:] if found else None


_ENDINGS = listed(
    "ung ungen heit keit schaft chen lein innen ion ionen ist isten ent ant ern ens ers ter ten"
)


def look_up(word: str) -> str:
    """The base form, or nothing."""
    return _dictionary().get(word) or "" if word else ""


@cache
def _dictionary() -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    # This form of it takes a fifth of the memory.
    return StreamDictionaryFactory().get_dictionary("de")


@lru_cache(maxsize=20_000)
def _is_infinitive(word: str) -> bool:
    if not word.endswith("n") or not word[0].islower():
        return False
    root = word.removesuffix("n").removesuffix("e")
    if any(look_up(root + ending) == word for ending in ("e", "t", "st", "et", "te")):
        return True
    found = _SEPARABLE.fullmatch(word)
    return bool(found and len(found[1]) > 3 and not look_up(word + "e") and _is_infinitive(found[2]))


def _verb_of_participle(word: str) -> str:
    """For those that the dictionary lacks, or has only as adjectives."""
    if word in _VERBS:
        return _VERBS[word]
    guesses = []
    if (found := _WITH_GE.fullmatch(word)) and found[1] in PARTICLES:
        if verb := forms(f"ge{found[2]}").verb:
            return found[1] + verb
    elif found and not found[1]:
        guesses += [found[2], look_up(found[2])]
    if found := _WITHOUT_GE.fullmatch(word):
        guesses.append(word)
        if found[1] and word.endswith("en") and (verb := look_up(f"ge{found[2]}")):
            guesses.append(found[1] + verb)
    roots = [each.removesuffix("t") for each in guesses]
    infinitives = [*guesses, *(root + ending for root in roots for ending in ("en", "n"))]
    if verb := next(filter(_is_infinitive, infinitives), ""):
        return verb
    # Any particle goes with any verb: "rausklettert", "reinzuschauen".
    if (found := _SEPARABLE.fullmatch(word)) and len(found[1]) > 2 and not look_up(word):
        verb = look_up(found[2].removeprefix("zu"))
        return found[1] + verb if _is_infinitive(verb) else ""
    return ""
