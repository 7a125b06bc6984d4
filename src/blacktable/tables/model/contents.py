"""The cards that tables were dealt from, stored once and shared in memory."""

import hashlib
from collections import OrderedDict
from functools import lru_cache
from typing import Any

from msgspec import Struct

from blacktable.engine import Cards, Game, saving
from blacktable.store import Store

OURS = "ours"
_KEPT = 32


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
    return Content(_id_of(game.id, packed), packed, value)


@lru_cache(_KEPT)
def _id_of(game_id: str, packed: bytes) -> str:
    return f"{game_id}-{hashlib.sha256(packed).hexdigest()[:24]}"


class Contents:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._recent: OrderedDict[str, bytes] = OrderedDict()

    async def find(self, game: Game[Any, Any], content_id: str) -> Content | None:
        if content_id == OURS:
            return content_of(game, Cards.of(game).our_content)
        if content_id.rpartition("-")[0] != game.id or not content_id.isprintable():
            return None
        packed = self._recent.pop(content_id, None) or await self._store.content(content_id)
        if packed is None:
            return None
        self._recent[content_id] = packed
        if len(self._recent) > _KEPT:
            self._recent.popitem(last=False)
        return Content(content_id, packed, saving.unpack_content(game, packed))
