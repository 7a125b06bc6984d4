"""Fit the Master's scales, and score each with every story left out of its own fit in turn.

    python benchmarks/master/calibrate.py large TURTLEBENCH.jsonl [--write]

Cards are fitted on tuning/, and riddles with no lists on the outside file. held-out/ is never read.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from cards import HERE, lines, riddle

from blacktable.language import Riddle, Verdict, master
from blacktable.language.english.claims import read, turned
from blacktable.language.judges import calibration
from blacktable.language.judges.progress import is_credible, may_solve, may_uncover, solving, uncovering
from blacktable.language.judges.truth import decide, is_read_as_put, truth
from blacktable.language.models.local_models import load

SCALES = Path(calibration.__file__).with_suffix(".json")
SHRINKAGE = 3.0


def fit(examples):
    """Multinomial logistic regression on standardised signs, by Newton's method."""
    names = list(examples[0][1].signs)
    outcomes = sorted({outcome for _, _, outcome in examples})
    x = np.array([[evidence.signs[name] for name in names] for _, evidence, _ in examples], dtype=float)
    y = np.array([[outcome == each for each in outcomes] for _, _, outcome in examples], dtype=float)
    mean, spread = x.mean(axis=0), x.std(axis=0) + 1e-6
    x = np.c_[(x - mean) / spread, np.ones(len(x))]
    penalty = np.tile([SHRINKAGE] * len(names) + [1e-3], len(outcomes))
    w = np.zeros((len(outcomes), x.shape[1]))
    for _ in range(12):
        p = np.exp(x @ w.T)
        p /= p.sum(axis=1, keepdims=True)
        pairs = range(len(outcomes))
        curve = np.block([[x.T * (p[:, a] * ((a == b) - p[:, b])) @ x for b in pairs] for a in pairs])
        slope = ((p - y).T @ x).ravel() + penalty * w.ravel()
        w -= np.linalg.solve(curve + np.diag(penalty), slope).reshape(w.shape)
    raw = np.c_[w[:, :-1] / spread, w[:, -1] - w[:, :-1] @ (mean / spread)].round(3)
    return {
        o: dict(zip([*names, "bias"], row.tolist(), strict=True))
        for o, row in zip(outcomes, raw, strict=True)
    }


def crossed(examples):
    """Each example's probabilities, from a fit on the other stories."""
    stories = {story for story, _, _ in examples}
    fits = {story: fit([each for each in examples if each[0] != story]) for story in stories}
    return [calibration.probabilities(evidence, fits[story]) for story, evidence, _ in examples]


def stripped(story):
    return Riddle(riddle(story).riddle, riddle(story).solution)


def claims(cases, reader):
    """Examples by decision. A case is a story's name, its riddle, a question and a label."""
    examples = defaultdict(list)
    for story, card, question, label in cases:
        if claim := read(question, card):
            label = Verdict(label) if is_read_as_put(card, claim, reader) else turned(Verdict(label), claim)
            if claim.topic and label is not Verdict.YES:
                label = Verdict.IRRELEVANT
            evidence = truth(card, claim, reader)
            examples[evidence.decision].append((story, evidence, label.value))
    return examples


def insights(questions, reader):
    for line in questions:
        card = riddle(line["story"])
        claim = read(line["question"], card)
        if claim and line["label"] == "yes" and not (claim.negated or claim.topic):
            for place, insight in enumerate(card.insights):
                if may_uncover(card, claim.text, insight, reader):
                    outcome = "yes" if line.get("insight") == place else "no"
                    yield line["story"], uncovering(card, claim.text, insight, reader), outcome


def theories(solutions, questions, weights, reader, *, bare):
    told = [(line["story"], line["text"], line["complete"]) for line in solutions]
    asked = [(line["story"], line["question"], False) for line in questions if line["label"] == "yes"]
    for story, text, complete in told + asked:
        card = stripped(story) if bare else riddle(story)
        claim = read(text, card)
        if claim and not (claim.negated or claim.topic) and may_solve(card, claim.text):
            evidence = truth(card, claim, reader)
            belief = calibration.probabilities(evidence, weights[evidence.decision])["yes"]
            if is_credible(belief, reader):
                yield story, solving(card, claim.text, belief, reader), "yes" if complete else "no"


def report(decision, examples):
    odds, labels = crossed(examples), [outcome for _, _, outcome in examples]
    if "claim" in decision or decision == "topic":
        verdicts = [decide(each).value for each in odds]
    else:
        bar = master.UNCOVERED if decision == "insight" else master.SOLVED[decision]
        verdicts = ["yes" if each["yes"] > bar else "no" for each in odds]
    pairs = list(zip(verdicts, labels, strict=True))
    right = Counter(label for verdict, label in pairs if verdict == label)
    two_way = sum(v != "rephrase" and (v == "yes") == (label == "yes") for v, label in pairs)
    recall = ", ".join(f"{label} {right[label]}/{count}" for label, count in Counter(labels).most_common())
    print(f"{decision}: {right.total()}/{len(pairs)} right, {two_way} on yes against the rest; {recall}")


def calibrate(size, reader, outside_file, write, every=1):
    files = HERE / "tuning/questions.jsonl", HERE / "tuning/solutions.jsonl", outside_file
    questions, solutions, outside = (lines(file)[::every] for file in files)
    examples = claims(
        ((q["story"], riddle(q["story"]), q["question"], q["label"]) for q in questions), reader
    )
    if reader:
        bare = [(q["riddle"], Riddle(q["riddle"], q["solution"]), q["guess"], q["label"]) for q in outside]
    else:
        # Shared words say nothing about the outside guesses, and a little about short questions.
        bare = [(q["story"], stripped(q["story"]), q["question"], q["label"]) for q in questions]
    examples["bare claim"] = claims(bare, reader)["bare claim"]
    print(f"{len(bare) - len(examples['bare claim'])} of {len(bare)} bare claims are left out")
    weights = {decision: fit(each) for decision, each in examples.items()}
    examples["insight"] = list(insights(questions, reader))
    examples["theory"] = list(theories(solutions, questions, weights, reader, bare=False))
    examples["bare theory"] = list(theories(solutions, questions, weights, reader, bare=True))
    for decision, each in examples.items():
        report(decision, each)
    if write:
        kept = json.loads(SCALES.read_text()) | {size: {name: fit(each) for name, each in examples.items()}}
        SCALES.write_text(json.dumps(kept, indent=1, sort_keys=True) + "\n")
    return examples


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", choices=["large", "base", "none"])
    parser.add_argument("outside", type=Path)
    parser.add_argument("--write", action="store_true", help="keep the new weights")
    parser.add_argument("--every", type=int, default=1, help="use only every Nth line, to save time")
    options = parser.parse_args()
    reader = None if options.size == "none" else load(options.size)
    calibrate(options.size, reader, options.outside, options.write, options.every)
