"""Each name that docs/new-game.md promises on `Game` takes effect when a plug-in overrides it."""

import importlib
import re
from pathlib import Path

import pytest

from blacktable.engine import BadSetup, Seeded, dealing
from blacktable.sdk import Game, check_game

ROOT = Path(__file__).parents[2]


@pytest.fixture
def plug_in(monkeypatch, tmp_path):
    """Liar's dice, with these members overridden."""
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.syspath_prepend(ROOT / "examples" / "liars-dice")
    base = importlib.import_module("liars_dice").LiarsDice
    return lambda **members: type("PlugIn", (base,), {"__module__": base.__module__, **members})()


def deal(game, seats=2, **options):
    return dealing.deal(game, dealing.prepare(game, seats, options), Seeded(0))


def test_every_promised_name_is_a_member_of_game_itself():
    manual = (ROOT / "docs" / "new-game.md").read_text(encoding="utf-8")
    attributes = re.findall(r"`(\w+)`", re.search(r"^\| `Game\[S, V\]` \|(.*)", manual, re.MULTILINE)[1])
    hooks = re.findall(r"^\| `(\w+)\(", manual.split("| Hook of `Game`")[1].split("\n\n")[0], re.MULTILINE)
    assert {"icon", "version", "start", "migrate"} <= {*attributes, *hooks}
    assert {*attributes, *hooks} <= {*vars(Game), *Game.__annotations__}


def test_the_seat_counts_and_options_decide_what_is_dealt(plug_in):
    game = plug_in(min_seats=3, max_seats=4)
    assert deal(game, 3, dice=2).view(0).seats == [2, 2, 2]
    with pytest.raises(BadSetup, match="3 to 4 seats"):
        deal(game, 2)


def test_migrate_is_called_once_for_each_version_since_the_save(plug_in):
    def migrate(self, state, version):
        return {**state, "cups": [[*cup, version] for cup in state["cups"]]}

    old, newer = deal(plug_in()), plug_in(version=3, migrate=migrate)
    assert dealing.load(lambda _: newer, old.save()).view(0).dice == [*old.view(0).dice, 1, 2]


def test_check_is_called_by_check_game(plug_in):
    def check(self, state):
        assert state.bid is None, "somebody bid"

    with pytest.raises(AssertionError, match="somebody bid"):
        check_game(plug_in(check=check))


def test_disguise_says_what_check_game_takes_for_secret(plug_in):
    def disguise(self, state, seat, rng):
        state.cups[0].append(1)

    with pytest.raises(AssertionError, match="a secret shows"):
        check_game(plug_in(disguise=disguise))


def test_a_plug_in_may_use_the_names_of_the_optional_parts_for_its_own_ends(plug_in):
    game = plug_in(cards=["ace"], lobby="foyer", agents=7, presentation=None, max_seats=2)
    check_game(game, matches=1)
