"""The wheel, turns, debts and the end."""

from collections import Counter

import pytest

from blacktable import IllegalMove, new_match
from blacktable.engine import BadSetup, Seeded
from blacktable.games.black_stories.model.options import Options
from tests.games.black_stories.table import (
    BLOOD,
    PANTOMIME,
    PRISON,
    QUESTION,
    SKETCH,
    THIRTEEN,
    chips,
    spin,
    story,
    table,
    thirteen,
)
from tests.harness import arrange, awaited, play, scripted, verbs


def fresh_blood(match, red=QUESTION):
    spin(match, BLOOD)
    return spin(match, red)


def test_b2_the_wheel_has_13_fields_with_red_numbers():
    wheel = Options().wheel
    assert [field.kind for field in wheel] == [
        "question",
        "blood",
        "sketch",
        "thirteen",
        "prison",
        "pantomime",
        "question",
        "blood",
        "sketch",
        "question",
        "thirteen",
        "prison",
        "pantomime",
    ]
    assert [field.red for field in wheel] == [1, 2, 3] * 4 + [1]


def test_b2_b8_every_field_is_as_likely():
    stops, start = Counter(), table(2)
    for seed in range(1300):
        match = start.clone()
        match.chance = Seeded(seed)
        stops[play(match, 0, "spin")[0].args["field"]] += 1
    assert set(stops) == set(range(13))
    assert all(65 < count < 135 for count in stops.values())


def test_b2_b3_house_values_are_checked():
    with pytest.raises(BadSetup, match="13 fields, not 1"):
        table(wheel=[{"kind": "blood", "red": 1}])
    with pytest.raises(BadSetup, match="20 number cards, not 2"):
        table(numbers=[{"face": "7", "copies": 2}])


def test_b4_everyone_starts_with_three_chips_and_the_bank_is_endless():
    match = table(6, rounds=10)
    assert chips(match) == [3] * 6
    while not match.result:
        fresh_blood(match, SKETCH)
    assert match.result.scores == [33] * 6


def test_b5_there_are_at_most_six_seats_so_more_people_share_them():
    with pytest.raises(BadSetup, match="not 7"):
        table(7)
    match = story()
    asking = match.prompts()[1].id
    for text in ("One member asks?", "Another, on the same prompt?"):
        play(match, 1, "ask", text=text)
        assert match.prompts()[1].id == asking


def test_b6_b7_two_rounds_go_clockwise_from_the_named_seat():
    match, spinners = table(first=1), []
    while not match.result:
        spinners += awaited(match)
        fresh_blood(match)
    assert spinners == [1, 2, 0, 1, 2, 0]


def test_b7_chance_picks_the_first_seat_if_the_host_names_none():
    assert awaited(scripted("black-stories", 4, [2])) == {2}


def test_b8_only_the_spinner_spins_and_it_cannot_be_undone():
    match = table()
    with pytest.raises(IllegalMove):
        play(match, 1, "spin")
    spin(match, PRISON)
    assert match.view(None).knife == PRISON
    assert match.last.final


@pytest.mark.parametrize(("second", "red"), [(QUESTION, 1), (PRISON, 2), (THIRTEEN, 1), (PANTOMIME, 3)])
def test_b9_fresh_blood_pays_the_red_number_and_the_second_field_does_nothing_else(second, red):
    match = table()
    fresh_blood(match, second)
    assert chips(match) == [3 + red, 3, 3]
    assert (awaited(match), verbs(match, 1)) == ({1}, {"spin"})


def test_b10_prison_costs_the_red_number():
    match = table()
    spin(match, PRISON)
    spin(match, BLOOD)
    assert (chips(match), awaited(match)) == ([1, 3, 3], {1})


def imprisoned(holding, **options):
    """Seat 0 has been fined three."""
    match = table(2, **options)
    match.state.purses[0].chips = holding
    match = arrange(match)
    spin(match, PRISON)
    spin(match, SKETCH)
    return match


