"""The packs that this machine keeps, one file each, in its data folder."""

import logging
import os
import tempfile
from pathlib import Path

import msgspec
from msgspec import Raw, Struct
from platformdirs import user_data_path

from .cards import slug
from .layout import Layout
from .limits import BadPack, fault, quoted
from .reading import Pack

log = logging.getLogger(__name__)

FORMAT = 1


class Kept(Struct):
    name: str
    cards: int


class _Stored(Struct):
    format: int
    name: str
    cards: list[Raw]


def keep(layout: Layout, pack: Pack) -> bool:
    """All at once or not at all. True if it took the place of a pack of the same name."""
    path = _path(layout, pack.name)
    replaced = path.exists()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "pack")
        with draft.open("wb") as file:
            file.write(encode(pack))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    return replaced


def encode(pack: Pack) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "name": pack.name, "cards": pack.cards})


def kept(layout: Layout) -> list[Kept]:
    """A damaged file harms no other."""
    found = []
    for path in _folder(layout).glob("*.json"):
        try:
            stored = _open(path.read_bytes())
            found.append(Kept(stored.name, len(stored.cards)))
        except BadPack as error:
            log.warning("%s: %s", path, error)
    return sorted(found, key=lambda pack: pack.name.casefold())


def take(layout: Layout, name: str) -> Pack:
    return decode(layout, _existing(layout, name).read_bytes())


def decode(layout: Layout, encoded: bytes) -> Pack:
    stored = _open(encoded)
    decoder = msgspec.json.Decoder(layout.deck.card)
    try:
        return Pack(stored.name, tuple(decoder.decode(card) for card in stored.cards))
    except msgspec.DecodeError:
        raise _damaged() from None


def remove(layout: Layout, name: str) -> None:
    _existing(layout, name).unlink()


def _existing(layout: Layout, name: str) -> Path:
    path = _path(layout, name)
    if not path.is_file():
        names = ", ".join(quoted(pack.name) for pack in kept(layout))
        raise BadPack(fault("not-kept", deck=layout.name, name=quoted(name), names=names or fault("none")))
    return path


def _open(encoded: bytes) -> _Stored:
    try:
        stored = msgspec.json.decode(encoded, type=_Stored)
    except (msgspec.DecodeError, UnicodeError):
        raise _damaged() from None
    if stored.format > FORMAT:
        raise BadPack(fault("kept-newer"))
    return stored


def _damaged() -> BadPack:
    return BadPack(fault("kept-damaged"))


def _path(layout: Layout, name: str) -> Path:
    return _folder(layout) / f"{slug(name.casefold())}.json"


def _folder(layout: Layout) -> Path:
    home = os.environ.get("BLACKTABLE_DATA_DIR") or user_data_path("blacktable", False)
    return Path(home, "packs", layout.game.id, layout.name)
