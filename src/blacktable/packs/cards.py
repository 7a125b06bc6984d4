"""From entries to cards: each cell is checked against its column, and each card gets an id."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

import msgspec

from blacktable import art
from blacktable.engine import BadCard, Message
from blacktable.text import server
from blacktable.text.cleaning import UNWANTED

from .headers import Cell, Entry, Unreadable
from .layout import Column, Layout, folded, language_words
from .limits import CARDS, CELL_CHARACTERS, NAME_CHARACTERS, TEXT_CHARACTERS, BadPack, TooLarge, fault, quoted
from .pictures import Gallery

_REPORTED = 3
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,79}")
_LINE_END = re.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\u200b\ufeff\ufffe\uffff]")
_SWITCH = {"true": True, "yes": True, "ja": True, "wahr": True, "1": True}
_SWITCH |= {"false": False, "no": False, "nein": False, "falsch": False, "0": False}
_NOTHING = ("", "na", "none", "null", "keine")
"""Folded, so a dash is nothing too. In a column of text these are words like any other."""


def cards_of(layout: Layout, entries: Sequence[Entry], gallery: Gallery) -> tuple[Any, ...]:
    """All of them, or BadPack with the first few faults."""
    if not entries:
        raise BadPack(fault("no-cards"))
    if len(entries) > CARDS:
        raise TooLarge("pack", CARDS, "cards")
    cards, faults = [], []
    places: dict[str, Message] = {}
    for entry in entries:
        try:
            fields = _fields(layout, entry, gallery)
            if (given := fields.get("id")) in places:
                raise BadPack(
                    fault(
                        "cell",
                        place=entry.place,
                        column=quoted("id"),
                        why=fault(
                            "same-id", other=Message(f"{places[given].key}.within", places[given].args)
                        ),
                    )
                )
            fields["id"] = given or _new_id(layout, fields, places)
            places[fields["id"]] = entry.place
            cards.append(msgspec.convert(fields, layout.deck.card))
        except BadCard as error:
            column = quoted(entry.titles.get(error.field, error.field))
            why = server.in_every_language(error.why, layout.game)
            faults.append(fault("cell", place=entry.place, column=column, why=why))
        except msgspec.ValidationError as error:
            faults.append(fault("invalid", place=entry.place, detail=str(error)))
        except TooLarge:
            raise
        except BadPack as error:
            faults.append(error.wording or fault("invalid", place=entry.place, detail=str(error)))
    if faults:
        more = [fault("more", count=len(faults) - _REPORTED)] if faults[_REPORTED:] else []
        raise BadPack(fault("all", faults=faults[:_REPORTED] + more))
    return tuple(cards)


def slug(words: str) -> str:
    """Safe in an address or a file's name. Different words give different slugs, in any script."""
    letters = unicodedata.normalize("NFKD", words.casefold()).encode("ascii", "ignore").decode()
    start = "-".join(re.findall(r"[a-z0-9]+", letters.partition("\n")[0]))[:40].strip("-")
    return f"{start or 'card'}-{hashlib.sha256(words.encode(errors='replace')).hexdigest()[:6]}"


def _new_id(layout: Layout, fields: dict[str, Any], taken: dict[str, Message]) -> str:
    """From the card's front alone, so it gives nothing away, and is the same at every import."""
    first = slug("\n".join(str(fields[column.name]) for column in layout.required if not column.secret))
    copies = (f"{first}-{copy}" if copy > 1 else first for copy in range(1, CARDS + 2))
    return next(candidate for candidate in copies if candidate not in taken)


def _fields(layout: Layout, entry: Entry, gallery: Gallery) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    translations: dict[str, dict[str, Any]] = {}
    for key in [*layout.columns, *(key for key in entry.cells if key not in layout.columns)]:
        name, _, language = key.partition(" ")
        column, cells = layout.columns[name], entry.cells.get(key, [])
        title = cells[0][0] if cells else entry.titles.get(key, key)
        try:
            values = [value for _, cell in cells for value in _values(column, cell, gallery)]
            if column.kind == "picture" and not values:
                values = _loose_pictures(entry, fields.get(layout.heading.name), gallery)
            if column.required and not values and not language:
                raise BadPack(fault("empty"))
            _check_count(column, values, [header for header, _ in cells])
            if language and values and name in layout.deck.aligned:
                _check_aligned(values, fields.get(name, ()))
            if name == "language" and layout.translated:
                values = [*map(_language, values)]
        except TooLarge:
            raise
        except BadPack as error:
            raise BadPack(fault("cell", place=entry.place, column=quoted(title), why=error.wording)) from None
        if values:
            into = translations.setdefault(language, {}) if language else fields
            into[name] = values if column.many else values[0]
    if layout.translated:
        fields.setdefault("language", entry.language)
        fields["translations"] = translations
    return fields


