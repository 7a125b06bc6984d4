"""All that a game of your own imports. What docs/new-game.md says of these names is public."""

from typing import Any

from blacktable import conformance, lessons
from blacktable.engine import (
    Ask,
    Game,
    Options,
    Prompts,
    Range,
    Result,
    Setup,
    State,
    Step,
    Translated,
    Turn,
    must,
    offer,
    one_of,
    quote,
)

__all__ = [
    "Ask",
    "Game",
    "Options",
    "Prompts",
    "Range",
    "Result",
    "Setup",
    "State",
    "Step",
    "Translated",
    "Turn",
    "check_game",
    "must",
    "offer",
    "one_of",
    "quote",
]


def check_game(game: Game[Any, Any], matches: int = 3) -> None:
    """The conformance suite, on this many random matches at each seat count and option, and its lesson.

    It raises at the first fault, with notes that name the seed and a file with the saved match. The game
    need not be installed.
    """
    setups = list(conformance.setups(game))
    assert setups, f"{game.id} can't be dealt at any seat count"
    for seats, options in setups:
        for seed in range(matches):
            conformance.check_match(game, seats, seed, options)
    lessons.check(game)
