"""Frames as any client may send them, however the network cuts them up."""

import asyncio

import pytest
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.frames import CloseCode, Frame, Opcode
from websockets.uri import parse_uri

from blacktable.server import heartbeat
from blacktable.server.websocket_protocol import Binary, WebSocket

LARGEST = 70_000


class Wire:
    """The transport and the listener of a socket, whose other end is the library's client."""

    def __init__(self, beats=None, accept=True):
        self.client, self.heard, self.closed = ClientProtocol(parse_uri("ws://here/live?a=1")), [], False
        beats = beats or type("Still", (), {"add": id, "remove": id})()
        self.socket = WebSocket(
            lambda *_: self if accept else None, beats, LARGEST, server_state=ServerState()
        )
        self.socket.connection_made(self)
        self.client.send_request(self.client.connect())
        self.send(*self.client.data_to_send())
        (self.response,) = self.client.events_received()

    def send(self, *frames, piece=None):
        data = b"".join(f.serialize(mask=True) if isinstance(f, Frame) else f for f in frames)
        for at in range(0, len(data), piece or len(data)):
            self.socket.data_received(data[at : at + (piece or len(data))])

    def write(self, data):
        self.client.receive_data(data)

    def close(self):
        self.closed = True

    def is_closing(self):
        return self.closed

    def received(self, message):
        self.heard.append(message)

    def get_extra_info(self, _):
        return "127.0.0.1", 1

    def opened(self):
        pass

    abort, resume_reading, lost = close, opened, opened


SIZES = (0, 1, 125, 126, 65_535, 65_536, LARGEST)


@pytest.mark.parametrize("piece", [None, 1, 7, 4096])
def test_messages_arrive_whole_and_in_order(piece):
    wire, messages = Wire(), [bytes([97 + at]) * size for at, size in enumerate(SIZES)]
    wire.send(
        *(Frame(Opcode.TEXT, message) for message in messages),
        Frame(Opcode.TEXT, b"Gr\xc3", fin=False),
        Frame(Opcode.PING, b"there?"),
        Frame(Opcode.CONT, b"\xbc", fin=False),
        Frame(Opcode.PONG, b""),
        Frame(Opcode.CONT, b"n"),
        Frame(Opcode.BINARY, b"\xff"),
        piece=piece,
    )
    assert wire.heard == [*messages, "Grün".encode(), b"\xff"]
    assert wire.client.events_received() == [Frame(Opcode.PONG, b"there?")]


def test_messages_of_every_length_leave_as_text_or_binary():
    wire = Wire()
    wire.socket.write([*(b"a" * size for size in SIZES), Binary(b"\xff")])
    texts = [Frame(Opcode.TEXT, b"a" * size) for size in SIZES]
    assert wire.client.events_received() == [*texts, Frame(Opcode.BINARY, b"\xff")]


HALF = b"a" * (LARGEST // 2 + 1)
REFUSED = {
    "not masked": ([Frame(Opcode.TEXT, b"a").serialize(mask=False)], CloseCode.PROTOCOL_ERROR),
    "a reserved bit": ([b"\xc1\x80\0\0\0\0"], CloseCode.PROTOCOL_ERROR),
    "an unknown opcode": ([b"\x83\x80\0\0\0\0"], CloseCode.PROTOCOL_ERROR),
    "nothing to continue": ([Frame(Opcode.CONT, b"a")], CloseCode.PROTOCOL_ERROR),
    "a message inside another": ([Frame(Opcode.TEXT, b"a", fin=False)], CloseCode.PROTOCOL_ERROR),
    "not UTF-8": ([Frame(Opcode.TEXT, b"\xff")], CloseCode.INVALID_DATA),
    "too large by its header": ([b"\x81\xff\x7f" + bytes(11)], CloseCode.MESSAGE_TOO_BIG),
    "too large in all": (
        [Frame(Opcode.TEXT, HALF, False), Frame(Opcode.CONT, HALF)],
        CloseCode.MESSAGE_TOO_BIG,
    ),
    "a goodbye": ([Frame(Opcode.CLOSE, b"\x03\xe9")], CloseCode.GOING_AWAY),
}


@pytest.mark.parametrize("piece", [None, 3])
@pytest.mark.parametrize(("frames", "code"), REFUSED.values(), ids=REFUSED)
def test_a_bad_frame_closes_the_socket_and_nothing_after_it_counts(frames, code, piece):
    wire = Wire()
    wire.send(Frame(Opcode.TEXT, b"before"), *frames, Frame(Opcode.TEXT, b"after"), piece=piece)
    assert (wire.heard, wire.client.close_rcvd.code, wire.closed) == ([b"before"], code, True)


def test_a_socket_that_is_closing_hears_no_more_and_ends_once_the_client_agrees():
    wire = Wire()
    wire.socket.close()
    wire.send(Frame(Opcode.TEXT, b"late"))
    assert not wire.closed
    wire.send(*wire.client.data_to_send())
    assert (wire.heard, wire.closed) == ([], True)


def test_a_request_that_nobody_accepts_is_forbidden():
    wire = Wire(accept=False)
    assert (wire.response.status_code, wire.closed) == (403, True)


def test_a_client_that_answers_no_ping_is_dropped_and_one_that_does_stays(monkeypatch):
    monkeypatch.setattr(heartbeat, "SECONDS", 0.01)

    async def run():
        beats = heartbeat.Heartbeat()
        lively, silent = Wire(beats), Wire(beats)
        pings = 0
        async with asyncio.timeout(60):
            while pings < 3:
                await asyncio.sleep(0)
                if pongs := lively.client.data_to_send():
                    pings += 1
                    lively.send(*pongs)
        assert (lively.closed, silent.closed) == (False, True)

    asyncio.run(run())
