"""Labels from a game's catalogue, and the words that every description shares."""

from typing import Any

from blacktable.text import Speaker, server


def own(say: Speaker, attribute: str, /, **args: Any) -> str:
    """From `describing.ftl`."""
    return server.say(f"describe.{attribute}", args, say.language)


def label(say: Speaker, key: str, fallback: str, /, **args: Any) -> str:
    return say(key, **args) if say.has(key) else fallback


def plain(text: Any) -> str:
    """Equal for an id and a name that only spells it out."""
    return "".join(filter(str.isalnum, str(text).casefold()))
