"""The two servers as processes on loopback, and what each has spent."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

HERE = Path(__file__).parent


class Running(NamedTuple):
    port: int
    process: psutil.Process
    startup_seconds: float

    def cpu_seconds(self) -> float:
        """Of all its threads, in the kernel too."""
        return sum(self.process.cpu_times()[:2])

    def collect_garbage(self) -> None:
        self.process.send_signal(signal.SIGUSR1)

    def memory(self) -> int:
        return self.process.memory_info().rss


def others_cpu_seconds(server: Running) -> float:
    """Of the whole machine, less the server and these players. Much of it spoils a run."""
    machine = psutil.cpu_times()
    return machine.user + machine.nice + machine.system - server.cpu_seconds() - time.process_time()


@contextmanager
def ours(folder: Path, *flags: str, **environment: str) -> Iterator[Running]:
    """`blacktable serve`, with relay.py installed as a fifth game."""
    installed = folder / "relay-1.dist-info"
    installed.mkdir(parents=True, exist_ok=True)
    (installed / "METADATA").write_text("Name: relay\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[blacktable.games]\nrelay = relay:GAME\n")
    path = os.pathsep.join([str(folder), str(HERE), os.environ.get("PYTHONPATH", "")])
    settings = {
        "PYTHONPATH": path,
        "BLACKTABLE_DATA_DIR": str(folder),
        "BLACKTABLE_MODEL": "none",
        **environment,
    }
    port = _free_port()
    with _running(
        [sys.executable, str(HERE / "serve.py"), "serve", "--port", str(port), *flags], port, settings
    ) as server:
        yield server


@contextmanager
def boardgame_io(folder: Path | None) -> Iterator[Running]:
    port = _free_port()
    command = ["node", str(HERE / "relay.cjs"), str(port), *([str(folder)] if folder else [])]
    with _running(command, port, {"NODE_ENV": "production"}) as server:
        yield server


@contextmanager
def _running(command: list[str], port: int, environment: dict[str, str]) -> Iterator[Running]:
    started = time.monotonic()
    process = psutil.Popen(command, env=os.environ | environment, stdout=subprocess.DEVNULL)
    try:
        while not _answers(port):
            if process.poll() is not None or time.monotonic() > started + 120:
                sys.exit(f"{command[0]} did not start.")
            time.sleep(0.005)
        yield Running(port, process, time.monotonic() - started)
    finally:
        process.kill()
        process.wait()


def _answers(port: int) -> bool:
    try:
        with socket.create_connection(("127.0.0.1", port), timeout=120) as connection:
            connection.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
            return bool(connection.recv(1))
    except OSError:
        return False


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
