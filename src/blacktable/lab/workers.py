"""Where games are played: here, on every core, or on a Dask cluster."""

import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple

from blacktable.engine import BlacktableError

from .simulation import Plan, Played, play_game

BATCH = 10
MOST_ON_WINDOWS = 61
"""Python refuses a larger pool there."""


class Workers(NamedTuple):
    executor: Executor | None
    threads: int

    def play(self, plan: Plan, games: int) -> Iterator[Played]:
        """In order, with only a few batches in flight, so that memory stays flat."""
        if self.executor is None:
            yield from (play_game(plan, number) for number in range(games))
            return
        size = max(1, min(BATCH, games // (4 * self.threads)))
        running: deque[Future[list[Played]]] = deque()
        try:
            for first in range(0, games, size):
                running.append(
                    self.executor.submit(_play_batch, plan, range(first, min(first + size, games)))
                )
                if len(running) > 3 * self.threads:
                    yield from running.popleft().result()
            while running:
                yield from running.popleft().result()
        except BrokenExecutor:
            raise BlacktableError("A worker process died; it may have run out of memory.") from None


@contextmanager
def local(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield Workers(None, 1)
        return
    if sys.platform == "win32":
        jobs = min(jobs, MOST_ON_WINDOWS)
    # Workers leave Ctrl-C to the command, which then stops them.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield Workers(pool, jobs)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """Dask plays a lost worker's games again elsewhere, and the seed makes them the same games."""
    try:
        import distributed
    except ImportError:
        raise BlacktableError('--cluster needs the extra: pip install ".[cluster]"') from None
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=10, set_as_default=False)
    except (OSError, ValueError):
        raise BlacktableError(f"No Dask scheduler answers at {address}.") from None
    with client:
        yield Workers(client.get_executor(pure=False), max(2, sum(client.nthreads().values())))


def _play_batch(plan: Plan, numbers: range) -> list[Played]:
    return [play_game(plan, number) for number in numbers]
