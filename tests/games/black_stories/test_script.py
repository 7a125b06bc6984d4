"""Bots that guess for a person who is Master (B34, B35)."""

from random import Random

import pytest

from blacktable.agents import Agents, make_bot
from blacktable.engine import Lobby
from blacktable.games.black_stories import GAME
from blacktable.games.black_stories.bots.riddles import bank_of
from blacktable.games.black_stories.model.cards import our_stories
from tests.games.black_stories.table import KEEPER, MILK_RUN, chips, settle, story
from tests.harness import awaited, play, scripted, verbs

BANK = bank_of(MILK_RUN)


def as_master(card=MILK_RUN, people=(0,)):
    return story(card=card, stories=[card], people=people)


def interview(match, answer=None, until=lambda case: False):
    """The Master answers from the bank, unless `answer` has another verdict. Returns the questions."""
    bank = bank_of(match.state.story())
    truth = {entry.question: entry.verdict.value for entry in bank.entries} if bank else {}
    while (waiting := (case := settle(match)).waiting()) and not until(case):
        asked = waiting[0]
        verdict = (answer and answer(asked)) or truth.get(asked.text, "yes" if asked.theory else "no")
        play(match, 0, "answer", question=asked.id, verdict=verdict)
    return [question.text for question in case.questions]


@pytest.mark.parametrize(
    "cards", [our_stories()[::12], pytest.param(our_stories(), marks=pytest.mark.slow)], ids=["some", "all"]
)
def test_with_true_answers_they_get_there_without_repeating_themselves(cards):
    for card in cards:
        match = as_master(card)
        asked = interview(match)
        assert 7 <= len(asked) == len(set(asked)) <= 15, card.id
        assert (awaited(match), match.prompts()[0].about) == ({0}, "ask-declare"), card.id


def test_b34_an_acted_story_says_so_and_pays_but_is_no_result():
    match = as_master()
    interview(match, until=lambda case: case.acted)
    assert [event.key for event in match.last.events] == ["acting", "asked"]
    interview(match)
    play(match, 0, "solved")
    match.play(0, match.prompts()[0].default)
    assert sum(chips(match)) == 9 + 7
    assert Agents.of(GAME).figures(match.state)["stories solved"] == 0
    assert Lobby.of(GAME).remember(match.state)["solved"] == []


@pytest.mark.parametrize("people", [(), (1,), (0, 1)])
def test_b34_there_is_no_script_in_a_simulation_or_beside_a_person_who_guesses(people):
    match = as_master(people=people)
    assert not [seat for seat in (1, 2) if "recite" in verbs(match, seat)]


def test_the_coach_of_a_guesser_knows_no_script():
    match, coach = as_master(people=(0, 1)), make_bot(GAME, "normal", None)
    for number in range(1, 9):
        move = coach.advise(match.view(1), match.prompts()[1], Random(0)).move
        assert move["text"] not in BANK.path
        match.play(1, move)
        play(match, 0, "answer", question=number, verdict="yes")


def test_they_build_nothing_on_what_the_master_denies():
    denied = "Was the girl pretending?"
    asked = interview(as_master(), lambda question: question.text == denied and "no")
    assert denied in asked
    assert "Did the girl pretend to live next door?" not in asked


def test_a_master_who_denies_everything_is_told_no_solution():
    match = as_master()
    interview(match, lambda _: "no")
    case = match.view(0).case
    assert (case.outcome, any(question.theory for question in case.questions)) == ("given_up", False)


def test_they_reword_a_question_when_asked_to():
    asked = interview(as_master(), lambda question: question.text == BANK.path[0] and "rephrase")
    assert asked[asked.index(BANK.path[0]) + 1] == "Would she have died if she went in?"


def test_they_take_up_a_hint_and_leave_a_ticked_insight_alone():
    match = as_master()
    interview(match, until=lambda case: case.acted)
    play(match, 0, "tick", insight=1, seat=1)
    play(match, 0, "tell", text="Think about the spyhole, or about who opened the door.")
    asked = interview(match)
    assert "open" in asked[3] or "spyhole" in asked[3]
    assert "Were there killers in the girl's home?" not in asked


def test_a_master_who_is_not_satisfied_can_send_them_on_with_a_hint():
    match = as_master()
    before = interview(match)
    play(match, 0, "hint", number=3)
    assert len(interview(match)) > len(before)


def test_on_a_hosts_card_they_ask_about_its_things_and_plead_for_a_hint():
    match = as_master(KEEPER)
    asked = interview(match, until=lambda case: case.hint_wanted)
    assert [question for question in asked if "light" in question]
    play(match, 0, "tell", text="There is a ship.")
    assert "ship" in interview(match)[len(asked)]
    assert not match.view(0).case.acted


def test_b35_whoever_starts_can_be_the_master_of_every_story():
    options = {"mode": "riddles", "master": "first", "first": 1, "rounds": 2}
    match, masters = scripted("black-stories", 3, options=options, people=[1]), []
    while not match.result:
        if match.view(1).phase == "guessing":
            masters.append(match.view(1).case.master)
            play(match, 1, "solved")
        settle(match)
        if not match.result and (default := match.prompts()[1].default):
            match.play(1, default)
    assert masters == [1] * 6
