"""Who plays: one of a game's bots by name, or a user's own as `module:Class`."""

import importlib
import sys
from pathlib import Path
from random import Random
from typing import Any

from blacktable import to_json
from blacktable.agents import Bot, seat_bots
from blacktable.engine import BadSetup, Match, Move, Prompt


class OwnBot(Bot[Any]):
    """A user's bot gets the same JSON here as at a live table, so one class serves both."""

    def __init__(self, name: str) -> None:
        self.inner = load_own(name)

    def choose(self, view: Any, prompt: Prompt, rng: Random) -> Move | None:
        move: Move | None = self.inner.choose(to_json(view), to_json(prompt), rng)
        return move


def load_own(name: str) -> Any:
    module, _, attribute = name.partition(":")
    # As `python -m` would: a user's bot is usually a file in the folder that they are in.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        bot = getattr(importlib.import_module(module), attribute)()
    except Exception as error:
        raise BadSetup(f"The bot {name!r} does not load: {error!r}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BadSetup(f"The bot {name!r} has no method `choose(view, prompt, rng)`.")
    return bot


def seat_entrants(match: Match, names: dict[int, str]) -> dict[int, Bot[Any]]:
    bots = seat_bots(match, {seat: name for seat, name in names.items() if ":" not in name})
    return bots | {seat: OwnBot(name) for seat, name in names.items() if ":" in name}
