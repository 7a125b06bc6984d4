"""The stored forms of a match: MessagePack with named fields, behind a checksum. See docs/architecture.md."""

import operator
import threading
import zlib
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache, reduce
from typing import Annotated, Any, TypeVar, cast, get_args

import msgspec
from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from msgspec import Meta, Raw, Struct, msgpack

from .chance import Chance, Seeded
from .errors import BadSave
from .game import Game
from .messages import Event, Message
from .parts import Cards
from .state import State, Step

FORMAT = 1
DAMAGED = "This saved game is damaged."

_MAGIC = b"BLACKTABLE\n"
_NEWER = "This game was saved by a newer release. Upgrade to open it."
_CACHED_BYTES = 14_000_000

F = TypeVar("F", bound=Callable[..., tuple[bytes, Any]])


class Header(Struct, omit_defaults=True):
    format: int
    game: str
    version: int
    seats: Annotated[int, Meta(ge=1, le=100)]
    ids: list[int]
    luck: tuple[int, int] | None
    """A seeded match's seed and counter."""
    state: Raw
    recent: tuple[Event, ...] = ()
    """So that a loaded match is described as the saved one was."""

    def chance(self) -> Chance:
        return Seeded(*self.luck) if self.luck else Chance()


class _Format(Struct):
    format: int


class _Content(Struct):
    version: int
    content: Raw


def pack_snapshot(
    game: Game[Any, Any],
    state: State,
    seats: int,
    chance: Chance,
    ids: list[int],
    recent: Iterable[Event] = (),
) -> bytes:
    luck = (chance.seed, chance.count) if isinstance(chance, Seeded) else None
    body = Raw(msgpack.encode(msgspec.structs.replace(state, content=None)))
    return _sealed(Header(FORMAT, game.id, game.version, seats, ids, luck, body, tuple(recent)))


def unpack_header(snapshot: bytes) -> Header:
    body = _unsealed(snapshot)
    if msgpack.decode(body, type=_Format).format > FORMAT:
        raise BadSave(_NEWER, wording=Message("save-newer"))
    return msgpack.decode(body, type=Header)


def unpack_state(game: Game[Any, Any], header: Header, content: Any) -> State:
    body = _migrated(header.state, header.version, game.version, game.migrate)
    state_type: Any = game.state_type
    fields = msgspec.structs.asdict(_state_decoder(state_type).decode(body))
    state: State = state_type(**{**fields, "content": content})
    return state


def pack_content(game: Game[Any, Any], content: Any) -> bytes:
    return _packed(game, content)[0]


def unpack_content(game: Game[Any, Any], packed: bytes) -> Any:
    """Cached, so that tables dealt from the same cards share them."""
    return _unpacked(game, packed)[1]


def cached_by_bytes(key: Callable[..., Hashable] = hashkey) -> Callable[[F], F]:
    """For a function that returns a pair, whose first item is the bytes to count: a deck can be large."""
    kept: LRUCache[Hashable, Any] = LRUCache(_CACHED_BYTES, lambda pair: len(pair[0]) + 10_000)
    return cast(Callable[[F], F], cached(kept, key, threading.Lock()))


def bundle(snapshot: bytes, content: bytes) -> bytes:
    return _MAGIC + msgpack.encode((snapshot, content))


def unbundle(saved: bytes) -> tuple[bytes, bytes]:
    if not isinstance(saved, bytes | bytearray) or not saved.startswith(_MAGIC):
        raise BadSave("This is not a saved Blacktable game.")
    try:
        return msgpack.decode(saved[len(_MAGIC) :], type=tuple[bytes, bytes])
    except msgspec.DecodeError:
        raise BadSave(DAMAGED) from None


def steps_of(state_type: type[State]) -> list[type[Step[Any]]]:
    """A game's steps are those that say so, as `Step[ItsState]` or `Ask[ItsState]`."""
    return [
        step
        for step in dict.fromkeys(_subclasses(Step))
        if any(
            state_type in get_args(base)
            for kind in step.__mro__
            for base in vars(kind).get("__orig_bases__", ())
        )
    ]


@cache
def _state_decoder(state_type: type[State]) -> "msgpack.Decoder[Any]":
    any_step: Any = reduce(operator.or_, steps_of(state_type))
    overrides: list[Any] = [("steps", list[any_step]), ("content", None, None)]
    return msgpack.Decoder(msgspec.defstruct("Stored", overrides, bases=(state_type,), kw_only=True))


def _migrated(body: Raw, version: int, current: int, migrate: Any) -> bytes | Raw:
    if version > current:
        raise BadSave(_NEWER, wording=Message("save-newer"))
    if version == current:
        return body
    builtins = msgpack.decode(body)
    for old in range(max(version, 1), current):
        builtins = migrate(builtins, old)
    return msgpack.encode(builtins)


# Content holds dicts, so it can't be a key. The pair keeps it alive, so its id is not used again.
@cached_by_bytes(lambda game, content: (game, id(content)))
def _packed(game: Game[Any, Any], content: Any) -> tuple[bytes, Any]:
    return _sealed(_Content(game.version, Raw(msgpack.encode(content)))), content


@cached_by_bytes()
def _unpacked(game: Game[Any, Any], packed: bytes) -> tuple[bytes, Any]:
    cards, stored = Cards.of(game), msgpack.decode(_unsealed(packed), type=_Content)
    body = _migrated(stored.content, stored.version, game.version, cards.migrate_content)
    return packed, msgpack.decode(body, type=cards.content_type)


def _sealed(record: Struct) -> bytes:
    body = msgpack.encode(record)
    return zlib.crc32(body).to_bytes(4) + body


def _unsealed(sealed: bytes) -> bytes:
    if zlib.crc32(sealed[4:]).to_bytes(4) != sealed[:4]:
        raise BadSave(DAMAGED)
    return sealed[4:]


def _subclasses(kind: type[Any]) -> Iterator[type[Any]]:
    for subclass in kind.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)
