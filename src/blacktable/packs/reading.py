"""Reading a pack from a file, a folder or an upload."""

import logging
import re
from collections.abc import Mapping
from itertools import islice
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from blacktable.engine import Message
from blacktable.text import server

from .cards import CardMaker
from .columns.grid import Choices, FileColumn, grid_of
from .columns.languages import language_named, preferred
from .formats import archives, detection, records
from .formats.decoding import CODE_PAGES, decode
from .layout import Layout, folded
from .limits import (
    CARDS_BYTES,
    FILE_BYTES,
    MARKUP_CHARACTERS,
    NAME_CHARACTERS,
    PARTS,
    PICTURE_BYTES,
    BadPack,
    TooLarge,
    fault,
    note,
    quoted,
)
from .pictures import SUFFIXES, Finder, Gallery
from .rows import Table

log = logging.getLogger(__name__)

_SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_DATA = (".json", ".jsonl", ".ndjson", ".yaml", ".yml")
_TEXTS = (".md", ".markdown", ".mdx", ".txt")
_NO_CARDS = re.compile(
    r"(readme|licen[cs]e|contributing|changelog|_index|_?template|summary)\b", re.IGNORECASE
)
_REPORTED = 3


class Pack(Struct, frozen=True):
    name: str
    cards: tuple[Any, ...]
    ignored: tuple[str, ...] = ()
    """The file's columns that mean nothing to the game."""
    skipped: tuple[Message, ...] = ()
    """Why each bad row is not among the cards."""
    notes: tuple[Message, ...] = ()
    """What was guessed, and which cells and repeated rows were left out."""
    columns: tuple[FileColumn, ...] = ()
    header: bool | None = None
    """Whether a row was taken for the header. None if the format names its fields."""
    encoding: str | None = None
    """The code page, if the text was not Unicode."""

    def faults(self) -> Message:
        """The first few bad rows."""
        more = [fault("more", count=len(self.skipped) - _REPORTED)] if self.skipped[_REPORTED:] else []
        return fault("all", faults=[*self.skipped[:_REPORTED], *more])


class NoCards(BadPack):
    """The file was read and gave no cards. With other choices it might."""

    def __init__(self, why: Message, pack: Pack) -> None:
        super().__init__(why)
        self.pack = pack


def read_files(layout: Layout, files: Mapping[str, bytes], choices: Choices | None = None) -> Pack:
    """One table, or files of a card or more each; with any pictures that they name; or a ZIP of these."""
    if sum(map(len, files.values())) > FILE_BYTES:
        raise TooLarge("pack", FILE_BYTES)
    return _Reader(layout, choices or Choices(), _finder(files)).pack(files)


def read_path(layout: Layout, path: Path, choices: Choices | None = None) -> Pack:
    """A file, with pictures in its folder or below; or a folder. With no `choices`, it logs bad rows."""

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

    if path.is_dir():
        pack = replace(read_files(layout, _files_in(path), choices), name=pack_name(path.resolve().name))
    elif len(data := _at_most(path, FILE_BYTES)) > FILE_BYTES:
        raise TooLarge("file", FILE_BYTES)
    else:
        pack = _Reader(layout, choices or Choices(), beside).pack({path.name: data})
    if pack.skipped and choices is None:
        log.warning("Left out of %s: %s", path, server.word(pack.faults()))
    return pack


def pack_name(words: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in words).split())[:NAME_CHARACTERS] or "Pack"


