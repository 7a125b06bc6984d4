"""Where games are played: here, on every core, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import islice
from multiprocessing.connection import wait
from typing import Any, NamedTuple, TypeVar

from blacktable.engine import BlacktableError

from .simulation import Plan, Played, play_game

T = TypeVar("T")
R = TypeVar("R")

BATCH = 10
MOST_ON_WINDOWS = 61
"""Python refuses a larger pool there."""


class Workers(NamedTuple):
    executor: Executor | None
    threads: int

    def play(self, plan: Plan, games: int) -> Iterator[Played]:
        return self.map(partial(play_game, plan), range(games), min(BATCH, games // (4 * self.threads)))

    def map(self, work: Callable[[T], R], items: Iterable[T], batch: int = 1) -> Iterator[R]:
        """In order, with only a few batches in flight, so that memory stays flat.

        An error is raised where its result would have come, after all the results before it.
        """
        if self.executor is None:
            yield from map(work, items)
            return
        waiting = iter(items)
        running: deque[Future[tuple[list[R], BlacktableError | None]]] = deque()
        try:
            while True:
                while len(running) <= 3 * self.threads and (some := list(islice(waiting, max(1, batch)))):
                    running.append(self.executor.submit(_work_through, work, some))
                if not running:
                    return
                results, error = running.popleft().result()
                yield from results
                if error:
                    raise error
        except BrokenExecutor:
            raise BlacktableError("A worker process died; it may have run out of memory.") from None


@contextmanager
def local(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield Workers(None, 1)
        return
    if sys.platform == "win32":
        jobs = min(jobs, MOST_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    theirs, ours = context.Pipe(duplex=False)
    with theirs, ours, ProcessPoolExecutor(jobs, context, end_with, (theirs,)) as pool:
        try:
            yield Workers(pool, jobs)
        except BaseException:
            # A game under way may take minutes.
            ours.close()
            raise


def end_with(pipe: Any) -> None:
    """Ends this process once the pipe's other end is closed, as it is even when its owner is killed."""

    def watch() -> None:
        wait([pipe])
        os._exit(1)

    # Ctrl-C is left to the command, which then stops its processes.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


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


def _work_through(work: Callable[[T], R], items: list[T]) -> tuple[list[R], BlacktableError | None]:
    results: list[R] = []
    try:
        for item in items:
            results.append(work(item))
    except BlacktableError as error:
        return results, error
    return results, None
