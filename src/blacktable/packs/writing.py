"""Packs as files that read back exactly, and templates to fill in."""

from collections.abc import Sequence
from typing import Any

import msgspec
from babel.numbers import get_decimal_symbol

from blacktable.engine import localized
from blacktable.presentation import Document
from blacktable.text import Speaker, locale_of

from .formats import delimited, records
from .layout import Layout, label
from .limits import BadPack, fault, quoted
from .pictures import bytes_of

MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "tsv": "text/tab-separated-values; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}

_Rows = list[list[str | int]]


def as_json(layout: Layout, cards: Sequence[Any]) -> dict[str, Any]:
    """Every field of every card, and its translations as `<field> <language>`."""
    return {
        "blacktable_pack": records.FORMAT,
        "game": layout.game.id,
        "deck": layout.name,
        "cards": [_flat(layout, card) for card in cards],
    }


def in_language(cards: Sequence[Any], language: str | None) -> Sequence[Any]:
    """With no language named, the cards keep all of theirs."""
    return localized(cards, language) if language else cards


def export(layout: Layout, cards: Sequence[Any], kind: str) -> Document:
    if kind == "json":
        return _document(
            layout, kind, msgspec.json.format(msgspec.json.encode(as_json(layout, cards))) + b"\n"
        )
    flat = [_flat(layout, card) for card in cards]
    used = {key for card in flat for key in card}
    endings = sorted({key.removeprefix(key.partition(" ")[0]) for key in used} - {""})
    keys = [
        *layout.columns,
        *(name + end for end in endings for name in layout.columns if name + end in used),
    ]
    return _table(layout, kind, [list(keys), *([_cell(card.get(key)) for key in keys] for card in flat)])


def template(layout: Layout, kind: str, language: str = "en") -> Document:
    """The columns that the catalogue gives an example for, and those that every card needs."""
    say = Speaker(layout.game, language=language)
    shown = [c.name for c in layout.columns.values() if c.required or say.has(f"pack-{c.name}.example")]
    examples = [say(key) if say.has(key := f"pack-{name}.example") else "…" for name in shown]
    if kind == "json":
        cards = [dict(zip(shown, examples, strict=True))]
        return _document(layout, kind, msgspec.json.format(msgspec.json.encode(cards)) + b"\n")
    rows: _Rows = [[label(say, f"pack-{name}") for name in shown], [*examples]]
    # Where the comma is the decimal sign, Excel expects semicolons.
    return _table(
        layout, kind, rows, comma=";" if get_decimal_symbol(locale_of(say.language)) == "," else ","
    )


def _flat(layout: Layout, card: Any) -> dict[str, Any]:
    fields = {name: getattr(card, name) for name in layout.columns}
    for language, translated in card.translations.items() if layout.translated else ():
        fields |= {f"{name} {language}": text for name, text in translated.items()}
    return fields


def _cell(value: Any) -> str | int:
    if isinstance(value, tuple):
        return "\n".join(map(str, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else value


def _table(layout: Layout, kind: str, rows: _Rows, comma: str = ",") -> Document:
    if kind not in MEDIA_TYPES:
        raise BadPack(fault("format", kind=quoted(kind), kinds=", ".join(MEDIA_TYPES)))
    if kind != "xlsx":
        return _document(layout, kind, delimited.write(rows, "\t" if kind == "tsv" else comma))
    from .formats import xlsx

    # A picture is too long for a cell, so it lies on top of one.
    pictures = {}
    for place, name in enumerate(rows[0]):
        if (column := layout.columns.get(str(name))) and column.kind == "picture":
            for number, row in enumerate(rows[1:], 1):
                if row[place]:
                    pictures[number, place], row[place] = bytes_of(str(row[place])), ""
    return _document(layout, kind, xlsx.write(layout.name, rows, pictures))


def _document(layout: Layout, kind: str, body: bytes) -> Document:
    return Document(MEDIA_TYPES[kind], body, f"{layout.name}.{kind}")
