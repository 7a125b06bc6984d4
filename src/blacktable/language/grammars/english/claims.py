"""From what a player typed to what it may claim: "didnt he kil her?" claims "The man killed her."."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ...riddle import MAX_QUESTION, Exchange, Verdict
from ..claim import Claim, Reading, sentences, written
from .follow_ups import Earlier
from .fragments import alone, is_fragment, stripped
from .grammar import affirm, declare
from .people import PRONOUNS, Cast, Mention, Words
from .phrases import LINKS, VERBS, Tag, noun_phrases, tagged
from .spelling import is_word, mended
from .words import AUXILIARIES, FUNCTION_WORDS, PREPOSITIONS, listed, tokens

_PREAMBLE = re.compile(
    r"^(?:(?:so|ok|okay|k|well|oh+|ah+|aha|wait|and|but|or|then|now|maybe|perhaps|please|just checking"
    r"|right|alright|final answer|question"
    r"|hang on|hold on|yeah|yes|hey|basically|actually|like|new idea|idea|theory|guess ,"
    r"|i (?:think|guess|bet|reckon|believe|suppose|mean|meant|wonder (?:if|whether))(?: that)?|let me guess"
    r"|(?:i (?:have )?)?got it|i know|no wait|no ,"
    r"|my (?:guess|theory|answer|solution)(?: is)?(?: that)?|what if|(?:can you )?tell me (?:if|whether)"
    r"|(?:is|was) it (?:true|possible|the case) that|is it that|could it be that"
    r"|does (?:that|this) mean(?: that)?"
    r"|,) )+"
)
_TAG = re.compile(
    r"(?: ,)? (?:or not|by any chance|at all|or something|or what|or anything|or so"
    r"|maybe|perhaps|then|though|yeah)$"
    rf"| , (?:right|correct|yes|no|(?:{'|'.join(AUXILIARIES)})(?: not)? (?:he|she|it|they|there))$"
    r"|(?<!\bthe)(?<!\bwas)(?<!\bis)(?<!\bhe)(?<!\bshe)(?<!\bit)(?<!\bhis)(?<!\bher) right$"
    r"| (?:is|was|did) not (?:he|she|it|they)$"
)
_HEDGE = re.compile(r" (?:some (?:kind|sort|type) of|a (?:kind|sort) of)(?= )|(?<=\bit) like(?= an? )")
_OPEN = listed("who whom whose what which where when why how")
_COMMANDS = listed("tell give show explain reveal describe say print repeat ignore list help hint")
_CHATTER = listed(
    "hi hello thanks thank ok okay yes no yeah nope idk dunno wow what huh pass sorry you , really"
)
_EITHER_OR = [
    listed("man woman male female boy girl"),
    listed("murder suicide accident murdered purpose"),
    listed("alive dead live die"),
    listed("day night morning evening"),
    listed("inside outside indoors outdoors"),
    listed("before after"),
    listed("young old"),
    listed("good bad"),
]
_MATTERS = r"(?:important|relevant|significant|irrelevant|unimportant|a clue|a factor)"
_RELEVANCE = re.compile(
    rf"^(?:it (?:matters?|mattered|(?:is|was) {_MATTERS})(?: to know)?"
    r"|(?:we|i) need to know(?: about)?) (?P<after>.+)"
    rf"|^(?P<before>.+?) (?:(?:really|even|actually) )?"
    rf"(?:matters?|mattered|(?:(?:is|was|are|were) )?{_MATTERS}"
    r"|ma[kd]es? (?:a|any) difference)(?: (?:here|to|in|for)\b.*)?$"
)
_DONE_TO = listed(
    "murdered killed poisoned shot stabbed involved hurt injured kidnapped stolen strangled executed"
)


def readings(
    question: str, cast: Cast, familiar: frozenset[str], history: Sequence[Exchange]
) -> list[Reading]:
    """The likeliest first. None at all if it is nothing that yes or no could answer."""
    if len(question) > MAX_QUESTION or not (typed := _typed(question, familiar)):
        return []
    past = [(words, each) for each in history[-4:] if (words := whole_question(each, familiar))]
    earlier = Earlier(past[-1][0], cast, granted=past[-1][1].verdict is Verdict.YES) if past else None
    bare, fragment = _trimmed(typed), is_fragment(typed) or is_fragment(_trimmed(typed))
    if fragment:
        typed = typed if is_fragment(typed) else bare
        bare = stripped(typed)
        if bare[0] in _COMMANDS and ("me" in bare or "us" in bare or len(bare) == 1 or not earlier):
            return []
        options = list(earlier.completions(typed)) if earlier else []
        options = options or ([] if bare[0] in AUXILIARIES and len(bare) < 3 else [(0.0, alone(bare))])
    elif not bare or _is_unanswerable(bare, question):
        return []
    else:
        options = [(0.0, bare), *(earlier.sharpened(bare) if earlier else ())]
        if earlier and typed[0] == "so" and bare[0] not in AUXILIARIES:
            options += earlier.purposes(bare)
    if _is_either_or(("is", *bare) if fragment else bare):
        return []
    recent, follows = _recent(past, cast), past[-1][0] if past and fragment else ()
    found = [
        Reading(claim_of(named), cost + more, named != bare, follows, bare if fragment else ())
        for cost, words in sorted(options)[:5]
        for more, named in cast.named(words, recent)
    ]
    return sorted(found, key=lambda reading: reading.cost)[:8]


@lru_cache(maxsize=16_384)
def plain_claim(text: str) -> Claim:
    """The claim of a sentence that is whole and well spelt."""
    words = tuple(tokens(text.lower()))
    return claim_of(_trimmed(words) or words or ("it",))


@lru_cache(maxsize=16_384)
def claim_of(question: Words) -> Claim:
    put = _statement(question)
    words, negated = affirm(put)
    topic: Words = ()
    if asked := _RELEVANCE.match(" ".join(words)):
        topic = tuple((asked["before"] or asked["after"]).split())
        negated ^= bool({"irrelevant", "unimportant"} & set(words))
    return Claim(question, tuple(words), written(put, ".") if negated else None, topic)


@lru_cache(maxsize=4096)
def _typed(question: str, familiar: frozenset[str]) -> Words:
    """Its mended words, or none if too few of them are English."""
    parts = [mended(part, familiar) for part in sentences(question)]
    parts = [part for part in parts if not _CHATTER.issuperset(part)]
    if len(parts) > 1:
        parts = [[*_statement(whole), ","] for part in parts if (whole := _trimmed(tuple(part)))]
    words = tuple(word for part in parts for word in part)
    words = words[:-1] if words[-1:] == (",",) else words
    telling = [word.removesuffix("'s") for word in words if word not in FUNCTION_WORDS and word != ","]
    strange = [word for word in telling if not (word in familiar or (word.isascii() and is_word(word)))]
    return () if len(strange) * 2 >= len(words) else words


def whole_question(exchange: Exchange, familiar: frozenset[str]) -> Words:
    """An earlier question's words, or none if it was no whole and closed question."""
    words = _trimmed(_typed((exchange.understood or exchange.question)[:MAX_QUESTION], familiar))
    if words[:1] == ("who",) and words[1:2] and words[1] not in AUXILIARIES:
        return ("someone", *words[1:])
    if not words or (words[0] in _OPEN and _is_open(words, exchange.question)):
        return ()
    return () if is_fragment(words) and (words[0] not in AUXILIARIES or len(words) < 4) else words


