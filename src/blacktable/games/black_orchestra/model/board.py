"""Spaces, and the ways between them."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from blacktable.engine import Offer, OneOf, offer

from .terms import STAGES

Condition = Literal["deputy", "hitler", "stage", "wehrmacht", "abwehr", "civilian"]
Routes = dict[str, tuple[str, ...]]
"""For each destination, the spaces entered on the way, itself last."""


class Delivery(Struct, frozen=True):
    item: str | None
    """None for any item."""
    relief: int
    """Steps of Suspicion."""
    team: bool = False
    """The steps are shared among free conspirators anywhere."""
    only: Condition | None = None
    """A deputy or Hitler must be here, the stage must be the space's own, or the deliverer must belong."""


class Entry(Struct, frozen=True):
    motivation: int = 0
    suspicion: int = 0
    support: int = 0


class Space(Struct, frozen=True):
    id: str
    stage: int
    lat: float
    lon: float
    links: tuple[str, ...]
    berlin: bool = False
    fortified: bool = False
    closes: bool = False
    """For good, when the last stage begins."""
    delivery: Delivery | None = None
    """A space with a delivery starts with a tile."""
    entry: Entry | None = None

    def is_open(self, stage: int) -> bool:
        """A space opens with its stage, and some close for good in the last (O13)."""
        return self.stage <= stage and not (self.closes and stage == STAGES)


class Atlas:
    """The shortest ways through some of the spaces."""

    def __init__(self, spaces: Mapping[str, Space], allowed: Iterable[str]) -> None:
        self.open = tuple(allowed)
        self.routes = {start: _routes(spaces, set(self.open), start) for start in self.open}
        self.distance = {
            start: {start: 0, **{end: len(route) for end, route in routes.items()}}
            for start, routes in self.routes.items()
        }
        self._within: dict[str, dict[int, tuple[str, ...]]] = {start: {} for start in self.open}
        self._moves: dict[str, dict[int, Offer]] = {start: {} for start in self.open}

    def within(self, start: str, steps: int) -> tuple[str, ...]:
        """The other spaces that are at most so far."""
        known = self._within[start]
        if steps not in known:
            known[steps] = self._find_within(start, steps)
        return known[steps]

    def move_offer(self, start: str, steps: int) -> Offer:
        """To go to one of those. Every match shares it."""
        known = self._moves[start]
        if steps not in known:
            known[steps] = offer("move", to=OneOf(self.within(start, steps)))
        return known[steps]

    def _find_within(self, start: str, steps: int) -> tuple[str, ...]:
        return tuple(end for end, route in self.routes[start].items() if len(route) <= steps)

    def nearest(self, start: str, candidates: Iterable[str]) -> tuple[str, ...]:
        distance = self.distance[start]
        found: tuple[str, ...] = ()
        least = len(distance)
        for space in candidates:
            if (steps := distance[space]) < least:
                found, least = (space,), steps
            elif steps == least and space not in found:
                found += (space,)
        return found


def _routes(spaces: Mapping[str, Space], allowed: set[str], start: str) -> Routes:
    """Of two equally short ways, the one with fewer effects on entry."""
    routes: Routes = {start: ()}
    frontier = [start]
    while frontier:
        frontier.sort(key=lambda end: sum(spaces[space].entry is not None for space in routes[end]))
        reached = []
        for here in frontier:
            for there in spaces[here].links:
                if there in allowed and there not in routes:
                    routes[there] = (*routes[here], there)
                    reached.append(there)
        frontier = reached
    del routes[start]
    return routes
