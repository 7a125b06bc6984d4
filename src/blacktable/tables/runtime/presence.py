"""Who has a table open, on this node or another. It is never stored."""

import asyncio
import time
from collections.abc import Callable, Collection

LINGER = 2.0
"""Seconds after a socket closes, so that a reload does not show someone away."""
RECENT = 20.0
"""Seconds after a request with a token."""
REMOTE = 25.0
"""Seconds for which another node's report holds. Nodes repeat it well within that."""


class Presence:
    __slots__ = ("_changed", "_remote", "_sockets", "_timer", "_until", "here", "local")

    def __init__(self, changed: Callable[[bool], None]) -> None:
        """`changed` is told whether it was this node's part that changed."""
        self.here: frozenset[int] = frozenset()
        self.local: frozenset[int] = frozenset()
        self._changed: Callable[[bool], None] | None = changed
        self._sockets: dict[int, int] = {}
        self._until: dict[int, float] = {}
        self._remote: dict[str, tuple[Collection[int], float, set[int]]] = {}
        self._timer: asyncio.TimerHandle | None = None

    def connected(self, person: int) -> None:
        self._sockets[person] = self._sockets.get(person, 0) + 1
        self._review()

    def disconnected(self, person: int) -> None:
        if others := self._sockets.pop(person, 1) - 1:
            self._sockets[person] = others
        self._until[person] = time.monotonic() + LINGER
        self._review()

    def touched(self, person: int) -> None:
        known = person in self._until
        self._until[person] = time.monotonic() + RECENT
        if not known:
            self._review()

    def heard(self, node: str, people: Collection[int], hidden: Collection[int | None]) -> None:
        self._remote[node] = (people, time.monotonic() + REMOTE, set(people) - set(hidden))
        self._review()

    def looking_elsewhere(self) -> set[int]:
        return {person for _, _, looking in self._remote.values() for person in looking}

    def close(self) -> None:
        self._changed = None
        self._stop_timer()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _review(self) -> None:
        if self._changed is None:
            return
        now = time.monotonic()
        self._until = {person: until for person, until in self._until.items() if until > now}
        self._remote = {node: word for node, word in self._remote.items() if word[1] > now}
        self._stop_timer()
        if ends := [*self._until.values(), *(until for _, until, _ in self._remote.values())]:
            self._timer = asyncio.get_running_loop().call_later(min(ends) - now + 0.01, self._review)
        local = frozenset(self._sockets).union(self._until)
        here = local.union(*(people for people, _, _ in self._remote.values())) if self._remote else local
        if (local, here) != (self.local, self.here):
            ours = local != self.local
            self.local, self.here = local, here
            self._changed(ours)
