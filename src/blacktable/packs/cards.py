"""From entries to cards. A card without what it needs is a bad row; an odd optional cell is only left out."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from itertools import count
from typing import Any

import msgspec

from blacktable.engine import BadCard, Message
from blacktable.text import server

from . import cells
from .columns.grid import Entry
from .columns.guessing import width
from .layout import Column, Layout
from .limits import CARDS, CELL_CHARACTERS, BadPack, TooLarge, fault, note, quoted, within
from .pictures import Gallery

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,79}")
_TITLE_WIDTH = 28


class CardMaker:
    def __init__(self, layout: Layout, entries: Sequence[Entry], gallery: Gallery) -> None:
        self.layout, self.gallery = layout, gallery
        self.cards: list[Any] = []
        self.skipped: list[Message] = []
        """Why each bad row is no card."""
        self.notes: list[Message] = []
        self._ids: dict[str, Message] = {}
        self._seen: dict[bytes, Message] = {}
        self._odd: list[Message] = []
        """What the entry in hand has lost."""
        self._untitled = 0
        self._tops = {
            name: cells.scale_top(cell for entry in entries for _, cell in entry.cells.get(name, ()))
            for name, column in layout.columns.items()
            if column.scale
        }
        for entry in entries:
            self._try(entry)
        scales = [note("scale", name=name, top=top) for name, top in self._tops.items() if top]
        self.notes[:0] = scales + ([note("untitled", count=self._untitled)] if self._untitled else [])

    def _try(self, entry: Entry) -> None:
        try:
            self._add(entry)
        except BadCard as error:
            column = quoted(entry.titles.get(error.field, error.field))
            why = server.in_every_language(error.why, self.layout.game)
            self.skipped.append(fault("cell", place=entry.place, column=column, why=why))
        except msgspec.ValidationError as error:
            self.skipped.append(fault("invalid", place=entry.place, detail=str(error)))
        except TooLarge:
            raise
        except BadPack as error:
            self.skipped.append(error.wording or fault("invalid", place=entry.place, detail=str(error)))

    def _add(self, entry: Entry) -> None:
        layout, self._odd = self.layout, []
        if entry.broken:
            raise BadPack(entry.broken)
        fields = self._fields(entry)
        if untitled := layout.heading.name not in fields:
            fields[layout.heading.name] = _opening_words(fields[layout.needed[0].name])
        # Other cards than riddles may be there twice on purpose, under two ids.
        essence = msgspec.json.encode([fields[c.name] for c in layout.required] if layout.sides else fields)
        if essence in self._seen and not layout.exact:
            self.notes.append(note("repeated", place=entry.place, other=within(self._seen[essence])))
            return
        if (given := fields.get("id")) in self._ids:
            self._object(entry, layout.columns["id"], "id", fault("same-id", other=within(self._ids[given])))
            given = None
        fields["id"] = given or self._new_id(fields)
        self.cards.append(msgspec.convert(fields, layout.deck.card))
        if len(self.cards) > CARDS:
            raise TooLarge("pack", CARDS, "cards")
        self._ids[fields["id"]] = self._seen[essence] = entry.place
        self._untitled += untitled
        self.notes += self._odd

    def _new_id(self, fields: dict[str, Any]) -> str:
        """From the card's front alone, so it gives nothing away, and is the same at every import."""
        first = slug("\n".join(str(fields[c.name]) for c in self.layout.required if not c.secret))
        copies = (f"{first}-{copy}" if copy > 1 else first for copy in count(1))
        return next(candidate for candidate in copies if candidate not in self._ids)

    def _object(self, entry: Entry, column: Column, key: str, why: Message | None) -> None:
        """Raises if the card can't do without the cell."""
        given = entry.cells.get(key)
        where = {"place": entry.place, "column": quoted(given[0][0] if given else entry.titles.get(key, key))}
        if self.layout.exact or (key == column.name and column in self.layout.needed):
            raise BadPack(fault("cell", **where, why=why))
        self._odd.append(note("odd-cell", **where, why=why))

    def _fields(self, entry: Entry) -> dict[str, Any]:
        layout = self.layout
        fields: dict[str, Any] = {}
        translations: dict[str, dict[str, Any]] = {}
        for key in [*layout.columns, *(key for key in entry.cells if key not in layout.columns)]:
            name, _, language = key.partition(" ")
            column = layout.columns[name]
            if not (key in entry.cells or column.required or column.kind == "picture"):
                continue
            values, faults = self._values(entry, column, key, fields)
            if not values and not faults and not language and column in layout.needed:
                faults = [fault("empty")]
            if language and values and name in layout.deck.aligned:
                given, wanted = len(values), len(fields.get(name, ()))
                if given != wanted:
                    values, faults = [], [fault("unaligned", given=given, wanted=wanted)]
            if faults:
                self._object(entry, column, key, faults[0])
            if values:
                into = translations.setdefault(language, {}) if language else fields
                into[name] = values if column.many else values[0]
        if layout.translated:
            fields.setdefault("language", entry.language)
            fields["translations"] = translations
        return fields

    def _values(
        self, entry: Entry, column: Column, key: str, fields: dict[str, Any]
    ) -> tuple[list[Any], list[Any]]:
        """What can be used of a column's cells, and what is wrong with the rest."""
        given, values, faults = entry.cells.get(key, []), [], []
        parts: list[str | None] = []
        try:
            texts = [
                part for _, cell in given for part in cells.parts_of(column, cell, not self.layout.exact)
            ]
        except BadPack as error:
            return [], [error.wording]
        if texts and column in (self.layout.sides or ()):
            texts = ["\n\n".join(dict.fromkeys(texts))]
        parts += texts or ([None] if column.kind == "picture" else [])
        for part in parts:
            try:
                value = self._loose_picture(entry, fields) if part is None else self._value(column, part)
                values += [] if value is None else [value]
            except TooLarge:
                raise
            except BadPack as error:
                faults.append(error.wording)
        if not column.many and len(set(values)) > 1:
            faults.append(fault("twice", other=quoted(given[-1][0]), name=column.name))
        if column.most is not None and len(values) > column.most:
            faults.append(fault("entries", given=len(values), most=column.most))
            del values[column.most :]
        if column.many and sum(len(str(value)) + 1 for value in values) > CELL_CHARACTERS:
            return [], [fault("long-cell", most=CELL_CHARACTERS)]
        return values, faults

    def _value(self, column: Column, text: str) -> Any:
        if column.kind == "picture":
            return self.gallery.from_cell(text)
        if column.name == "id":
            return text if _ID.fullmatch(text) else slug(text)
        if column.name == "language" and self.layout.translated:
            return cells.language_of(text)
        graded = cells.on_scale(column, text, self._tops[column.name]) if column.scale else None
        return graded or cells.value_of(column, text)

    def _loose_picture(self, entry: Entry, fields: dict[str, Any]) -> str | None:
        """One that lies on the card's row, or else a file with the card's name."""
        if entry.pictures[1:]:
            raise BadPack(fault("crowded-row"))
        name = fields.get(self.layout.heading.name)
        data = entry.pictures[0] if entry.pictures else self.gallery.find(name) if name else None
        return self.gallery.uri(data) if data else None


def slug(words: str) -> str:
    """Safe in an address or a file's name. Different words give different slugs, in any script."""
    letters = unicodedata.normalize("NFKD", words.casefold()).encode("ascii", "ignore").decode()
    start = "-".join(re.findall(r"[a-z0-9]+", letters.partition("\n")[0]))[:40].strip("-")
    return f"{start or 'card'}-{hashlib.sha256(words.encode(errors='replace')).hexdigest()[:6]}"


def _opening_words(front: str) -> str:
    """A title that gives nothing away, since everyone reads the front."""
    line = " ".join(front[:200].split())
    if width(line) <= _TITLE_WIDTH:
        return line.rstrip(".。") or line
    end = next(end for end in count() if width(line[: end + 1]) > _TITLE_WIDTH)
    words = line[: end + 1].rpartition(" ")[0]
    return (words if 2 * len(words) > end else line[:end]).rstrip(",;:.，。、 ") + "…"
