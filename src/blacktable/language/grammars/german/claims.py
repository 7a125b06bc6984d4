"""From what a player typed to what it may claim: "hat er sie umgebraht" asks whether the man killed her."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ...riddle import MAX_QUESTION, Exchange, Verdict
from ..claim import Claim, Reading, Words, sentences, written
from .clauses import VERBS, Tag, clauses, tagged
from .follow_ups import Earlier, alone, is_fragment, stripped
from .people import Cast, Mention, noun_phrases, things
from .phrases import subject_of
from .spelling import is_word, mended, written_out
from .words import (
    AUXILIARIES,
    FUNCTION_WORDS,
    MODALS,
    NEGATIONS,
    PREPOSITIONS,
    QUESTION_WORDS,
    forms,
    listed,
    tokens,
)

_PREAMBLE = re.compile(
    r"^(?:(?:also|ok|okay|oke|ah+|aha|ach ?so|ach|oh+|na|naja|warte(?: mal)?|moment(?: mal)?|und|aber|oder"
    r"|ja|jo|hey|ey|gut ,|nein ,|nee|sag mal|bitte|(?:neue |letzte |andere )?(?:frage|idee) ,|,"
    r"|(?:meine )?(?:theorie|lösung|vermutung)(?: ist)?(?: ,)?(?: dass)?"
    r"(?= (?:,|er|sie|es|der|die|das|eine?) )"
    r"|ich (?:glaube?|denke?|vermute|schätze|tippe|wette|meine?|meinte|habs|habe es|weiß es)(?: ,)?(?: dass)?"
    r"|(?:kann|könnte) (?:es )?sein(?: ,)? dass|(?:stimmt es|heißt das|bedeutet das|ist es so|ist es möglich"
    r"|ist es wahr)(?: ,)? dass|heißt das(?= (?:er|sie|es|der|die) )|das heißt"
    r"|ist es das(?= ,)|was(?: ist)?(?: ,)? wenn) )+"
)
_TAG = re.compile(
    r"(?: ,)? (?:oder(?: nicht| so| was| etwas| wie)?|stimmts|stimmt es|gell|nicht wahr|vielleicht)$"
    r"| , (?:richtig|ja|eine|korrekt)$"
)
_HEDGE = re.compile(r" (?:so )?(?:eine art(?: von)?|etwas wie)(?= .)")
_COMMANDS = listed("sag sage gib zeig zeige erklär erkläre verrat verrate erzähl erzähle ignoriere vergiss")
_WISHES = listed("tipp hinweis hilfe lösung auflösung weiter")
_CHATTER = listed("hi hallo danke ok okay ja nein nö nee wow was hä keine ahnung ka sorry , echt krass egal")
_EITHER_OR = [
    listed("mann frau männlich weiblich junge mädchen"),
    listed("mord selbstmord suizid unfall ermordet absicht versehen"),
    listed("tot lebendig lebt"),
    listed("tag nacht tagsüber nachts morgens abends"),
    listed("drinnen draußen"),
    listed("vorher nachher davor danach"),
    listed("jung alt"),
    listed("gut böse"),
]
_MATTERS = re.compile(
    r"(?<!\w)(?:(?:un)?wichtig|(?:ir)?relevant|egal|entscheidend|von (?:bedeutung|belang)|ein hinweis"
    r"|k?eine (?:\w+e )?rolle|k?einen unterschied|^(?:muss man|müssen wir|muss ich) (?:das )?wissen)(?!\w)"
)
_COMES_DOWN_TO = re.compile(r"^kommt es (?:darauf an|drauf an|auf (.+) an$)")
_FRAME = re.compile(
    r"^(?:(?:ist|sind|war|waren|spielt|spielen|spielte|macht|es|das(?= (?:ist |spielt )?_)|,|_) )+"
    r"|(?: (?:ist|sind|war|waren|spielt|spielen|macht|hier|dabei|denn|überhaupt|irgendwie|auch|sehr|nicht"
    r"|eigentlich|für die (?:lösung|geschichte)|für das rätsel))* _.*$"
)
_POSITIVE = {"nicht": "", "nie": "", "niemals": "", "nichts": "etwas"}


def readings(
    question: str, cast: Cast, familiar: frozenset[str], history: Sequence[Exchange]
) -> list[Reading]:
    """The likeliest first. None at all if it is nothing that yes or no could answer."""
    if len(question) > MAX_QUESTION or not (typed := _typed(question, familiar)):
        return []
    past = [(words, each) for each in history[-4:] if (words := whole_question(each, familiar))]
    earlier = Earlier(past[-1][0], cast, granted=past[-1][1].verdict is Verdict.YES) if past else None
    bare = _trimmed(typed)
    fragment = (is_fragment(typed) or is_fragment(bare)) and not _topic(bare)
    if fragment:
        typed = typed if is_fragment(typed) else bare
        bare = stripped(typed)
    if not bare or _is_unanswerable(bare, fragment) or _is_either_or(bare):
        return []
    if fragment:
        options = list(earlier.completions(typed)) if earlier else []
        options = options or ([] if bare[0] in AUXILIARIES and len(bare) < 3 else [(0.0, alone(bare))])
    else:
        options = [(0.0, bare), *(earlier.sharpened(bare) if earlier else ())]
    recent, follows = _recent(past, cast), past[-1][0] if past and fragment else ()
    found = [
        Reading(claim_of(named), cost + more, named != bare, follows, bare if fragment else ())
        for cost, words in sorted(options)[:5]
        for more, named in cast.named(words, recent)
    ]
    if "rolle" in bare and 0 < len(topic := _topic(bare)) < 3 and topic[0] not in ("der", "die", "das"):
        # "Spielt Gift eine Rolle?" asks whether there is any.
        found.append(Reading(Claim(bare, topic), 0.5))
    return sorted(found, key=lambda reading: reading.cost)[:8]


@lru_cache(maxsize=16_384)
def plain_claim(text: str) -> Claim:
    words = written_out(tokens(text))
    return claim_of(_trimmed(words) or words or ("es",))


@lru_cache(maxsize=16_384)
def claim_of(question: Words) -> Claim:
    if topic := _topic(question):
        frame = set(question) - set(topic)
        negated = bool(frame & {"nicht", "unwichtig", "irrelevant", "egal", "keine", "keinen"})
        return Claim(question, question, written(question, ".") if negated else None, topic)
    denials = [
        n for n, word in enumerate(tagged(question)) if word.text in NEGATIONS and word.tag is not Tag.EMPTY
    ]
    parts = [clause for clause in clauses(question) if len(clause.words) > 1]
    is_simple = len(denials) == 1 and denials[0] < len(clauses(question)[0].words)
    # "Er hat sie nicht gesehen, weil er blind war" denies no more than its first half.
    if (
        not is_simple
        or question[denials[0]] in ("ohne", "weder")
        or any(c.words[0].name != "," for c in parts[1:] if c.words[0].tag is Tag.LINK)
    ):
        return Claim(question, question)
    word, place = question[denials[0]], denials[0]
    positive = _POSITIVE.get(word, word.replace("niemand", "jemand").removeprefix("k"))
    rest = question[place + 1 :]
    words = (*question[:place], *positive.split(), *rest[rest[:1] == ("mehr",) :])
    return Claim(question, words or question, written(question, "."))


def whole_question(exchange: Exchange, familiar: frozenset[str]) -> Words:
    """An earlier question's words, or none if it was no whole and closed question."""
    words = _trimmed(_typed((exchange.understood or exchange.question)[:MAX_QUESTION], familiar))
    if words[:1] == ("wer",) and len(words) > 2 and words[1] not in ("ist", "war"):
        return words[1], "jemand", *words[2:]
    if not words or (_is_open(words) and not _topic(words)):
        return ()
    return (
        ()
        if is_fragment(words) and not _topic(words) and (words[0] not in AUXILIARIES or len(words) < 4)
        else words
    )


