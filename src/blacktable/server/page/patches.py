"""One JSON text as its changes from another. `web/src/shell/net/patches.ts` applies them.

Unlike compression, it compares a value only with the one that was in the same place, and only whole.
So the size of a patch never depends on whether two different parts of a text are alike.

A patch is `[value]`, which replaces; or an object of patches by key or index, with `length` if a list shrank.
"""

import msgspec
from msgspec import Raw

from blacktable.tables.model.snapshot import encode, raw

_object = msgspec.json.Decoder(dict[str, Raw]).decode
_list = msgspec.json.Decoder(list[Raw]).decode


def between(old: bytes, new: bytes) -> bytes:
    changes = _changes(old, new)
    if changes is not None and len(patch := encode(changes)) < len(new):
        return patch
    return b"[%b]" % new


def split(whole: Raw, public: Raw) -> tuple[Raw, Raw]:
    """What `whole` shares with `public`, with null for the rest; and the patch that makes that `whole`."""
    if whole == public:
        return whole, Raw(b"{}" if _is_object(whole) else b"[%b]" % whole)
    if _is_object(whole) and _is_object(public):
        fields, others = _object(whole), _object(public)
        if list(fields) == list(others):
            patch = {}
            for key, value in fields.items():
                if value != others[key]:
                    fields[key], patch[key] = split(value, others[key])
            return raw(fields), raw(patch)
    return Raw(b"null"), Raw(b"[%b]" % whole)


def _is_object(text: Raw) -> bool:
    return memoryview(text)[0] == ord("{")


def _changes(old: bytes, new: bytes) -> dict[str, Raw | int] | None:
    """None if the value must be replaced."""
    if old[:1] == new[:1] == b"{":
        before, after = _object(old), _object(new)
        # A patch can add keys at the end, but neither drop nor reorder them.
        if list(after)[: len(before)] != list(before):
            return None
        return {
            key: _patch(before.get(key), value) for key, value in after.items() if value != before.get(key)
        }
    if old[:1] == new[:1] == b"[":
        was, items = _list(old), _list(new)
        padded = [*was, *[None] * (len(items) - len(was))]
        changes: dict[str, Raw | int] = {
            str(at): _patch(padded[at], item) for at, item in enumerate(items) if item != padded[at]
        }
        return changes | {"length": len(items)} if len(items) < len(was) else changes
    return None


def _patch(old: Raw | None, new: Raw) -> Raw:
    return Raw(between(b"" if old is None else bytes(old), bytes(new)))
