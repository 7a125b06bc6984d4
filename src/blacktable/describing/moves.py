"""Offers as patterns of JSON, so that a reader can fill one in and have a legal move."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from blacktable.engine import Field, Offer, OneOf, Range, SomeOf, Split, Text
from blacktable.text import Speaker

from .wording import label, own, plain

Names = Mapping[tuple[str, Any], str]
"""What people call a value, by its field's name and itself."""

_SMALL_WORD = 4
"""A name with no more letters than this besides the value, such as "The Ring" for `ring`, adds nothing."""


def move_lines(offers: Sequence[Offer], names: Names, say: Speaker) -> Iterator[str]:
    """A line for each verb. `explain-<verb>`, if the catalogue has it, says what the verb does."""
    for verb in dict.fromkeys(offer.verb for offer in offers):
        patterns = [_pattern(offer, names, say) for offer in offers if offer.verb == verb]
        explanation = label(say, f"explain-{verb}", "")
        heading = label(say, f"verb-{verb}", verb) + (f" ({explanation.rstrip('.')})" if explanation else "")
        if patterns[1:]:
            yield f"- {heading}:"
            yield from patterns
        else:
            yield f"- {heading}: {patterns[0]}"


def _pattern(offer: Offer, names: Names, say: Speaker) -> str:
    parts, fixed = [f'"verb": {_json(offer.verb)}'], []
    for name, field in offer.fields.items():
        match field:
            case OneOf((value,)):
                parts.append(f"{_json(name)}: {_json(value)}")
                fixed.append(_gloss(name, value, names))
            case Range(least, most) if least == most:
                parts.append(f"{_json(name)}: {least}")
            case _:
                parts.append(f"{_json(name)}: <{_choice(name, field, names, say)}>")
    named = ", ".join(filter(None, fixed))
    return "{" + ", ".join(parts) + "}" + (f" ({named})" if named else "")


def _choice(name: str, field: Field, names: Names, say: Speaker) -> str:
    match field:
        case OneOf(values):
            return " | ".join(_named(name, values, names))
        case SomeOf((), _, _):
            return "[]"
        case SomeOf(values, least, most):
            count = str(least) if least == most else own(say, "range", min=least, max=most)
            return own(say, "some-of", count=count, values=", ".join(_named(name, values, names)))
        case Range(least, most):
            return own(say, "range", min=str(least), max=str(most))
        case Split(total, values, caps):
            shares = [
                own(say, "share", name=names.get((name, value), str(value)), most=cap)
                for value, cap in zip(values, caps, strict=True)
            ]
            return own(say, "split", total=total, shares=", ".join(shares))
        case Text(least, most):
            return own(say, "text", min=str(least), max=str(most))


def _named(field: str, values: Iterable[Any], names: Names) -> Iterator[str]:
    for value in values:
        name = _gloss(field, value, names)
        yield _json(value) + (f" ({name})" if name else "")


def _gloss(field: str, value: Any, names: Names) -> str | None:
    name = names.get((field, value), "")
    evident = plain(value) in plain(name) and len(plain(name)) - len(plain(value)) <= _SMALL_WORD
    return name if name and not evident else None


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
