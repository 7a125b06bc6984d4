"""A process for one seat's bot, so that nothing it does can end the run, hold it up or read the match.

Only killing a process stops a bot that is stuck in C, and it works alike on every system.
"""

import faulthandler
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any

import msgspec
import psutil

from blacktable.engine import BlacktableError

from ..workers import end_with

STARTING_SECONDS = 120
"""For Python itself, before any of the bot's code runs."""
IDLE_SECONDS = 10
"""How long a process is kept for the next game. A Dask worker is never told that a tournament is over."""
_GRACE_SECONDS = 5
_LONGEST_REPLY = 1 << 22


class Fault(Exception):
    def __init__(self, kind: str, reason: str) -> None:
        super().__init__(kind, reason)
        self.kind = kind
        self.reason = " ".join(reason.split())[:300].encode(errors="replace").decode()


class BotProcess:
    def __init__(self, ready: Callable[[], None]) -> None:
        """`ready` is called there first, so that its imports are not on the bot's time."""
        context = multiprocessing.get_context("spawn")
        self.ended = False
        self._pipe, theirs = context.Pipe()
        self._process: Any = context.Process(target=_serve, args=(theirs,), daemon=True)
        # Dask's workers are daemons, which may have no children lest those outlive them. Ours don't.
        multiprocessing.current_process().daemon = False
        self._process.start()
        theirs.close()
        try:
            self.call(STARTING_SECONDS, ready)
        except Fault as fault:
            raise BlacktableError(f"A process for a bot does not start: {fault.reason}") from None

    def call(self, seconds: float, function: Callable[..., Any], *arguments: Any) -> Any:
        """What the function returns there, through JSON as from a live table. Raises Fault."""
        try:
            self._pipe.send((seconds, function, arguments))
            if not (ready := wait([self._pipe, self._process.sentinel], seconds)):
                self.end()
                raise Fault("timeout", f"It gave no answer in {seconds:g} s.")
            if self._pipe not in ready:
                raise EOFError
            kind, value = msgspec.json.decode(self._pipe.recv_bytes(_LONGEST_REPLY), type=tuple[str, Any])
        except (EOFError, OSError, msgspec.DecodeError, RecursionError):
            self.end()
            raise Fault("crash", f"Its process ended, with status {self._process.exitcode}.") from None
        if kind:
            raise Fault(kind, str(value))
        return value

    def end(self) -> None:
        if self.ended:
            return
        self.ended = True
        with suppress(psutil.Error):
            for child in psutil.Process(self._process.pid).children(recursive=True):
                child.kill()
        self._process.kill()
        self._process.join()
        self._pipe.close()


_idle: dict[BotProcess, tuple[object, threading.Timer]] = {}
_lock = threading.Lock()


@contextmanager
def borrowed(owner: object, ready: Callable[[], None]) -> Iterator[BotProcess]:
    """A process that only this owner's code has run in, kept from an earlier game if there is one."""
    with _lock:
        process = next((process for process, (key, _) in _idle.items() if key == owner), None)
        if process:
            _idle.pop(process)[1].cancel()
    process = process or BotProcess(ready)
    try:
        yield process
    except BaseException:
        process.end()
        raise
    if not process.ended:
        timer = threading.Timer(IDLE_SECONDS, end_idle, [process])
        timer.daemon = True
        with _lock:
            _idle[process] = owner, timer
        timer.start()


def end_idle(only: BotProcess | None = None) -> None:
    with _lock:
        for process in [process for process in _idle if only in (None, process)]:
            _idle.pop(process)[1].cancel()
            process.end()


def _serve(pipe: Any) -> None:
    parent: Any = multiprocessing.parent_process()
    end_with(parent.sentinel)
    # The bot may start processes of its own, and print. Standard output is for the result.
    multiprocessing.current_process().daemon = False
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with suppress(EOFError, OSError), open(os.devnull, "w") as nowhere:  # noqa: PTH123
        while True:
            seconds, function, arguments = pipe.recv()
            # A thread in C, which ends even a bot that holds the GIL after its referee has been killed.
            faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, file=nowhere, exit=True)
            reply = _reply(function, arguments)
            faulthandler.cancel_dump_traceback_later()
            pipe.send_bytes(reply)
    os._exit(0)


def _reply(function: Callable[..., Any], arguments: tuple[Any, ...]) -> bytes:
    try:
        value = function(*arguments)
    except BaseException as error:
        reason = str(error) if isinstance(error, BlacktableError) else repr(error)
        fault = error if isinstance(error, Fault) else Fault("crash", reason)
        return msgspec.json.encode((fault.kind, fault.reason))
    try:
        return msgspec.json.encode(("", value))
    except Exception as error:
        return msgspec.json.encode(("illegal", Fault("", f"A move must be JSON: {error}").reason))
