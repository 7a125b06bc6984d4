"""The two local models, as the Master uses them."""

import logging
from functools import cache, lru_cache
from pathlib import Path

from .download import ModelError, needed, ready_size

log = logging.getLogger(__name__)


class Reader:
    def __init__(self, size: str, embedder: Path, judge: Path) -> None:
        from .deberta import Deberta
        from .minilm import MiniLM

        self.size = size
        self._embed = lru_cache(maxsize=2048)(MiniLM(embedder).embed)
        self._judge = Deberta(judge)
        self.entailment = lru_cache(maxsize=4096)(self._entailment)

    def likeness(self, text: str, others: tuple[str, ...]) -> list[float]:
        """How near each of the others is in meaning, up to 1. A denial is near what it denies."""
        return [float(cosine) for cosine in self._embed(others) @ self._embed((text,))[0]] if others else []

    def nearest(self, text: str, others: tuple[str, ...], count: int) -> list[str]:
        ranked = sorted(zip(self.likeness(text, others), others, strict=True), reverse=True)
        return [other for _, other in ranked[:count]]

    def coverage(self, words: frozenset[str], by: frozenset[str]) -> list[float]:
        """For each word, how near the nearest of the others comes: "herbicide" nearly covers "weedkiller"."""
        if not words or not by:
            return [0.0]
        cosines = self._embed(tuple(sorted(words))) @ self._embed(tuple(sorted(by))).T
        return [float(cosine) for cosine in cosines.max(axis=1)]

    def _entailment(self, premise: str, hypothesis: str) -> tuple[float, float]:
        """The log-odds that the hypothesis follows, and that it is contradicted, each against "can't say"."""
        follows, neutral, contradicted = map(float, self._judge.logits([(premise, hypothesis)])[0])
        return follows - neutral, contradicted - neutral


def load(size: str) -> Reader:
    embedder, judge = (model.folder() for model in needed(size))
    if embedder is None or judge is None:
        raise ModelError(f"The {size} model is not on this machine. Run `blacktable master fetch`.")
    try:
        return Reader(size, embedder, judge)
    # A damaged file fails in whichever library reads it.
    except Exception as error:
        raise ModelError(f"The model can't be read ({error}). Check {judge} and {embedder}.") from error


@cache
def load_once(size: str) -> Reader | None:
    try:
        return load(size)
    except ModelError as error:
        log.error("%s The Master will go by the card.", error)
        return None


def local_reader() -> Reader | None:
    """None until the models are here, and for good if they are damaged."""
    return load_once(size) if (size := ready_size()) else None
