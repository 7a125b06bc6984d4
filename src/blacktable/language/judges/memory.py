"""What the Master has said so far, so that it never says the opposite."""

from collections.abc import Sequence

from msgspec import Struct

from ..english.claims import Claim, read, turned
from ..english.words import base, listed, tokens
from ..models.local_models import Reader
from ..riddle import Exchange, Riddle, Verdict
from .overlap import ideas

ALIKE = 0.7
CERTAIN = 3.0
"""Log-odds of about twenty to one."""
_FILLER = listed("the a an is are was were do does did has have had been , really actually")


class Said(Struct, frozen=True):
    claim: Claim
    verdict: Verdict
    """On the claim's positive form."""


def recall(riddle: Riddle, history: Sequence[Exchange]) -> list[Said]:
    questions = [exchange.question for exchange in history]
    return [
        Said(claim, turned(exchange.verdict, claim))
        for place, exchange in enumerate(history)
        if exchange.verdict is not Verdict.REPHRASE
        and (claim := read(exchange.question, riddle, questions[:place]))
    ]


def repeated(claim: Claim, said: Sequence[Said]) -> Verdict | None:
    """The verdict on the same claim, whatever its tense or articles."""
    gist = _gist(claim.text)
    return next((earlier.verdict for earlier in said if _gist(earlier.claim.text) == gist), None)


def reconciled(claim: Claim, verdict: Verdict, said: Sequence[Said], reader: Reader) -> Verdict:
    """The verdict, unless an earlier answer settles the claim the other way."""
    for earlier in related(claim, said, reader, ALIKE)[:2]:
        old, new = earlier.claim.text, claim.text
        if earlier.verdict is Verdict.YES:
            follows, contradicted = reader.entailment(old, new)
            if verdict is not Verdict.YES and follows - max(contradicted, 0) > CERTAIN:
                return Verdict.YES
            # Both look true and can't both be: the fault may as well be in the earlier answer.
            clash = verdict is Verdict.YES and contradicted - max(follows, 0) > CERTAIN
            if clash and reader.entailment(new, old)[1] > CERTAIN and _differs_by_one(old, new):
                return Verdict.REPHRASE
        elif verdict is Verdict.YES and _entails(reader, new, old):
            return earlier.verdict if _entails(reader, old, new) else Verdict.REPHRASE
    return verdict


def related(claim: Claim, said: Sequence[Said], reader: Reader, floor: float) -> list[Said]:
    """Earlier claims on the same matter, the nearest first."""
    scored = [
        (reader.likeness(claim.text, (earlier.claim.text,))[0], earlier)
        for earlier in said
        if not earlier.claim.topic
    ]
    return [earlier for likeness, earlier in sorted(scored, key=lambda pair: -pair[0]) if likeness > floor]


def _entails(reader: Reader, premise: str, hypothesis: str) -> bool:
    follows, contradicted = reader.entailment(premise, hypothesis)
    return follows - max(contradicted, 0) > CERTAIN


def _differs_by_one(old: str, new: str) -> bool:
    """The model calls any two events a contradiction, so only a near copy counts, as dead against alive."""
    return len(ideas(old) ^ ideas(new)) <= 2 and old.split()[:3] == new.split()[:3]


def _gist(text: str) -> list[str]:
    words = tokens(text.lower())
    # "Was killed" must not pass for "killed".
    passive = bool({"is", "are", "was", "were", "been"} & set(words))
    return [*(base(word) for word in words if word not in _FILLER), "be" * passive]
