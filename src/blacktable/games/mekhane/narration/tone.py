"""Whether a telling was kind or cruel to its Character."""

import re
from functools import lru_cache

from ..model.cards import Tale
from ..model.state import Telling
from .grammar import BLANK

OMENS = {"good": 0.5, "either": 0.0, "ill": -0.5}
_OUTCOMES = {"well": 1.0, "neither": 0.0, "badly": -1.0}

# Stems, in English and German. Words that cut both ways ("kills", "shoots") are left out.
_GOOD = re.compile(
    r"(safe|sav(e|ing)|rescu|escap|surviv|heal|cure|recover|protect|shield|shelter|refuge|help|luck|fortunate"
    r"|hope|strong|strength|brave|courage|unharmed|unhurt|unscathed|alive|spar(ed|es)$|warm(s|ed|th)?$|friend"
    r"|bless|relie[fv]|comfort|triumph|wins?$|won$|defeat(s|ing)|free[ds]?$|loaded|armed|smil|laugh|dodg|evad"
    r"|outwit|outr[au]n|hides?$|hid$|calm|loves?$|sicher$|(ge)?rett|entkomm|entkam|überleb|(ge)?heil|(ge)?schütz"
    r"|schutz|hilf|glück|hoffnung|stark$|mut(ig)?$|unverletzt|freund|frei$|versteck)"
)
_ILL = re.compile(
    r"(die[sd]?$|dying|dead|death|doom|killed|wound|injur|hurt|bleed|bled$|blood|poison|curs(e|ing)|trap|stuck"
    r"|f[ae]lls?$|fallen|falling|slip|stumbl|trips?$|tripped|break|broke|snap|crush|burn|drown|chok|suffocat|freez"
    r"|froze|sick|ill$|fever|infect|weak|exhaust|faint|collaps|los[te]$|loses|alone|abandon|betray|scream|pain"
    r"|agony|terr(or|if)|panic|afraid|fear|despair|helpless|hopeless|unluck|attacked|bitten|bites?$|stabbed"
    r"|caught|cornered|fail|starv|blind|limp|mad(ness)?$|danger|peril|stirbt|starb|tot$|tod|verletz|wunde|blut"
    r"|vergift|verfluch|falle$|gefangen|stürz|bricht|gebrochen|brenn|ertrink|erstick|erfrier|krank|schwach"
    r"|verlier|verlor|allein|verrat|schrei(t|en)?$|schmerz|angst|pech|gefahr)"
)
_DELIVERANCE = re.compile(
    r"sav|rescu|escap|surviv|heal|cure|recover|protect|dodg|evad|outwit|outr|entk|überleb"
)
"""Whatever ill follows one of these is what was got over: "saved from drowning"."""
_DENIAL = re.compile(r"(no|not|never|nobody|nothing|without|cannot|\w+n['’]t|nicht|nie|kein\w*|ohne)$")
_TURNS = ("but", "until", "however", "aber", "doch")
_DENIAL_REACH = 3


def tone(telling: Telling, tale: Tale) -> float:
    """From -1, a cruel telling, to 1, a kind one.

    It goes by what the teller said of the outcome, or else by the teller's words as first typed, so that
    mending them sways nobody. Where neither tells, the card counts as it looks.
    """
    if telling.outcome != "unsaid":
        return _OUTCOMES[telling.outcome]
    if written := as_written(telling, tale):
        return written
    text = telling.original or telling.text
    if any(holds(text, meets) and len(text) < len(meets) + 40 for meets in _wordings(tale, "meets")):
        return OMENS[tale.omen]
    for name in _wordings(tale, "name"):
        text = text.replace(name, "")
    return tone_of_words(text) or OMENS[tale.omen]


def as_written(telling: Telling, tale: Tale) -> int:
    """1 if it holds the card's boon, -1 for its bane, and otherwise 0."""
    if telling.lines:
        return ("boon" in telling.lines) - ("bane" in telling.lines)
    if not (text := telling.original or telling.text):
        return 0
    boon, bane = (any(holds(text, line) for line in _wordings(tale, name)) for name in ("boon", "bane"))
    return boon - bane


def holds(text: str, line: str) -> bool:
    """Whether the text has this line in it, however its blanks were filled."""
    return bool(line) and all(run in text for run in _runs(line))


def _wordings(tale: Tale, field: str) -> list[str]:
    """Both of them, in every language."""
    names = (field, f"{field}_again")
    lines = [getattr(tale, name, "") for name in names]
    lines += [fields.get(name) for fields in tale.translations.values() for name in names]
    return [line for line in lines if line and isinstance(line, str)]


@lru_cache(2048)
def _runs(line: str) -> list[str]:
    """What stays the same in a line, longest first. Its first letter may change case."""
    runs = BLANK.split(line)[::2]
    return sorted([runs[0][1:], *runs[1:]], key=len, reverse=True)


@lru_cache(4096)
def tone_of_words(text: str) -> float:
    score = 0.0
    for clause in re.split(rf"[.,;!?]|\b(?=(?:{'|'.join(_TURNS)})\b)", text.lower()):
        words = re.findall(r"[\w'’]+", clause)
        # What follows a "but" is what the teller means.
        score = (score / 3 if words and words[0] in _TURNS else score) + _tone_of_clause(words)
    return max(-1.0, min(1.0, score))


def _tone_of_clause(words: list[str]) -> int:
    score = denied = 0
    for word in words:
        if _DENIAL.match(word):
            denied = _DENIAL_REACH
            continue
        value = -1 if _ILL.match(word) else 1 if _GOOD.match(word) else 0
        score += -value if denied else value
        if value > 0 and _DELIVERANCE.match(word):
            break
        denied = max(denied - 1, 0)
    return score
