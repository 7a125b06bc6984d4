"""The tutorial's games and the tests' own, found as if they were installed."""

from contextlib import contextmanager
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from blacktable import games
from blacktable.server.page import games as page_games

EXAMPLES = ("tic-tac-toe", "liars-dice", "crazy-eights")
_MODULES = {name: name.replace("-", "_") for name in EXAMPLES}
_MODULES |= {name: f"tests.examples.{name}" for name in ("sampler", "whist")}


@contextmanager
def installed():
    added = {
        name: EntryPoint(name, f"{module}:GAME", "blacktable.games") for name, module in _MODULES.items()
    }
    points = games._entry_points() | added
    with pytest.MonkeyPatch.context() as patch:
        for name in EXAMPLES:
            patch.syspath_prepend(Path(__file__).parents[1] / "examples" / name)
        patch.setattr(games, "_entry_points", lambda: points)
        try:
            _forget_the_list()
            yield
        finally:
            _forget_the_list()


def _forget_the_list():
    games.installed.cache_clear()
    page_games._listing.cache_clear()
