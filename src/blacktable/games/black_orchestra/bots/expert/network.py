"""The small neural network that turns a position's numbers into the team's chance of winning."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors import safe_open
from threadpoolctl import ThreadpoolController

from .features import Layout, Numbers

Weights = Mapping[str, Any]

SHIPPED = Path(__file__).with_name("network.safetensors")
BESIDE = "beside others: "
"""What the names of the second network's weights begin with, in a file."""
_THREADS = ThreadpoolController()


class Trained(NamedTuple):
    among_experts: Weights
    beside_others: Weights
    """For a team with people or other bots in it."""
    features: Layout
    record: dict[str, str]
    """How it was made: `command`, `seed`, `teacher`."""


class Layers(NamedTuple):
    """What each layer gives, with a row for each position."""

    each: Any
    whole: Any
    deep: Any
    log_odds: Any


class WrongWeights(Exception):
    pass


def read(path: Path) -> Trained:
    with safe_open(path, "numpy") as file:
        record = dict(file.metadata() or {})
        stored = {name: file.get_tensor(name).astype(np.float32) for name in file.keys()}  # noqa: SIM118
    if missing := {"seed", "teacher", "features"} - record.keys():
        raise WrongWeights(f"{path.name} does not record its {' or '.join(sorted(missing))}.")
    among = {name: values for name, values in stored.items() if not name.startswith(BESIDE)}
    beside = {name.removeprefix(BESIDE): values for name, values in stored.items() if name not in among}
    return Trained(among, beside or among, Layout(**json.loads(record.pop("features"))), record)


def load(path: Path, features: Layout) -> Trained:
    """Weights for other features would still give numbers, and the expert would play badly unnoticed."""
    trained = read(path)
    for part, theirs, ours in zip(Layout._fields, trained.features, features, strict=True):
        was, now = (list(each.items() if isinstance(each, dict) else each) for each in (theirs, ours))
        if was != now:
            changed = ", ".join(sorted(map(str, {*was} ^ {*now}))) or "the order"
            raise WrongWeights(
                f"{path.name} was trained on other features ({part}: {changed}). "
                "Train it again: see docs/expert.md."
            )
    return trained


def layers(weights: Weights, tables: Any, teams: Any) -> Layers:
    """Every conspirator passes through the same layer, so a team may be of any size."""
    positions, size, _ = teams.shape
    width = weights["conspirator"].shape[1]
    table = tables @ weights["table"] + weights["table bias"]
    rows = teams.reshape(positions * size, -1)
    each = rows @ weights["conspirator"]
    if "no expert" in weights:
        each += rows @ weights["no expert"] * rows[:, -1:]
    each = np.maximum(each.reshape(positions, size, width) + table[:, None, :width], 0)
    whole = np.concatenate([each.sum(1) / 3, each.max(1), np.maximum(table[:, width:], 0)], 1)
    deep = np.maximum(whole @ weights["deep"] + weights["deep bias"], 0)
    odds = deep @ weights["out"] + whole @ weights["shortcut"] + weights["out bias"]
    if "direct" in weights:
        odds += by_player(tables, teams) @ weights["direct"]
    return Layers(each, whole, deep, odds)


def by_player(tables: Any, teams: Any) -> Any:
    """The table's numbers, the sum of the experts' conspirators, and the sum of the others'."""
    others = (teams * teams[:, :, -1:]).sum(1)
    return np.concatenate([tables, teams.sum(1) - others, others], 1)


def arrays(weights: Weights, positions: Sequence[Numbers]) -> tuple[Any, Any]:
    """Of positions whose teams are of one size."""
    tables, teams = (np.frombuffer(b"".join(parts), np.float32) for parts in zip(*positions, strict=True))
    count = len(positions)
    return tables.reshape(count, -1), teams.reshape(count, -1, len(weights["conspirator"]))


def one_thread() -> Any:
    """Threads would spin for longer than sums this small take."""
    return _THREADS.limit(limits=1, user_api="blas")


def chances(weights: Weights, positions: Sequence[Numbers]) -> list[float]:
    found: list[float] = as_chance(layers(weights, *arrays(weights, positions)).log_odds).tolist()
    return found


def as_chance(log_odds: Any) -> Any:
    return (1 + np.tanh(log_odds.astype(np.float64) / 2)) / 2