@pytest.mark.parametrize(("holding", "least"), [(3, 1), (2, 2), (1, 3)])
def test_b28_a_loan_pays_the_fine_and_leaves_one_chip_or_up_to_20_more(holding, least):
    match = imprisoned(holding)
    for amount in (least - 1, least + 21):
        with pytest.raises(IllegalMove):
            play(match, 0, "borrow", chips=amount)
    play(match.clone(), 0, "borrow", chips=least + 20)
    play(match, 0, "borrow", chips=least)
    assert (chips(match)[0], match.view(None).purses[0].debt, awaited(match)) == (1, least, {1})


def test_b28_a_fine_that_takes_the_last_chip_is_paid_before_the_loan():
    match = imprisoned(3)
    assert (chips(match)[0], verbs(match, 0)) == (0, {"borrow"})


def test_b28_one_who_runs_dry_with_a_stake_borrows_before_seeing_the_card():
    match = thirteen("5", "6", seats=2, chips=[1, 5])
    assert (verbs(match, 0), match.view(0).bet.hands, match.view(0).bet.pot) == ({"borrow"}, [[], []], 1)
    play(match, 0, "borrow", chips=4)
    assert match.view(0).bet.hands == [["5"], ["6"]]


def test_b29_the_dog_may_repay_before_its_own_spin_and_keeps_a_chip():
    match = imprisoned(3)
    play(match, 0, "borrow", chips=4)
    assert not verbs(match, 0)
    fresh_blood(match)
    with pytest.raises(IllegalMove):
        play(match, 0, "repay", chips=4)
    play(match, 0, "repay", chips=2)
    assert (chips(match)[0], match.view(1).purses[0].debt) == (2, 2)
    spin(match, BLOOD)
    assert verbs(match, 0) == {"spin"}


def test_b29_the_dog_repays_no_more_than_it_owes():
    match = imprisoned(3)
    play(match, 0, "borrow", chips=1)
    match.state.purses[0].chips = 9
    fresh_blood(match)
    with pytest.raises(IllegalMove):
        play(match, 0, "repay", chips=2)
    play(match, 0, "repay", chips=1)
    assert (chips(match)[0], verbs(match, 0)) == (8, {"spin"})


def test_b30_debts_are_repaid_at_the_end_and_a_score_may_be_negative():
    match = imprisoned(1, rounds=1)
    play(match, 0, "borrow", chips=20)
    fresh_blood(match)
    assert (match.result.winners, match.result.scores) == ([1], [-2, 4])


def test_b30_equal_seats_share_the_win():
    match = table(2, rounds=1)
    fresh_blood(match)
    fresh_blood(match)
    assert match.result.winners == [0, 1]


@pytest.mark.parametrize("field", [SKETCH, PANTOMIME])
def test_b31_silent_fields_can_be_played_as_questions(field):
    match = story(field, silent_fields="off")
    prompt = match.prompts()[0]
    assert (match.view(1).case.kind, prompt.silent, prompt.stream) == ("question", False, None)
    assert {"tell", "hint"} <= verbs(match, 0)


def test_b33_riddles_deal_one_story_a_turn_with_no_wheel():
    match, masters = table(2, mode="riddles", rounds=2), []
    while not match.result:
        assert match.view(None).phase in ("guessing", "film", "linger")
        if match.view(None).phase == "guessing":
            masters.append(match.view(None).case.master)
            play(match, masters[-1], "solved")
        else:
            seat = min(awaited(match))
            match.play(seat, match.prompts()[seat].default)
    assert (masters, match.result.scores) == ([0, 1, 0, 1], [17, 17])


def test_b33_one_seat_plays_only_riddles_against_the_machine():
    options = new_match("black-stories", 1).view(0).options
    assert (options.mode, options.master) == ("riddles", "machine")
    for wrong in ({"mode": "wheel"}, {"master": "spinner"}):
        with pytest.raises(BadSetup, match="Add a second seat"):
            new_match("black-stories", 1, options=wrong)
