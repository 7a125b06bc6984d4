"""Gives a new network all that an earlier one knows, whatever has changed in the features between them."""

import numpy as np

from blacktable.games.black_orchestra.bots.expert.features import Layout, blocks_of, card_traits
from blacktable.games.black_orchestra.bots.expert.network import Trained, Weights
from blacktable.games.black_orchestra.content import CONTENT

SUMS_OF_CARDS = ("in hand", "in the deck", "in the discards")
BY_ID = "id "
"""A teacher may have a number for each card, in place of each trait."""
_READS = {"table": (0,), "conspirator": (1,), "no expert": (1,), "direct": (0, 1, 1)}
"""The weights that have a row for each feature, and of which parts of the layout."""
_BROAD = {"card": 3.0, "plot": 3.0}
"""What all cards share is put down to these, so a card unlike any of ours counts as an average one."""


def inherit(teacher: Trained, features: Layout) -> Trained:
    """A new feature starts with no weight, so these play as the teacher does."""
    among = _moved(teacher.among_experts, teacher.features, features)
    beside = _moved(teacher.beside_others, teacher.features, features)
    direct = np.zeros(len(beside["table"]) + 2 * len(beside["conspirator"]), np.float32)
    untaught = {"no expert": np.zeros_like(beside["conspirator"]), "direct": direct}
    return Trained(among, {**untaught, **beside}, features, {})


def _moved(weights: Weights, old: Layout, new: Layout) -> Weights:
    moved = dict(weights)
    for name in _READS.keys() & weights.keys():
        ends = np.cumsum([sum(old[part].values()) for part in _READS[name]])
        pieces = np.split(weights[name].reshape(ends[-1], -1), ends[:-1])
        rows = [_rows(piece, old, new, part) for piece, part in zip(pieces, _READS[name], strict=True)]
        moved[name] = np.concatenate(rows).reshape(-1, *weights[name].shape[1:])
    return moved


def _rows(weights: np.ndarray, old: Layout, new: Layout, part: int) -> np.ndarray:
    known = dict(zip(old[part], np.split(weights, np.cumsum([*old[part].values()])[:-1]), strict=True))
    rows = []
    for name, size in new[part].items():
        if name in SUMS_OF_CARDS and name in known:
            rows.append(_for_traits(known[name], old.card_traits, new.card_traits[:size]))
        elif len(known.get(name, ())) == size:
            rows.append(known[name])
        else:
            rows.append(np.zeros((size, weights.shape[1])))
    return np.concatenate(rows).astype(np.float32)


def _for_traits(weights: np.ndarray, old: list[str], traits: list[str]) -> np.ndarray:
    by_name = dict(zip(old, weights, strict=False))
    if not old[0].startswith(BY_ID):
        return np.array([by_name.get(trait, 0 * weights[0]) for trait in traits])
    # The smallest weights with which each card's traits add up to what the teacher had for its id.
    # No card of ours is a mix of the others, so that can be met exactly.
    cards = [name.removeprefix(BY_ID) for name in by_name]
    does = np.array([card_traits.total(blocks_of(CONTENT), [card])[: len(traits)] for card in cards])
    scale = np.array([_BROAD.get(trait, 1.0) for trait in traits])
    return scale[:, None] * (np.linalg.pinv(does * scale) @ weights)
