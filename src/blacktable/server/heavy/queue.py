"""Whose turn it is for heavy work. A visitor gets one worker at a time, which leaves one for the others."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from blacktable.tables.limits import Limits, RateLimit
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime.workers.fair_queue import FairQueue

from .worker import Worker

T = TypeVar("T")

_WORKERS = 2
_JOB_SECONDS = 240
_WAITING = 64
"""Requests of one visitor."""


class OneAtATime:
    """A queue for each visitor."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[Hashable] = Counter()

    @asynccontextmanager
    async def turn(self, visitor: Hashable) -> AsyncIterator[None]:
        if self._waiting[visitor] >= _WAITING:
            raise Refusal("too_many")
        self._waiting[visitor] += 1
        try:
            async with self._locks.setdefault(visitor, asyncio.Lock()):
                yield
        finally:
            self._waiting -= Counter([visitor])


class HeavyWork:
    def __init__(self, limits: Limits) -> None:
        self._workers = [Worker() for _ in range(_WORKERS)]
        self._free = FairQueue(self._workers)
        self._visitors = OneAtATime()
        self._seconds = RateLimit(limits.work_seconds_per_hour, 3600, "work")

    @asynccontextmanager
    async def worker(self, visitor: str, counted: bool) -> AsyncIterator[Worker]:
        """Read whatever the job needs only inside this, so that waiting costs no memory."""
        async with self._visitors.turn(visitor):
            if counted:
                self._seconds.check(visitor)
            worker = await self._free.take(visitor)
            started = time.monotonic()
            try:
                async with asyncio.timeout(_JOB_SECONDS):
                    yield worker
            except TimeoutError:
                raise Refusal("too_large", "slow") from None
            finally:
                self._free.give_back(visitor, worker)
                if counted:
                    self._seconds.charge(visitor, time.monotonic() - started)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
