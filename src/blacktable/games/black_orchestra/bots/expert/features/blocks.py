"""Positions that are weighed together differ in little, so each block of numbers is worked out once."""

import threading
from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import Any

from cachetools import LRUCache, cached

from ....model.cards import Content

Groups = Mapping[str, Sequence[float]]
"""A block's numbers, by name."""

FAR = 9
"""The distance to what is not there."""
_KEPT = 2048


def _floats(groups: Groups) -> bytes:
    return array("f", [*chain.from_iterable(groups.values())]).tobytes()


class _Memory(dict[Callable[..., Any], Callable[..., Any]]):
    def __init__(self, bind: Callable[[Callable[..., Any]], Callable[..., Any]]) -> None:
        self._bind = bind

    def __missing__(self, function: Callable[..., Any]) -> Callable[..., Any]:
        remembering = self[function] = lru_cache(_KEPT)(self._bind(function))
        return remembering


class Blocks:
    """For one set of decks. Each function that it is asked for gets this object, and then some facts."""

    def __init__(self, content: Content, pack: Callable[[Groups], bytes] = _floats) -> None:
        self.content = content
        self.packed: Mapping[Callable[..., Groups], Callable[..., bytes]] = _Memory(
            lambda block: lambda *facts: pack(block(self, *facts))
        )
        """`blocks.packed[block](*facts)` gives that block's numbers as bytes."""
        self.kept: Mapping[Callable[..., Any], Callable[..., Any]] = _Memory(lambda step: partial(step, self))
        """`blocks.kept[step](*facts)` gives what a step on the way to a block returns."""


# Content holds dicts, so it can't be a key. Its blocks keep it alive, so its id is not used again.
@cached(LRUCache(4), id, threading.Lock())
def blocks_of(content: Content) -> Blocks:
    return Blocks(content)


def one_of(value: Any, among: Iterable[Any]) -> list[float]:
    return [value == each for each in among]


@lru_cache(256)
def level(value: int, most: int) -> Sequence[float]:
    """As many ones as the value."""
    return tuple([float(value > step) for step in range(most)])


@lru_cache(256)
def nearness(distance: int, most: int = 2) -> Sequence[float]:
    return (*(float(distance <= step) for step in range(most)), max(0, 1 - distance / 6))
