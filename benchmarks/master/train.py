"""Fit the Master's networks, and write them to language/judges/calibration.json.

    python benchmarks/master/train.py words
    python benchmarks/master/train.py model --cache outputs.pickle --turtlebench turtlebench.jsonl

`words` fits what the Master weighs with no model. `model` builds on that, and runs the large judge, whose
outputs it keeps in the cache. With --check, each network is also scored on cards left out of its fit.
"""

import argparse
import pickle
from collections import Counter, defaultdict
from pathlib import Path

import msgspec
from cards import STORIES, lines
from fitting import Example, crossed, fit

import examples
from blacktable.language import Riddle, Verdict
from blacktable.language.judges import calibration, word_signs
from blacktable.language.judges.card import CardJudge
from blacktable.language.judges.knowledge import knowledge
from blacktable.language.judges.model import ModelJudge
from blacktable.language.judges.understanding import Question
from blacktable.language.models.local_models import load

FILE = Path(calibration.__file__).with_suffix(".json")
UNITS = {"claim, bank": 12, "claim, lists": 6, "insight, bank": 4}
READ_CARDS = 45
TRUTH = ("like claim", "read topic", "read story")
"""Each of these builds on those before it. It starts from their verdict, since it has few examples."""


def from_words(card):
    whole, *poorer = examples.variants(card)
    for variant in (examples.thinned(card)[0], *poorer):
        known = knowledge(variant)
        yield from examples.bank_claims(card, known)
        for truth, goal, outcome in examples.bank_insights(card, known) if variant.insights else ():
            yield Example(card, word_signs.insight(known, truth.meaning, goal), outcome, text=truth.text)
        for meaning, goal in examples.failing_insights(card, known) if variant.insights else ():
            yield Example(card, word_signs.insight(known, meaning, goal), "no", 0.5)
    for truth, goal, outcome in examples.stated(card):
        evidence = word_signs.insight(knowledge(whole), truth.meaning, goal)
        yield Example(card, evidence, outcome, examples.INDEPENDENT, truth.text)
    for variant in (whole, *poorer):
        for question, row in examples.asked(card, variant):
            if "insight" in row and question.reading and not question.claim.topic:
                for place, goal in enumerate(question.known.goals if variant.insights else ()):
                    evidence = word_signs.insight(question.known, question.meaning, goal)
                    yield Example(card, evidence, "yes" if row["insight"] == place else "no", 1.5)
            if examples.is_weighed(question, row):
                outcome = examples.outcome(row["label"], question.claim)
                yield Example(
                    card,
                    examples.on_claim(question.known, question.claim, question.meaning, row),
                    outcome,
                    examples.INDEPENDENT,
                    question.understood,
                )


def from_theories(card):
    for variant in (examples.thinned(card)[0], *examples.variants(card)[1:]):
        yield from examples.theories(card, CardJudge(), variant)


def from_conversations(card):
    return examples.conversations(card, CardJudge())


def from_reading(asked, judge, decision):
    for card, question, row in asked:
        if bool(question.claim.topic) != (decision == "read topic"):
            continue
        if evidence := next((each for each in judge.on_truth(question) if each.decision == decision), None):
            is_true = examples.outcome(row["label"], question.claim) == "yes"
            yield Example(
                card, examples.leaning(evidence, row), "yes" if is_true else "no", text=question.understood
            )


def from_insights(card, weighing):
    known = knowledge(examples.variants(card)[0])
    for truth, goal, outcome in examples.stated(card):
        if evidence := weighing(known, truth, goal):
            yield Example(card, evidence, outcome, text=truth.text)


def from_outside(file, judge):
    for row in lines(file):
        question = Question(Riddle(row["riddle"], row["solution"]), (), row["guess"])
        if question.reading and not question.claim.topic:
            outcome = "yes" if row["label"] == Verdict.YES else "no"
            yield Example(row["riddle"], next(judge.on_truth(question)), outcome, text=row["guess"])


def train(found, check):
    by_decision = defaultdict(list)
    for example in found:
        by_decision[example.evidence.decision].append(example)
    for decision, each in sorted(by_decision.items()):
        settings = (
            {"start": {"so far": 1}}
            if decision in (*TRUTH, "read insight")
            else {"units": UNITS.get(decision, 0)}
        )
        calibration.networks()[decision] = fit(each, **settings)
        print(f"{decision}: {len(each)} examples", flush=True)
        if check:
            right, total = Counter(), Counter(example.weight for example in each)
            for example, odds in zip(each, crossed(each, **settings), strict=True):
                right[example.weight] += max(odds, key=odds.get) == example.outcome
            for weight in total:
                print(f"  of weight {weight}, on other cards: {right[weight]}/{total[weight]} right")
    rows = (
        f'"{name}": {msgspec.json.encode(net).decode()}'
        for name, net in sorted(calibration.networks().items())
    )
    FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


def train_model(options):
    reader = load("large")
    if options.cache and options.cache.exists():
        reader.vectors, reader.entailments = pickle.loads(options.cache.read_bytes())
    judge = ModelJudge(reader)
    try:
        asked = [
            (card, question, row)
            for card in STORIES
            for question, row in examples.asked(card, examples.variants(card)[0])
            # The other questions were written knowing the cards, but games have too few topics.
            if examples.is_weighed(question, row) and ("follow_up" in row or question.claim.topic)
        ]
        for decision in TRUTH:
            # Reading is slow, and has few weights to fit.
            cards = list(STORIES)[: READ_CARDS if decision == "read story" else None]
            train(from_reading([each for each in asked if each[0] in cards], judge, decision), options.check)
        for weighing in (judge.on_likeness, judge.on_insight):
            train((each for card in STORIES for each in from_insights(card, weighing)), options.check)
        train((each for card in STORIES for each in examples.conversations(card, judge)), options.check)
        if options.turtlebench:
            train(from_outside(options.turtlebench, judge), options.check)
    finally:
        if options.cache:
            options.cache.write_bytes(pickle.dumps((reader.vectors, reader.entailments)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("stage", choices=["words", "model"])
    parser.add_argument("--cache", type=Path, help="a file of your own, for the models' outputs")
    parser.add_argument("--turtlebench", type=Path, help="guesses for riddles that have only a solution")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()
    if options.stage == "model":
        train_model(options)
    else:
        for source in (from_words, from_theories, from_conversations):
            train((each for card in STORIES for each in source(card)), options.check)
