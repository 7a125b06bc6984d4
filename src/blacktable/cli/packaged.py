"""The entry point of the app that `scripts/package` builds, for hosts who have no terminal.

With no arguments, as after a double click, it does what `blacktable serve --open` does.
With arguments it is the `blacktable` command.
"""

import multiprocessing
import os
import runpy
import sys
import time
import traceback
import webbrowser
from contextlib import redirect_stderr, suppress
from http.client import HTTPConnection, HTTPException
from io import StringIO
from pathlib import Path
from typing import TextIO

from filelock import FileLock, Timeout

from blacktable import cli
from blacktable.server import owner_key
from blacktable.server.hosting import network
from blacktable.store import default_database
from blacktable.store.sqlite.file import lock_path

from . import plugins
from .serve import DEFAULT_PORT

_STARTING_SECONDS = 90


def main() -> int:
    # The app is its own Python: bot workers and `python -m` start it again.
    multiprocessing.freeze_support()
    arguments = sys.argv[1:]
    if arguments[:1] == ["-m"] and arguments[1:]:
        runpy.run_module(arguments[1], run_name="__main__")
        return 0
    _restore_library_path()
    folder = default_database().parent
    if arguments:
        plugins.load(folder / "plugins")
        return cli.main(arguments)
    errors = _Recorder(sys.stderr)
    with redirect_stderr(errors):
        try:
            status = double_click(folder)
        except Exception:
            traceback.print_exc()
            status = 1
    if status not in (0, 130):
        _show_failure(errors.getvalue(), folder)
    return status


def double_click(folder: Path) -> int:
    """Start the server, or show the one that is running."""
    folder.mkdir(parents=True, exist_ok=True)
    # The database's lock comes seconds into a start, too late for a host who clicks again.
    lock, port_file = FileLock(folder / "app.lock"), folder / "app-port"
    deadline = time.monotonic() + _STARTING_SECONDS
    while not _takes(lock):
        if _show_if_running(_usual_port(port_file)):
            return 0
        if time.monotonic() > deadline:
            print("Blacktable is running already, but does not answer.", file=sys.stderr)
            return 1
        time.sleep(0.3)
    try:
        if _is_held(FileLock(lock_path(default_database()))) and _show_if_running(DEFAULT_PORT):
            return 0
        port = network.free_port(_usual_port(port_file))
        port_file.write_text(str(port), encoding="utf-8")
        plugins.load(folder / "plugins")
        return cli.main(["serve", "--open", "--port", str(port)])
    finally:
        lock.release()


def _usual_port(port_file: Path) -> int:
    """The same as last time, since a browser remembers its seats by the address."""
    with suppress(OSError, ValueError):
        port = int(os.environ.get("BLACKTABLE_PORT") or port_file.read_text(encoding="utf-8"))
        if 0 < port < 65536:
            return port
    return DEFAULT_PORT


def _takes(lock: FileLock) -> bool:
    try:
        lock.acquire(timeout=0)
    except Timeout:
        return False
    return True


def _is_held(lock: FileLock) -> bool:
    free = _takes(lock)
    if free:
        lock.release()
    return not free


def _show_if_running(port: int) -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=2)
    try:
        connection.request("GET", "/healthz")
        if connection.getresponse().status != 200:
            return False
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()
    address = network.home_url("127.0.0.1", port, "")
    print(f"Blacktable is running already, at {address}")
    key = owner_key.read()
    webbrowser.open(owner_key.link(address, key) if key else address)
    return True


def _restore_library_path() -> None:
    """PyInstaller points it at the app's own libraries, which would break a browser started from here."""
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        os.environ.pop("LD_LIBRARY_PATH", None)
        if (original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
            os.environ["LD_LIBRARY_PATH"] = original
        # Our own workers must then set it up afresh.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


class _Recorder(StringIO):
    """Passes on what is written, and keeps the end of it."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        if self.tell() > 100_000:
            self.seek(0)
            self.truncate()
        self._stream.write(text)
        self._stream.flush()
        return super().write(text)


def _show_failure(text: str, folder: Path) -> None:
    """A window that a double click opened would close before anyone could read it. Linux opens none."""
    with suppress(OSError, EOFError, KeyboardInterrupt):
        if sys.stdin and sys.stdin.isatty():
            input("Press Enter to close this window.")
        else:
            report = folder / "problem.txt"
            report.write_text(f"Blacktable has stopped.\n\n{text}", encoding="utf-8")
            webbrowser.open(report.as_uri())
