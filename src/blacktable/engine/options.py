"""A game's options: a frozen struct whose annotations drive the checks, the lobby and `--option`."""

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, get_origin

import msgspec
from msgspec import Meta, Struct, inspect

from .errors import BadSetup
from .messages import Message

HOUSE = Meta(extra={"house": True})
"""Marks a value that is ours rather than the rulebook's, which an owner of the box may want to match."""
SEAT = Meta(extra={"seat": True})
"""Marks an `int | None` that names a seat, with None for chance."""

_SWITCH = {"on": True, "yes": True, "off": False, "no": False}


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    pass


OptionsT = TypeVar("OptionsT", bound=Options)


class OptionInfo(Struct, omit_defaults=True):
    kind: Literal["choice", "number", "switch", "seat", "data"]
    default: Any
    house: bool
    schema: dict[str, Any]
    """JSON Schema."""
    values: list[Any] | None = None
    min: int | None = None
    max: int | None = None


def describe_options(options_type: type[Options]) -> dict[str, OptionInfo]:
    defaults = msgspec.json.decode(msgspec.json.encode(options_type()))
    return {
        field.name: _describe(field.type, defaults[field.name])
        for field in msgspec.structs.fields(options_type)
    }


def read_options(options_type: type[OptionsT], given: Mapping[str, Any]) -> OptionsT:
    """Takes values as JSON or as typed on a command line."""
    types = {field.name: field.type for field in msgspec.structs.fields(options_type)} if given else {}
    values = {}
    for name, value in given.items():
        if name not in types:
            raise BadSetup(
                f"There is no option {str(name)[:40]!r}. Options: {', '.join(types) or 'none'}.",
                wording=Message("setup.no-option", {"name": str(name)[:40]}),
            )
        try:
            values[name] = msgspec.convert(_parsed(value, types[name]), types[name], strict=False)
        except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
            info = describe_options(options_type)[name]
            raise BadSetup(
                f"Option {name!r}: {_expected(info) or error}.", wording=_wording(name, info)
            ) from None
    try:
        return options_type(**values)
    except BadSetup:
        raise
    except ValueError as error:
        raise BadSetup(str(error)) from None


def _parsed(value: Any, wanted: Any) -> Any:
    if not isinstance(value, str):
        return value
    if wanted is bool:
        return _SWITCH.get(value.lower(), value)
    if value.startswith(("[", "{")):
        return msgspec.json.decode(value)
    is_list = get_origin(_bare(wanted)) is tuple
    return [word.strip() for word in value.split(",") if word] if is_list else value


def _bare(annotation: Any) -> Any:
    return annotation.__origin__ if hasattr(annotation, "__metadata__") else annotation


def _wording(name: str, info: OptionInfo) -> Message:
    option = Message(f"option-{name}")
    if info.min is not None and info.max is not None:
        return Message("setup.number", {"option": option, "min": info.min, "max": info.max})
    return Message("setup.option", {"option": option})


def _expected(info: OptionInfo) -> str | None:
    if info.values:
        return f"choose one of {', '.join(map(str, info.values))}"
    if info.min is not None and info.max is not None:
        return f"give a whole number from {info.min} to {info.max}"
    return "say on or off" if info.kind == "switch" else None


def _describe(annotation: Any, default: Any) -> OptionInfo:
    info = inspect.type_info(annotation)
    marks: Mapping[str, Any] = {}
    if isinstance(info, inspect.Metadata):
        marks, info = info.extra or {}, info.type
    described = OptionInfo("data", default, "house" in marks, msgspec.json.schema(annotation))
    match info:
        case _ if "seat" in marks:
            described.kind = "seat"
        case inspect.LiteralType():
            described.kind, described.values = "choice", _in_written_order(annotation)
        case inspect.BoolType():
            described.kind = "switch"
        case inspect.IntType():
            described.kind, described.min, described.max = "number", info.ge, info.le
    return described


def _in_written_order(annotation: Any) -> list[Any]:
    """msgspec sorts a Literal's values, which would put `hard` before `standard`."""
    return list(_bare(annotation).__args__)
