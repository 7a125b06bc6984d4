"""The evidence that the embedder gives: how near a claim is in meaning to what the card knows."""

from math import exp
from statistics import fmean

from ..grammars.claim import turned
from ..models.local_models import Reader
from ..riddle import Verdict
from .calibration import log_odds
from .knowledge import Line, Source
from .understanding import Question
from .word_signs import SIDES

TRUTHS = 4
"""How many of the nearest true statements the model reads, for a card with no bank."""
UNLIKE = 0.3
"""The likeness of two sentences that have nothing in common."""


class Nearest:
    """The card's lines on each side, with their likeness to the claim: one a meaning, nearest first."""

    def __init__(self, reader: Reader, question: Question) -> None:
        known = question.known
        self._denied = question.claim.negated
        lines = [line for line in known.lines if line.source is not Source.COMMON or line.entry == line.claim]
        likeness = reader.likeness(question.claim.text, [line.claim.text for line in lines])
        best = {
            line.entry: (like, line) for like, line in sorted(zip(likeness, lines, strict=True), key=_first)
        }
        ranked = sorted(best.values(), key=_first, reverse=True)
        self._sides = {
            side: [pair for pair in ranked if SIDES[pair[1].verdict] == side] for side in ("yes", "no")
        }

    def signs(self) -> dict[str, float]:
        signs: dict[str, float] = {"is denied": self._denied}
        for side, lines in self._sides.items():
            likeness = [like for like, _ in lines[:5]] or [UNLIKE]
            signs[f"like {side}"], signs[f"like five {side}"] = likeness[0], fmean(likeness)
        for sharpness in (10, 25):
            yes, no = (sum(exp(sharpness * like) for like, _ in each) + 1 for each in self._sides.values())
            signs[f"vote at {sharpness}"] = log_odds(yes / (yes + no))
        told = (like for like, line in self._sides["yes"] if line.source is Source.STORY)
        return signs | {"like the story": next(told, UNLIKE)}

    def truths(self) -> str:
        listed = [line for _, line in self._sides["yes"] if line.source is not Source.STORY]
        return " ".join(line.claim.denial or line.claim.text for line in listed[:TRUTHS])


def like_topics(reader: Reader, question: Question) -> dict[str, float]:
    topics = question.known.topics
    likeness = reader.likeness(" ".join(question.claim.topic), [" ".join(t.claim.topic) for t in topics])
    pairs = [(like, topic.verdict is Verdict.YES) for like, topic in zip(likeness, topics, strict=True)]
    return {
        name: max((like for like, matters in pairs if matters == side), default=UNLIKE)
        for name, side in (("like what matters", True), ("like what does not matter", False))
    }


def like_theories(reader: Reader, question: Question) -> dict[str, float]:
    """On whether the claim, alone and with the last truths, is like a telling of the solution."""
    known, text = question.known, question.claim.denial or question.claim.text
    truths = [claim.text for _, claim, verdict in question.earlier if turned(verdict, claim) is Verdict.YES]
    right = [line.claim.text for line in known.solved] or [known.riddle.solution]
    wrong = [line.claim.text for line in known.wrong]
    return {
        "like the right theories": fmean(reader.likeness(text, right)),
        "like a wrong theory": max(reader.likeness(text, wrong), default=UNLIKE),
        "together like the right theories": fmean(reader.likeness(" ".join([*truths[-4:], text]), right)),
    }


def _first(pair: tuple[float, Line]) -> float:
    return pair[0]
