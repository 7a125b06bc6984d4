"""Ports that can't be had, and accepts that fail. test_windows.py has the same on Windows' own loop."""

import asyncio
import errno
import re
import socket

import pytest

from blacktable.engine import BlacktableError
from blacktable.server.hosting import event_loop, network


@pytest.mark.parametrize("code", [errno.EACCES, 10013])
def test_a_reserved_port_gets_the_hint(monkeypatch, code):
    def refuse(*_, **__):
        raise OSError(code, "forbidden")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(BlacktableError, match=r"Port 8013 is reserved by the system\. Try --port \d+"):
        network.listen("127.0.0.1", 8013)


def test_the_hint_skips_ports_that_are_taken_too():
    with network.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert network.free_port(port) != port
        with pytest.raises(BlacktableError, match="in use") as refusal:
            network.listen("127.0.0.1", port)
    assert int(re.search(r"--port (\d+)", str(refusal.value))[1]) != port


def test_a_failed_accept_is_tried_again_until_the_listener_closes():
    outcomes = [ConnectionResetError(), ConnectionAbortedError(), "connection", ConnectionAbortedError()]

    async def accept(_):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(event_loop.keep_accepting(listener, accept)) == "connection"
    with pytest.raises(ConnectionAbortedError):
        asyncio.run(event_loop.keep_accepting(listener, accept))
