"""What a server's processes hold, and large things to send it."""

import base64
import socket
from contextlib import contextmanager
from pathlib import Path

import psutil

MB = 1_000_000


def memory(process, field):
    """Nothing, for a process that has ended."""
    try:
        lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
    except OSError:
        return 0
    return next((int(line.split()[1]) * 1024 for line in lines if line.startswith(field)), 0)


@contextmanager
def growing_by_less_than(server, most):
    """Of the server's own process, at its peak."""
    before = memory(server.process, "VmRSS")
    yield
    assert memory(server.process, "VmHWM") - before < most


def workers(server):
    return psutil.Process(server.process.pid).children()


def files(**named):
    return {
        "files": [{"name": name, "data": base64.b64encode(data).decode()} for name, data in named.items()]
    }


def stories(count, length, seed=""):
    rows = (f"T{n},{'why ' * (length // 12)},{seed}{n} {'because ' * (length // 12)}" for n in range(count))
    return "\n".join(["title,riddle,solution", *rows]).encode()


def unanswered(guest, method, path, address="203.0.113.251"):
    """The connection of a request that has been sent. Closing it hangs up."""
    caller = socket.create_connection(("127.0.0.1", guest.server.port))
    head = f"Host: x\r\nAuthorization: Bearer {guest.token}\r\nX-Forwarded-For: {address}\r\n\r\n"
    caller.sendall(f"{method} /api/page/tables/{guest.table}{path} HTTP/1.1\r\n{head}".encode())
    return caller
