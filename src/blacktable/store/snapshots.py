"""How the journal keeps a match: whole now and then, and otherwise as its difference from the one before.

The first in each block of revisions is whole, so reading one never takes more than a block.
"""

from collections.abc import Iterable, Iterator

from . import deltas

_BLOCK = 64
"""Stored journals depend on it."""
_MARK = b"DELTA"
"""A whole match has a MessagePack map at its fifth byte, and an imported move begins as zlib does."""


def block_start(revision: int) -> int:
    return revision - revision % _BLOCK


def shortened(revision: int, snapshot: bytes | None, previous: tuple[int, bytes] | None) -> bytes | None:
    """None if it must be kept whole."""
    if snapshot is None or previous is None or previous[0] < block_start(revision):
        return None
    return _MARK + deltas.between(previous[1], snapshot)


def is_whole(stored: object) -> bool:
    return not (isinstance(stored, bytes) and stored.startswith(_MARK))


def expanded(rows: Iterable[tuple[int, bytes]]) -> Iterator[tuple[int, bytes]]:
    """The rows begin with a block. A damaged one comes out wrong or empty, and fails its checksum."""
    snapshot = b""
    for revision, stored in rows:
        try:
            snapshot = stored if is_whole(stored) else deltas.applied(snapshot, stored[len(_MARK) :])
        except (ValueError, TypeError):
            snapshot = b""
        yield revision, snapshot
