"""Finding the cards in what JSON or YAML holds, and laying their fields out as a table."""

import re
from functools import lru_cache
from typing import Any

from msgspec import Struct

from blacktable.engine import Message

from ..columns.guessing import is_label
from ..columns.headers import Header, key_of, means
from ..columns.languages import language_named, preferred
from ..layout import Layout, folded
from ..limits import COLUMNS, ROWS, BadPack, TooLarge, fault, note, quoted
from ..rows import Cell, Row, Table, Unreadable, filled_rows

FORMAT = 1

_DEEPEST = 6
_TEXT_KEYS = ("text", "content", "value", "body", "rendered")
_ID_LIKE = re.compile(
    r"[a-z0-9]+(?:[-_][a-z0-9]+)+|[A-Za-z]{0,8}[-_ #]?\d+|[0-9a-f]{12,}|[-\w]{20}", re.ASCII
)


class Record(Struct):
    place: Message
    fields: dict[str, Cell]
    broken: Message | None = None


def table_of(records: list[Record], notes: list[Message]) -> Table:
    if len(records) > ROWS:
        raise TooLarge("table", ROWS, "rows")
    titles = list(dict.fromkeys(key for record in records for key in record.fields))
    if len(titles) > COLUMNS:
        raise TooLarge("file", COLUMNS, "fields")
    rows = [
        Row(number, [each.fields.get(title, "") for title in titles], called=each.place, broken=each.broken)
        for number, each in enumerate(records, 1)
    ]
    return Table(
        list(filled_rows(rows)), [title.encode(errors="replace").decode() for title in titles], notes=notes
    )


def records_of(table: Table) -> list[Record]:
    return [
        Record(r.place, dict(zip(table.titles or (), r.cells, strict=False)), r.broken) for r in table.rows
    ]


def read(layout: Layout, value: Any) -> Table:
    notes: list[Message] = []
    if isinstance(value, dict):
        _check_label(value, layout)
    items = _cards_in(layout, value, notes, 0)
    if items is None:
        raise BadPack(fault("where", name=quoted(layout.name)))
    if len(items) > ROWS:
        raise TooLarge("table", ROWS, "rows")
    if items and all(isinstance(item, list) for item in items):
        rows = (Row(number, [*map(_cell, item[:COLUMNS])]) for number, item in enumerate(items, 1))
        return Table(list(filled_rows(rows)), notes=notes)
    records = []
    for number, item in enumerate(items, 1):
        place = fault("card", number=str(number))
        if isinstance(item, str):
            records.append(Record(place, {layout.heading.name: item}))
        elif isinstance(item, dict):
            records.append(Record(place, flat(layout, item)))
        elif item:
            why = item.cause if isinstance(item, Unreadable) else fault("not-object", number=str(number))
            records.append(Record(place, {}, why))
    return table_of(records, notes)


def flat(layout: Layout, card: dict[str, Any], language: str = "", depth: int = 0) -> dict[str, Cell]:
    """`{"en": {"title": …}}` and `{"title": {"en": …}}` both give `title en`."""
    if len(card) > COLUMNS:
        raise TooLarge("file", COLUMNS, "fields")
    fields: dict[str, Cell] = {}
    held = [key for key, value in card.items() if isinstance(value, dict) and _names_a_card(layout, value)]
    wraps = held if len(held) == 1 and not _names_a_card(layout, card) else []
    for key, value in _english_first(card).items():
        value = _by_language(value)
        name = f"{key} {language}".rstrip()
        if not isinstance(value, dict) or not value or depth == _DEEPEST:
            fields[name] = _cell(value)
        elif language_named(key):
            fields |= flat(layout, value, key, depth + 1)
        elif _is_by_language(value):
            for code, inner in _english_first(value).items():
                nested = isinstance(inner, dict) and not _is_column(layout, key)
                fields |= flat(layout, inner, code, depth + 1) if nested else {f"{key} {code}": _cell(inner)}
        elif key in wraps or (len(card) == 1 and not _is_column(layout, key)):
            # As in {"fields": {…}}, or in a list of {"Its title": {…}}.
            inner = value if len(card) > 1 or key.islower() else _keyed(layout, {key: value})[0]
            fields |= flat(layout, inner, language, depth + 1)
        else:
            fields[name] = _cell(value)
    return fields


def _cards_in(layout: Layout, value: Any, notes: list[Message], depth: int) -> list[Any] | None:
    if depth > _DEEPEST or not isinstance(value, list | dict):
        return None
    if len(value) > ROWS:
        raise TooLarge("table", ROWS, "rows")
    if isinstance(value, list):
        return [card for item in value for card in _group(layout, item, notes, depth) or [item]]
    if _is_by_language(value) and not _is_card(layout, value):
        return _in_one_language(layout, value, notes, depth)
    if group := _group(layout, value, notes, depth):
        return group
    named = [item for key, item in value.items() if folded(key) in {"cards", *layout.names}]
    if len(named) == 1 and isinstance(named[0], list | dict) and not _are_columns(layout, value):
        return _cards_in(layout, named[0], notes, depth + 1)
    if _is_card(layout, value):
        return _transposed(value) if _are_columns(layout, value) else [value]
    objects = {key: item for key, item in value.items() if isinstance(item, dict)}
    if _are_alike(objects) or any(_is_card(layout, item) for item in list(objects.values())[:20]):
        return _keyed(layout, objects)
    if layout.sides and value and all(isinstance(item, str) for item in value.values()):
        # One card with unknown fields, or riddles as keys.
        return [value] if all(map(is_label, value)) else [[*pair] for pair in value.items()]
    lists = (_cards_in(layout, item, notes, depth + 1) for item in list(value.values())[:COLUMNS])
    likely = [found for found in lists if found and isinstance(found[0], dict | list)]
    of_cards = [found for found in likely if isinstance(found[0], dict) and _is_card(layout, found[0])]
    if of_cards[1:] and not layout.sides:
        return None
    if of_cards:
        return [card for found in of_cards for card in found]
    return max(likely, key=len) if likely else None


