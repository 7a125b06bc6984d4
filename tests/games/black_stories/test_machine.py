"""The machine and the bots in a story. With no model here, the Master goes by the card."""

from pathlib import Path

import pytest

from blacktable import language
from blacktable.agents import Agents
from blacktable.engine import Cards
from blacktable.games.black_stories import GAME
from blacktable.games.black_stories.bots.guesser import PATIENCE
from tests.games.black_stories.table import BARE, FILMED, KEEPER, PANTOMIME, SKETCH, chips, settle, story
from tests.harness import assert_golden, awaited, play, scripted, verbs


def ask(match, seat, text, bot="normal"):
    play(match, seat, "ask", text=text)
    return next(q.verdict for q in reversed(settle(match, bot).questions) if q.seat == seat)


@pytest.mark.parametrize(("people", "master"), [([0], "machine"), ([0, 1], "spinner"), ([], "spinner")])
def test_b32_the_machine_is_the_default_for_one_person_among_bots(people, master):
    assert scripted("black-stories", 3, people=people).view(None).options.master == master


def test_b32_every_seat_guesses_and_the_five_chips_go_by_who_found_what():
    match = story(master="machine")
    assert [match.view(seat).card for seat in range(4)] == [None, None, None, KEEPER]
    assert awaited(match) == {0, 1, 2}
    assert ask(match, 1, "Was the man a murderer?") == "no"
    assert ask(match, 0, "Was the man a lighthouse keeper?") == "yes"
    assert match.view(None).case.outcome is None
    assert ask(match, 2, "Did a ship sink?") == "yes"
    assert (match.view(None).case.outcome, chips(match)) == ("solved", [5, 3, 6])


def test_b32_the_machine_asks_for_another_wording_of_an_open_question():
    assert ask(story(master="machine"), 0, "Why did he do it?") == "rephrase"


def test_b32_a_machine_that_fails_asks_for_another_wording():
    match = story(master="machine")
    play(match, 0, "ask", text="Was the man a lighthouse keeper?")
    match.play(3, match.prompts()[3].default)
    case = match.view(0).case
    assert (case.questions[0].verdict, case.findings, case.outcome) == ("rephrase", [], None)


def test_b32_a_bare_card_can_be_solved_too():
    match = story(card=BARE, master="machine")
    assert "want_hint" not in verbs(match, 1)
    ask(match, 1, "Was the bus cancelled?")
    assert chips(match) == [3, 8, 3]


def test_b32_the_machine_hints_when_asked_and_when_the_table_is_stuck():
    match = story(master="machine")
    play(match, 0, "want_hint")
    assert [hint.number for hint in settle(match).hints] == [1]
    for animal in ("cat", "dog", "cow", "pig", "hen", "fox", "owl", "bat", "rat", "elk", "bee", "ant"):
        ask(match, 0, f"Did the man own a {animal}?")
    assert [hint.number for hint in settle(match).hints] == [1, 2]


@pytest.mark.parametrize("field", [SKETCH, PANTOMIME])
def test_b32_in_silent_fields_the_machine_shows_pictograms_before_it_speaks(field):
    match = story(field, master="machine")
    assert settle(match).pictograms == ["lighthouse"]
    play(match, 0, "want_hint")
    case = settle(match)
    assert (case.pictograms, case.stuck, case.hints) == ([*KEEPER.pictograms], False, [])
    play(match, 0, "want_hint")
    case = settle(match)
    assert (case.stuck, len(case.hints)) == (True, 1)


def test_b32_a_disputed_answer_no_longer_binds_the_machine(monkeypatch):
    match, histories, answer = story(master="machine"), [], language.answer
    ask(match, 0, "Was the man a murderer?")
    play(match, 1, "dispute", question=1)
    monkeypatch.setattr(
        language, "answer", lambda *args, **kw: histories.append(args[1]) or answer(*args, **kw)
    )
    ask(match, 1, "Did the man kill anyone?")
    assert [exchange.verdict for exchange in histories[0]] == ["rephrase"]


