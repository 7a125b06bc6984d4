"""The evidence that words alone give: on a claim, on a topic, on an insight and on a whole theory."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import log
from statistics import fmean

from ..grammars.meaning import Meaning, joined
from ..riddle import Verdict
from .calibration import Evidence
from .knowledge import Goal, Knowledge, Line, Match, Source

SIDES = {
    Verdict.YES: "yes",
    Verdict.NO: "no",
    Verdict.FALSE_ASSUMPTION: "no",
    Verdict.IRRELEVANT: "irrelevant",
}


def kind_of(known: Knowledge) -> str:
    """Each kind of card has networks of its own."""
    return "bank" if known.riddle.bank else "lists" if known.riddle.facts else "bare"


def truth(known: Knowledge, claim: Meaning, *, denied: bool = False) -> Evidence:
    """With `denied`, the player said that it is not so."""
    matches = known.matches(claim)
    signs = _term_signs(known, claim) | {"is denied": denied}
    votes = dict.fromkeys(SIDES.values(), 0.02)
    for side in votes:
        own = [pair for pair in matches if SIDES[pair[1].verdict] == side]
        entries = list({line.entry: 0 for _, line in own[:12]})
        second = next((m.score for m, line in own[:12] if line.entry != entries[0]), 0.0)
        best = own[0][0] if own else Match(0, 0, 0, 1)
        votes[side] += sum(match.score**8 for match, _ in own[:4])
        alike = [line.meaning.terms for _, line in own if line.entry == entries[0]]
        signs |= {
            f"best {side}": best.score,
            f"best {side}, sharply": best.score**6,
            f"best {side} holds the claim": best.within,
            f"claim holds best {side}": best.covers,
            f"best {side} fits": best.fit,
            f"best {side} is common": bool(own) and own[0][1].source is Source.COMMON,
            f"second {side}": second,
            f"a {side} in the card's synonyms": any(
                known.is_reworded(claim, line.meaning) for _, line in own[:5]
            ),
            f"within the {side} entry": known.share(claim.terms, frozenset().union(*alike)),
            f"within a {side}": max((m.within * m.fit for m, _ in own), default=0.0) ** 2,
            f"holds a {side}": max((m.covers * m.fit for m, _ in own), default=0.0) ** 2,
            f"{side} with other roles": max((m.score / m.fit for m, _ in own if m.fit < 0.8), default=0.0)
            ** 2,
        }
    signs |= {f"vote for {side}": vote / sum(votes.values()) for side, vote in votes.items()}
    signs["within the story"] = max(
        (m.within * m.fit for m, line in matches if line.source is Source.STORY), default=0.0
    )
    opposites = known.lexicon.opposites
    if turning := sorted(claim.terms & opposites.keys()):
        opposite = claim._replace(terms=claim.terms - {turning[0]} | {opposites[turning[0]]})
        for match, line in known.matches(opposite)[:20][::-1]:
            if opposites[turning[0]] in line.meaning.terms:
                signs[f"opposite is {SIDES[line.verdict]}"] = match.score**4
    return Evidence(f"claim, {kind_of(known)}", signs, _words(claim))


def topic(known: Knowledge, asked: Meaning) -> Evidence:
    signs = _term_signs(known, asked)
    for name, matters in (("matters", True), ("does not matter", False)):
        matches = [
            known.match(asked, line.meaning)
            for line in known.topics
            if (line.verdict is Verdict.YES) == matters
        ]
        signs[f"like what {name}"] = max((match.score for match in matches), default=0.0) ** 2
        signs[f"within what {name}"] = max((match.within for match in matches), default=0.0) ** 2
    signs["within the insights"] = known.share(
        asked.terms, _terms(line for goal in known.goals for line in goal.said)
    )
    # "Does it matter who he killed?" is about the who, and not about the killing.
    if asked.signature[:1] and asked.signature[0] not in asked.terms:
        signs["asks for a detail that is not listed"] = 1 - signs["like what matters"]
    signs["within the riddle"] = known.share(asked.terms, known.given)
    signs["within the solution"] = known.share(asked.terms, _terms(known.told))
    return Evidence("topic", signs | {f"is {kind_of(known)}": 1}, _words(asked))


@lru_cache(maxsize=1024)
def insight(known: Knowledge, claim: Meaning, goal: Goal) -> Evidence:
    """On whether a true claim amounts to the insight."""
    said = [known.match(claim, line.meaning) for line in goal.said]
    near = [known.match(claim, line.meaning) for line in goal.near]
    news = sorted((_news(known, line.meaning.terms, claim.terms) for line in goal.said), reverse=True)
    point = _point(known, goal)
    others = [line for other in known.goals if other is not goal for line in other.said]
    held = [weight * known.presence(term, claim.terms) for term, weight in point.items()]
    beyond = _terms(goal.near) | known.given
    signs = {
        "like a wording": max(match.score for match in said),
        "holds a wording": max(match.covers * match.fit for match in said),
        "holds the wordings": fmean(match.covers for match in said),
        "holds the news of one": news[0],
        "holds the news of three": fmean(news[:3]),
        "holds the card's news": _news(known, goal.said[0].meaning.terms, claim.terms),
        "holds the point": sum(held) / (sum(point.values()) or 1),
        "holds part of the point": max(held, default=0.0) / (max(point.values(), default=0.0) or 1),
        "goes beyond the near misses": max(
            (known.share(line.meaning.terms - beyond, claim.terms) for line in goal.said), default=0.0
        ),
        "like another insight": max((known.match(claim, line.meaning).score for line in others), default=0.0),
        "holds the main word": known.presence(max(point, key=point.__getitem__, default=""), claim.terms),
        "within the wordings": known.share(claim.terms, _terms(goal.said)),
        "like a near miss": max((match.score for match in near), default=0.0),
        "within a near miss": max((match.within for match in near), default=0.0) ** 2,
        "length": log(min(len(claim.terms), 10) + 1),
    }
    return Evidence("insight, bank" if known.riddle.bank else "insight, lists", signs)


def theory(known: Knowledge, claim: Meaning, insights: Sequence[float]) -> Evidence:
    """On whether a claim is the solution. `insights` are the probabilities that it states each."""
    solution = _terms(known.told)
    signs = {
        "holds the solution": _news(known, solution, claim.terms),
        "within the solution": _news(known, claim.terms, known.story_terms),
        "within the truths": _news(known, claim.terms, known.true_terms),
        "length": log(min(len(claim.terms - known.given), 12) + 1),
    }
    if insights:
        signs |= {
            "insights on average": fmean(insights),
            "insights at least": min(insights),
            "last insight": insights[-1],
        }
    for name, lines in (("right", known.solved), ("wrong", known.wrong)):
        signs[f"like a {name} theory"] = max(
            (known.match(claim, each.meaning).score for each in lines), default=0.0
        )
        signs[f"holds a {name} theory"] = max(
            (_news(known, each.meaning.terms, claim.terms) for each in lines), default=0.0
        )
    return Evidence(f"theory, {'bank' if known.riddle.bank else 'lists' if insights else 'bare'}", signs)


def conversation(known: Knowledge, truths: Sequence[Meaning]) -> dict[str, float]:
    """On whether the truths, the latest last, add up to the solution."""
    learnt = joined(truths)
    goals = [insight(known, learnt, goal).signs for goal in known.goals]
    theories = [_news(known, line.meaning.terms, learnt.terms) for line in known.solved] or [0.0]
    # What every telling of the solution mentions is its core.
    core = {
        term: known.weight(term) * _frequency(known, term, known.solved) ** 2
        for term in sorted(_terms(known.solved) - known.given)
    }

    def holds(terms: frozenset[str]) -> float:
        return sum(w * known.presence(term, terms) for term, w in core.items()) / (sum(core.values()) or 1)

    signs = {
        "holds a right theory": max(theories),
        "holds the core": holds(learnt.terms),
        "adds to the core": holds(learnt.terms) - holds(frozenset().union(*(t.terms for t in truths[:-1]))),
    }
    for name in ("holds the news of three", "holds the point"):
        signs[f"{name}, on average"] = fmean(each[name] for each in goals)
        signs[f"{name}, at least"] = min(each[name] for each in goals)
    return signs


@lru_cache(maxsize=64)
def _point(known: Knowledge, goal: Goal) -> dict[str, float]:
    """What most wordings of the insight share, and its near misses lack."""
    return {
        term: known.weight(term)
        * max(_frequency(known, term, goal.said) - _frequency(known, term, goal.near), 0) ** 2
        for term in sorted(_terms(goal.said))
    }


def _term_signs(known: Knowledge, claim: Meaning) -> dict[str, float]:
    words = _words(claim) or ("",)
    true, false, beside = (known.uses[each] for each in (Verdict.YES, Verdict.NO, Verdict.IRRELEVANT))
    leanings = [log((true[term] + 0.5) / (false[term] + 0.5)) / 3 for term in words]
    truths = [known.presence(term, known.true_terms) for term in words]
    strange = [term for term, presence in zip(words, truths, strict=True) if not presence]
    return {
        "least true word": min(leanings),
        "truest word": max(leanings),
        "true words": fmean(leanings),
        "words in the truths": fmean(truths),
        "every word in the truths": min(truths),
        "words in the story": known.share(frozenset(words), known.story_terms),
        "a word of wrong guesses only": any(false[term] for term in strange),
        "a word of irrelevances only": any(beside[term] and not false[term] for term in strange),
        "a word that is nowhere": any(not (false[term] or beside[term]) for term in strange),
        "a word of an idle topic": bool(
            set(strange) & _terms(line for line in known.topics if line.verdict is not Verdict.YES)
        ),
        "a trivial word": bool(known.lexicon.trivia.intersection(words) - known.story_terms),
        "about a person": bool(claim.subject),
        "negative": claim.negative,
        "length": log(min(len(claim.terms), 12) + 1),
    }


def _words(claim: Meaning) -> tuple[str, ...]:
    return tuple(sorted(term for term in claim.terms if term[0] != "@"))


def _terms(lines: Iterable[Line]) -> frozenset[str]:
    return frozenset().union(*(line.meaning.terms for line in lines))


def _frequency(known: Knowledge, term: str, lines: Sequence[Line]) -> float:
    return sum(known.presence(term, line.meaning.terms) for line in lines) / len(lines) if lines else 0.0


def _news(known: Knowledge, terms: frozenset[str], others: frozenset[str]) -> float:
    """How much of what the terms add to the riddle is among the others."""
    return known.share(terms - known.given or terms, others)
