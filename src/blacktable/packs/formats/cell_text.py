"""A number or date as its cell shows it, since a spreadsheet turns titles such as 007 or 9/11 into values."""

import re
from datetime import date, datetime, time, timedelta

_READERS_OWN = ("mm-dd-yy", "m/d/yy h:mm")
"""Formats that each computer shows in its own way. They are read as ISO dates."""
_DATE_PART = re.compile(r'"[^"]*"|\\.|\[[^]]*]|y+|m+|d+', re.IGNORECASE)
_NUMBER = re.compile(r"(#,##)?(0+)(?:\.(0+))?(%?)")


def as_shown(value: object, pattern: str) -> str:
    pattern = pattern.partition(";")[0]
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, pattern)
        case datetime() if value.time() != time():
            return f"{value.date()} {as_shown(value.time(), pattern)}"
        case date() if pattern in _READERS_OWN or re.search("[hs]", re.sub(r"\[.*?]", "", pattern.lower())):
            return f"{value:%Y-%m-%d}"
        case date():
            return _DATE_PART.sub(lambda part: _date_part(value, part[0]), pattern)
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(value)


def _number(value: float, pattern: str) -> str:
    if not (parts := _NUMBER.fullmatch(pattern)):
        return f"{value:.15g}"
    grouped, digits, decimals, percent = parts.groups("")
    width = len(digits) + len(decimals) + bool(decimals)
    return f"{value * (100 if percent else 1):0{width}{',' if grouped else ''}.{len(decimals)}f}{percent}"


def _date_part(day: date, part: str) -> str:
    if part[0] in '"\\[':
        return "" if part[0] == "[" else part.strip('"').removeprefix("\\")
    plain = {"d": str(day.day), "m": str(day.month)}
    codes = {"dd": "%d", "ddd": "%a", "dddd": "%A", "mm": "%m", "mmm": "%b", "mmmm": "%B", "yy": "%y"}
    return plain.get(part.lower()) or day.strftime(codes.get(part.lower(), "%Y"))
