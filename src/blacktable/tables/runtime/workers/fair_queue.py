"""A pool that serves tables in rotation, so that one with many bots can't keep the others waiting."""

import asyncio
from collections import deque
from collections.abc import Iterable
from typing import Generic, TypeVar

T = TypeVar("T")


class FairQueue(Generic[T]):
    def __init__(self, items: Iterable[T]) -> None:
        self._free = list(items)
        self._waiting: dict[str, deque[asyncio.Future[T]]] = {}
        """By table, the next to be served first."""

    async def take(self, table: str) -> T:
        if self._free:
            # The one used last, so that a quiet server keeps only one running.
            return self._free.pop()
        turn: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(table, deque()).append(turn)
        try:
            return await turn
        except asyncio.CancelledError:
            if turn.done() and not turn.cancelled():
                self.give_back(table, turn.result())
            raise

    def give_back(self, table: str, item: T) -> None:
        """The table that has had it goes to the back."""
        if table in self._waiting:
            self._waiting[table] = self._waiting.pop(table)
        while self._waiting:
            served = next(iter(self._waiting))
            turns = self._waiting.pop(served)
            turn = turns.popleft()
            if turns:
                self._waiting[served] = turns
            if not turn.done():
                turn.set_result(item)
                return
        self._free.append(item)
