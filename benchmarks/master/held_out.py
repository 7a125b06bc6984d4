"""Score the Master on questions and solutions that it was never tuned on.

python benchmarks/master/held_out.py large|base|none
"""

import argparse
import time
from collections import Counter
from random import Random
from statistics import median, quantiles

import psutil
from cards import HERE, lines, riddle

from blacktable.language import Verdict
from blacktable.language.master import Master
from blacktable.language.models.local_models import load


def share(hits):
    hits = list(hits)
    return f"{sum(hits)}/{len(hits)} = {sum(hits) / len(hits):.1%}" if hits else "none"


def questions(master):
    """In shuffled order, with the figures so far now and then, since a slow machine takes long."""
    cases = lines(HERE / "held-out/questions.jsonl")
    Random(0).shuffle(cases)
    results, seconds, memory = [], [], 0
    for line in cases:
        start = time.process_time()
        answer = master.answer(riddle(line["story"]), (), line["question"])
        seconds.append(time.process_time() - start)
        memory = max(memory, psutil.Process().memory_info().rss)
        results.append((line["story"], line["label"], answer))
        if len(results) % 110 == 0 or len(results) == len(cases):
            report(results, seconds, memory)


def report(results, seconds, memory):
    tuned = {line["story"] for line in lines(HERE / "tuning/questions.jsonl")}
    print("right:", share(answer.verdict == label for _, label, answer in results))
    print(
        "  on cards outside the tuning set:",
        share(a.verdict == label for s, label, a in results if s not in tuned),
    )
    print(
        "  yes against the rest:",
        share(
            a.verdict != "rephrase" and (a.verdict == "yes") == (label == "yes") for _, label, a in results
        ),
    )
    for verdict in Verdict:
        given = [answer.verdict.value for _, label, answer in results if label == verdict]
        print(f"  recall of {verdict}: {share(each == verdict for each in given)}", dict(Counter(given)))
    print("asks for another wording:", share(answer.verdict == "rephrase" for _, _, answer in results))
    print("one question ends the story:", share(answer.solved for _, _, answer in results))
    print(f"CPU s an answer: median {median(seconds):.3f}, 9 in 10 under {quantiles(seconds, n=10)[-1]:.3f}")
    print(f"resident memory: at most {memory / 1e9:.2f} GB")


def solutions(master):
    solved = [
        (line["complete"], master.answer(riddle(line["story"]), (), line["text"]).solved)
        for line in lines(HERE / "held-out/solutions.jsonl")
    ]
    print("complete solutions accepted:", share(accepted for complete, accepted in solved if complete))
    print("other solutions accepted:", share(accepted for complete, accepted in solved if not complete))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", choices=["large", "base", "none"])
    parser.add_argument("--only", choices=["questions", "solutions"])
    options = parser.parse_args()
    start = time.process_time()
    master = Master(None if options.size == "none" else load(options.size), None)
    print(f"loading: {time.process_time() - start:.1f} CPU s")
    for part in (questions, solutions):
        if options.only in (None, part.__name__):
            part(master)


if __name__ == "__main__":
    main()
