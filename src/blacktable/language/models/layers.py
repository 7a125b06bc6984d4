"""What BERT and DeBERTa share, in NumPy. A batch is its texts' tokens end to end, with no padding."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import CompiledTokenizer, Tokenizer, Truncation

from . import acceleration

Floats = NDArray[np.float32]


def tokenizer(folder: Path, max_tokens: int) -> CompiledTokenizer:
    loaded = Tokenizer.from_file(folder / "tokenizer.json")
    loaded.padding, loaded.truncation = None, Truncation(max_tokens)
    return loaded.compile()


class Weights:
    """A safetensors file. It is mapped afresh for each read, so that its pages never stay resident."""

    def __init__(self, folder: Path, *, exact: bool) -> None:
        self._file = folder / "model.safetensors"
        self._exact = exact

    def __getitem__(self, name: str) -> Floats:
        with safe_open(self._file, "numpy") as file:
            return np.asarray(file.get_tensor(name), dtype=np.float32)

    def linear(self, *names: str, exact: bool = False) -> Callable[[Floats], Floats]:
        """One linear layer, or several side by side."""
        weight = np.concatenate([self[f"{name}.weight"] for name in names])
        bias = np.concatenate([self[f"{name}.bias"] for name in names])
        if exact or self._exact or acceleration.problem():
            return lambda x: x @ weight.T + bias
        from .int8 import Int8Linear

        return Int8Linear(weight, bias)

    def rows(self, name: str, ids: Sequence[int]) -> Floats:
        """Rows of an embedding table: the large model's whole table would take 500 MB."""
        with safe_open(self._file, "numpy") as file:
            table = file.get_slice(name)
            return np.concatenate([table[i : i + 1] for i in ids], dtype=np.float32)


class Norm:
    def __init__(self, weights: Weights, name: str, epsilon: float) -> None:
        self._scale, self._bias = weights[f"{name}.weight"], weights[f"{name}.bias"]
        self._epsilon = epsilon

    def __call__(self, x: Floats) -> Floats:
        y: Floats = x - x.mean(axis=-1, keepdims=True)
        y /= np.sqrt(np.einsum("ij,ij->i", y, y) / y.shape[-1] + self._epsilon)[:, None]
        y *= self._scale
        y += self._bias
        return y


class FeedForward:
    """All that follows attention in an encoder layer."""

    def __init__(self, weights: Weights, layer: str, epsilon: float) -> None:
        self._mix = weights.linear(f"{layer}.attention.output.dense")
        self._mix_norm = Norm(weights, f"{layer}.attention.output.LayerNorm", epsilon)
        self._widen = weights.linear(f"{layer}.intermediate.dense")
        self._narrow = weights.linear(f"{layer}.output.dense")
        self._norm = Norm(weights, f"{layer}.output.LayerNorm", epsilon)

    def __call__(self, x: Floats, attended: Floats) -> Floats:
        x = self._mix_norm(x + self._mix(attended))
        return self._norm(x + self._narrow(gelu(self._widen(x))))


def gelu(x: Floats) -> Floats:
    """NumPy has no erf; this polynomial under tanh is within 3e-5 of the exact function."""
    square = np.minimum(x * x, 50)
    y: Floats = square * -0.000351516788
    y += 0.0370056460
    y *= square
    y += 0.797507884
    y *= x
    np.tanh(y, out=y)
    y += 1
    y *= x
    y *= 0.5
    return y


def heads(x: Floats, parts: int, count: int) -> Floats:
    """(token, parts * width) as (part, head, token, width / count)."""
    return x.reshape(len(x), parts, count, -1).transpose(1, 2, 0, 3)


def attend(scores: Floats, values: Floats) -> Floats:
    """Mix the values by the softmax of the scores, which are used up, and join the heads."""
    scores -= scores.max(axis=-1, keepdims=True)
    # Denormal numbers would slow the product below many times over.
    np.exp(np.maximum(scores, -60, out=scores), out=scores)
    mixed: Floats = scores @ values / scores.sum(axis=-1, keepdims=True)
    return mixed.transpose(1, 0, 2).reshape(mixed.shape[1], -1)


def spans(texts: Sequence[Sequence[int]]) -> Iterator[slice]:
    """Where each text lies in the batch."""
    start = 0
    for text in texts:
        yield slice(start, start + len(text))
        start += len(text)
