"""Reading `Setup.memory`, whose lists of ids grow from match to match, also on a device and in a group."""

from collections.abc import Mapping
from typing import Any

MOST_REMEMBERED = 1000


def recalled(memory: Mapping[str, Any], name: str) -> tuple[str, ...]:
    """Ids from a device, which may send anything."""
    ids = memory.get(name)
    if not isinstance(ids, list):
        return ()
    recent = ids[-MOST_REMEMBERED:]
    return tuple(dict.fromkeys(i for i in recent if isinstance(i, str) and len(i) <= 100 and i.isprintable()))
