"""A game's rules as text, with the options that a table has changed."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec

from blacktable import text
from blacktable.engine import Options

from .situation import Situation
from .wording import label, own


def rules_text(situation: Situation) -> str:
    """Markdown: the short version, and then the full one. It is the same for every seat, all game long."""
    game, say = situation.game, situation.speaker()
    parts = [f"# {label(say, 'title', game.id)}"]
    parts += [text.read(game, name, say.language) or "" for name in ("howto.md", "rules.md")]
    options = getattr(situation.view, "options", None)
    if isinstance(options, Options) and (changed := list(_changed(options, say))):
        parts += [f"## {own(say, 'options')}", "\n".join(changed)]
    return "\n\n".join(part.strip() for part in parts if part)


def _changed(options: Options, say: text.Speaker) -> Iterator[str]:
    chosen, usual = msgspec.to_builtins(options), msgspec.to_builtins(type(options)())
    for name, value in chosen.items():
        if value != usual.get(name):
            yield f"- {label(say, f'option-{name}', name)}: {_value(name, value, say)}"


def _value(name: str, value: Any, say: text.Speaker) -> str:
    if isinstance(value, bool):
        return own(say, "yes" if value else "no")
    if isinstance(value, str):
        return label(say, f"option-{name}.{value}", value)
    return json.dumps(value, ensure_ascii=False)