def _in_one_language(
    layout: Layout, decks: dict[str, Any], notes: list[Message], depth: int
) -> list[Any] | None:
    keys = {language_named(key): key for key in decks if language_named(key)}
    key = keys[language := preferred(keys)]
    if others := ", ".join(quoted(other) for other in decks if other != key):
        notes.append(note("language", name=quoted(key), others=others))
    cards = _cards_in(layout, decks[key], notes, depth + 1)
    label = {"language": language} if layout.translated else {}
    return cards and [label | card if isinstance(card, dict) else card for card in cards]


def _are_columns(layout: Layout, value: dict[str, Any]) -> bool:
    whole = all(isinstance(item, list | dict) and not _is_by_language(item) for item in value.values())
    return whole and not _is_by_language(value) and _names_a_card(layout, value)


def _are_alike(objects: dict[str, dict[str, Any]]) -> bool:
    """Several flat objects with the same fields."""
    shapes = {tuple(item) for item in objects.values()}
    cells = (cell for item in objects.values() for cell in item.values())
    return len(objects) > 1 and len(shapes) == 1 and all(isinstance(cell, str | None) for cell in cells)


def _group(layout: Layout, item: Any, notes: list[Message], depth: int) -> list[Any] | None:
    """The riddles of a chapter or a deck, whose own title and description make it look like one."""
    if not layout.sides or not isinstance(item, dict):
        return None
    lists = [each for each in map(_by_language, item.values()) if isinstance(each, list) and each]
    held = [each for each in lists if isinstance(each[0], dict) and _is_card(layout, each[0])]
    if not held or _names_a_card(layout, item):
        return None
    return [card for each in held for card in _cards_in(layout, each, notes, depth + 1) or ()]


def _transposed(columns: dict[str, Any]) -> list[Any]:
    """A list or an object for each column, as data frames are saved."""
    cards: dict[str, dict[str, Any]] = {}
    for key, cells in columns.items():
        for index, cell in cells.items() if isinstance(cells, dict) else enumerate(cells):
            cards.setdefault(str(index), {})[key] = cell
    return list(cards.values())


def _is_card(layout: Layout, value: dict[str, Any]) -> bool:
    return len(value) <= COLUMNS and _whole(layout, tuple(flat(layout, value)))


def _names_a_card(layout: Layout, value: dict[str, Any]) -> bool:
    return bool(layout.sides) and _whole(layout, tuple(value)[:COLUMNS])


@lru_cache(256)
def _whole(layout: Layout, keys: tuple[str, ...]) -> bool:
    return not Header(layout, keys).missing


def _is_column(layout: Layout, key: str) -> bool:
    return any(means(layout, key_of(key[:200]), column) for column in layout.columns.values())


def _is_by_language(value: Any) -> bool:
    """Most keys, since only the usual languages are known."""
    if not isinstance(value, dict) or len(value) > 40:
        return False
    return all(len(key) < 12 for key in value) and 2 * sum(bool(language_named(key)) for key in value) > len(
        value
    )


def _by_language(value: Any) -> Any:
    """`[{"lang": "en", …}, …]` as `{"en": {…}, …}`, if it is one card in several languages."""
    if not isinstance(value, list) or not value or not all(isinstance(item, dict) for item in value):
        return value
    key = next((key for key in ("lang", "language", "locale") if key in value[0]), "")
    codes = {str(item.get(key)): {k: v for k, v in item.items() if k != key} for item in value[:40]}
    return codes if key and len(codes) == len(value) and _is_by_language(codes) else value


def _english_first(fields: dict[str, Any]) -> dict[str, Any]:
    """The first language is the original."""
    english = {key: item for key, item in fields.items() if key[:2].lower() == "en" and language_named(key)}
    return english | fields


def _keyed(layout: Layout, cards: dict[str, dict[str, Any]]) -> list[dict[str, Any]]:
    """A key is its card's name if that has none, and otherwise its id."""
    first = flat(layout, next(iter(cards.values())), depth=_DEEPEST - 2)
    named = layout.heading.name in Header(layout, list(first)).places
    are_ids = named or (layout.sides and all(map(_ID_LIKE.fullmatch, cards)))
    return [{"id" if are_ids else layout.heading.name: key, **card} for key, card in cards.items()]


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
    value = _text_in(value)
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, bool):
        return str(value).lower()
    items = (
        [*map(_text_in, value.values() if isinstance(value, dict) else value)]
        if isinstance(value, list | dict)
        else [value]
    )
    if all(isinstance(item, str | None) for item in items):
        return [item for item in items if item]
    return Unreadable(fault("not-texts"))


def _text_in(value: Any) -> Any:
    """As in `{"text": "…", "cost": 2}`."""
    if not isinstance(value, dict):
        return value
    return next((value[key] for key in (*_TEXT_KEYS, "hint", "clue", "tip") if key in value), value)
