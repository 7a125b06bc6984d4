from itertools import product
from pathlib import Path
from random import Random

import pytest

from blacktable import BadSetup, IllegalMove, new_match
from blacktable.agents import RandomBot, make_bot, next_bot_move
from blacktable.engine import Lobby
from blacktable.games.black_market.turn import BeginTurn
from tests.harness import arrange, assert_golden, awaited, play, rig, scripted, verbs

A, B, C, D = range(4)
GOODS = ["cow", "bread", "potatoes", "fuel", "medicine", "vodka"]


def stock(**lots):
    """The luck that lays out these lots, each given as (units, price). Vodka at 6 makes up the ten."""
    spare = 10 - sum(units for units, _ in lots.values())
    lots = lots | ({"vodka": (spare, 6)} if spare else {})
    draws = [good for good, (units, _) in lots.items() for _ in range(units)]
    return draws + [lots[good][1] for good in GOODS if good in lots]


def market(holdings=None, options=None, **lots):
    """Four seats in turn 1, with A active."""
    match = scripted("black-market", 4, options=options)
    state = match.state
    state.bag, state.lots = dict.fromkeys(GOODS, 12), {}
    for seat, goods in (holdings or {}).items():
        for good, units in goods.items():
            state.traders[seat].goods[good] = units
            state.bag[good] -= units
    state.turn, state.active, state.steps = 0, A, [BeginTurn()]
    return arrange(match, *stock(**lots))


def bid(match, seat, quantity, price, good="cow"):
    return play(match, seat, "bid", good=good, quantity=quantity, price=price)


def refused(match, seat, quantity, price, good="cow"):
    try:
        bid(match.clone(), seat, quantity, price, good)
    except IllegalMove:
        return True
    return False


def bids(match):
    """On the first lot: seat -> (quantity, price, sure)."""
    return {b.seat: (b.quantity, b.price, b.sure) for b in match.view().lots[0].bids}


def close(match, *luck):
    """Everyone is done. Unless told otherwise, the next turn has no famine."""
    rig(match, *(luck or stock(fuel=(1, 3))))
    turn = match.view().turn
    while match.view().phase == "bidding" and match.view().turn == turn:
        play(match, min(awaited(match)), "done")


def holds(match, seat, good="cow"):
    trader = match.view().traders[seat]
    return trader.goods[good], trader.coins


def test_w1_every_unit_starts_in_the_bag_and_dice_have_six_sides():
    view = new_match("black-market", 2, seed=0).view()
    on_table = {lot.good: lot.units for lot in view.lots}
    assert {good: units + on_table.get(good, 0) for good, units in view.bag.items()} == dict.fromkeys(
        GOODS, 12
    )
    rolled = {p for seed in range(20) for p in new_match("black-market", 2, seed).view().prices.values()}
    assert rolled == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(("options", "coins"), [({}, 15), ({"coins": 40}, 40)])
def test_w2_a_spectator_sees_equal_purses_and_no_goods(options, coins):
    traders = new_match("black-market", 3, 0, options).view(None).traders
    assert [(t.coins, sum(t.goods.values())) for t in traders] == [(coins, 0)] * 3


def test_w3_w10_chance_picks_the_first_seat_and_the_role_and_the_turn_move_on_by_one():
    match = scripted("black-market", 3, luck=[2])
    seen = []
    for _ in range(3):
        seen.append((match.view().turn, match.view().active))
        close(match)
    assert seen == [(1, 2), (2, 0), (3, 1)]


def test_w4_w5_ten_units_form_lots_and_only_their_dice_are_rolled():
    match = market(cow=(3, 2), bread=(7, 5))
    assert [(lot.good, lot.units, lot.base) for lot in match.view().lots] == [("cow", 3, 2), ("bread", 7, 5)]
    assert len(match.last.outcomes) == 10 + 2


def test_w4_a_short_bag_gives_all_that_it_has():
    match = new_match("black-market", 2, 0, {"goods": [{"name": "tea", "die": "green", "units": 4}]})
    assert [(lot.good, lot.units) for lot in match.view().lots] == [("tea", 4)]


def test_w6_three_ones_take_a_unit_of_every_good_held_unpaid():
    match = market({B: {"cow": 2, "medicine": 1}}, cow=(1, 1), bread=(1, 1), fuel=(1, 1))
    assert (holds(match, B), holds(match, B, "medicine")) == ((1, 15), (0, 15))
    assert match.view().bag["medicine"] == 12
    assert match.view().prices == {"cow": 1, "bread": 1, "fuel": 1, "vodka": 6}


def test_w12_w13_the_view_gives_the_lowest_price_that_is_no_tie():
    match = market(cow=(3, 2))
    bid(match, B, 1, 4)
    bid(match, C, 1, 3)
    assert [match.view(seat).lots[0].outright for seat in (A, B, D)] == [(2, 3, 4), (2, 2, 4), (2, 4, 5)]
    for seat, quantity in product((A, D), (1, 2, 3)):
        after = match.clone()
        bid(after, seat, quantity, match.view(seat).lots[0].outright[quantity - 1])
        assert [b.sure for b in after.view(seat).lots[0].bids if b.seat == seat] == [quantity]