def _at_most(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        return file.read(limit + 1)


def _files_in(folder: Path) -> dict[str, bytes]:
    files, size = {}, 0
    paths = (path for path in folder.rglob("*") if path.suffix.lower() in _SHEETS + _DATA + _TEXTS + SUFFIXES)
    wanted = (path for path in paths if not archives.is_litter(path.relative_to(folder).as_posix()))
    for path in islice((path for path in wanted if path.is_file() and not path.is_symlink()), PARTS + 1):
        data = files[path.relative_to(folder).as_posix()] = _at_most(path, FILE_BYTES)
        if (size := size + len(data)) > FILE_BYTES:
            raise TooLarge("pack", FILE_BYTES)
    if len(files) > PARTS:
        raise TooLarge("pack", PARTS, "files")
    return files


class _Reader:
    def __init__(self, layout: Layout, choices: Choices, find: Finder) -> None:
        self.layout, self.choices, self.find = layout, choices, find
        self.encoding: str | None = None
        self.notes: list[Message] = []

    def pack(self, files: Mapping[str, bytes]) -> Pack:
        names = self._holding_cards(files)
        grid = grid_of(self.layout, self._table(files, names, zipped=False), self.choices)
        made = CardMaker(self.layout, grid.entries, Gallery(self.find))
        size = 0
        for card in made.cards:
            if (size := size + len(msgspec.json.encode(card))) > CARDS_BYTES:
                raise TooLarge("illustrated", CARDS_BYTES)
        if self.encoding and not self.choices.encoding:
            self.notes.append(note("encoding", name=CODE_PAGES[self.encoding]))
        first = PurePosixPath(names[0])
        pack = Pack(
            pack_name(first.parts[0] if names[1:] and first.parent.name else first.stem),
            tuple(made.cards),
            tuple(grid.ignored),
            tuple(made.skipped),
            (*self.notes, *grid.notes, *made.notes),
            tuple(grid.columns),
            grid.header,
            self.encoding,
        )
        if not pack.cards or (pack.skipped and self.layout.exact):
            why = grid.lack or (pack.faults() if pack.skipped else fault("no-cards"))
            raise NoCards(why, replace(pack, cards=()))
        return pack

    def _table(self, files: Mapping[str, bytes], names: list[str], zipped: bool) -> Table:
        if names[1:]:
            return self._joined({name: files[name] for name in names})
        data = files[names[0]]
        archive = archives.open_archive(data) if archives.is_archive(data) else None
        if table := detection.workbook(self.layout, data, archive):
            return table
        if not archive:
            return self._text(names[0], data)
        if zipped:
            raise BadPack(fault("foreign"))
        files = archives.unpacked(archive)
        self.find = _finder(files)
        return self._table(files, self._holding_cards(files), zipped=True)

    def _text(self, name: str, data: bytes) -> Table:
        text, encoding = decode(data, self.choices.encoding)
        self.encoding = encoding or self.encoding
        return detection.text(self.layout, name, text)

    def _joined(self, files: Mapping[str, bytes]) -> Table:
        """A file that can't be read is one bad row."""
        if sum(map(len, files.values())) > 3 * MARKUP_CHARACTERS:
            raise TooLarge("pack", 3 * MARKUP_CHARACTERS)
        found: list[records.Record] = []
        notes: list[Message] = []
        for name, data in files.items():
            place = fault("file", name=quoted(name[-40:]))
            try:
                table = self._text(name, data)
                if table.titles is None:
                    raise BadPack(fault("no-marker"))
            except TooLarge:
                raise
            except BadPack as error:
                found.append(records.Record(place, {}, fault("in-file", place=place, why=error.wording)))
                continue
            own = records.records_of(table)
            for record in own:
                record.place = fault("part", file=place, place=record.place) if own[1:] else place
            found += own
            notes += [each for each in table.notes if each not in notes[:50]]
        return records.table_of(found, notes)

    def _holding_cards(self, files: Mapping[str, bytes]) -> list[str]:
        """One file, or several that are each a card or a few."""
        others = sorted((name for name in files if not name.lower().endswith(SUFFIXES)), key=_as_counted)
        others = [name for name in others if not _NO_CARDS.match(PurePosixPath(name).name)] or others
        sheets, data, texts = (
            [n for n in others if n.lower().endswith(kind)] for kind in (_SHEETS, _DATA, _TEXTS)
        )
        # A site has a few files of settings beside its many pages.
        names = sheets + data if sheets else texts if len(texts) > len(data) else data or others
        names = [name for name in names if folded(PurePosixPath(name).stem) in self.layout.names] or names
        names = self._in_one_language(names)
        if not names:
            raise BadPack(fault("no-table"))
        if names[1:] and not (set(names) <= set(texts) or (set(names) <= set(data) and self.layout.sides)):
            raise BadPack(fault("two-tables", one=quoted(names[0]), other=quoted(names[1])))
        if files.keys() - {*names} and (unread := [quoted(name) for name in others if name not in names]):
            self.notes.append(note("files", names=", ".join(unread[:10]), count=len(unread)))
        return names

    @staticmethod
    def _in_one_language(names: list[str]) -> list[str]:
        """Of `en/a.md` and `pt/a.md`, or `a.en.md` and `a.pt.md`, one."""
        languages = {
            name: next(filter(None, map(language_named, re.split(r"[/.]", name)[-2::-1])), "")
            for name in names
        }
        if len(found := dict.fromkeys(filter(None, languages.values()))) < 2:
            return names
        return [name for name in names if languages[name] in ("", preferred(found))]


def _as_counted(name: str) -> str:
    """So that 2 comes before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), name.casefold())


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
