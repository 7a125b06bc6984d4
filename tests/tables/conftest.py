import pytest

from blacktable import games
from tests.server import parlour


@pytest.fixture(autouse=True)
def _parlour_is_installed(monkeypatch):
    find = games.find
    monkeypatch.setattr(games, "find", lambda game: parlour.GAME if game == "parlour" else find(game))
