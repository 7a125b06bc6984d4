"""DeBERTa v3 as a judge of entailment (He, Gao and Chen, 2021), in NumPy."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .layers import FeedForward, Floats, Norm, Weights, attend, gelu, heads, spans, tokenizer

MAX_TOKENS = 512
BUCKETS = 256
HEAD_SIZE = 64
LABELS = ("entailment", "neutral", "contradiction")


def _buckets(tokens: int) -> NDArray[np.intp]:
    """The position embedding for each distance, falling from tokens - 1: exact nearby, then logarithmic."""
    distance = np.arange(tokens - 1, -tokens, -1)
    near = BUCKETS // 2
    ratio = np.log(np.maximum(abs(distance), near) / near) / np.log((MAX_TOKENS - 1) / near)
    far = (np.ceil(ratio * (near - 1)) + near) * np.sign(distance)
    return (np.where(abs(distance) <= near, distance, far) + BUCKETS).astype(np.intp)


def _by_token(by_distance: Floats) -> Floats:
    """View (head, i, distance) as (head, i, j), without a copy."""
    count, tokens, _ = by_distance.shape
    head, row, cell = by_distance.strides
    start = by_distance[:, :, tokens - 1 :]
    return np.lib.stride_tricks.as_strided(start, (count, tokens, tokens), (head, row - cell, cell))


class _Layer:
    def __init__(self, weights: Weights, name: str, positions: Floats, epsilon: float) -> None:
        parts = (f"{name}.attention.self.{part}_proj" for part in ("query", "key", "value"))
        self._project = weights.linear(*parts)
        self._heads = positions.shape[1] // HEAD_SIZE
        projected = heads(self._project(positions), 3, self._heads)
        self._position_queries, self._position_keys = projected[:2].copy()
        self.finish = FeedForward(weights, name, epsilon)

    def attend(self, x: Floats, texts: Sequence[tuple[slice, NDArray[np.intp]]]) -> Floats:
        projected = heads(self._project(x), 3, self._heads)
        attended = np.empty_like(x)
        for span, buckets in texts:
            queries, keys, values = projected[:, :, span]
            scores = queries @ keys.swapaxes(1, 2)
            scores += _by_token(queries @ self._position_keys.take(buckets, 1).swapaxes(1, 2))
            to_keys = keys @ self._position_queries.take(buckets[::-1], 1).swapaxes(1, 2)
            scores += _by_token(to_keys).swapaxes(1, 2)
            scores *= (3 * HEAD_SIZE) ** -0.5
            attended[span] = attend(scores, values)
        return attended


class Deberta:
    def __init__(self, folder: Path, *, exact: bool = False) -> None:
        """With `exact`, every product is in floating point, as in the reference implementation."""
        config = json.loads((folder / "config.json").read_bytes())
        epsilon = config["layer_norm_eps"]
        self._order = [config["label2id"][label] for label in LABELS]
        self._tokenizer = tokenizer(folder, MAX_TOKENS)
        self._weights = weights = Weights(folder, exact=exact)
        self._norm = Norm(weights, "deberta.embeddings.LayerNorm", epsilon)
        positions = weights["deberta.encoder.rel_embeddings.weight"]
        positions = Norm(weights, "deberta.encoder.LayerNorm", epsilon)(positions)
        self._layers = [
            _Layer(weights, f"deberta.encoder.layer.{n}", positions, epsilon)
            for n in range(config["num_hidden_layers"])
        ]
        self._pool = weights.linear("pooler.dense", exact=True)
        self._classify = weights.linear("classifier", exact=True)

    def logits(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        """For each premise and hypothesis, a row in the order of LABELS."""
        return self._classify(gelu(self._pool(self.summaries(pairs))))[:, self._order]

    def summaries(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        ids = [self._tokenizer.encode(pair, encode_special_tokens=True).ids for pair in pairs]
        texts = [(span, _buckets(span.stop - span.start)) for span in spans(ids)]
        tokens = [token for text in ids for token in text]
        x = self._norm(self._weights.rows("deberta.embeddings.word_embeddings.weight", tokens))
        *early, last = self._layers
        for layer in early:
            x = layer.finish(x, layer.attend(x, texts))
        # Only each text's first token reaches the classifier.
        firsts = [span.start for span, _ in texts]
        return last.finish(x[firsts], last.attend(x, texts)[firsts])