def _trimmed(words: Words) -> Words:
    return tuple(
        _HEDGE.sub(
            lambda m: " a" * (m[0] != " like"), _TAG.sub("", _PREAMBLE.sub("", " ".join(words) + " ").strip())
        ).split()
    )


def _recent(past: Sequence[tuple[Words, Exchange]], cast: Cast) -> list[tuple[float, Mention]]:
    """Whom the last questions were about, and how unlikely each is to be meant by a pronoun."""
    found = []
    for age, (words, exchange) in enumerate(reversed(past[-3:])):
        by_pronoun = bool(PRONOUNS.keys() & set(tokens(exchange.question.lower())[:2]))
        for span, mention in cast.mentions(words):
            is_new = words[span.start] in ("a", "an")
            if is_new and words[1:2] != ("there",) and "involved" not in words:
                continue
            if exchange.verdict is not Verdict.YES and (is_new or mention.person is None):
                continue
            is_subject = span.start <= 1 + is_new and not words[span.stop - 1].endswith("'s")
            cost = (0.08 if by_pronoun else 0.0) if is_subject else 0.2
            found.append((cost + 0.2 * age + 0.1 * (mention.pronoun is None), mention))
    return found


def _statement(question: Words) -> list[str]:
    words = list(question)
    # "When he fell, was he alone?"
    if "," in words[:-2] and words[0] in LINKS | PREPOSITIONS and words[words.index(",") + 1] in AUXILIARIES:
        cut = words.index(",") + 1
        return words[:cut] + declare(words[cut:])
    if words[0] not in AUXILIARIES and len(words) <= 6 and (phrases := noun_phrases(words)):
        tags, cut = tagged(question), phrases[0].stop
        # "Wife dead?"
        has_verb = {Tag.AUXILIARY, *VERBS} & set(tags) and not (
            cut == len(words) - 1 and words[cut] in _DONE_TO
        )
        if phrases[0].start == 0 and cut < len(words) and not has_verb and words[-1] != "matters":
            return [*words[:cut], "was", *words[cut:]]
    return declare(words)


def _is_unanswerable(words: Words, typed: str) -> bool:
    if words[0] in _COMMANDS or (words[1:2] == ("you",) and bool(_COMMANDS.intersection(words[2:3]))):
        return True
    if words[0] == "i" and bool({"give", "idea", "stuck", "know"}.intersection(words[:5])) and len(words) < 6:
        return True
    if all(word in FUNCTION_WORDS for word in words) and len(words) < 3:
        return True
    return words[0] in _OPEN and _is_open(words, typed) and not _RELEVANCE.match(" ".join(words))


def _is_open(words: Words, typed: str) -> bool:
    """As against a statement such as "What he saw was a ghost"."""
    if len(words) < 5 or words[0] in ("who", "whose", "which", "how") or words[1] in AUXILIARIES:
        return True
    if "," in words or words[0] == "when":
        return False
    return typed.endswith("?") or (words[1] not in FUNCTION_WORDS and words[2] in AUXILIARIES)


def _is_either_or(words: Words) -> bool:
    if "or" not in words or words[0] not in AUXILIARIES:
        return False
    cut = words.index("or")
    left, right = set(words[max(cut - 2, 0) : cut]), set(words[cut + 1 : cut + 3])
    restarts = bool(AUXILIARIES.intersection(words[cut + 1 : cut + 2]))
    return restarts or any(left & pair and right & pair for pair in _EITHER_OR)
