"""The judge with the local models. It reads the story wherever words alone leave doubt."""

from collections.abc import Iterable
from statistics import fmean

from ..claim import Claim
from ..models.local_models import Reader
from ..riddle import JudgeName, Verdict
from .calibration import Evidence, log_odds, weigh
from .card import CardJudge, Truth
from .knowledge import Goal, Knowledge, Line
from .understanding import Question
from .word_signs import SIDES, insight

CERTAIN = 0.97
"""Words alone settle what they make this likely, or this unlikely."""
WORTH_READING = 0.12
"""The least likely insight that the model checks."""
TRUTHS = 4
"""How many of the nearest true statements the model reads."""
ENTAILED = 2.0
"""Log-odds of about seven to one."""


class ModelJudge(CardJudge):
    name: JudgeName = "model"
    doubt = 0.06
    credible = 0.3

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def odds(self, question: Question) -> dict[str, float]:
        by_words, evidence = super().odds(question), self.on_truth(question)
        if evidence is None:
            return by_words
        belief = weigh(evidence)["yes"]
        if question.riddle.facts or question.claim.topic:
            # The model tells true from untrue. The words tell what is merely beside the point.
            rest = max(sorted(by_words.keys() - {"yes"}), key=by_words.__getitem__)
            return {"yes": belief, rest: 1 - belief}
        if question.claim.negated:
            return {"yes": 1 - belief, "no": belief}
        terms = question.meaning.terms
        is_trivial = len(terms) < 4 and terms & question.known.lexicon.trivia - question.known.story_terms
        return {"yes": belief, "irrelevant" if is_trivial else "no": 1 - belief}

    def on_truth(self, question: Question) -> Evidence | None:
        """None where the words are enough."""
        known, claim, by_words = question.known, question.claim, super().odds(question)
        if claim.topic:
            return self._on_topic(question, by_words["yes"])
        if not known.riddle.facts:
            return self._on_bare_claim(question)
        if known.riddle.bank and max(by_words["yes"], 1 - by_words["yes"]) > CERTAIN:
            return None
        nearest = self._nearest(question)
        truths = " ".join(line.entry.text for _, line in nearest["yes"][:TRUTHS])
        pairs = {"story": (known.story, claim.text), "truths": (truths, claim.text)}
        if nearest["no"]:
            pairs["claim to mistake"] = claim.text, nearest["no"][0][1].entry.text
        signs = self._entailment_signs(pairs) | {"by words": log_odds(by_words["yes"])}
        for side, lines in nearest.items():
            signs[f"like {side}"] = max((likeness for likeness, _ in lines[:TRUTHS]), default=0.3)
        return Evidence("read claim", signs)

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
        evidence = self.on_likeness(known, truth, goal)
        if not WORTH_READING < weigh(evidence)["yes"] < CERTAIN:
            return None
        wordings = _wordings(goal.said)
        _, nearest = max(zip(self._reader.likeness(truth.text, wordings), wordings, strict=True))
        return Evidence(
            "read insight", evidence.signs | self._entailment_signs({"wording": (truth.text, nearest)})
        )

    def says_the_same(self, known: Knowledge, one: Claim, other: Claim) -> bool:
        if super().says_the_same(known, one, other):
            return True
        if self._reader.likeness(one.text, [other.text])[0] < 0.75:
            return False
        both_ways = self._reader.entailment((one.text, other.text), (other.text, one.text))
        return all(each.follows - max(each.contradicted, 0) > ENTAILED for each in both_ways)

    def _on_bare_claim(self, question: Question) -> Evidence:
        """A bare solution omits a lot, so the denial of what it omits need not be true. It is read as put."""
        text = question.claim.denial or question.claim.text
        return Evidence("read claim, bare", self._entailment_signs({"story": (question.known.story, text)}))

    def _on_topic(self, question: Question, by_words: float) -> Evidence | None:
        topics = question.known.topics
        if not question.riddle.bank:
            return None
        likeness = self._reader.likeness(
            " ".join(question.claim.topic), [" ".join(t.claim.topic) for t in topics]
        )
        signs = {"by words": log_odds(by_words)}
        for name, matters in (("matters", True), ("does not matter", False)):
            own = (
                each
                for each, t in zip(likeness, topics, strict=True)
                if (t.verdict is Verdict.YES) == matters
            )
            signs[f"like what {name}"] = max(own, default=0.3)
        return Evidence("read topic", signs)

    def _nearest(self, question: Question) -> dict[str, list[tuple[float, Line]]]:
        """True and untrue entries with their likeness to the claim, the nearest first."""
        known = question.known
        by_words = {line.entry: match.score for match, line in known.matches(question.meaning)[::-1]}
        entries = known.entries
        likeness = self._reader.likeness(question.claim.text, [entry.text for entry in entries])
        ranked = sorted(
            zip(likeness, entries.values(), strict=True),
            key=lambda p: -p[0] - by_words.get(p[1].entry, 0) / 2,
        )
        return {side: [pair for pair in ranked if SIDES[pair[1].verdict] == side] for side in ("yes", "no")}

    def _entailment_signs(self, pairs: dict[str, tuple[str, str]]) -> dict[str, float]:
        results = self._reader.entailment(*pairs.values())
        signs: dict[str, float] = {}
        for name, (follows, contradicted) in zip(pairs, results, strict=True):
            signs |= {f"{name} entails": follows, f"{name} contradicts": contradicted}
        return signs


def _wordings(lines: Iterable[Line]) -> list[str]:
    return [line.claim.denial or line.claim.text for line in lines]
