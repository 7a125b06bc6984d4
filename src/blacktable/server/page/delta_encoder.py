"""The page's messages, with each update as its difference from the last that this socket was sent.

An update is then a binary message: one byte that counts them, and one or two Zstandard frames.
`web/src/shell/net/deltas.ts` reads it.
"""

from typing import Any

from msgspec import Raw

from blacktable.store import deltas
from blacktable.tables.model.record import Person
from blacktable.tables.model.snapshot import Snapshot

from ..websocket_protocol import Binary
from .encoder import PageEncoder

REMEMBERED = 2**18
"""Bytes of the last update, at most."""


class DeltaEncoder(PageEncoder):
    """It knows only what its own reader has been sent, so no byte of it depends on another's secret."""

    __slots__ = ("_count", "_latest")

    def __init__(self) -> None:
        self._count = 0
        self._latest = b""

    def update(self, snapshot: Snapshot, reader: Person | None, events: Any, reset: bool = False) -> bytes:
        text = super().update(snapshot, reader, events, reset)
        # Anyone can chat at will. Were it matched with this reader's secrets, its size would confirm a guess.
        if isinstance(events, Raw) and b'"kind":"chat"' in bytes(events):
            cut = text.rindex(events)
            frames = deltas.between(self._latest, text[:cut]) + deltas.between(b"", text[cut:])
        else:
            frames = deltas.between(self._latest, text)
        message = Binary(self._count.to_bytes() + frames)
        self._count = (self._count + 1) % 256
        self._latest = text[-REMEMBERED:]
        return message
