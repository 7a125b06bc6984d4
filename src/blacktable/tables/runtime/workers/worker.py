"""A thread or a process that bots think in. Each starts when first asked, and again after `close`."""

import asyncio
import itertools
import logging
import multiprocessing
import pickle
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Protocol

from blacktable.agents import Advice
from blacktable.language.endpoint import EndpointStatus, endpoint

from .child import Answered, Logged, Raised, Report, Waiting, serve
from .question import Question, think


class WorkerError(Exception):
    """A bot raised an error in its process, or the process ended."""


class Worker(Protocol):
    async def ask(self, question: Question, on_waiting: Callable[[], None]) -> Advice:
        """`on_waiting` may be called when the bot waits for the network, and another could think."""

    def close(self) -> None: ...


class ThreadWorker:
    def __init__(self) -> None:
        self._pool: ThreadPoolExecutor | None = None

    async def ask(self, question: Question, on_waiting: Callable[[], None]) -> Advice:
        self._pool = self._pool or ThreadPoolExecutor(1, "bot")
        return await asyncio.get_running_loop().run_in_executor(self._pool, think, question)

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(wait=False)


class ProcessWorker:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: _Process | None = None

    async def ask(self, question: Question, on_waiting: Callable[[], None]) -> Advice:
        if self._process is None or self._process.ended:
            self._process = _Process(self._niceness)
        return await self._process.ask(question, on_waiting)

    def close(self) -> None:
        if self._process:
            self._process.end()


class _Process:
    """The server's end of `child.serve`. Threads use the pipe, since a full or empty one blocks."""

    def __init__(self, niceness: int) -> None:
        self.ended = False
        self._loop = asyncio.get_running_loop()
        self._numbers = itertools.count()
        self._open: dict[int, tuple[asyncio.Future[Advice], Callable[[], None]]] = {}
        self._sender = ThreadPoolExecutor(1, "worker-pipe")
        context, remote = multiprocessing.get_context("spawn"), endpoint()
        self._pipe, theirs = context.Pipe()
        settings = theirs, niceness, remote.status if remote else None
        self._process: Any = context.Process(target=serve, args=settings, daemon=True)
        self._process.start()
        theirs.close()
        threading.Thread(target=self._listen, name="worker-pipe", daemon=True).start()

    async def ask(self, question: Question, on_waiting: Callable[[], None]) -> Advice:
        number, answer = next(self._numbers), self._loop.create_future()
        self._open[number] = answer, on_waiting
        try:
            await self._loop.run_in_executor(self._sender, self._send, number, question)
            advice: Advice = await answer
            return advice
        finally:
            del self._open[number]

    def end(self) -> None:
        self.ended = True
        self._process.kill()
        self._sender.shutdown(wait=False)
        for answer, _ in self._open.values():
            if not answer.done():
                answer.set_exception(WorkerError("The worker's process ended."))

    def _send(self, number: int, question: Question) -> None:
        # Pickled apart, so that a bot which can't be imported there fails only its own question.
        with suppress(OSError):
            self._pipe.send((number, pickle.dumps(question)))

    def _listen(self) -> None:
        # The loop may have closed by the time that the process has gone.
        with suppress(RuntimeError):
            try:
                with suppress(EOFError, OSError):
                    while True:
                        self._loop.call_soon_threadsafe(self._hear, self._pipe.recv())
            finally:
                self._loop.call_soon_threadsafe(self.end)
        self._process.join()

    def _hear(self, report: Report) -> None:
        match report:
            case Logged(logger, level, text):
                logging.getLogger(logger).log(level, "%s", text)
            case EndpointStatus():
                if remote := endpoint():
                    remote.status = report
            case _ if report.number not in self._open or self._open[report.number][0].done():
                pass
            case Waiting(number):
                self._open[number][1]()
            case Answered(number, advice):
                self._open[number][0].set_result(advice)
            case Raised(number, traceback):
                self._open[number][0].set_exception(WorkerError(traceback))
