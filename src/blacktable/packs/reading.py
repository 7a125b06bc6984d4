"""Reading a pack from files, whatever their names say that they are."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

import msgspec
from msgspec import Struct

from .cards import cards_of
from .formats import archives, delimited, json_cards
from .formats.decoding import decode
from .headers import Grid
from .layout import Layout, folded
from .limits import CARDS_BYTES, FILE_BYTES, NAME_CHARACTERS, PICTURE_BYTES, BadPack, TooLarge, fault, quoted
from .pictures import SUFFIXES, Finder, Gallery

_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".json", ".jsonl")


class Pack(Struct, frozen=True):
    name: str
    cards: tuple[Any, ...]
    ignored: tuple[str, ...] = ()
    """The file's columns that mean nothing to the game."""


def read_files(layout: Layout, files: Mapping[str, bytes]) -> Pack:
    """One table, with any pictures that it names; or a ZIP of these."""
    if sum(map(len, files.values())) > FILE_BYTES:
        raise TooLarge("pack", FILE_BYTES)
    name = _table_among(layout, files)
    return _read(layout, name, files[name], _finder(files))


def read_path(layout: Layout, path: Path) -> Pack:
    """The pictures that it names are in its folder, or below."""

    def beside(name: str) -> bytes | None:
        folder = path.resolve().parent
        for suffix in ("", *SUFFIXES):
            try:
                file = folder.joinpath(*PureWindowsPath(name + suffix).parts).resolve()
                if file.suffix.lower() in SUFFIXES and file.is_relative_to(folder) and file.is_file():
                    return _at_most(file, PICTURE_BYTES)
            except OSError:  # A card's name need not be a possible file name.
                continue
        return None

    data = _at_most(path, FILE_BYTES)
    if len(data) > FILE_BYTES:
        raise TooLarge("file", FILE_BYTES)
    return _read(layout, path.name, data, beside)


def pack_name(words: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in words).split())[:NAME_CHARACTERS] or "Pack"


def _at_most(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        return file.read(limit + 1)


def _read(layout: Layout, name: str, data: bytes, find: Finder, nested: bool = False) -> Pack:
    if archives.is_archive(data):
        # openpyxl takes longer to import than most packs take to read.
        from .formats import workbook

        archive = archives.open_archive(data)
        if workbook.is_workbook(archive):
            grid = workbook.read(layout, data, archive)
        elif nested or "mimetype" in archive.namelist() or name.lower().endswith(".numbers"):
            raise _foreign()
        else:
            files = archives.unpacked(archive)
            inner = files[_table_among(layout, files)]
            return _read(layout, name, inner, _finder(files), nested=True)
    else:
        grid = _text(layout, data)
    cards = cards_of(layout, grid.entries, Gallery(find))
    size = 0
    for card in cards:
        if (size := size + len(msgspec.json.encode(card))) > CARDS_BYTES:
            raise TooLarge("illustrated", CARDS_BYTES)
    return Pack(pack_name(PurePosixPath(name).stem), cards, tuple(grid.ignored))


def _text(layout: Layout, data: bytes) -> Grid:
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise _foreign()
    text = decode(data)
    if not text.strip():
        raise BadPack(fault("empty-file"))
    return json_cards.read(layout, text) if json_cards.is_json(text) else delimited.read(layout, text)


def _foreign() -> BadPack:
    return BadPack(fault("foreign"))


def _table_among(layout: Layout, files: Mapping[str, bytes]) -> str:
    others = [name for name in files if not name.lower().endswith(SUFFIXES)]
    tables = [name for name in others if name.lower().endswith(_TABLES)] or others
    tables = [name for name in tables if folded(PurePosixPath(name).stem) in layout.names] or tables
    if not tables:
        raise BadPack(fault("no-table"))
    if tables[1:]:
        raise BadPack(fault("two-tables", one=quoted(tables[0]), other=quoted(tables[1])))
    return tables[0]


def _finder(files: Mapping[str, bytes]) -> Finder:
    """A browser sends no folders, so a picture is also found by the last part of its name."""
    known: dict[str, set[bytes]] = {}
    for name, data in files.items():
        if name.lower().endswith(SUFFIXES):
            path = PureWindowsPath(name)
            for key in (name, path.parent.name + path.name, path.name, path.stem):
                known.setdefault(folded(key), set()).add(data)

    def find(name: str) -> bytes | None:
        found = known.get(folded(name)) or known.get(folded(PureWindowsPath(name).name)) or set()
        if len(found) > 1:
            raise BadPack(fault("same-pictures", name=quoted(name)))
        return next(iter(found), None)

    return find
