"""From a cell to the values of its column."""

import ast
import math
import re
import unicodedata
import warnings
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from blacktable import art
from blacktable.text.cleaning import UNWANTED

from .columns.languages import language_named
from .layout import Column, folded
from .limits import CELL_CHARACTERS, NAME_CHARACTERS, TEXT_CHARACTERS, BadPack, fault, quoted
from .rows import Cell, Unreadable

_LINE_END = re.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\u200b\ufeff\ufffe\uffff]")
_SWITCH = {"true": True, "yes": True, "ja": True, "wahr": True, "1": True}
_SWITCH |= {"false": False, "no": False, "nein": False, "falsch": False, "0": False}
_NOTHING = ("", "na", "none", "null", "keine")
"""Folded, so a dash is nothing too. In a column of text these are words like any other."""
_FENCED = re.compile(r"```(?:[a-z]*\n)?(.*)```", re.DOTALL)
_NUMBERED = re.compile(r"(?:^|(?<=[\s;；。]))[(（]?(\d{1,2})(?:[.:](?!\d)|[)）、．]) *")
_BULLET = re.compile(r"[-*•–] +")
_GRADE = re.compile(r"(?<![\d.,-])(\d{1,3}(?:[.,]\d\d?)?)(?: *(?:/|of|out of|von) *([1-9]\d{0,2}))?(?!\d)")
_USUAL_SCALES = (3, 5, 10, 100)


def parts_of(column: Column, cell: Cell, tidy: bool) -> list[str]:
    """One text for each value. `tidy` takes a list's fence, numbers and bullets off."""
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
    if column.many and tidy:
        text = _unlisted(text)
    parts = re.split("\n" if column.kind == "text" else "[\n,;|，、]", text) if column.many else [text]
    parts = [part.strip() for part in parts]
    if column.kind != "text":
        parts = [p for p in parts if len(p) > 9 or folded(p) in column.choices or not _is_nothing(p)]
    return [part for part in parts if part]


def value_of(column: Column, text: str) -> Any:
    """Of any kind but a picture."""
    match column.kind:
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
    most = column.item.max_length or (NAME_CHARACTERS if column.required else TEXT_CHARACTERS)
    if len(text) > most:
        raise BadPack(fault("long-text", given=len(text), most=most))
    return text


def language_of(text: str) -> str:
    """A usual one by its name, or any by its code."""
    code = language_named(text) or text.lower()
    if re.fullmatch(r"[a-z]{2,3}-[a-z0-9]{2,8}", text.lower()):
        return text.lower()
    if not re.fullmatch(r"[a-z]{2,3}", code):
        raise BadPack(fault("language", text=quoted(text)))
    return code


def scale_top(cells: Iterable[Cell]) -> int | None:
    """The top of the smallest usual scale that holds every grade which names none of its own."""
    grades = [grade for cell in cells if isinstance(cell, str) and (grade := _grade(cell))]
    bare = [number for number, top in grades if not top and number <= _USUAL_SCALES[-1]]
    return next(top for top in _USUAL_SCALES if top >= max(bare)) if bare else None


def on_scale(column: Column, text: str, top: int | None) -> Any:
    """The choice that `7/10 HARD`, `2` or `★★☆` stands for, or None."""
    named = {
        column.choices[key]
        for word in re.findall(r"[^\W\d_]+", text)
        if (key := folded(word)) in column.choices
    }
    if len(named) == 1:
        return named.pop()
    grade = _grade(text)
    if named or not grade or grade[0] > (top := grade[1] or top or 0) or not top:
        return None
    # On a scale of 1 to 5, 3 is the middle, and 2 and 4 are not.
    share = (grade[0] - 1) / (top - 1) if top > 1 else 1
    return column.scale[min(len(column.scale) - 1, max(0, math.floor(share * len(column.scale) - 1e-9)))]


def _grade(text: str) -> tuple[float, int | None] | None:
    if stars := len(re.findall("[★⭐]", text)):
        return stars, stars + text.count("☆") if "☆" in text else None
    found = _GRADE.search(text[:100])
    return (float(found[1].replace(",", ".")), int(found[2]) if found[2] else None) if found else None


def _is_nothing(text: str) -> bool:
    return folded(text) in _NOTHING and not _grade(text)


def _clean(text: str) -> str:
    if re.search("[\ud800-\udfff]", text):
        raise BadPack(fault("half-character"))
    visible = UNWANTED.sub("", _INVISIBLE.sub("", _LINE_END.sub("\n", text))).replace("\xa0", " ")
    return unicodedata.normalize("NFC", visible).strip()


def _unlisted(text: str) -> str:
    """A list as people and programs write one into a cell, with one bare entry to a line."""
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1].strip()
    if re.match(r"\[\s*['\"\]]", text):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            with warnings.catch_warnings(action="ignore"):
                items = ast.literal_eval(text)
            if isinstance(items, list) and all(isinstance(item, str) for item in items):
                return _clean("\n".join(" ".join(item.split()) for item in items))
    start, *numbered = _NUMBERED.split(text)
    if numbered and not start and [*map(int, numbered[::2])] == [*range(1, len(numbered) // 2 + 1)]:
        return "\n".join(" ".join(entry.split()) for entry in numbered[1::2])
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    for mark in (_NUMBERED, _BULLET):
        if lines[1:] and all(map(mark.match, lines)):
            return "\n".join(mark.sub("", line, count=1) for line in lines)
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