@pytest.mark.parametrize(("verdict", "purses"), [("had_it", [3, 8, 3]), ("missed", [3, 3, 3])])
def test_b32_a_majority_may_turn_the_card_and_judge_for_itself(verdict, purses):
    match = story(master="machine")
    play(match, 1, "turn_card")
    assert match.view(1).solution is None
    play(match, 2, "give_up")
    assert (match.view(1).solution.text, awaited(match)) == (KEEPER.solution, {1})
    play(match, 1, verdict)
    assert chips(match) == purses


def test_b13_nobody_turns_the_card_of_a_master_who_is_a_person():
    assert "turn_card" not in verbs(story(), 1)


def test_b19_the_machine_draws_another_story_when_someone_knows_it():
    match = story(master="machine")
    play(match, 2, "know")
    assert settle(match).story != KEEPER.id


@pytest.mark.parametrize("bot", Agents.of(GAME).bots())
def test_any_bot_is_an_honest_master_to_people(bot):
    match = story(people=[1, 2])
    assert ask(match, 1, "Was the man a murderer?", bot) == "no"
    assert ask(match, 1, "Was the man a lighthouse keeper?", bot) == "yes"
    ask(match, 1, "Did a ship sink?", bot)
    assert chips(match) == [5, 8, 3]


def test_a_bot_finishes_a_story_that_a_person_began():
    match = story()
    play(match, 0, "tick", insight=1, seat=2)
    match.seat_people([1, 2])
    ask(match, 1, "Did a ship sink?")
    assert chips(match) == [5, 6, 5]


def test_bots_put_one_question_at_a_time_to_a_person_and_give_up_in_the_end():
    match = story(seats=5, people=[0])
    while not (case := settle(match)).outcome:
        (question,) = case.waiting()
        play(match, 0, "answer", question=question.id, verdict="no")
    assert (case.outcome, len({question.text for question in case.questions})) == ("given_up", PATIENCE)


@pytest.mark.parametrize("bot", Agents.of(GAME).bots())
def test_bots_are_silent_at_a_spoken_table_and_chime_in_now_and_then_at_a_typed_one(bot):
    match = story(seats=5, people=[0, 1])
    assert not settle(match, bot).questions
    for _ in range(6):
        play(match, 1, "ask", text="Well?")
        while waiting := settle(match, bot).waiting():
            play(match, 0, "answer", question=waiting[0].id, verdict="no")
    assert len(match.view(None).case.questions) == 8


def test_bots_alone_never_ask_for_a_model_or_an_endpoint(monkeypatch):
    calls, answer, next_question = [], language.answer, language.next_question
    monkeypatch.setattr(language, "answer", lambda *a, **kw: calls.append(kw) or answer(*a, **kw))
    monkeypatch.setattr(
        language, "next_question", lambda *a, **kw: calls.append(kw) or next_question(*a, **kw)
    )
    match = scripted("black-stories", 3, options={"mode": "riddles", "master": "machine"})
    settle(match)
    assert match.result
    assert {call["quick"] for call in calls} == {True}


def test_only_questions_and_answers_wait_for_the_language_lane():
    match = story(people=[])
    play(match, 1, "ask", text="Dead?")
    normal = Agents.of(GAME).bots()["normal"]
    assert {normal.workload_for(prompt) for prompt in match.prompts().values()} == {"language"}
    assert {normal.workload_for(prompt) for prompt in scripted("black-stories", 2).prompts().values()} == {
        "quick"
    }


def test_golden_transcript(monkeypatch):
    """The cards and questions are fixed here, so that better ones do not rewrite the rules' transcript."""
    monkeypatch.setattr(
        Cards.of(GAME), "our_content", Cards.of(GAME).content({"stories": [KEEPER, FILMED, BARE]})
    )
    monkeypatch.setattr(language, "next_question", lambda *_, **__: "What happened?")
    assert_golden(Path(__file__).with_name("golden.txt"), "black-stories", 3, seed=3, options={"rounds": 3})