def shown(words: Words) -> str:
    """With the nouns' capitals, and a comma before each further clause."""
    parts: list[str] = []
    for clause in clauses(words):
        if parts and parts[-1] != "," and clause.words[0].text not in (",", "und", "oder"):
            parts.append(",")
        parts += [
            each.text.capitalize() if _is_noun(each.text, each.tag) else each.text for each in clause.words
        ]
    return written(parts, "?" if tagged(words)[0].tag in VERBS or len(words) < 10 else ".")


def _is_noun(text: str, tag: Tag) -> bool:
    """Those inside idioms have no tag of their own."""
    if tag not in (Tag.EMPTY, Tag.OTHER) or text in FUNCTION_WORDS:
        return tag is Tag.NOUN
    return bool(forms(text).noun) and not forms(text).other and (tag is Tag.OTHER or len(text) > 4)


@lru_cache(maxsize=16_384)
def _topic(words: Words) -> Words:
    """What the player asks about, if the question is whether it matters."""
    text = " ".join(words)
    if found := _COMES_DOWN_TO.match(text):
        return tuple((found[1] or text[found.end() :]).strip(" ,").split())
    if not (found := _MATTERS.search(text)):
        return ()
    before = text[: found.start()].split()
    is_personal = {"ihm", "ihnen"}.intersection(before) or before[1:2] + before[-1:] == ["ihr", "ihr"]
    is_played = "rolle" not in found[0] or any(word.startswith("spiel") for word in words)
    if is_personal or not is_played or {"weil", "dass"}.intersection(before[1:]) or len(before) > 12:
        return ()
    text = re.sub(
        r"^(\w+ (?:es|das))(?: (?:denn|überhaupt|nicht|auch|eigentlich))+ _",
        r"\1 _",
        f"{text[: found.start()]}_{text[found.end() :]} ",
    )
    text = re.sub(r"(?<=_ )(?:, )?zu wissen ", "", text)
    return tuple(_FRAME.sub("", text).replace("_", "").strip(" ,").split())


