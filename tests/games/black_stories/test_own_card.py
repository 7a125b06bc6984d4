"""B36: the Master reads from a card that the table knows nothing of."""

from random import Random

import pytest

from blacktable import to_json
from blacktable.engine import Lobby
from blacktable.games.black_stories import GAME
from blacktable.games.black_stories.bots import Normal
from tests.games.black_stories.table import (
    KEEPER,
    PANTOMIME,
    QUESTION,
    SKETCH,
    chips,
    settle,
    spin,
    story,
    table,
)
from tests.harness import arrange, play, verbs


@pytest.mark.parametrize(
    ("field", "stream"), [(QUESTION, None), (SKETCH, "sketch:2"), (PANTOMIME, "puppet:2")]
)
def test_b36_an_own_card_is_played_as_any_story_with_nothing_typed(field, stream):
    match = story(field)
    assert "own_card" not in verbs(match, 1)
    play(match, 0, "own_card")
    assert KEEPER.riddle not in str(to_json(match.view(1)))
    assert match.prompts()[0].stream == stream
    play(match, 1, "ask", text="Is he dead?")
    play(match, 0, "answer", question=1, verdict="yes")
    play(match, 0, "solved")
    play(match, 0, "reward", chips=[4, 1])
    assert chips(match) == [5, 7, 4]
    assert Lobby.of(GAME).remember(match.state) == {"met": [KEEPER.id], "solved": []}
    assert match.view(None).solved == 1


def test_b36_it_is_too_late_after_the_first_answer():
    match = story()
    play(match, 1, "ask", text="Is he dead?")
    play(match, 0, "answer", question=1, verdict="yes")
    assert "own_card" not in verbs(match, 0)


def test_b36_a_table_may_read_every_story_from_its_own_cards():
    match = table(cards="own")
    spin(match, SKETCH)
    assert match.state.case.own_card
    assert match.state.met == ()


@pytest.mark.parametrize("setup", [{"people": [0]}, {"master": "machine"}])
def test_b36_it_takes_a_person_to_read_and_another_to_listen(setup):
    match = story(cards="own", **setup)
    assert match.state.case.story == KEEPER.id
    assert "own_card" not in verbs(match, 0)


def test_b36_bots_and_the_coach_say_nothing_about_a_card_that_they_cant_hear():
    match = story(people=[0, 1])
    play(match, 0, "own_card")
    for number in range(1, 5):
        play(match, 1, "ask", text=f"Is it {number}?")
        assert Normal().advise(match.view(0), match.prompts()[0], Random(0)).move is None
        play(match, 0, "answer", question=number, verdict="no")
    assert len(settle(match).questions) == 4


def test_b36_a_bot_that_takes_the_masters_seat_draws_a_story():
    match = story()
    play(match, 0, "own_card")
    play(match, 1, "ask", text="Is he dead?")
    play(match, 0, "answer", question=1, verdict="yes")
    match.state.people = (1, 2)
    assert not settle(arrange(match)).own_card
