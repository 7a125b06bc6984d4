"""MiniLM sentence embeddings (a small BERT, mean-pooled), in NumPy."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from .layers import FeedForward, Floats, Norm, Weights, attend, heads, spans, tokenizer

MAX_TOKENS = 256


class MiniLM:
    def __init__(self, folder: Path, *, exact: bool = False) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        epsilon = config["layer_norm_eps"]
        self._heads = config["num_attention_heads"]
        self._tokenizer = tokenizer(folder, MAX_TOKENS)
        self._weights = weights = Weights(folder, exact=exact)
        self._positions = weights["embeddings.position_embeddings.weight"]
        self._positions += weights["embeddings.token_type_embeddings.weight"][0]
        self._norm = Norm(weights, "embeddings.LayerNorm", epsilon)
        self._layers = [
            (
                weights.linear(*(f"{name}.attention.self.{part}" for part in ("query", "key", "value"))),
                FeedForward(weights, name, epsilon),
            )
            for name in (f"encoder.layer.{n}" for n in range(config["num_hidden_layers"]))
        ]

    def embed(self, texts: Sequence[str]) -> Floats:
        """A unit vector for each text."""
        ids = [self._tokenizer.encode(text, encode_special_tokens=True).ids for text in texts]
        x = self._weights.rows("embeddings.word_embeddings.weight", [token for text in ids for token in text])
        x = self._norm(x + np.concatenate([self._positions[: len(text)] for text in ids]))
        for project, finish in self._layers:
            projected = heads(project(x), 3, self._heads)
            attended = np.empty_like(x)
            for span in spans(ids):
                queries, keys, values = projected[:, :, span]
                attended[span] = attend(queries @ keys.swapaxes(1, 2) * keys.shape[-1] ** -0.5, values)
            x = finish(x, attended)
        means = np.stack([x[span].mean(axis=0) for span in spans(ids)])
        unit: Floats = means / np.linalg.norm(means, axis=1, keepdims=True)
        return unit
