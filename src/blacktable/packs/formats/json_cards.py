"""JSON, with what people add by hand, and JSON Lines."""

import json
import re
from typing import Any

from ..limits import CARDS, LINES, ROWS, BadPack, TooLarge, fault, quoted
from ..rows import Unreadable

_MOST_BAD_LINES = 50
_NOT_SPACE = re.compile(r"[^\s,]")
# `|(?!)` matches nothing. Without it, a possessive group ends in the wrong place before Python 3.11.5.
_COMMENT = r"//[^\n]*+|/\*(?:[^*]++|\*(?!/)|(?!))*+(?:\*/)?"
_START = re.compile(rf'(?:\s++|{_COMMENT}|(?!))*+(?:\{{\s*+["}}/]|\[\s*+(?:["{{\[\]/]|$))')
# What people add by hand: comments, and a comma after the last item. Strings are matched to pass over them.
_BY_HAND = re.compile(rf'("(?:[^"\\]++|\\.|(?!))*+"?)|{_COMMENT}|,(?=\s*+[\]}}])', re.DOTALL)


def is_json(text: str) -> bool:
    return _START.match(text) is not None


def parse(text: str) -> Any:
    if text.count("{") + text.count("[") > 10 * ROWS:
        raise TooLarge("pack", CARDS, "cards")
    if text.count("\n") + text.count("/*") > LINES:
        raise TooLarge("file", LINES, "lines")
    if text.count(",") + text.count('"') // 2 > 2 * LINES:
        raise TooLarge("file", 2 * LINES, "values")
    text = _BY_HAND.sub(lambda found: found[1] or re.sub(r".", " ", found[0]), text)
    # Numbers stay as they were typed: 1.10 is a title, not a quantity.
    decoder = json.JSONDecoder(
        object_pairs_hook=fields_of,
        parse_float=str,
        parse_int=str,
        parse_constant=lambda _: None,
        strict=False,
    )
    values: list[Any] = []
    at = 0
    by_line = _MOST_BAD_LINES if re.match(r"\s*+\{.*\} *\n\s*+\{", text) else 0
    while (at := _next_value(text, at)) < len(text):
        if len(values) >= ROWS:
            raise TooLarge("table", ROWS, "rows")
        try:
            value, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            why = fault("json", line=str(error.lineno), column=str(error.colno), detail=error.msg)
            # With a card to a line, a bad line spoils no other.
            if not by_line or (by_line := by_line - 1) == 0:
                raise BadPack(why) from None
            value, at = Unreadable(why), text.find("\n", at) + 1 or len(text)
        except RecursionError:
            raise BadPack(fault("nested")) from None
        values.append(value)
    return values[0] if len(values) == 1 else values


def _next_value(text: str, at: int) -> int:
    found = _NOT_SPACE.search(text, at)
    return found.start() if found else len(text)


def fields_of(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) != value:
            raise BadPack(fault("field-twice", name=quoted(key)))
    return fields
