"""Four dark board games with every rule enforced. The names here are public: see docs/api.md."""

import copyreg
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.metadata import version
from os import PathLike
from typing import Any

import msgspec

from blacktable import games
from blacktable.engine import BadSave, BadSetup, Chance, IllegalMove, Match, Seeded, dealing

__all__ = ["BadSave", "BadSetup", "IllegalMove", "Match", "load", "new_match", "pettingzoo_env", "to_json"]
__version__ = version("blacktable")


def new_match(
    game: str,
    seats: int,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    packs: Mapping[str, Any] | Sequence[str | PathLike[str]] | None = None,
) -> Match:
    """Deal a game. With a seed its luck repeats, in clones and saves too; without, it is the system's.

    `packs` replaces decks: each deck's name with a file, a kept pack's name or a list of cards.
    """
    rules = games.find(game)
    # The readers are slow to import, and most programs need none.
    decks = import_module("blacktable.packs.choosing").for_a_match(rules, packs) if packs else None
    setup = dealing.prepare(rules, seats, options, decks=decks)
    return dealing.deal(rules, setup, Chance() if seed is None else Seeded(seed))


def load(saved: bytes) -> Match:
    """Open what `Match.save` gave, in this release or an earlier one."""
    return dealing.load(games.find, saved)


# A pickled match is its save. It is registered here because the engine can't find a game by its id.
copyreg.pickle(Match, lambda match: (load, (match.save(),)))


def to_json(thing: Any) -> Any:
    """A view, prompt, event or result as the builtins that the server would send."""
    return msgspec.json.decode(msgspec.json.encode(thing))


def pettingzoo_env(
    game: str,
    seats: int,
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
    opponents: Mapping[int, str] | None = None,
) -> Any:
    """A PettingZoo AEC environment. `opponents` gives some seats to bots, as `{1: "normal"}`."""
    try:
        environment = import_module("blacktable.lab.environment")
    except ModuleNotFoundError as error:
        raise ImportError('pettingzoo_env needs the extra: pip install ".[rl]"') from error
    return environment.TableEnv(game, seats, options, render_mode, opponents or {})
