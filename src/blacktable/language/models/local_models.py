"""The two local models, as the Master uses them."""

import logging
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from .download import ModelError, needed, ready_size

if TYPE_CHECKING:
    from .layers import Floats

log = logging.getLogger(__name__)

BATCH = 32
REMEMBERED = 20_000
Key = TypeVar("Key")
Value = TypeVar("Value")


class Entailment(NamedTuple):
    """The log-odds that a hypothesis follows, and that it is contradicted, each against "can't say"."""

    follows: float
    contradicted: float


class Reader:
    """Both models, with their latest results remembered."""

    def __init__(self, embedder: Path, judge: Path) -> None:
        from .deberta import Deberta
        from .minilm import MiniLM

        self._embedder, self._judge = MiniLM(embedder), Deberta(judge)
        self.vectors: dict[str, Floats] = {}
        self.entailments: dict[tuple[str, str], Entailment] = {}

    def likeness(self, text: str, others: Sequence[str]) -> list[float]:
        """How near each of the others is in meaning, up to 1. A denial is near what it denies."""
        own, *vectors = _remembered(self.vectors, [text, *others], self._embedder.embed)
        return [float(vector @ own) for vector in vectors]

    def entailment(self, *pairs: tuple[str, str]) -> list[Entailment]:
        """For each premise and hypothesis."""
        return _remembered(self.entailments, pairs, self._entailment)

    def _entailment(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        rows = self._judge.logits(pairs).tolist()
        return [
            Entailment(follows - neutral, contradicted - neutral) for follows, neutral, contradicted in rows
        ]


def _remembered(
    memory: dict[Key, Value], keys: Sequence[Key], compute: Callable[[list[Key]], Iterable[Value]]
) -> list[Value]:
    """Computes what is new in batches, and forgets the oldest."""
    found = {key: value for key in keys if (value := memory.get(key)) is not None}
    new = [key for key in dict.fromkeys(keys) if key not in found]
    for start in range(0, len(new), BATCH):
        found |= zip(new[start : start + BATCH], compute(new[start : start + BATCH]), strict=True)
    memory.update(found)
    for key in list(memory)[: -REMEMBERED // 2] if len(memory) > REMEMBERED else ():
        memory.pop(key, None)
    return [found[key] for key in keys]


def load(size: str) -> Reader:
    embedder, judge = (model.folder() for model in needed(size))
    if embedder is None or judge is None:
        raise ModelError(f"The {size} model is not on this machine. Run `blacktable master fetch`.")
    try:
        return Reader(embedder, judge)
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