def test_w6_four_ones_are_one_famine():
    match = market({B: {"cow": 3}}, cow=(1, 1), bread=(1, 1), potatoes=(1, 1), fuel=(1, 1))
    assert holds(match, B) == (2, 15)


def test_w6_two_ones_are_no_famine():
    assert holds(market({B: {"cow": 2}}, cow=(1, 1), bread=(1, 1)), B) == (2, 15)


def test_w7_seats_sell_rolled_goods_at_once_into_the_bag():
    match = market({A: {"cow": 3, "fuel": 1}, B: {"cow": 1}, C: {"fuel": 2}}, cow=(2, 5))
    assert awaited(match) == {A, B}
    for goods in (["fuel"], ["cow"] * 4):
        with pytest.raises(IllegalMove):
            play(match, A, "sell", goods=goods)
    asked = match.prompts()[B].id
    play(match, A, "sell", goods=["cow", "cow"])
    assert holds(match, A) == (1, 25)
    assert (match.view().lots[0].units, match.view().bag["cow"]) == (2, 8)
    assert match.prompts()[B].id == asked
    play(match, B, "sell", goods=[])
    assert match.view().phase == "bidding"


def test_w8_anyone_bids_on_any_lot_without_spoiling_a_rivals_prompt():
    match = market(cow=(2, 2), bread=(2, 1))
    asked = match.prompts()[C].id
    bid(match, D, 1, 2)
    bid(match, B, 1, 1, "bread")
    bid(match, D, 1, 1, "bread")
    assert awaited(match) == {A, B, C, D}
    assert match.prompts()[C].id == asked


def test_w9_buyers_pay_the_bank_and_the_rest_goes_back():
    match = market(cow=(3, 2))
    bid(match, B, 1, 3)
    close(match)
    assert [trader.coins for trader in match.view().traders] == [15, 12, 15, 15]
    assert (holds(match, B), match.view().bag["cow"]) == ((1, 12), 11)


def test_w11_a_bid_is_whole_at_least_the_base_price_and_within_the_purse():
    match = market(cow=(3, 2), bread=(3, 2))
    assert all(refused(match, B, *terms) for terms in [(0, 2), (1, 1), (1, 2.0), (True, 2), (2, 8)])
    bid(match, B, 2, 5)
    assert match.view().traders[B].free == 5
    assert refused(match, B, 2, 3, "bread")
    assert not refused(match, B, 1, 5, "bread")


def test_w12_the_active_seat_wins_at_an_equal_price():
    match = market(cow=(1, 2))
    bid(match, B, 1, 3)
    play(match, B, "done")
    bid(match, A, 1, 3)
    assert bids(match) == {A: (1, 3, 1)}
    assert B in awaited(match)
    assert refused(match, B, 1, 3)
    assert not refused(match, B, 1, 4)
    close(match)
    assert holds(match, A) == (1, 12)


def test_w13_w14_three_cows():
    match = market(cow=(3, 2))
    bid(match, B, 2, 3)
    bid(match, C, 2, 4)
    assert bids(match) == {C: (2, 4, 2), B: (1, 3, 1)}
    assert match.view().traders[B].free == 12
    assert refused(match, D, 2, 3)
    bid(match, D, 1, 3)
    assert bids(match) == {C: (2, 4, 2), B: (1, 3, 0), D: (1, 3, 0)}


def test_w14_a_replaced_bid_counts_for_neither_units_nor_purse():
    match = market(cow=(3, 2))
    bid(match, B, 3, 4)
    bid(match, B, 3, 5)
    assert bids(match) == {B: (3, 5, 3)}


def test_w15_a_bid_only_grows():
    match = market(cow=(3, 2))
    bid(match, B, 2, 3)
    legal = {terms for terms in product((1, 2, 3), (2, 3, 4)) if not refused(match, B, *terms)}
    assert legal == {(3, 3), (2, 4), (3, 4)}


def test_w15_a_tied_seat_may_raise_for_just_what_it_is_sure_of():
    match = market(cow=(3, 2))
    bid(match, B, 3, 3)
    bid(match, C, 2, 3)
    assert bids(match)[B] == (3, 3, 1)
    assert refused(match, B, 1, 3)
    assert not refused(match, B, 1, 4)


@pytest.mark.parametrize(("price", "asked_again"), [(2, False), (3, True), (4, True)])
def test_w16_a_done_seat_is_asked_again_when_tied_or_outranked(price, asked_again):
    match = market(cow=(3, 2))
    bid(match, B, 1, 3)
    play(match, B, "done")
    bid(match, C, 1, price)
    assert (B in awaited(match)) is asked_again


def test_w16_bidding_unasked_clears_the_mark():
    match = market(cow=(3, 2))
    play(match, B, "done")
    assert (B in awaited(match), verbs(match, B)) == (False, {"bid"})
    bid(match, B, 1, 2)
    assert B in awaited(match)


