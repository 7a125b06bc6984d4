"""The judge that needs no model. It compares a question's words with the card's and the bank's."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ..grammars.claim import Claim, turned
from ..grammars.meaning import Meaning, joined, roles_swapped
from ..riddle import Correction, JudgeName, Verdict
from . import word_signs
from .calibration import Evidence, log_odds, weigh
from .judge import Progress, Ruling
from .knowledge import Goal, Knowledge
from .understanding import Question

# The probabilities at which an insight counts as neared or stated, and the story as solved.
NEAR = 0.15
LISTED_AS_NEAR = 0.2
STATED = 0.55
PIECED_TOGETHER = 0.7
PLAINLY_STATED = 0.9
WHOLE_THEORY = 0.55
THEORY_TERMS = 3
"""The fewest terms beyond the riddle's that can tell a whole story."""


class Truth(NamedTuple):
    """Something that the players have learnt."""

    text: str
    meaning: Meaning


class CardJudge:
    name: JudgeName = "card"
    doubt = 0.04
    """How near to even the odds of a yes may be before it asks for another wording."""
    credible = 0.15
    """A theory that is less likely than this to be true solves nothing, whatever it names."""
    adds_up = 0.6
    """How likely it must be that the truths so far are the solution."""

    def rule(self, question: Question) -> Ruling:
        if question.reading is None:
            return Ruling(Verdict.REPHRASE, self.name, 0.0)
        claim = question.claim
        if verdict := question.settled:
            return Ruling(
                turned(verdict, claim),
                self.name,
                float(verdict is Verdict.YES),
                corrects=self._corrected(question, verdict),
            )
        odds = self.odds(question)
        belief = odds["yes"]
        if abs(belief - 0.5) < self.doubt and question.riddle.facts and not claim.topic:
            return Ruling(Verdict.REPHRASE, self.name, belief, unsure=True)
        verdict = (
            Verdict.YES if belief > 0.5 else Verdict(max(sorted(odds.keys() - {"yes"}), key=odds.__getitem__))
        )
        return Ruling(turned(verdict, claim), self.name, belief)

    def odds(self, question: Question) -> dict[str, float]:
        """The probability of each verdict on the claim's positive form."""
        known, meaning = question.known, question.meaning
        if question.claim.topic:
            return weigh(word_signs.topic(known, meaning))
        odds = weigh(word_signs.truth(known, meaning, denied=question.claim.negated))
        if not known.riddle.bank and _reverses_the_story(known, meaning):
            return {"yes": 0.05, "no": 0.95}
        return odds

    def progress(self, question: Question, ruling: Ruling) -> Progress:
        if question.reading is None or question.claim.topic:
            return Progress()
        chances = self.chances(question, ruling)
        found = tuple(place for place in question.missing if chances[place] > STATED)
        if self._solves(question, ruling, chances):
            return Progress(tuple(question.missing), solved=True)
        # The last insight is held back until the story hangs together.
        if len(found) == len(question.missing):
            found = tuple(sorted(sorted(found, key=chances.__getitem__)[1:]))
        return Progress(
            found, close=any(chances[place] > NEAR for place in question.missing if place not in found)
        )

    def chances(self, question: Question, ruling: Ruling) -> list[float]:
        """For each insight, the probability that the players have now stated it."""
        return [
            self._chance(question, ruling, goal) if place in question.missing else 1.0
            for place, goal in enumerate(question.known.goals)
        ]

    def on_theory(self, question: Question, ruling: Ruling) -> Evidence | None:
        """On whether the claim by itself is the whole solution. None if it can't be."""
        known, meaning = question.known, question.meaning
        is_short = len(meaning.terms - known.given) < THEORY_TERMS
        if ruling.belief < self.credible or question.claim.negated or is_short:
            return None
        stated = [weigh(word_signs.insight(known, meaning, goal))["yes"] for goal in known.goals]
        evidence = word_signs.theory(known, meaning, stated)
        return Evidence(evidence.decision, evidence.signs | {"belief": log_odds(min(ruling.belief, 0.95))})

    def on_conversation(self, question: Question, ruling: Ruling) -> Evidence:
        """On whether all that the players have learnt is the solution.

        It weighs every answer afresh, so an insight that was ticked on a weak guess counts for little.
        """
        known = question.known
        answers = [(claim, verdict) for _, claim, verdict in question.earlier if not claim.topic]
        answers.append((question.claim, ruling.verdict))
        stated = [[self.alone(known, *each, goal) for each in answers] for goal in known.goals]
        best = sorted(map(max, stated))
        truths = [known.meaning(claim) for claim, verdict in answers[:-1] if verdict is Verdict.YES]
        theory = self.on_theory(question, ruling)
        signs = word_signs.conversation(known, [*truths, question.meaning]) | {
            "insights on average": fmean(best),
            "insights at least": best[0],
            "insights at least, sharply": log_odds(min(max(best[0], 0.02), 0.9)),
            "insights but one": best[:2][-1],
            "last insight": max(stated[-1]),
            "states one now": max(each[-1] for each in stated),
            "states a new one": max(max(each) - max(each[:-1], default=0.0) for each in stated),
            "as a theory": weigh(theory)["yes"] if theory else 0.0,
        }
        return Evidence(f"conversation, {self.name}", signs)

    def _solves(self, question: Question, ruling: Ruling, chances: Sequence[float]) -> bool:
        theory = self.on_theory(question, ruling)
        is_whole = bool(
            theory and (weigh(theory)["yes"] > WHOLE_THEORY or _retells(question, ruling, theory))
        )
        last = min(chances) if question.missing else 0.0
        if not question.riddle.bank:
            return is_whole or last > STATED
        if not (is_whole or ruling.verdict is Verdict.YES or last > STATED):
            return False
        evidence = self.on_conversation(question, ruling)
        if evidence.signs["insights at least"] > PLAINLY_STATED:
            return True
        return weigh(evidence)["yes"] > self.adds_up * (0.5 if is_whole else 1)

    def states(self, known: Knowledge, truth: Truth, goal: Goal) -> float:
        """The probability that something true amounts to an insight."""
        evidence = word_signs.insight(known, truth.meaning, goal)
        # Long claims are likelier to state one, but length alone must not do it.
        return min(weigh(evidence)["yes"], NEAR + 4 * evidence.signs["holds the news of one"])

    def says_the_same(self, known: Knowledge, one: Claim, other: Claim) -> bool:
        return known.match(known.meaning(one), known.meaning(other)).score > 0.93

    def alone(self, known: Knowledge, claim: Claim, verdict: Verdict, goal: Goal) -> float:
        """The probability that one answer amounts to an insight."""
        meaning, positive = known.meaning(claim), turned(verdict, claim)
        if positive is not Verdict.YES:
            return float(positive is Verdict.NO and _is_denied_by(known, meaning, goal))
        if (listed := goal.lists(meaning)) is not None:
            return 1.0 if listed else LISTED_AS_NEAR
        return self.states(known, Truth(claim.text, meaning), goal)

    def _chance(self, question: Question, ruling: Ruling, goal: Goal) -> float:
        alone = self.alone(question.known, question.claim, ruling.verdict, goal)
        is_true = turned(ruling.verdict, question.claim) is Verdict.YES
        if is_true and alone <= STATED and (whole := _with_pieces(question, goal)):
            return max(alone, self.states(question.known, whole, goal) - (PIECED_TOGETHER - STATED))
        return alone

    def _corrected(self, question: Question, verdict: Verdict) -> Correction | None:
        """An earlier guess of the judge's that the bank now contradicts. The bank's own answers stand."""
        if question.claim.topic or not question.known.settled(question.claim):
            return None
        for place, claim, given in question.earlier[::-1]:
            clashes = (turned(given, claim) is Verdict.YES) != (verdict is Verdict.YES)
            is_guess = not claim.topic and question.known.settled(claim) in (None, verdict)
            if clashes and is_guess and self.says_the_same(question.known, claim, question.claim):
                return Correction(place, turned(verdict, claim))
        return None


