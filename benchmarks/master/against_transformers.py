"""Check our forward passes against Hugging Face's `transformers`.

    python benchmarks/master/against_transformers.py PYTHON [--size base]

PYTHON is the interpreter of another environment, which has `torch` and `transformers`.
"""

import argparse
import json
import subprocess
import time

import numpy as np
from cards import HERE, lines, riddle

from blacktable.language.judges.knowledge import knowledge
from blacktable.language.models import download
from blacktable.language.models.deberta import Deberta
from blacktable.language.models.minilm import MiniLM

REFERENCE = """
import json, sys, time, torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

torch.set_grad_enabled(False)
torch.set_num_threads(1)
embedder, judge, pairs = json.load(sys.stdin)
tokenize = AutoTokenizer.from_pretrained(judge)
model = AutoModelForSequenceClassification.from_pretrained(judge, dtype=torch.float32).eval()
start = time.process_time()
logits = [model(**tokenize(*pair, return_tensors="pt")).logits[0].tolist() for pair in pairs]
seconds = time.process_time() - start
tokenize, model = AutoTokenizer.from_pretrained(embedder), AutoModel.from_pretrained(embedder).eval()
means = [model(**tokenize(text, return_tensors="pt")).last_hidden_state[0].mean(0) for _, text in pairs]
print(json.dumps([logits, seconds, [(mean / mean.norm()).tolist() for mean in means]]))
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    parser.add_argument("--size", choices=download.JUDGES, default="large")
    options = parser.parse_args()
    embedder, judge = (model.folder() for model in download.needed(options.size))
    pairs = [
        (knowledge(riddle(q["card"])).story, q["question"])
        for q in lines(HERE / "tuning/questions.jsonl")[::45]
    ]
    # Far positions share embeddings, so one pair must be long.
    pairs.append((" ".join(premise for premise, _ in pairs[:3]), "Was the café's naïve owner there?"))
    job = json.dumps([str(embedder), str(judge), pairs])
    reply = subprocess.run(
        [options.python, "-c", REFERENCE], input=job, text=True, stdout=subprocess.PIPE, check=True
    )
    logits, seconds, vectors = json.loads(reply.stdout)

    gap = abs(MiniLM(embedder, exact=True).embed([text for _, text in pairs]) - vectors).max()
    print(f"MiniLM: largest difference {gap:.6f}")
    agrees = gap < 1e-3
    for name, exact, tolerance in (("floating point", True, 0.01), ("8-bit", False, 1.0)):
        model = Deberta(judge, exact=exact)
        start = time.process_time()
        ours = np.concatenate([model.logits([pair]) for pair in pairs])
        speed = seconds / (time.process_time() - start)
        gaps, same = abs(ours - logits), (ours.argmax(1) == np.argmax(logits, 1)).sum()
        print(
            f"DeBERTa {options.size}, {name}: logits differ by {gaps.mean():.4f}, at most {gaps.max():.4f}; "
            f"same label in {same} of {len(pairs)}; {speed:.1f} times the speed of PyTorch"
        )
        agrees &= gaps.max() < tolerance
    raise SystemExit(0 if agrees else "The forward passes disagree.")


if __name__ == "__main__":
    main()
