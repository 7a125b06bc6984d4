"""YAML, with every value as the text that was typed: `no` and `1.10` may be titles."""

import re
from typing import Any

import yaml

from ..limits import LINES, MARKUP_CHARACTERS, SHEET_BYTES, BadPack, TooLarge, fault
from .json_cards import fields_of

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_DEEPEST = 30
_LIKELY = re.compile(
    r"^ *+- ++[^\n:]{1,40}:\s|^[^\s#][^\n:]{0,80}: *+(?:&\w++)?\n(?: ++\S|- )|\A(?:---|%YAML)", re.MULTILINE
)


def is_likely(text: str) -> bool:
    return _LIKELY.search(text[:5000]) is not None


def parse(text: str) -> Any:
    if len(text) > MARKUP_CHARACTERS:
        raise TooLarge("file", MARKUP_CHARACTERS, "characters")
    try:
        _check_expansion(text)
        values = [value for node in yaml.compose_all(text, _Loader) if (value := _value(node))]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        detail = getattr(error, "problem", None) or getattr(error, "reason", "")
        raise BadPack(fault("yaml", line=str(mark.line + 1 if mark else 1), detail=detail)) from None
    except RecursionError:
        raise BadPack(fault("nested")) from None
    return values[0] if len(values) == 1 else values


def _check_expansion(text: str) -> None:
    """Count values and characters as they would be with every alias written out, before any is."""
    values = characters = 0
    sizes: dict[str | None, tuple[int, int]] = {}
    opened: list[tuple[str | None, int, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, characters))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, characters_before = opened.pop()
            sizes[anchor] = values - values_before, characters - characters_before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1, len(event.value)
            values, characters = values + 1, characters + len(event.value)
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _, _ in opened):
                raise BadPack(fault("nested"))
            more = sizes.get(event.anchor, (0, 0))
            values, characters = values + more[0], characters + more[1]
        if len(opened) > _DEEPEST:
            raise BadPack(fault("nested"))
        if values > LINES:
            raise TooLarge("file", LINES, "values")
        if characters > SHEET_BYTES:
            raise TooLarge("unpacked", SHEET_BYTES)


def _value(node: Any) -> Any:
    if isinstance(node, yaml.SequenceNode):
        return [_value(item) for item in node.value]
    if isinstance(node, yaml.MappingNode):
        fields = fields_of([(str(_value(key)), _value(value)) for key, value in node.value])
        merged = fields.pop("<<", [])
        for defaults in merged if isinstance(merged, list) else [merged]:
            fields = defaults | fields if isinstance(defaults, dict) else fields
        return fields
    return "" if not node.style and node.value in ("~", "null") else node.value