def test_w16_a_seat_with_no_legal_bid_is_done():
    match = market(cow=(1, 2))
    bid(match, B, 1, 15)
    assert B not in match.prompts()


def test_w17_the_active_seat_shares_out_all_that_is_tied():
    match = market(cow=(4, 2))
    bid(match, D, 1, 5)
    bid(match, B, 3, 3)
    bid(match, C, 2, 3)
    close(match)
    assert awaited(match) == {A}
    for shares in ([1, 1], [0, 3], [2, 2], [4, -1]):
        with pytest.raises(IllegalMove):
            play(match, A, "share", good="cow", shares=shares)
    play(match, A, "share", good="cow", shares=[1, 2])
    assert [holds(match, seat) for seat in (A, B, C, D)] == [(0, 15), (1, 12), (2, 9), (1, 10)]


def test_w17_nobody_shares_when_there_is_enough_for_all():
    match = market(cow=(2, 2))
    bid(match, B, 1, 3)
    bid(match, C, 1, 3)
    close(match)
    assert (match.view().turn, holds(match, B), holds(match, C)) == (2, (1, 12), (1, 12))


def test_w18_purses_change_only_by_trading_with_the_bank():
    match, rng = new_match("black-market", 4, seed=5), Random(5)
    purses = [15] * 4
    while not match.result:
        for event in match.play(*next_bot_move(match, dict.fromkeys(range(4), RandomBot()), rng)):
            if sign := {"sold": 1, "bought": -1}.get(event.key):
                purses[event.args["seat"]] += sign * event.args["quantity"] * event.args["price"]
        assert [trader.coins for trader in match.view().traders] == purses


@pytest.mark.parametrize(("options", "turns"), [({}, 12), ({"turns": 3}, 3)])
def test_w19_the_game_ends_after_its_last_turn(options, turns):
    match = new_match("black-market", 2, 0, options)
    while not match.result:
        play(match, min(awaited(match)), "done")
    assert match.view().turn == turns


def test_w19_an_empty_bag_ends_the_game():
    match = new_match("black-market", 2, 0, {"goods": [{"name": "tea", "die": "green", "units": 2}]})
    bid(match, A, 2, 7, "tea")
    play(match, B, "done")
    assert (match.view().turn, match.view().phase) == (1, "over")


def test_w19_five_seats_are_told_to_play_ten_turns():
    game = new_match("black-market", 5).game
    assert [note.args for note in Lobby.of(game).notes(5, game.options_type())] == [{"turns": 10}]
    assert not Lobby.of(game).notes(4, game.options_type())
    with pytest.raises(BadSetup, match="1 to 12"):
        new_match("black-market", 2, options={"turns": 13})


def test_w20_w21_the_armistice_buys_everything_with_no_famine():
    match = market({B: {"fuel": 2, "bread": 1}}, {"turns": 1}, cow=(1, 2))
    close(match, 1, 1, 1, 4, 1, 1)
    assert (match.result.winners, match.result.scores) == ([B], [15, 24, 15, 15])


def test_w20_w21_with_coins_alone_goods_are_worthless_and_equal_purses_share_the_win():
    match = market(options={"turns": 1, "ending": "coins"}, cow=(1, 2))
    bid(match, B, 1, 2)
    close(match)
    assert (match.result.winners, match.result.scores) == ([A, C, D], [15, 13, 15, 15])


def test_the_offers_are_exactly_the_bids_that_the_rules_allow():
    """Against W11, W14 and W15 spelled out unit by unit, in the positions that random play reaches."""

    def allowed(view, seat, lot, quantity, price):
        own = next((b for b in lot.bids if b.seat == seat), None)
        queue = [(b.price, b.seat == view.active, 0) for b in lot.bids if b != own for _ in range(b.quantity)]
        queue += [(price, seat == view.active, 1)] * quantity
        won = sum(mine for *_, mine in sorted(queue, reverse=True)[: lot.units])
        budget = view.traders[seat].free + (own.quantity * own.price if own else 0)
        grows = (
            not own
            or (price == own.price and quantity > own.quantity)
            or (price > own.price and quantity >= own.sure)
        )
        return price >= lot.base and won == quantity and quantity * price <= budget and grows

    match, rng = new_match("black-market", 4, seed=3, options={"turns": 6}), Random(3)
    bots = {seat: make_bot(match.game, name, None) for seat, name in enumerate(["normal"] * 3 + ["random"])}
    while not match.result:
        view, seat = match.view(), rng.randrange(4)
        prompt = match.prompts().get(seat)
        for lot in view.lots if view.phase == "bidding" else ():
            for quantity, price in product(range(1, lot.units + 2), range(1, 9)):
                move = {"verb": "bid", "good": lot.good, "quantity": quantity, "price": price}
                assert bool(prompt and prompt.match(move)) == bool(allowed(view, seat, lot, quantity, price))
        match.play(*next_bot_move(match, bots, rng))


def test_golden_transcript():
    assert_golden(Path(__file__).with_name("golden.txt"), "black-market", 3, seed=1, options={"turns": 4})