def _check_aligned(translated: Sequence[Any], original: Sequence[Any]) -> None:
    if len(translated) != len(original):
        raise BadPack(fault("unaligned", given=len(translated), wanted=len(original)))


def _language(text: str) -> str:
    """One that we speak, by its name, or any by its code."""
    code = language_words().get(folded(text), text.lower())
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8})?", code):
        raise BadPack(fault("language", text=quoted(text)))
    return code


def _loose_pictures(entry: Entry, name: str | None, gallery: Gallery) -> list[str]:
    """One that lies on the card's row, or else a file with the card's name."""
    if entry.pictures[1:]:
        raise BadPack(fault("crowded-row"))
    data = entry.pictures[0] if entry.pictures else gallery.find(name) if name else None
    return [gallery.uri(data)] if data else []


def _check_count(column: Column, values: list[Any], headers: list[str]) -> None:
    if not column.many and len(set(values)) > 1:
        raise BadPack(fault("twice", other=quoted(headers[-1]), name=column.name))
    if column.most is not None and len(values) > column.most:
        raise BadPack(fault("entries", given=len(values), most=column.most))
    if column.many and sum(len(str(value)) + 1 for value in values) > CELL_CHARACTERS:
        raise BadPack(fault("long-cell", most=CELL_CHARACTERS))


def _values(column: Column, cell: Cell, gallery: Gallery) -> list[Any]:
    if isinstance(cell, Unreadable):
        raise BadPack(cell.cause)
    if (
        column.kind != "picture"
        and sum(map(len, [cell] if isinstance(cell, str) else cell)) > CELL_CHARACTERS
    ):
        raise BadPack(fault("long-cell", most=CELL_CHARACTERS))
    if isinstance(cell, list):
        cell = "\n".join(re.sub(r"[\r\n]+", " ", item) if column.many else item for item in cell)
    text = _clean(cell)
    parts = re.split("\n" if column.kind == "text" else "[\n,;|]", text) if column.many else [text]
    parts = [part.strip() for part in parts]
    if column.kind != "text":
        parts = [p for p in parts if len(p) > 9 or folded(p) in column.choices or folded(p) not in _NOTHING]
    return [_value(column, part, gallery) for part in parts if part]


def _clean(text: str) -> str:
    if re.search("[\ud800-\udfff]", text):
        raise BadPack(fault("half-character"))
    visible = UNWANTED.sub("", _INVISIBLE.sub("", _LINE_END.sub("\n", text))).replace("\xa0", " ")
    return unicodedata.normalize("NFC", visible).strip()


def _value(column: Column, text: str, gallery: Gallery) -> Any:
    match column.kind:
        case "picture":
            return gallery.from_cell(text)
        case "number":
            return _number(column, text)
        case "choice" | "switch":
            choices = column.choices or {folded(word): value for word, value in _SWITCH.items()}
            if folded(text) not in choices:
                listed = ", ".join(map(str, dict.fromkeys(choices.values())))
                raise BadPack(fault("choice", text=quoted(text), choices=listed))
            return choices[folded(text)]
        case "icon":
            icon = "-".join(text.lower().split())
            if art.icon_body(icon) is None:
                raise BadPack(fault("icon", text=quoted(text)))
            return icon
    if column.name == "id":
        return text if _ID.fullmatch(text) else slug(text)
    most = column.item.max_length or (NAME_CHARACTERS if column.required else TEXT_CHARACTERS)
    if len(text) > most:
        raise BadPack(fault("long-text", given=len(text), most=most))
    return text


def _number(column: Column, text: str) -> int:
    """1.994 and 1,994 are refused: they could be thousands or decimals."""
    whole = re.fullmatch(
        r"'?([-+]?\d{1,15})(?:[.,]00?)?", unicodedata.normalize("NFKC", text).replace(" ", "")
    )
    if not whole:
        raise BadPack(fault("number", text=quoted(text)))
    number, least, most = int(whole[1]), column.item.ge, column.item.le
    if least is not None and number < least:
        raise BadPack(fault("small", number=str(number), least=str(least)))
    if most is not None and number > most:
        raise BadPack(fault("large", number=str(number), most=str(most)))
    return number
