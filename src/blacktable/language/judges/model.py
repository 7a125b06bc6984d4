"""The judge with the local models. It reads the story wherever words alone leave doubt."""

from collections.abc import Iterable, Iterator
from math import exp
from statistics import fmean

from ..grammars.claim import Claim
from ..models.local_models import Reader
from ..riddle import JudgeName
from .calibration import Evidence, log_odds, weigh
from .card import CardJudge, Truth
from .judge import Ruling
from .knowledge import Goal, Knowledge, Line
from .likeness import Nearest, like_theories, like_topics
from .understanding import Question
from .word_signs import insight

ENOUGH = 0.9
"""The story is not read for a claim that is already this likely, or this unlikely."""
SOFTENED = 2.5
"""The model is far surer than it has reason to be, so its log-odds are divided by this."""
WORTH_READING = 0.12
"""The least likely insight that the model checks."""
ENTAILED = 2.0
"""Log-odds of about seven to one."""


class ModelJudge(CardJudge):
    name: JudgeName = "model"
    doubt = 0.06
    credible = 0.3

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def odds(self, question: Question) -> dict[str, float]:
        by_words, belief = super().odds(question), None
        for evidence in self.on_truth(question):
            belief = weigh(evidence)["yes"]
        if belief is None:
            return by_words
        if question.riddle.facts and not question.riddle.bank:
            # A card's lists are too short to lead, as a bank does. Their words count for half.
            belief = 1 / (1 + exp(-log_odds(belief) - log_odds(by_words["yes"]) / 2))
        if question.riddle.facts or question.claim.topic:
            # The model tells true from untrue. The words tell what is merely beside the point.
            rest = max(sorted(by_words.keys() - {"yes"}), key=by_words.__getitem__)
            return {"yes": belief, rest: 1 - belief}
        if question.claim.negated:
            return {"yes": 1 - belief, "no": belief}
        terms = question.meaning.terms
        is_trivial = len(terms) < 4 and terms & question.known.lexicon.trivia - question.known.story_terms
        return {"yes": belief, "irrelevant" if is_trivial else "no": 1 - belief}

    def on_truth(self, question: Question) -> Iterator[Evidence]:
        """Ever dearer evidence, each building on the last, until little doubt is left."""
        known, claim, by_words = question.known, question.claim, super().odds(question)["yes"]
        if claim.topic:
            if known.riddle.bank:
                yield Evidence("read topic", like_topics(self._reader, question) | _so_far(by_words))
            return
        if not known.riddle.facts:
            # A bare solution omits a lot, so the denial of what it omits need not be true. It is read as put.
            yield self._read_alone(known.story, claim.denial or claim.text)
            return
        nearest = Nearest(self._reader, question)
        if not known.riddle.bank:
            yield self._read_alone(f"{known.story} {nearest.truths()}", claim.text)
            return
        yield (evidence := Evidence("like claim", nearest.signs() | _so_far(by_words)))
        belief = weigh(evidence)["yes"]
        if max(belief, 1 - belief) < ENOUGH:
            # The bank's lines have had their say. Reading them as well measured no better.
            yield Evidence("read story", self._chances(known.story, claim.text) | _so_far(belief))

    def on_conversation(self, question: Question, ruling: Ruling) -> Evidence:
        evidence = super().on_conversation(question, ruling)
        return Evidence(evidence.decision, evidence.signs | like_theories(self._reader, question))

    def states(self, known: Knowledge, truth: Truth, goal: Goal) -> float:
        return weigh(self.on_insight(known, truth, goal) or self.on_likeness(known, truth, goal))["yes"]

    def on_likeness(self, known: Knowledge, truth: Truth, goal: Goal) -> Evidence:
        """On an insight, from the words and the embedder, which is cheap."""

        def likeness(lines: Iterable[Line]) -> list[float]:
            return sorted(self._reader.likeness(truth.text, _wordings(lines)), reverse=True)

        said = likeness(goal.said)
        others = likeness(line for other in known.goals if other is not goal for line in other.said)
        signs = {
            "by words": log_odds(weigh(insight(known, truth.meaning, goal))["yes"]),
            "like a wording": said[0],
            "like three wordings": fmean(said[:3]),
            "like a near miss": max(likeness(goal.near), default=0.55),
            "like another insight": max(others, default=0.5),
        }
        return Evidence("like insight", signs)

    def on_insight(self, known: Knowledge, truth: Truth, goal: Goal) -> Evidence | None:
        """None where likeness is enough."""
        belief = weigh(self.on_likeness(known, truth, goal))["yes"]
        if not WORTH_READING < belief < ENOUGH:
            return None
        wordings = _wordings(goal.said)
        _, nearest = max(zip(self._reader.likeness(truth.text, wordings), wordings, strict=True))
        return Evidence("read insight", self._chances(truth.text, nearest) | _so_far(belief))

    def says_the_same(self, known: Knowledge, one: Claim, other: Claim) -> bool:
        if super().says_the_same(known, one, other):
            return True
        if self._reader.likeness(one.text, [other.text])[0] < 0.75:
            return False
        both_ways = self._reader.entailment((one.text, other.text), (other.text, one.text))
        return all(each.follows - max(each.contradicted, 0) > ENTAILED for each in both_ways)

    def _read_alone(self, premise: str, claim: str) -> Evidence:
        follows, contradicted = self._reader.entailment((premise, claim))[0]
        return Evidence("read claim, bare", {"follows": follows, "is contradicted": contradicted})

    def _chances(self, premise: str, hypothesis: str) -> dict[str, float]:
        follows, denied = (exp(each / SOFTENED) for each in self._reader.entailment((premise, hypothesis))[0])
        return {
            "follows": follows / (1 + follows + denied),
            "is contradicted": denied / (1 + follows + denied),
        }


def _so_far(belief: float) -> dict[str, float]:
    return {"so far": log_odds(belief)}


def _wordings(lines: Iterable[Line]) -> list[str]:
    return [line.claim.denial or line.claim.text for line in lines]
