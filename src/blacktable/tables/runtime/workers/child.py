"""Inside a worker process. Each question gets a thread; one computes at a time, and any number may wait."""

import logging
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psutil
from msgspec import Struct

from blacktable.agents import Advice
from blacktable.language.endpoint import EndpointStatus, endpoint

from .question import think

_THREAD_LIMITS = (
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "RAYON_NUM_THREADS",
)


class Answered(Struct):
    number: int
    advice: Advice


class Raised(Struct):
    number: int
    traceback: str


class Waiting(Struct):
    """For the network, so the process is free for another question."""

    number: int


class Logged(Struct):
    logger: str
    level: int
    text: str


Report = Answered | Raised | Waiting | Logged | EndpointStatus


def serve(pipe: Any, niceness: int, status: EndpointStatus | None) -> None:
    """Until the pipe closes, as it does even when the server is killed."""
    # Ctrl-C reaches the whole process group, and the server stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _keep_to_one_thread()
    _lower_priority(niceness)
    worker = _Worker(pipe)
    logging.getLogger().addHandler(worker)
    logging.getLogger("blacktable").setLevel(logging.INFO)
    if status and (remote := endpoint()):
        remote.status, remote.on_status, remote.while_waiting = status, worker.report, worker.waiting
    with suppress(EOFError, OSError):
        while True:
            threading.Thread(target=worker.answer, args=pipe.recv(), daemon=True).start()
    os._exit(0)


class _Worker(logging.Handler):
    def __init__(self, pipe: Any) -> None:
        super().__init__()
        self._pipe = pipe
        self._computing, self._sending = threading.Lock(), threading.Lock()
        self._current = threading.local()

    def answer(self, number: int, question: bytes) -> None:
        self._current.number = number
        try:
            with self._computing:
                advice = think(pickle.loads(question))
            self.report(Answered(number, advice))
        except BaseException:
            self.report(Raised(number, traceback.format_exc()))

    @contextmanager
    def waiting(self) -> Iterator[None]:
        self.report(Waiting(self._current.number))
        self._computing.release()
        try:
            yield
        finally:
            self._computing.acquire()

    def report(self, report: Report) -> None:
        with self._sending, suppress(OSError):
            self._pipe.send(report)

    def emit(self, record: logging.LogRecord) -> None:
        self.report(Logged(record.name, record.levelno, self.format(record)))


def _keep_to_one_thread() -> None:
    """BLAS's threads spin while they wait for each other, which triples the work on a busy machine."""
    # A library reads these as it loads. One that the main module has loaded already must be told.
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    if "numpy" in sys.modules:
        from threadpoolctl import threadpool_limits

        threadpool_limits(1)


def _lower_priority(niceness: int) -> None:
    with suppress(psutil.Error, OSError):
        if sys.platform != "win32":
            os.nice(niceness)
        elif niceness:
            psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
