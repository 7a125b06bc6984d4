"""The installed games, found through the `blacktable.games` entry point: ours like anyone's."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from blacktable.engine import BadSetup, Game, Message

log = logging.getLogger(__name__)


def find(game_id: str) -> Game[Any, Any]:
    """Imports that game alone."""
    if game_id not in _entry_points():
        raise BadSetup(
            f"There is no game {str(game_id)[:40]!r}. Games: {', '.join(_entry_points())}.",
            wording=Message("setup.no-game", {"game": str(game_id)[:40]}),
        )
    return _loaded(game_id)


@cache
def installed() -> dict[str, Game[Any, Any]]:
    """Every game that loads. A broken package must not take the others down."""
    games = {}
    for game_id in _entry_points():
        try:
            games[game_id] = _loaded(game_id)
        except BadSetup as error:
            log.warning("%s", error)
    return games


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {
        point.name: point for point in sorted(entry_points(group="blacktable.games"), key=lambda p: p.name)
    }


@cache
def _loaded(game_id: str) -> Game[Any, Any]:
    try:
        game = _entry_points()[game_id].load()
    except Exception as error:
        raise BadSetup(f"The game {game_id!r} is installed but does not load: {error!r}") from error
    if not isinstance(game, Game) or game.id != game_id:
        raise BadSetup(f"The entry point {game_id!r} must be a Game instance with that id.")
    return game
