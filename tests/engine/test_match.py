import pytest

from blacktable.engine import IllegalMove, Seeded, Step, Turn, make_move
from tests.engine.toy import End, Note, toy_match
from tests.harness import awaited, play


def ids(match):
    return {seat: prompt.id for seat, prompt in match.prompts().items()}


def test_a_repeatable_offer_changes_no_id():
    match = toy_match()
    before = ids(match)
    play(match, 1, "ask", text="why?")
    play(match, 2, "ask", text="who?")
    assert (ids(match), match.state.said) == (before, ["why?", "who?"])


@pytest.mark.parametrize(("seat", "move"), [(0, {"verb": "draw", "seat": 1}), (2, {"verb": "nod"})])
def test_a_move_within_a_step_changes_the_movers_id_alone(seat, move):
    match = toy_match()
    before = ids(match)
    match.play(seat, move)
    assert ids(match) == {**before, seat: before[seat] + 1}


def test_a_new_step_changes_every_id_even_if_it_is_the_same_object():
    match = toy_match()
    play(match, 0, "next")
    assert ids(match) == {0: 2, 1: 2, 2: 2}


def test_a_standing_offer_interrupts_and_the_step_goes_on():
    match = toy_match()
    play(match, 2, "interrupt")
    assert set(match.prompts()) == {2}
    with pytest.raises(IllegalMove, match="not your move"):
        play(match, 1, "interrupt")
    play(match, 2, "say", text="no")
    assert (awaited(match), match.prompts()[0].about) == ({0}, "answer")


def test_steps_run_in_the_order_given_and_cancelled_ones_never():
    match = toy_match()
    play(match, 0, "quit")
    assert match.state.said == ["first", "second", "third"]
    assert match.result.winners == [0, 1, 2]
    with pytest.raises(IllegalMove, match="over"):
        play(match, 0, "quit")


@pytest.mark.parametrize(("stop", "waiting", "said"), [(End, End(), 3), (Step, Note("first"), 0)])
def test_a_search_stops_before_a_kind_of_step_or_its_subclass(stop, waiting, said):
    state = toy_match().state
    assert make_move(state, Turn(0, Seeded(0)), {"verb": "quit"}, stop=(stop,)) == {}
    assert (state.steps[-1], len(state.said), state.result) == (waiting, said, None)


def test_undo_reuses_no_id():
    match = toy_match()
    earlier = match.clone()
    play(match, 0, "next")
    earlier.replace(match)
    assert (ids(earlier), ids(match)) == ({0: 3, 1: 3, 2: 3}, {0: 2, 1: 2, 2: 2})


def test_a_move_is_final_once_chance_or_a_secret_is_in_it():
    match = toy_match()
    play(match, 1, "ask", text="why?")
    assert not match.last.final
    (drew,) = play(match, 0, "draw", seat=1)
    assert match.last.final
    assert match.last.outcomes == [drew.args["card"]]
    assert [drew.visible_to(seat) for seat in (0, 1, 2, None)] == [False, True, False, False]


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (0, {"verb": "draw", "seat": True}, "'seat' must be one of 0, 1"),
        (0, {"verb": "draw", "seat": 1.0}, "'seat' must be one of 0, 1"),
        (0, {"verb": "draw", "seat": [1]}, "'seat' must be one of 0, 1"),
        (0, {"verb": "draw"}, "'seat' must be"),
        (0, {"verb": "next", "seat": 1}, "give only: verb"),
        (0, {"verb": "ask", "text": "x"}, "You can: draw, next, quit"),
        (0, {"verb": ["next"]}, "object with a verb"),
        (0, "next", "object with a verb"),
        (1, {"verb": "ask", "text": "x" * 11}, "text of 1 to 10"),
        (1, {"verb": "ask", "text": "\ud800"}, "text of 1 to 10"),
        (1, {"verb": "ask", "text": "a\0"}, "text of 1 to 10"),
        (True, {"verb": "nod"}, "not your move"),
        (-1, {"verb": "nod"}, "not your move"),
    ],
    ids=ascii,
)
def test_a_refusal_says_why_and_changes_nothing(seat, move, reason):
    match = toy_match()
    before = match.save()
    with pytest.raises(IllegalMove, match=reason):
        match.play(seat, move)
    assert match.save() == before


def test_there_is_no_view_from_a_seat_that_does_not_exist():
    with pytest.raises(ValueError, match="no seat -1"):
        toy_match().view(-1)
