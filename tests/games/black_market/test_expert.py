from random import Random

import numpy as np
import pytest

from benchmarks.market import fit
from blacktable import new_match
from blacktable.agents import next_bot_move, seat_bots
from blacktable.games.black_market.expert import Expert, auction_of
from blacktable.games.black_market.lot import Bid, Lot
from blacktable.games.black_market.options import Options
from blacktable.games.black_market.outlook import WEIGHTS, Outlook
from blacktable.games.black_market.view import state_of
from blacktable.sdk import Match


def market(lots, coins, *, turn=5, active=1, cows=None, phase="bidding"):
    """A position with these lots, each as its good, units, base price and bids."""
    match = new_match("black-market", len(coins), seed=0)
    state = match.state
    state.turn, state.active, state.phase = turn, active, phase
    state.lots = {good: Lot(good, units, base, active, tuple(bids)) for good, units, base, *bids in lots}
    state.prices = {good: lot.base for good, lot in state.lots.items()}
    for trader, purse, held in zip(state.traders, coins, cows or [0] * len(coins), strict=True):
        trader.coins, trader.goods["cow"], trader.done = purse, held, False
    return Match(match.game, state_of(match.view()), len(coins), match.chance)


def advice(match, rng=None):
    return Expert().advise(match.view(0), match.prompts()[0], rng or Random(0))


def bought(match):
    """Each sale of this auction between the expert and `normal`, as its buyer and price."""
    bots, rng, events = seat_bots(match, {0: "expert", 1: "normal"}), Random(0), []
    while match.state.turn == 5:
        events += match.play(*next_bot_move(match, bots, rng))
    return [(event.args["seat"], event.args["price"]) for event in events if event.key == "bought"]


def test_it_bids_just_beyond_what_a_rival_can_pay():
    assert bought(market([("cow", 1, 1)], [15, 2])) == [(0, 3)]


def test_it_pays_the_base_price_when_rivals_have_no_coins():
    assert advice(market([("cow", 3, 1)], [15, 0, 0])).move == {
        "verb": "bid",
        "good": "cow",
        "quantity": 3,
        "price": 1,
    }


def test_it_sells_cheaply_only_for_a_bargain_that_it_can_get():
    def selling(price):
        return advice(market([("cow", 1, 4), ("fuel", 4, price)], [0, 0], cows=[1, 0], phase="selling"))

    assert (selling(1).move["goods"], selling(1).reason.key) == (["cow"], "advice-raise-cash")
    assert (selling(6).move["goods"], selling(6).reason.key) == ([], "advice-hold")


def test_in_the_last_turn_it_gambles_only_when_behind():
    def selling(rival):
        return advice(market([("cow", 1, 4)], [20, rival], turn=12, cows=[4, 0], phase="selling"))

    assert (selling(33).move["goods"], selling(33).reason.key) == (["cow"] * 4, "advice-sell")
    assert (selling(41).move["goods"], selling(41).reason.key) == ([], "advice-keep")


def test_the_coach_says_when_a_bid_only_raises_a_rivals_price():
    match = market([("cow", 1, 1, Bid(1, 1, 1))], [3, 20])
    assert advice(match).reason.key == "advice-push"
    assert bought(match) == [(1, 3)]


def test_asking_twice_gets_the_same_advice():
    match = market([("cow", 3, 1), ("fuel", 2, 2)], [15, 9, 12, 4], cows=[3, 0, 0, 0], phase="selling")
    assert all(advice(match, Random(seed)) == advice(match) for seed in range(1, 4))


def test_a_forecast_hands_over_the_lots_as_the_rules_and_normal_do():
    ties = 0
    for seed in range(3):
        match, rng = new_match("black-market", 4, seed), Random(seed)
        bots, forecast = seat_bots(match, dict.fromkeys(range(4), "normal")), None
        while match.state.turn < 12:
            view = match.view(0)
            if view.phase == "sharing":
                ties, auction = ties + 1, auction_of(view)
                coins, _ = auction.closed(auction.lots)
                forecast = tuple(coins[(seat - view.active) % 4] for seat in range(4))
            elif forecast:
                assert view.ledger[-1].purses == forecast
                forecast = None
            match.play(*next_bot_move(match, bots, rng))
    assert ties > 10


def test_fitting_judges_positions_as_the_expert_does():
    positions, _ = fit.games(2, seed=0)
    weights = np.array([getattr(WEIGHTS, name) for name in WEIGHTS.__struct_fields__])
    coins, goods = positions[4, :, 0, 1], tuple(map(tuple, positions[4, :, 1:, 1]))
    chance = np.exp(Outlook(Options(), 5, 0).promise(coins, goods))
    assert fit.chances(weights, positions).reshape(12, 2)[4, 1] == pytest.approx(chance)


def wins_a_duel(seed):
    match, rng = new_match("black-market", 2, seed, {"turns": 6}), Random(seed)
    bots = seat_bots(match, {0: "expert", 1: "normal"})
    while chosen := next_bot_move(match, bots, rng):
        match.play(*chosen)
    return match.result.winners == [0]


def test_it_wins_most_duels_with_normal():
    """Two seats, since skill shows in fewer games there. An equal would pass one time in twenty."""
    assert sum(map(wins_a_duel, range(30))) >= 20
