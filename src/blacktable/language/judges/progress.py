"""The evidence on how near the guessers are: to one key insight, or to the whole solution."""

from math import log
from statistics import fmean

from ..english.words import content, sentences
from ..models.local_models import Reader
from ..riddle import Riddle
from .calibration import Evidence
from .overlap import ideas, overlap
from .truth import entailment_signs

THEORY_WORDS = 9
"""Anything shorter is one question, not a telling of the story."""


def may_uncover(riddle: Riddle, text: str, insight: str, reader: Reader | None) -> bool:
    """A cheap test that spares the model most pairs."""
    if reader is None:
        return _news(riddle, insight, text) > 0
    covered = _covered(riddle, insight, text, reader)
    return max(covered) > 0.6 or reader.likeness(text, (insight,))[0] > 0.5


def may_solve(riddle: Riddle, text: str) -> bool:
    return len(text.split()) >= THEORY_WORDS and len(ideas(text) - ideas(riddle.riddle)) >= 3


def retells(riddle: Riddle, text: str) -> bool:
    """Whether a true text has so much of a bare solution that no weighing is needed."""
    return not riddle.insights and _news(riddle, riddle.solution, text) >= 0.6


def is_credible(belief: float, reader: Reader | None) -> bool:
    """A theory that the model thinks false solves nothing, however many insights it names."""
    return reader is None or belief > 0.15


def uncovering(riddle: Riddle, text: str, insight: str, reader: Reader | None) -> Evidence:
    """On whether a true text amounts to the insight."""
    signs = {"shares": overlap(riddle).share(insight, text), "shares news": _news(riddle, insight, text)}
    if reader:
        covered = _covered(riddle, insight, text, reader)
        signs |= entailment_signs("text", reader, f"{riddle.riddle} {text}", insight)
        signs |= {"covers on average": fmean(covered), "covers at least": min(covered)}
        signs["follows from the insight"] = reader.entailment(insight, text)[0]
        signs["length"] = log(min(len(text.split()), 12))
        signs["like"] = reader.likeness(text, (insight,))[0]
    return Evidence("insight", signs)


def solving(riddle: Riddle, text: str, belief: float, reader: Reader | None) -> Evidence:
    """On whether the text is the solution. `belief` is the probability that it is at least true."""
    belief = min(max(belief, 0.002), 0.998)
    words = overlap(riddle)
    signs = {
        "belief": log(belief / (1 - belief)),
        "covers the solution": _news(riddle, riddle.solution, text),
        "within the solution": _news(riddle, text, " ".join((riddle.solution, *riddle.facts))),
    }
    if reader:
        signs["like the solution"] = reader.likeness(text, (riddle.solution,))[0]
    if not riddle.insights:
        if reader:
            parts = [fmean(_covered(riddle, part, text, reader)) for part in sentences(riddle.solution)]
            signs |= {"covers on average": fmean(parts), "covers at least": min(parts)}
            signs["covers the ending"] = fmean(parts[-2:])
        return Evidence("bare theory", signs)
    each = {"shares": [words.share(insight, text) for insight in riddle.insights]}
    if reader:
        told = f"{riddle.riddle} {text}"
        each["entails"] = [reader.entailment(told, insight)[0] for insight in riddle.insights]
        each["covers"] = [fmean(_covered(riddle, insight, text, reader)) for insight in riddle.insights]
        signs["like the insights"] = reader.likeness(text, (" ".join(riddle.insights),))[0]
    for name, values in each.items():
        signs |= {f"{name} on average": fmean(values), f"{name} at least": min(values)}
    return Evidence("theory", signs)


def _covered(riddle: Riddle, insight: str, text: str, reader: Reader) -> list[float]:
    return reader.coverage(content(insight) - content(riddle.riddle) or content(insight), content(text))


def _news(riddle: Riddle, text: str, other: str) -> float:
    """How much of what the text adds to the riddle is in the other."""
    new = ideas(text) - ideas(riddle.riddle)
    return len(new & ideas(other)) / len(new) if new else 0.0
