"""What a question claims, in any language."""

import re
from collections.abc import Sequence

from msgspec import Struct

from ..verdict import Verdict

Words = tuple[str, ...]


class Claim(Struct, frozen=True):
    question: Words
    """The whole question, as it is taken."""
    words: Words
    """One or more statements. A simple denial is turned into what it denies."""
    denial: str | None = None
    """The statement as it was put, if it was such a denial."""
    topic: Words = ()
    """Set when the player asks whether something matters."""

    @property
    def negated(self) -> bool:
        return self.denial is not None

    @property
    def text(self) -> str:
        return written(self.words, ".")


class Reading(Struct, frozen=True):
    """One way to take what was typed."""

    claim: Claim
    cost: float = 0.0
    """How unlikely it is, from about 0 to 1."""
    filled_in: bool = False
    follows: Words = ()
    """The question that a fragment was completed from."""
    fragment: Words = ()


def turned(verdict: Verdict, claim: Claim) -> Verdict:
    """Between the verdict on a claim's positive form and the answer to it as it was put."""
    if claim.negated and claim.topic:
        return {Verdict.YES: Verdict.NO, Verdict.REPHRASE: verdict}.get(verdict, Verdict.YES)
    opposites = {Verdict.YES: Verdict.NO, Verdict.NO: Verdict.YES}
    return opposites.get(verdict, verdict) if claim.negated else verdict


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])\s+", text.strip()) if part]


def written(words: Sequence[str], mark: str) -> str:
    text = " ".join("I" if word == "i" else word for word in words).replace(" ,", ",").strip(", ")
    return f"{text[:1].upper()}{text[1:]}{mark}"
