"""One lane of workers for each kind of bot, so that a quick one never waits behind a slow one."""

import asyncio
import os
from collections.abc import Sequence

from blacktable.agents import Advice
from blacktable.language.endpoint import endpoint

from .. import metrics
from .fair_queue import FairQueue
from .question import Faulty, Question
from .worker import ProcessWorker, ThreadWorker, Worker

_THREADS = 4
REST_SECONDS = 1800.0
"""Workers that nobody has asked for this long end, and give their memory back."""


class Lane:
    def __init__(self, workers: Sequence[Worker], patience: float) -> None:
        self._workers = workers
        self._patience = patience
        self._queue = FairQueue(workers)
        self._thinking: set[asyncio.Task[Advice]] = set()
        self._rest: asyncio.TimerHandle | None = None

    async def ask(self, question: Question) -> Advice:
        # Waiting for a worker does not count against a bot's time.
        worker = await self._queue.take(question.table)
        # A caller may give up, but the worker can't, so it stays taken until it has finished.
        thinking = asyncio.create_task(self._think(worker, question))
        self._thinking.add(thinking)
        thinking.add_done_callback(self._finished)
        return await asyncio.shield(thinking)

    def _finished(self, thinking: asyncio.Task[Advice]) -> None:
        self._thinking.discard(thinking)
        if not thinking.cancelled():
            thinking.exception()

    async def _think(self, worker: Worker, question: Question) -> Advice:
        held = True

        def give_back() -> None:
            nonlocal held
            if held:
                held = False
                self._queue.give_back(question.table, worker)

        if self._rest:
            self._rest.cancel()
        self._rest = asyncio.get_running_loop().call_later(self._patience + REST_SECONDS, self.close)
        try:
            async with asyncio.timeout(self._patience):
                return await worker.ask(question, give_back)
        except TimeoutError:
            worker.close()
            raise
        finally:
            give_back()

    def close(self) -> None:
        for worker in self._workers:
            worker.close()


class Workers:
    def __init__(self) -> None:
        searchers = max(1, min(8, (os.cpu_count() or 1) - 1))
        self._lanes = {
            "quick": Lane([ThreadWorker() for _ in range(_THREADS)], patience=15),
            "search": Lane([ProcessWorker(niceness=15) for _ in range(searchers)], patience=60),
            # Only one, for the model's memory. At low priority, a busy machine keeps people waiting minutes.
            "language": Lane([ProcessWorker(niceness=0)], patience=240),
        }

    def start(self) -> None:
        if remote := endpoint():
            remote.warm_up()

    async def ask(self, question: Question) -> Advice:
        """Raises if the bot does, or TimeoutError."""
        lane = question.bot.workload_for(question.prompt)
        with metrics.THINKING.labels(lane).time():
            advice = await self._lanes[lane].ask(question)
        for fault in advice.faults if isinstance(advice, Faulty) else ():
            metrics.LLM_FAULTS.labels(fault).inc()
        return advice

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.close()
