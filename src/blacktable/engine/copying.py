"""Fast copies of a state, worked out once from its type annotations."""

from collections.abc import Callable
from functools import cache
from typing import Any, get_origin

from msgspec import Struct, inspect

Copier = Callable[[Any], Any]

_SHALLOW: Copier = Struct.__copy__  # type: ignore[attr-defined]


@cache
def copier_for(state_type: type) -> Copier:
    """Copies lists, dicts, sets and mutable structs. Shares tuples, frozen structs and the rest."""
    return _copier(inspect.type_info(state_type)) or _same


def _copier(info: inspect.Type) -> Copier | None:
    match info:
        case inspect.Metadata():
            return _copier(info.type)
        case inspect.ListType():
            item = _copier(info.item_type)
            return (lambda items: list(map(item, items))) if item else list.copy
        case inspect.DictType():
            value = _copier(info.value_type)
            return (lambda items: {key: value(items[key]) for key in items}) if value else dict.copy
        case inspect.SetType():
            return set.copy
        case inspect.UnionType():
            return _union_copier(info)
        case inspect.StructType() if not (get_origin(info.cls) or info.cls).__struct_config__.frozen:
            return _struct_copier(info)
    return None


def _struct_copier(info: inspect.StructType) -> Copier:
    deep = [(field.name, copy) for field in info.fields if (copy := _copier(field.type))]
    if not deep:
        return _SHALLOW

    def copy_struct(original: Any) -> Any:
        twin = original.__copy__()
        for name, copy in deep:
            setattr(twin, name, copy(getattr(original, name)))
        return twin

    return copy_struct


def _union_copier(info: inspect.UnionType) -> Copier | None:
    builtins = {inspect.ListType: list, inspect.DictType: dict, inspect.SetType: set}
    by_type: dict[Any, Copier] = {}
    for member in info.types:
        if copy := _copier(member):
            by_type[member.cls if isinstance(member, inspect.StructType) else builtins[type(member)]] = copy
    return (lambda value: by_type.get(type(value), _same)(value)) if by_type else None


def _same(value: Any) -> Any:
    return value
