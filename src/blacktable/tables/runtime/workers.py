"""Where bots think: never on the event loop, and the slow ones in processes that yield to the server."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any

import psutil
from msgspec import Struct

from blacktable import games
from blacktable.agents import Advice, Bot
from blacktable.engine import Cards, Prompt, saving

from . import metrics

_THREADS = 4
REST_SECONDS = 1800.0
"""Workers that nobody has asked for this long end, and give their memory back."""


class Question(Struct):
    """All that a bot is given."""

    game: str
    content: bytes
    bot: type[Bot[Any]]
    view: Any
    prompt: Prompt
    explain: bool = False


class Lane:
    def __init__(self, workers: int, patience: float, niceness: int | None) -> None:
        """With no niceness the workers are threads."""
        self._workers = workers
        self._patience = patience
        self._niceness = niceness
        self._free = asyncio.Semaphore(workers)
        self._pool: Executor | None = None
        self._rest: asyncio.TimerHandle | None = None

    async def ask(self, question: Question) -> Advice:
        # Waiting for a worker does not count against a bot's time.
        async with self._free:
            pool = self._pool = self._pool or self._new_pool()
            if self._rest:
                self._rest.cancel()
            self._rest = asyncio.get_running_loop().call_later(self._patience + REST_SECONDS, self.close)
            try:
                thought = asyncio.get_running_loop().run_in_executor(pool, _think, question)
                return await asyncio.wait_for(thought, self._patience)
            except (TimeoutError, BrokenProcessPool):
                if pool is self._pool:
                    self.close()
                raise

    def close(self) -> None:
        """The next question gets new workers."""
        pool, self._pool = self._pool, None
        if pool:
            # The standard library has no public way to stop a worker that is still busy.
            for process in list((getattr(pool, "_processes", None) or {}).values()):
                process.kill()
            pool.shutdown(wait=False)

    def _new_pool(self) -> Executor:
        if self._niceness is None:
            return ThreadPoolExecutor(self._workers, "bot")
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._workers, context, _settle_in, (self._niceness,))


class Workers:
    def __init__(self) -> None:
        self._lanes = {
            "quick": Lane(_THREADS, patience=15, niceness=None),
            "search": Lane(max(1, min(8, (os.cpu_count() or 1) - 1)), patience=60, niceness=15),
            "language": Lane(1, patience=240, niceness=10),
        }

    async def ask(self, question: Question) -> Advice:
        """Raises whatever the bot does, or TimeoutError."""
        lane = question.bot.workload_for(question.prompt)
        with metrics.THINKING.labels(lane).time():
            return await self._lanes[lane].ask(question)

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.close()


def _think(question: Question) -> Advice:
    bot = question.bot(_open_content(question.game, question.content))
    if question.explain:
        return bot.advise(question.view, question.prompt, Random())
    return Advice(bot.choose(question.view, question.prompt, Random()))


@lru_cache(32)
def _open_content(game_id: str, packed: bytes) -> Any:
    game = games.find(game_id)
    return Cards.of(game).open_content(saving.unpack_content(game, packed))


def _settle_in(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, and the server stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(psutil.Error):
        if sys.platform == "win32":
            psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            psutil.Process().nice(niceness)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed can't stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
