"""The cards that tables were dealt from, stored once and shared in memory."""

import asyncio
import hashlib
from typing import Any

from cachetools import LRUCache
from msgspec import Struct

from blacktable.engine import Cards, Game, saving
from blacktable.store import Store

OURS = "ours"
_KEPT_BYTES = 14_000_000
_LARGE_BYTES = 1_000_000
"""More is checked and unpacked on a thread, so that tables move between the steps."""


class Content(Struct, frozen=True):
    id: str
    packed: bytes
    value: Any

    def __hash__(self) -> int:
        return hash(self.id)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Content) and other.id == self.id


def content_of(game: Game[Any, Any], value: Any) -> Content:
    packed = saving.pack_content(game, value)
    return Content(_with_id(game.id, packed)[1], packed, value)


@saving.cached_by_bytes()
def _with_id(game_id: str, packed: bytes) -> tuple[bytes, str]:
    return packed, f"{game_id}-{hashlib.sha256(packed).hexdigest()[:24]}"


class Contents:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._recent: LRUCache[str, bytes] = LRUCache(_KEPT_BYTES, len)

    async def find(self, game: Game[Any, Any], content_id: str) -> Content | None:
        if content_id == OURS:
            return content_of(game, Cards.of(game).our_content)
        if content_id.rpartition("-")[0] != game.id or not content_id.isprintable():
            return None
        packed = self._recent.get(content_id) or await self._store.content(content_id)
        if packed is None:
            return None
        if len(packed) <= _KEPT_BYTES:
            self._recent[content_id] = packed
        if len(packed) > _LARGE_BYTES:
            return Content(content_id, packed, await asyncio.to_thread(saving.unpack_content, game, packed))
        return Content(content_id, packed, saving.unpack_content(game, packed))
