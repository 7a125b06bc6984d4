from random import Random

import pytest

from blacktable import new_match
from blacktable.agents import make_bot, next_bot_move, seat_bots
from blacktable.games.black_market.bots import on_the_table, resale_value, spared
from blacktable.games.black_market.options import Options
from tests.harness import scripted


def test_w4_the_table_chooses_how_many_units_are_drawn():
    for stock in (1, 4, 20):
        view = new_match("black-market", 3, seed=1, options={"stock": stock}).view()
        assert sum(lot.units for lot in view.lots) == stock


def test_w1_the_table_chooses_the_sides_of_the_dice():
    views = [new_match("black-market", 3, seed, {"sides": 9}).view() for seed in range(30)]
    assert {price for view in views for price in view.prices.values()} == set(range(1, 10))


@pytest.mark.parametrize(("ones", "strikes"), [(1, True), (2, True), (3, False)])
def test_w6_the_table_chooses_how_many_ones_bring_famine(ones, strikes):
    luck = [0, "cow", "bread", "fuel", 1, 1, 4]
    match = scripted("black-market", 3, luck, options={"stock": 3, "famine": ones})
    assert match.view().famine == strikes


def test_bots_value_a_unit_by_the_house_rules():
    assert (on_the_table(Options()), spared(Options())) == (0.85, 0.96)
    assert spared(Options(famine=7)) == spared(Options(stock=2)) == 1
    usual = resale_value(6, Options())
    assert resale_value(6, Options(sides=12)) > 1.8 * usual
    assert resale_value(6, Options(famine=1)) < resale_value(6, Options(stock=3)) < usual


def test_the_coach_quotes_the_resale_value_of_the_tables_dice():
    match = new_match("black-market", 2, seed=3, options={"sides": 20, "turns": 1})
    coach = make_bot(match.game, "expert", None)
    assert coach.advise(match.view(0), match.prompts()[0], Random(0)).reason.args == {"value": 10.5}


@pytest.mark.parametrize("options", [{"stock": 20, "sides": 2, "famine": 1}, {"stock": 1, "sides": 20}])
def test_every_bot_plays_at_the_ends_of_the_ranges(options):
    match, rng = new_match("black-market", 3, seed=2, options={"turns": 4, **options}), Random(0)
    bots = seat_bots(match, dict(enumerate(["random", "normal", "expert"])))
    while chosen := next_bot_move(match, bots, rng):
        match.play(*chosen)
    assert match.result
