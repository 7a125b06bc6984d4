import pytest

from blacktable import games
from blacktable.engine import Seeded
from blacktable.tables.commands import lobby
from tests.server import parlour


@pytest.fixture(autouse=True)
def _parlour_is_installed(monkeypatch):
    find = games.find
    monkeypatch.setattr(games, "find", lambda game: parlour.GAME if game == "parlour" else find(game))


@pytest.fixture(autouse=True)
def _deals_are_the_same_in_every_run(monkeypatch):
    monkeypatch.setattr(lobby, "Chance", lambda: Seeded(0))
