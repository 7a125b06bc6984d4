"""The tutorial's games, run from examples/ without installing them."""

import importlib
import re
from pathlib import Path

import pytest

from blacktable import sdk
from blacktable.engine import IllegalMove, Scripted, dealing
from blacktable.sdk import check_game
from tests.harness import play, verbs

ROOT = Path(__file__).parents[2]


@pytest.fixture
def example(monkeypatch):
    def load(name):
        monkeypatch.syspath_prepend(ROOT / "examples" / name)
        return importlib.import_module(name.replace("-", "_"))

    return load


def deal(game, seats, luck=(), **options):
    return dealing.deal(game, dealing.prepare(game, seats, options), Scripted(luck))


@pytest.mark.parametrize("name", ["tic-tac-toe", "liars-dice"])
def test_each_example_conforms(example, name):
    check_game(example(name).GAME, matches=1)


@pytest.mark.parametrize(
    ("cells", "winners"),
    [([0, 3, 1, 4, 2], [0]), ([0, 2, 1, 4, 8, 6], [1]), ([0, 1, 2, 4, 3, 5, 7, 6, 8], [0, 1])],
)
def test_three_in_a_row_win_and_a_full_board_is_a_draw(example, cells, winners):
    match = deal(example("tic-tac-toe").GAME, 2)
    for number, cell in enumerate(cells):
        play(match, number % 2, "mark", cell=cell)
    assert match.result.winners == winners


@pytest.mark.parametrize(("count", "winner"), [(1, 0), (2, 1)])
def test_whoever_was_wrong_about_the_dice_loses_one(example, count, winner):
    match = deal(example("liars-dice").GAME, 2, luck=[4, 2], dice=1)
    assert [match.view(seat).dice for seat in (0, 1, None)] == [[4], [2], None]
    assert verbs(match, 0) == {"bid"}
    play(match, 0, "bid", count=count, face=4)
    with pytest.raises(IllegalMove):
        play(match, 1, "bid", count=count, face=4)
    play(match, 1, "doubt")
    assert match.result.winners == [winner]


def test_the_check_finds_a_view_that_shows_a_neighbours_dice(example, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    dice = example("liars-dice")

    class Leaky(dice.LiarsDice):
        __module__ = dice.__name__

        def view(self, state, seat):
            return super().view(state, 0)

    with pytest.raises(AssertionError, match="a secret shows"):
        check_game(Leaky())


@pytest.mark.parametrize(("page", "name"), [("new-game.md", "tic-tac-toe"), ("card-game.md", "crazy-eights")])
def test_the_tutorials_code_is_the_examples_code_and_its_test_passes(example, page, name):
    example(name)
    files = [path for path in (ROOT / "examples").rglob("*") if path.suffix in (".py", ".toml", ".ftl")]
    sources = [path.read_text(encoding="utf-8") for path in files]
    tutorial = (ROOT / "docs" / page).read_text(encoding="utf-8")
    blocks = re.findall(r"```(?:python|toml|ftl)\n(.*?)```", tutorial, re.DOTALL)
    (own,) = [block for block in blocks if not any(block in source for source in sources)]
    assert "check_game(GAME" in own
    exec(own, {})


def test_every_name_of_the_kit_is_documented():
    manual = "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("new-game.md", "kit.md"))
    assert not [name for name in sdk.__all__ if not re.search(rf"`{name}\b", manual)]
