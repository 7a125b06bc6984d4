"""The evidence on whether a claim is true, false, beside the point, or built on a mistake."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from math import log

from ..english.claims import Claim, turned
from ..english.people import PEOPLE
from ..english.words import is_negative, kinds, listed, sentences, tokens
from ..models.local_models import Reader
from ..riddle import Riddle, Verdict
from .calibration import Evidence, weigh
from .overlap import ideas, overlap

FACTS_WITH_STORY = 4
FACTS_ALONE = 6
UNSURE = 0.02
"""How near to even the odds of a yes may be before the Master asks for another wording."""

# What seldom matters to any story, whether or not its card says so.
TRIVIA = (
    "The weather",
    "It was raining.",
    "The time of day",
    "The day of the week",
    "The season of the year",
    "How old the person is",
    "The person's name",
    "The person is married or has children.",
    "The person is tall.",
    "The colour of the person's hair",
    "The colour of the thing",
    "The brand or make",
    "The thing was expensive.",
    "The person is rich.",
    "The person is a woman.",
    "The name of the town or country",
)
_TRIVIAL_WORDS = (
    "weather rain sunny windy hot season summer winter spring autumn morning afternoon Monday Tuesday Sunday "
    "weekend age young older tall short fat height hair blonde beard moustache handsome pretty married "
    "children pet colour red green blue brown brand size big expensive rich price amount number exact wooden"
)
_DEFINITE = listed("the his her their")


def assess(riddle: Riddle, claim: Claim, reader: Reader | None) -> tuple[Verdict, float]:
    """The verdict on the claim's positive form, and the probability of a yes."""
    evidence = truth(riddle, claim, reader)
    odds = weigh(evidence, reader)
    verdict = decide(odds)
    # With no list of irrelevances, the regression has nothing to tell one by.
    if verdict is Verdict.NO and not riddle.facts and _is_trivial(riddle, claim.text):
        verdict = Verdict.IRRELEVANT
    return turned(verdict, claim) if is_read_as_put(riddle, claim, reader) else verdict, odds[Verdict.YES]


def is_read_as_put(riddle: Riddle, claim: Claim, reader: Reader | None) -> bool:
    """What a full card leaves unsaid is untrue, so its denial is true. A bare solution omits far more."""
    return bool(reader and not riddle.facts and not claim.topic)


def truth(riddle: Riddle, claim: Claim, reader: Reader | None) -> Evidence:
    if claim.topic:
        return Evidence("topic", _topic_signs(riddle, claim.topic))
    if reader and is_read_as_put(riddle, claim, reader):
        signs = entailment_signs("story", reader, story(riddle), claim.denial or claim.text)
    elif reader:
        signs = _word_signs(riddle, claim.text) | _model_signs(riddle, claim.text, reader)
    else:
        news = ideas(claim.text) - ideas(riddle.riddle)
        unknown = news - ideas(" ".join(_truths(riddle, negative=False)))
        signs = _word_signs(riddle, claim.text) | {"unknown words": len(unknown) / max(len(news), 1)}
    return Evidence("claim" if riddle.facts else "bare claim", signs)


def decide(odds: dict[str, float]) -> Verdict:
    yes = odds[Verdict.YES]
    if abs(yes - 0.5) < UNSURE:
        return Verdict.REPHRASE
    return Verdict.YES if yes > 0.5 else Verdict(max(odds.keys() - {"yes"}, key=odds.__getitem__))


def story(riddle: Riddle) -> str:
    return " ".join(f"{riddle.riddle} {riddle.solution}".split())


def entailment_signs(name: str, reader: Reader, premise: str, hypothesis: str) -> dict[str, float]:
    follows, contradicted = reader.entailment(premise, hypothesis)
    return {f"{name} entails": follows, f"{name} contradicts": contradicted}


def unheard_of(riddle: Riddle, text: str) -> frozenset[str]:
    """What the text takes to exist, as in "the poison", and the true story never mentions."""
    nouns = (
        noun
        for article, noun in pairwise(tokens(text.lower()))
        if article in _DEFINITE and "NOUN" in kinds(noun.removesuffix("'s"))
    )
    return ideas(" ".join(nouns)) - ideas(" ".join(_truths(riddle, negative=False)))


def _truths(riddle: Riddle, *, negative: bool) -> list[str]:
    told = (*sentences(riddle.riddle), *sentences(riddle.solution))
    listed_ = [line for line in (*riddle.facts, *riddle.insights) if is_negative(line) == negative]
    return listed_ if negative else [*told, *listed_]


def _is_trivial(riddle: Riddle, text: str) -> bool:
    return bool(ideas(text) & ideas(_TRIVIAL_WORDS) - ideas(story(riddle)))


def _best(measure: Callable[[str, str], float], text: str, lines: Iterable[str]) -> float:
    return max((measure(text, line) for line in lines), default=0.0)


def _word_signs(riddle: Riddle, text: str) -> dict[str, float]:
    words = overlap(riddle)
    true, wrong = _truths(riddle, negative=False), riddle.dead_ends + riddle.false_assumptions
    strange = unheard_of(riddle, text)
    return {
        "matches a truth": _best(words.match, text, true),
        "within a truth": _best(words.share, text, true),
        "within the truths": words.share(text, " ".join(true)),
        "within the solution": words.share(text, riddle.solution),
        "within a denial": _best(words.share, text, _truths(riddle, negative=True)),
        "matches a mistake": _best(words.match, text, wrong),
        "matches an irrelevance": _best(words.match, text, riddle.irrelevant),
        "trivial word": _is_trivial(riddle, text),
        "assumes a thing": bool(strange),
        "assumes a person": bool(strange & PEOPLE),
        "assumes its subject": bool(strange & ideas(" ".join(text.split()[:3]))),
        "assumes a mistake": bool(strange & ideas(" ".join(wrong))),
        "length": log(min(len(text.split()), 12)),
    }


def _model_signs(riddle: Riddle, text: str, reader: Reader) -> dict[str, float]:
    true, wrong = riddle.facts + riddle.insights, riddle.dead_ends + riddle.false_assumptions
    facts = reader.nearest(text, true, FACTS_ALONE)
    told = " ".join([story(riddle), *facts[:FACTS_WITH_STORY]])
    signs = entailment_signs("story", reader, told, text)
    signs |= entailment_signs("facts", reader, " ".join(facts), text)
    for mistake in reader.nearest(text, wrong, 1):
        signs |= entailment_signs("claim to mistake", reader, text, mistake)
    for name, lines in (
        ("truth", true),
        ("mistake", wrong),
        ("irrelevance", riddle.irrelevant),
        ("trivia", TRIVIA),
    ):
        signs[f"like {name}"] = max(reader.likeness(text, lines), default=0.2)
    return signs


def _topic_signs(riddle: Riddle, topic: str) -> dict[str, float]:
    words = overlap(riddle)
    return {
        "within the solution": words.share(topic, " ".join((riddle.solution, *riddle.insights))),
        "within the truths": words.share(topic, " ".join(_truths(riddle, negative=False))),
        "within an irrelevance": _best(words.share, topic, riddle.irrelevant),
        "is an irrelevance": any(ideas(line) <= ideas(topic) for line in riddle.irrelevant),
        "trivial word": bool(ideas(topic) & ideas(_TRIVIAL_WORDS)),
    }
