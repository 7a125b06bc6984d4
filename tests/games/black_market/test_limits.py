"""Secret limits, which bid for a seat that is away."""

from blacktable import to_json
from tests.games.black_market.test_rules import A, B, C, D, bid, market
from tests.harness import awaited, play


def open_market(**lots):
    return market(options={"limits": True}, **lots)


def limit(match, seat, quantity, price):
    return play(match, seat, "limit", good="cow", quantity=quantity, price=price)


def bids(match):
    return [(each.seat, each.quantity, each.price) for each in match.state.lots["cow"].bids]


def test_w22_a_limit_bids_no_more_than_it_must_and_its_seat_is_not_asked_again():
    match = open_market(cow=(1, 2))
    limit(match, B, 1, 6)
    play(match, B, "done")
    assert bids(match) == [(B, 1, 2)]
    bid(match, C, 1, 4)
    assert bids(match) == [(B, 1, 5)]
    bid(match, C, 1, 6)
    assert bids(match) == [(C, 1, 6), (B, 1, 6)], "at its limit it ties"
    bid(match, C, 1, 7)
    assert (bids(match), B in awaited(match)) == ([(C, 1, 7)], False)


def test_w22_two_limits_bid_until_the_lower_gives_up_and_the_active_seat_wins_an_equal_one():
    match = open_market(cow=(1, 2))
    limit(match, B, 1, 5)
    limit(match, C, 1, 9)
    assert bids(match) == [(C, 1, 6)]
    limit(match, A, 1, 9)
    assert bids(match) == [(A, 1, 9)]


def test_w22_a_limit_keeps_within_the_purse_and_can_be_lifted():
    match = open_market(cow=(2, 2))
    limit(match, B, 2, 15)
    bid(match, C, 2, 7)
    assert (B, 2, 7) in bids(match), "15 coins pay 7 each for two, and no more"
    play(match, B, "unlimit", good="cow")
    play(match, B, "done")
    bid(match, D, 1, 8)
    assert B in awaited(match)


def test_w22_nobody_else_learns_a_limit_and_it_ends_with_the_market():
    seen = []
    for price in (5, 11):
        match = open_market(cow=(1, 2))
        events = match.play(B, {"verb": "limit", "good": "cow", "quantity": 1, "price": price})
        assert match.view(B).limits["cow"].price == price
        seen.append(to_json([match.view(C), match.prompts()[C], [e for e in events if e.visible_to(C)]]))
    assert seen[0] == seen[1]
    for seat in (A, B, C, D):
        play(match, seat, "done")
    assert (match.state.traders[B].goods["cow"], match.view(B).limits) == (1, {})
