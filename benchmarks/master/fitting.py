"""Fitting one of the Master's small networks."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from blacktable.language.judges.calibration import Evidence, Network

STEPS = 250
RATE = 0.03
COMMON = 6
"""A word gets weights of its own if it is asked about on this many cards."""


class Example(NamedTuple):
    card: str
    evidence: Evidence
    outcome: str
    weight: float = 1.0
    text: str = ""


def fit(examples, units=0, shrinkage=3.0, start=None):
    """Softmax regression beside a layer of tanh units, by Adam on standardised signs.

    The weights of a yes are shrunk towards `start`, where it is given, and otherwise towards zero.
    """
    names = sorted({name for each in examples for name in each.evidence.signs})
    outcomes = sorted({each.outcome for each in examples})
    cards = Counter(word for _, word in {(e.card, word) for e in examples for word in e.evidence.words})
    words = {word: n for n, word in enumerate(sorted(word for word in cards if cards[word] >= COMMON))}
    x = np.array([[each.evidence.signs.get(name, 0) for name in names] for each in examples], dtype="f4")
    y = np.array([[each.outcome == outcome for outcome in outcomes] for each in examples], dtype="f4")
    weight = np.array([[each.weight] for each in examples], dtype="f4")
    bag = np.zeros((len(examples), len(words)), dtype="f4")
    for row, each in zip(bag, examples, strict=True):
        row[[words[w] for w in each.evidence.words if w in words]] = max(len(each.evidence.words), 1) ** -0.5
    prior = np.array(
        [[(start or {}).get(name, 0) * (o == "yes") for o in outcomes] for name in [*names, "bias"]]
    )
    offset = (x @ prior[:-1] + prior[-1]).astype("f4")
    mean, spread = x.mean(axis=0), x.std(axis=0) + 0.02
    x = np.c_[(x - mean) / spread, np.ones(len(x))].astype("f4")

    rng = np.random.default_rng(0)
    shapes = (
        (x.shape[1], units),
        (x.shape[1], len(outcomes)),
        (units, len(outcomes)),
        (len(words), len(outcomes)),
    )
    weights = [
        rng.normal(0, scale, shape).astype("f4")
        for scale, shape in zip((0.1, 0, 0.1, 0), shapes, strict=True)
    ]
    penalties = shrinkage * 8, shrinkage, shrinkage * 8, shrinkage / 2
    moments = [[0, 0] for _ in weights]
    for step in range(1, STEPS + 1):
        inner, direct, outer, leanings = weights
        hidden = np.tanh(x @ inner)
        logits = offset + x @ direct + hidden @ outer + bag @ leanings
        p = np.exp(logits - logits.max(axis=1, keepdims=True))
        error = (p / p.sum(axis=1, keepdims=True) - y) * weight
        slopes = x.T @ (error @ outer.T * (1 - hidden**2)), x.T @ error, hidden.T @ error, bag.T @ error
        for w, slope, penalty, moment in zip(weights, slopes, penalties, moments, strict=True):
            slope += penalty * w
            moment[:] = 0.9 * moment[0] + 0.1 * slope, 0.99 * moment[1] + 0.01 * slope**2
            pace = RATE * min(1, 3 * (1 - step / STEPS))
            w -= pace * moment[0] / (1 - 0.9**step) / (np.sqrt(moment[1] / (1 - 0.99**step)) + 1e-6)

    def raw(w):
        return np.r_[w[:-1] / spread[:, None], w[-1:] - (mean / spread) @ w[:-1]].astype(float)

    direct = raw(direct) + prior
    rows = np.r_[direct[:-1], outer, direct[-1:]].T.round(3).tolist()
    return Network(
        names,
        raw(inner).T.round(3).tolist(),
        dict(zip(outcomes, rows, strict=True)),
        dict(zip(words, leanings.astype(float).round(2).tolist(), strict=True)),
    )


def crossed(examples, folds=4, **settings):
    """Each example's probabilities, from a fit on other cards."""
    fold = {card: n % folds for n, card in enumerate(sorted({each.card for each in examples}))}
    fits = [fit([each for each in examples if fold[each.card] != n], **settings) for n in range(folds)]
    return [fits[fold[each.card]].probabilities(each.evidence) for each in examples]