@lru_cache(maxsize=4096)
def _typed(question: str, familiar: frozenset[str]) -> Words:
    """Its mended words, or none if too few of them are German."""
    parts = [mended(part, familiar) for part in sentences(re.sub(r"(?<=\d)\. ", " ", question))]
    parts = [part for part in parts if not _CHATTER.issuperset(part)]
    if len(parts) > 1:
        parts = [(*whole, ",") for part in parts if (whole := _trimmed(part))]
    words = tuple(word for part in parts for word in part)
    words = words[:-1] if words[-1:] == (",",) else words
    strange = [word for word in words if not (word in familiar or is_word(word))]
    return () if len(strange) * 2 > len(words) or len(strange) == len(words) else words


def _trimmed(words: Words) -> Words:
    text = _TAG.sub("", _PREAMBLE.sub("", " ".join(words) + " ").strip())
    return tuple(_HEDGE.sub("", text).split())


def _recent(past: Sequence[tuple[Words, Exchange]], cast: Cast) -> list[tuple[float, Mention]]:
    """Whom the last questions were about, and how unlikely each is to be meant by a pronoun."""
    found = []
    for age, (words, exchange) in enumerate(reversed(past[-3:])):
        by_pronoun = bool({"er", "sie"} & set(tokens(exchange.question)[:2]))
        subject = subject_of(clauses(words)[0])
        for phrase in noun_phrases(words):
            if not (mention := cast.mention(phrase)):
                continue
            is_new = phrase.is_indefinite or phrase.words[0].tag is Tag.NOUN
            if is_new and phrase != subject and "es" not in words[:2]:
                continue
            if exchange.verdict is not Verdict.YES and (is_new or mention.person is None):
                continue
            cost = (0.08 if by_pronoun else 0.0) if phrase == subject or is_new else 0.2
            found.append((cost + 0.2 * age, mention))
        found += [
            (0.45 + 0.1 * age, each) for each in things(words, cast, granted=exchange.verdict is Verdict.YES)
        ]
    return found


def _is_unanswerable(words: Words, fragment: bool) -> bool:
    if words[0] in _COMMANDS or (words[1:2] == ("du",) and (words[0] in MODALS or len(words) < 6)):
        return True
    if words[0] in ("ich", "wir") and len(words) < 7:
        return True
    if (len(words) < 4 and words[-1] in _WISHES and fragment) or words[:1] + words[-1:] == ("tipp", "bitte"):
        return True
    if not fragment and len(words) < 3 and FUNCTION_WORDS.issuperset(words):
        return True
    return _is_open(words) and not _topic(words)


def _is_open(words: Words) -> bool:
    """As against a statement such as "Was er sah, war ein Geist"."""
    words = words[
        (words[0] in PREPOSITIONS and len(words) > 2 and words[1] not in ("was", "wem", "wen"))
        or (words[0] in PREPOSITIONS and len(words) > 3) :
    ]
    if words[0] not in QUESTION_WORDS:
        return False
    return (
        len(words) < 6
        or words[0] not in ("was", "wer", "wo")
        or words[1] not in ("er", "sie", "der", "die", "das")
    )


def _is_either_or(words: Words) -> bool:
    if "oder" not in words[1:]:
        return False
    cut = words.index("oder", 1)
    left, right = set(words[max(cut - 2, 0) : cut]), set(words[cut + 1 : cut + 3])
    restarts = words[0] in AUXILIARIES and bool(AUXILIARIES.keys() & set(words[cut + 1 : cut + 2]))
    return restarts or any(left & pair and right & pair for pair in _EITHER_OR)
