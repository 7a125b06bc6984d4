"""JSON: a list of cards, alone or within an object, or one card to a line."""

import json
import re
from typing import Any

from ..headers import Cell, Grid, Header, Row, Unreadable, filled_rows, grid_of
from ..layout import Layout, folded
from ..limits import CARDS, COLUMNS, LINES, ROWS, BadPack, TooLarge, fault, quoted

FORMAT = 1

_NOT_SPACE = re.compile(r"\S")
_COMMENT = r"//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_START = re.compile(rf'(?:\s++|{_COMMENT})*+(?:\{{\s*+["}}/]|\[\s*+(?:["{{\[\]/]|$))')
# What people add by hand: comments, and a comma after the last item. Strings are matched to pass over them.
_BY_HAND = re.compile(rf'("(?:[^"\\]++|\\.)*+"?)|{_COMMENT}|,(?=\s*+[\]}}])', re.DOTALL)


def is_json(text: str) -> bool:
    return _START.match(text) is not None


def read(layout: Layout, text: str) -> Grid:
    items = _cards_in(_parsed(text), layout)
    if len(items) > CARDS + 1:
        raise TooLarge("pack", CARDS, "cards")
    if items and all(isinstance(item, list) for item in items):
        rows = (Row(number, [*map(_cell, item[:COLUMNS])]) for number, item in enumerate(items, 1))
        return grid_of(layout, list(filled_rows(rows)))
    entries, ignored = [], []
    headers: dict[tuple[str, ...], Header] = {}
    for number, item in enumerate(items, 1):
        card = {layout.heading.name: item} if isinstance(item, str) else item
        if not card:
            continue
        if not isinstance(card, dict):
            raise BadPack(fault("not-object", number=str(number)))
        if len(card) > COLUMNS:
            raise TooLarge(fault("card", number=str(number)), COLUMNS, "fields")
        keys = tuple(card)
        if keys not in headers:
            headers[keys] = Header(layout, keys)
            ignored += headers[keys].ignored
        if headers[keys].missing:
            raise headers[keys].lack(fault("card", number=str(number)))
        entries.append(headers[keys].entry(fault("card", number=str(number)), [*map(_cell, card.values())]))
    return Grid([entry for entry in entries if entry.cells], list(dict.fromkeys(ignored))[:COLUMNS])


def _parsed(text: str) -> Any:
    if text.count("{") + text.count("[") > 10 * ROWS:
        raise TooLarge("pack", CARDS, "cards")
    if text.count("\n") + text.count("/*") > LINES:
        raise TooLarge("file", LINES, "lines")
    if text.count(",") + text.count('"') // 2 > 2 * LINES:
        raise TooLarge("file", 2 * LINES, "values")
    text = _BY_HAND.sub(lambda found: found[1] or re.sub(r".", " ", found[0]), text)
    # Numbers stay as they were typed: 1.10 is a title, not a quantity.
    decoder = json.JSONDecoder(object_pairs_hook=_object, parse_float=str, parse_int=str, strict=False)
    values: list[Any] = []
    at = 0
    try:
        while (at := _next_value(text, at)) < len(text) and len(values) <= ROWS:
            value, at = decoder.raw_decode(text, at)
            values.append(value)
    except json.JSONDecodeError as error:
        raise BadPack(
            fault("json", line=str(error.lineno), column=str(error.colno), detail=error.msg)
        ) from None
    except RecursionError:
        raise BadPack(fault("nested")) from None
    return values[0] if len(values) == 1 else values


def _next_value(text: str, at: int) -> int:
    found = _NOT_SPACE.search(text, at)
    return found.start() if found else len(text)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) != value:
            raise BadPack(fault("field-twice", name=quoted(key)))
    return fields


def _cards_in(value: Any, layout: Layout) -> list[Any]:
    if isinstance(value, list):
        return value
    _check_label(value, layout)
    lists = {key: item for key, item in value.items() if isinstance(item, list)}
    named = [item for key, item in lists.items() if folded(key) in {"cards", *layout.names}]
    of_cards = [item for item in lists.values() if item and isinstance(item[0], dict)]
    if len(found := named or of_cards) == 1:
        return found[0]
    if not found and not Header(layout, list(value)[:COLUMNS]).missing:
        return [value]
    if value and all(isinstance(item, dict) for item in value.values()):
        if len(value) == 1 and Header(layout, list(inner := next(iter(value.values())))[:COLUMNS]).missing:
            return _cards_in(inner, layout)
        return [_keyed(key, card, layout) for key, card in list(value.items())[:ROWS]]
    raise BadPack(fault("where", name=quoted(layout.name)))


def _keyed(key: str, card: dict[str, Any], layout: Layout) -> dict[str, Any]:
    """The key is the card's name if it has none, and otherwise its id."""
    unnamed = layout.heading.name in Header(layout, list(card)[:COLUMNS]).missing
    return {layout.heading.name if unnamed else "id": key, **card}


def _check_label(value: dict[str, Any], layout: Layout) -> None:
    """What an export says about itself."""
    version, deck = value.get("blacktable_pack"), value.get("deck")
    if version is None:
        return
    if version != str(FORMAT):
        raise BadPack(fault("newer"))
    if deck != layout.name:
        raise BadPack(fault("other-deck", given=quoted(str(deck)), wanted=quoted(layout.name)))


def _cell(value: Any) -> Cell:
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list) and all(isinstance(item, str | None) for item in value):
        return [item for item in value if item]
    return Unreadable(fault("not-texts"))
