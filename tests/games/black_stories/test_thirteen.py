"""Black 13."""

from collections import Counter

import pytest

from blacktable import IllegalMove
from blacktable.engine import Pile
from blacktable.games.black_stories.model.options import Options
from blacktable.games.black_stories.rules.thirteen import total
from tests.games.black_stories.table import chips, thirteen
from tests.harness import arrange, awaited, play, verbs


def go(match, *moves):
    """Each of these in turn, by whichever seat is asked."""
    for verb in moves:
        (seat,) = awaited(match)
        play(match, seat, verb)
    return match


def with_stack(match, *cards):
    match.state.stack = Pile()
    match.state.stack.put_on_top(cards)
    return arrange(match)


def test_b3_the_twenty_number_cards():
    counts = {"1/10": 3, "2": 3, "3": 3, "4": 2, "5": 2, "6": 2, "7": 1, "8": 1, "garlic": 3}
    assert Counter(Options().number_cards()) == counts


def test_b20_everyone_stakes_a_chip_for_an_open_card_from_the_spinner_on():
    match = thirteen("2", "3", "4", first=1)
    view = match.view(None)
    assert (view.bet.hands, view.bet.pot, view.stack.size) == ([["4"], ["2"], ["3"]], 3, 17)
    assert (chips(match), awaited(match)) == ([9, 9, 9], {1})


def test_b21_a_card_costs_a_chip_and_stepping_out_is_for_good():
    match = go(thirteen("2", "3", "4", "5", "6"), "draw", "step_out", "draw")
    assert chips(match) == [8, 9, 8]
    assert awaited(go(match, "step_out")) == {2}
    assert not verbs(match, 1)


@pytest.mark.parametrize(
    ("hand", "best"),
    [("1/10", 10), ("1/10 3", 13), ("1/10 4", 5), ("1/10 1/10", 11), ("1/10 8 5", 14), ("garlic", 0)],
)
def test_b22_one_or_ten_counts_as_suits_the_hand(hand, best):
    assert total(hand.split()) == best


def test_b22_over_13_is_dead_at_once_and_exactly_13_wins_nothing_yet():
    match = go(thirteen("8", "7", "2", "5", "1/10", "3", "6"), "draw", "draw", "draw")
    assert (match.view(None).totals, verbs(match, 0)) == ([13, 8, 5], {"draw", "step_out"})
    go(match, "step_out", "draw")
    assert match.view(None).bet.standings == ["out", "dead", "in"]


def test_b23_garlic_must_destroy_a_vampire_of_any_living_seat():
    match = go(thirteen("8", "7", "2", "6", "garlic"), "draw", "step_out", "draw")
    assert verbs(match, 2) == {"destroy"}
    for seat, card in [(0, "8"), (2, "garlic"), (1, "2")]:
        with pytest.raises(IllegalMove):
            play(match, 2, "destroy", seat=seat, card=card)
    play(match.clone(), 2, "destroy", seat=2, card="2")
    play(match, 2, "destroy", seat=1, card="7")
    view = match.view(None)
    assert (view.bet.hands[1], view.bet.standings[1], awaited(match)) == ([], "out", {2})


def test_b23_destroyed_cards_go_under_the_stack_in_known_order():
    match = go(thirteen("8", "7", "garlic", "garlic", seats=2), "draw")
    play(match, 0, "destroy", seat=1, card="7")
    play(go(match, "draw"), 1, "destroy", seat=0, card="8")
    assert match.view(None).stack.placed == {16: "7", 17: "8"}


def test_b23_garlic_in_the_first_deal_strikes_before_the_next_seat_gets_a_card():
    match = thirteen("8", "garlic", "5")
    assert (verbs(match, 1), match.view(None).bet.hands[2]) == ({"destroy"}, [])
    play(match, 1, "destroy", seat=0, card="8")
    assert match.view(None).totals == [0, 0, 5]


def test_b23_b22_losing_a_card_can_turn_a_one_into_a_ten():
    match = go(thirteen("1/10", "2", "8", "garlic", seats=2), "draw", "draw")
    play(match, 1, "destroy", seat=0, card="8")
    assert match.view(None).totals[0] == 10


def test_b24_garlic_counts_nothing_and_with_no_vampire_does_nothing():
    match = thirteen("garlic", "5", seats=2)
    assert (match.view(None).bet.hands, match.view(None).totals) == ([["garlic"], ["5"]], [0, 5])
    assert verbs(match, 0) == {"draw", "step_out"}


def test_b25_the_last_seat_in_still_chooses():
    match = go(thirteen("8", "2", "6", seats=2), "draw")
    assert verbs(match, 1) == {"draw", "step_out"}


def test_b25_an_empty_stack_ends_the_hand():
    match = go(with_stack(thirteen("5", "6", seats=2), "2"), "draw")
    assert match.view(None).bet.won == [3, 0]


def test_b25_garlic_as_the_last_card_refills_the_stack():
    match = go(with_stack(thirteen("5", "6", seats=2), "garlic"), "draw")
    play(match, 0, "destroy", seat=1, card="6")
    go(match, "draw")
    assert (match.view(None).totals, match.view(None).bet.won) == ([5, 6], [0, 4])


def test_b26_the_nearest_living_seat_takes_the_pot():
    match = go(thirteen("8", "7", "2", "6"), "draw", "step_out", "step_out")
    assert chips(match) == [8, 13, 9]


@pytest.mark.parametrize(
    ("purses", "debt", "first", "won"),
    [
        ([10, 5, 10], 0, 0, [1, 2, 0]),
        ([10, 5, 10], 6, 0, [2, 1, 0]),
        ([10, 10, 2], 0, 0, [2, 1, 0]),
        ([10, 10, 2], 0, 1, [1, 2, 0]),
    ],
)
def test_b26_the_remainder_goes_to_the_poorest_winner_then_the_first_from_the_spinner(
    purses, debt, first, won
):
    cards = ["6", "6", "2"]
    match = thirteen(*cards[first:], *cards[:first], chips=purses, first=first)
    match.state.purses[0].debt = debt
    assert go(match, "step_out", "step_out", "step_out").view(None).bet.won == won


def test_b27_if_all_are_dead_the_bank_takes_the_pot_and_the_next_seat_spins():
    match = go(thirteen("8", "7", "6", "6", "5", seats=2), "draw", "draw", "draw")
    assert (chips(match), awaited(match), verbs(match, 1)) == ([8, 7], {1}, {"spin"})
