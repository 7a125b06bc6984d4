"""Weighing evidence: one small logistic regression for each kind of decision and each judge.

`benchmarks/master/calibrate.py` fits the weights.
"""

import json
from functools import cache
from importlib.resources import files
from math import exp

from msgspec import Struct

from ..models.local_models import Reader


class Evidence(Struct, frozen=True):
    decision: str
    signs: dict[str, float]


Weights = dict[str, dict[str, float]]
"""By outcome, then by sign."""


@cache
def _weights() -> dict[str, dict[str, Weights]]:
    judges: dict[str, dict[str, Weights]] = json.loads((files(__package__) / "calibration.json").read_bytes())
    return judges


def weigh(evidence: Evidence, reader: Reader | None) -> dict[str, float]:
    """The probability of each outcome."""
    return probabilities(evidence, _weights()[reader.size if reader else "none"][evidence.decision])


def probabilities(evidence: Evidence, weights: Weights) -> dict[str, float]:
    odds = {
        outcome: exp(row["bias"] + sum(row[sign] * value for sign, value in evidence.signs.items()))
        for outcome, row in weights.items()
    }
    return {outcome: value / sum(odds.values()) for outcome, value in odds.items()}
