"""Bare packs and house rules, played by the bots."""

import json
from random import Random

import pytest

from blacktable import games, packs
from blacktable.agents import next_bot_move
from blacktable.cli import main
from blacktable.engine import Cards
from tests.harness import scripted, seat_bots
from tests.packs.samples import HEADER, ROWS, read, table

SEATS = 3


@pytest.mark.parametrize(
    ("game_id", "options"), [("mekhane", {}), ("black-stories", {"master": "machine", "mode": "riddles"})]
)
def test_bots_and_officers_make_do_with_the_required_columns(game_id, options):
    game = games.find(game_id)
    decks = {}
    for deck in Cards.of(game).decks:
        layout = packs.find_layout(game, deck)
        rows = [HEADER, *ROWS] if layout.deck.secret else [["name"], *([f"{deck} {n}"] for n in range(40))]
        decks[deck] = read(table(rows), layout)
    match, rng = scripted(game_id, SEATS, options=options, decks=decks), Random(0)
    assert {deck: Cards.of(game).in_deck(match.state.content, deck) for deck in decks} == decks
    bots = seat_bots(match)
    while not match.result:
        match.play(*next_bot_move(match, bots, rng))
    game.check(match.state)


@pytest.fixture
def simulate(tmp_path, capsys):
    def run(preset, *flags):
        (tmp_path / "preset.json").write_text(json.dumps(preset), encoding="utf-16")
        words = ["--seats=2", "--games=2", "--jobs=1", "--json", f"--preset={tmp_path / 'preset.json'}"]
        status = main(["simulate", "black-market", *words, *flags])
        said = capsys.readouterr()
        return said.err if status else json.loads(said.out)["figures"]

    return run


def test_simulate_takes_a_preset_and_an_option_overrides_it(simulate):
    goods = [{"name": "soap", "die": "white", "units": 20}]
    saved = {"blacktable_preset": 1, "game": "black-market", "options": {"goods": goods, "coins": 200}}
    assert simulate(saved)["lowest purse"] > 100
    assert simulate(saved) == simulate({}, "--option", f"goods={json.dumps(goods)}", "--option=coins=200")
    assert simulate(saved, "--option=coins=1") == simulate({"goods": goods, "coins": 1})


@pytest.mark.parametrize(
    ("preset", "message"),
    [
        ({"game": "mekhane", "options": {}}, "a preset for 'mekhane'"),
        ({"blacktable_preset": 2, "options": {}}, "newer release"),
        ([], "not a preset"),
        ({"goods": [{"name": "a", "die": "red"}] * 2}, "two goods have the same name"),
        ({"goods": [{"name": "a", "die": "red", "icon": "cigr"}]}, "no icon called 'cigr'"),
    ],
)
def test_a_faulty_preset_is_refused(simulate, preset, message):
    assert message in simulate(preset)
