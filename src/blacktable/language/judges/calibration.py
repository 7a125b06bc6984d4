"""Weighing evidence: one small network for each kind of decision. `benchmarks/master/train.py` fits them."""

from functools import cache
from importlib.resources import files
from math import exp, log, tanh
from operator import mul

import msgspec
from msgspec import Struct


class Evidence(Struct, frozen=True):
    decision: str
    signs: dict[str, float]
    words: tuple[str, ...] = ()


class Network(Struct, frozen=True):
    """Each row ends with its bias. An outcome's row weighs the signs, and then the hidden units."""

    signs: list[str]
    hidden: list[list[float]]
    outcomes: dict[str, list[float]]
    words: dict[str, list[float]]
    """What a word adds to each outcome, on any card: "ghost" is seldom true, and "brand" seldom matters."""

    def probabilities(self, evidence: Evidence) -> dict[str, float]:
        values = [evidence.signs.get(name, 0.0) for name in self.signs]
        values += [tanh(_weighted(row, values)) for row in self.hidden]
        leanings = [self.words[word] for word in evidence.words if word in self.words]
        odds = {
            outcome: exp(
                _weighted(row, values)
                + sum(each[n] for each in leanings) / max(len(evidence.words), 1) ** 0.5
            )
            for n, (outcome, row) in enumerate(self.outcomes.items())
        }
        return {outcome: value / sum(odds.values()) for outcome, value in odds.items()}


def weigh(evidence: Evidence) -> dict[str, float]:
    """The probability of each outcome."""
    return networks()[evidence.decision].probabilities(evidence)


def log_odds(probability: float) -> float:
    probability = min(max(probability, 0.002), 0.998)
    return log(probability / (1 - probability))


@cache
def networks() -> dict[str, Network]:
    return msgspec.json.decode(
        (files(__package__) / "calibration.json").read_bytes(), type=dict[str, Network]
    )


def _weighted(row: list[float], values: list[float]) -> float:
    return row[-1] + float(sum(map(mul, row, values)))
