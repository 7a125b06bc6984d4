"""Positions that are weighed together differ in little, so each part of one is worked out once."""

from array import array
from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import Any

from ...content import CONTENT

CARDS = (*CONTENT.plots, *CONTENT.cards)
FAR = 9
"""The distance to what is not there."""


def cached_features(numbers: Callable[..., list[float]]) -> Callable[..., bytes]:
    @lru_cache(2048)
    @wraps(numbers)
    def packed(*facts: Any) -> bytes:
        return array("f", numbers(*facts)).tobytes()

    return packed


def one_of(value: Any, among: Iterable[Any]) -> list[float]:
    return [value == each for each in among]


def level(value: int, most: int) -> list[float]:
    """As many ones as the value."""
    return [value > step for step in range(most)]


def nearness(distance: int, most: int = 3) -> list[float]:
    return [distance <= step for step in range(most)] + [max(0, 1 - distance / 6)]
