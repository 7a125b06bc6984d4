"""Which language a short text is in, as far as the Master needs to know."""

import re
from functools import lru_cache
from importlib import import_module

from .lexicon import GRAMMARS

OTHER = ""
"""A language that has no grammar here."""

# Frequent words that none of the other languages here has.
_TELLING = {
    "en": """the did does do he she they his him their someone somebody anyone anybody something anything it
        there were are has have had and of with to by from because about that this what why how who not
        or at for on a any been would could is""",
    "de": """ist sind waren wurde wurden wird haben hatte hatten gibt gab gibts gabs er sie es ihn ihm ihr
        ihre ihren sein seine seinen seiner sich jemand jemanden wer etwas der das dem den ein eine einen
        einem einer und oder mit von vom zum zur auf aus bei beim nach wegen weil dass nicht kein keine für im
        um zu auch vielleicht wollte kann konnte warum wie wo ne nen jmd vllt wars""",
    OTHER: """est il elle ils elles le la les une un du quelqu qu que qui été était sont avec pour dans pas ce
        et ou el ella los las una alguien fue está estaba hay por con del lo ha se y qualcuno è stato stata
        lui lei che di gli morto muerto mort alguém foi ele ela não um uma het hij zij een iemand heeft werd
        niet czy ktoś jest się nie bir biri mi mı mu någon är han hon det var""",
}
_WORDS = {language: frozenset(words.split()) for language, words in _TELLING.items()}
# Germans drop the t of "ist", and "um" is Portuguese too.
_WEAK = frozenset(("is", "a", "um", "den", "im", "se", "ha", "un", "y", "mi", "nie", "han", "var", "hay"))


@lru_cache(maxsize=4096)
def language_of(text: str, likeliest: str) -> str:
    """`likeliest` breaks a tie: "Gift?" is English and German. Gibberish is in the likeliest, too."""
    words = re.findall(r"[^\W\d_]+", text[:1000].lower())
    if sum(not re.match(r"[a-zß-ž]", word) for word in words) * 2 > len(words):
        return OTHER
    scores = {
        language: sum(0.4 if word in _WEAK else 1 for word in words if word in telling)
        for language, telling in _WORDS.items()
    }
    best, second = sorted(scores, key=lambda each: (-scores[each], each != likeliest))[:2]
    if scores[best] - scores[second] >= (1 if best == likeliest else 2):
        return best
    may_be_other = scores[OTHER] >= max(scores[best], 1)
    # The dictionaries are slow to load, so they are asked only now, and the likeliest first.
    for language in sorted(GRAMMARS, key=lambda each: (each != likeliest, -scores[each])):
        is_word = import_module(f".{GRAMMARS[language]}.spelling", __package__).is_word
        known = [word for word in words if word not in _WORDS[OTHER] and is_word(word)]
        if len(known) == len(words) and scores[language] >= scores[best]:
            return language
        scores[language] += len(known) + 0.5 * (language == likeliest)
    strange = len(words) - max(scores[language] for language in GRAMMARS) / 2
    scores[OTHER] = scores[OTHER] * 2 + strange if may_be_other else 0
    return max(scores, key=lambda each: (scores[each], each == likeliest))
