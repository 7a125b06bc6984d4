"""A process that does one job at a time, and is killed if the job is no longer wanted."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import psutil

from blacktable.tables.refusals import Refusal

T = TypeVar("T")

IDLE_SECONDS = 30
"""It then ends, and gives its memory back."""


class Worker:
    def __init__(self) -> None:
        self._process: Any = None
        self._pipe: Any = None
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        """`job` is a module's function. A Refusal that it raises is raised here."""
        if self._idle:
            self._idle.cancel()
        if self._process is None or not self._process.is_alive():
            self._start()
        try:
            done, result = await asyncio.to_thread(_exchange, self._pipe, job, arguments)
        except BaseException:
            self.close()
            raise
        self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.close)
        if not done:
            raise result
        answer: T = result
        return answer

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            threading.Thread(target=process.join, daemon=True).start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()


def _exchange(pipe: Any, job: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[bool, Any]:
    pipe.send((job, arguments))
    done, result = pipe.recv()
    return done, result


def _serve(pipe: Any) -> None:
    # Ctrl-C reaches the whole process group, and the server stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(psutil.Error):
        if sys.platform == "win32":
            psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(*pipe.recv()))


def _outcome(job: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[bool, Any]:
    try:
        return True, job(*arguments)
    except Refusal as refusal:
        return False, refusal
    except MemoryError:
        return False, Refusal("too_large")
    except Exception:
        return False, RuntimeError(traceback.format_exc())


def _end_with_the_server() -> None:
    """A server that is killed can't stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