def _truths(question: Question) -> list[Truth]:
    return [
        Truth(claim.text, question.known.meaning(claim))
        for _, claim, verdict in question.earlier
        if turned(verdict, claim) is Verdict.YES and not claim.topic
    ]


def _with_pieces(question: Question, goal: Goal) -> Truth | None:
    """The claim with the earlier truths that bring it nearest to an insight, if it adds to them."""
    known = question.known
    truths = _truths(question)

    def chance(pieces: Sequence[Truth]) -> float:
        return weigh(word_signs.insight(known, joined([piece.meaning for piece in pieces]), goal))["yes"]

    pieces = [Truth(question.claim.text, question.meaning)]
    if chance(pieces) < 0.03:
        return None
    for _ in range(2):
        best = max(truths, key=lambda truth: chance([truth, *pieces]), default=None)
        if best and chance([best, *pieces]) > chance(pieces) + 0.1:
            pieces.insert(0, best)
    if len(pieces) == 1 or chance(pieces) < chance(pieces[:-1]) + 0.1:
        return None
    return Truth(" ".join(piece.text for piece in pieces), joined([piece.meaning for piece in pieces]))


def _retells(question: Question, ruling: Ruling, evidence: Evidence) -> bool:
    """Whether a true claim has so much of a bare solution that no weighing is needed."""
    return not question.known.goals and ruling.belief > 0.5 and evidence.signs["holds the solution"] >= 0.6


def _is_denied_by(known: Knowledge, meaning: Meaning, goal: Goal) -> bool:
    """A no earns an insight that is itself a denial, such as "He was not dead"."""
    return any(line.claim.negated and known.match(meaning, line.meaning).score > 0.9 for line in goal.said)


def _reverses_the_story(known: Knowledge, meaning: Meaning) -> bool:
    """Whether every truth that shares its verb gives the roles the other way round."""
    verbs = {verb for verb, _ in meaning.agents | meaning.patients}
    lines = [line for line in known.lines if line.verdict is Verdict.YES and verbs & line.meaning.terms]
    return bool(lines) and all(roles_swapped(meaning, line.meaning) for line in lines)
