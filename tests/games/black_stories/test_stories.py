"""Stories with a seat as Master, and what stays secret."""

import json
import re

import pytest

from blacktable import IllegalMove, to_json
from blacktable.engine import BadSetup, Cards, Lobby
from blacktable.games.black_stories import GAME
from blacktable.games.black_stories.model.cards import our_stories
from blacktable.games.black_stories.rules.story_prompts import MOST_WAITING
from blacktable.presentation import Presentation
from blacktable.text import Speaker, read
from tests.games.black_stories.table import (
    BARE,
    FILMED,
    KEEPER,
    PANTOMIME,
    QUESTION,
    SKETCH,
    chips,
    spin,
    story,
    table,
)
from tests.harness import awaited, play, rig, scripted, verbs


def told(match, seat):
    """All that a seat is sent after the latest move."""
    events = [event for event in match.last.events if event.visible_to(seat)]
    return json.dumps(to_json([match.view(seat), match.prompts().get(seat), events]))


def test_b11_everyone_gets_the_riddle_and_only_the_master_the_back():
    match = story()
    assert KEEPER.solution in told(match, 0)
    for seat in (1, 2, None):
        assert KEEPER.riddle in told(match, seat)
        for secret in (KEEPER.solution, *KEEPER.insights, *KEEPER.hints, *KEEPER.facts, *KEEPER.pictograms):
            assert secret not in told(match, seat)


def test_b11_nothing_public_holds_a_solution():
    content = story().state.content
    public = [
        Cards.of(GAME).open_content(content),
        Presentation.of(GAME).reference(content),
        Presentation.of(GAME).words(content),
    ]
    assert "Zanzibarb" not in json.dumps(to_json(public))
    assert Presentation.of(GAME).picture(content, KEEPER.id) is None


def test_b11_one_who_has_held_the_masters_seat_cannot_take_a_guessers_until_the_card_is_turned():
    match = story()
    assert not Lobby.of(GAME).may_take(match.state, 1, {0})
    assert Lobby.of(GAME).may_take(match.state, 0, {0, 1})
    play(match, 0, "solved")
    assert Lobby.of(GAME).may_take(match.state, 1, {0})


def test_b12_all_ask_at_once_and_the_master_answers_in_any_order():
    match = story(seats=6)
    ids = {seat: prompt.id for seat, prompt in match.prompts().items()}
    for seat in range(1, 6):
        play(match, seat, "ask", text=f"Question of {seat}?")
    verdicts = ["yes", "no", "irrelevant", "false_assumption", "rephrase"]
    for question in (5, 1, 3, 2, 4):
        play(match, 0, "answer", question=question, verdict=verdicts[question - 1])
    assert [question.verdict for question in match.view(None).case.questions] == verdicts
    assert {seat: prompt.id for seat, prompt in match.prompts().items()} == ids
    assert match.last.final, "an answer gives away part of the secret, so undo stops at it"
    with pytest.raises(IllegalMove):
        play(match, 0, "answer", question=1, verdict="no")


def test_b12_a_disputed_answer_is_marked_until_the_master_answers_again():
    match = story()
    play(match, 1, "ask", text="Dead?")
    play(match, 0, "answer", question=1, verdict="no")
    play(match, 2, "dispute", question=1)
    assert match.view(0).case.questions[0].disputed
    play(match, 0, "amend", question=1, verdict="yes")
    (question,) = match.view(1).case.questions
    assert (question.verdict, question.disputed, question.was) == ("yes", False, "no")


def test_b12_a_person_answers_and_ticks_by_hand():
    match = story()
    play(match, 1, "ask", text="Dead?")
    assert "answer" in verbs(match, 0)
    assert "judge" not in verbs(match, 0)


def test_b12_hints_are_public_and_a_tick_shows_only_progress():
    match = story()
    play(match, 0, "hint", number=2)
    play(match, 0, "tell", text="Warmer.")
    play(match, 0, "tick", insight=1, seat=2)
    assert [hint.text for hint in match.view(None).case.hints] == [KEEPER.hints[1], "Warmer."]
    assert len(match.view(1).case.findings) == 1
    assert KEEPER.insights[0] not in told(match, 1)


def test_b12_one_seat_cannot_flood_the_master():
    match = story()
    for _ in range(MOST_WAITING):
        play(match, 1, "ask", text="Well?")
    assert "ask" not in verbs(match, 1)
    assert "ask" in verbs(match, 2)


def test_b12_a_spoken_story_waits_for_the_master_alone_and_no_timer_can_end_it():
    match = story()
    assert (awaited(match), match.prompts()[0].default) == ({0}, None)


@pytest.mark.parametrize(("people", "owing"), [([0], {1}), ([2], {2}), ([1, 2], {1, 2}), ([], {1})])
def test_b12_with_bots_on_one_side_play_waits_for_a_question_and_then_for_its_answer(people, owing):
    match = story(people=people)
    assert awaited(match) == owing
    play(match, 1, "ask", text="Dead?")
    assert awaited(match) == {0}


def test_b13_the_master_keeps_two_and_gives_out_exactly_five():
    match = story()
    with pytest.raises(IllegalMove):
        play(match, 1, "solved")
    play(match, 0, "solved")
    for wrong in ([2, 2], [6, 0], [6, -1], [1, 2, 2]):
        with pytest.raises(IllegalMove):
            play(match, 0, "reward", chips=wrong)
    play(match, 0, "reward", chips=[0, 5])
    assert (chips(match), awaited(match)) == ([5, 3, 8], {1})


def test_b13_the_suggested_split_follows_the_ticks():
    match = story(seats=4)
    play(match, 0, "tick", insight=1, seat=3)
    play(match, 0, "tick", insight=2, seat=1)
    play(match, 0, "untick", insight=2)
    play(match, 0, "solved")
    assert match.prompts()[0].default["chips"] == [0, 0, 5]


def test_b14_giving_up_takes_more_than_half_and_pays_nobody():
    match = story(seats=5)
    play(match, 1, "give_up")
    play(match, 2, "give_up")
    play(match, 1, "keep_trying")
    play(match, 3, "give_up")
    assert match.view(None).phase == "guessing"
    play(match, 4, "give_up")
    assert (match.view(None).case.outcome, chips(match)) == ("given_up", [3] * 5)


def test_b14_an_absent_guesser_abstains_after_a_minute_and_holds_up_nothing_after_that():
    match = story(card=FILMED)
    assert match.prompts()[2].seconds is None
    play(match, 1, "give_up")
    assert (match.prompts()[2].seconds, match.prompts()[1].seconds) == (60, None)
    match.play(2, match.prompts()[2].default)
    assert (match.view(None).case.outcome, awaited(match)) == ("given_up", {1})


@pytest.mark.parametrize(("verb", "fields"), [("keep_trying", {}), ("ask", {"text": "Dead?"})])
def test_b14_a_guesser_who_plays_on_is_counted_until_the_vote_is_called_again(verb, fields):
    match = story()
    play(match, 1, "give_up")
    play(match, 2, verb, **fields)
    assert (match.prompts()[2].seconds, match.view(None).phase) == (None, "guessing")
    play(match, 1, "keep_trying")
    play(match, 1, "give_up")
    assert match.prompts()[2].seconds == 60


def test_b14_one_who_comes_back_counts_again():
    match = story(seats=5)
    play(match, 1, "give_up")
    play(match, 2, "abstain")
    play(match, 2, "want_hint")
    play(match, 3, "give_up")
    assert match.view(None).phase == "guessing"


def test_b18_once_one_has_tried_the_film_the_others_have_a_minute():
    match = story(card=FILMED, master="machine")
    for seat in (0, 1):
        play(match, seat, "give_up")
    assert match.prompts()[2].seconds is None
    play(match, 0, "pass")
    assert (match.prompts()[2].seconds, match.prompts()[2].default) == (60, {"verb": "pass"})


@pytest.mark.parametrize(
    ("language", "one", "team"),
    [
        ("en", "Ada stakes a chip and draws 2, making 5.", "Ben & Cy stake a chip and draw 2, making 5."),
        (
            "de",
            "Ada setzt einen Chip und zieht 2, macht 5.",
            "Ben & Cy setzen einen Chip und ziehen 2, macht 5.",
        ),
    ],
)
def test_b5_teams_are_plural(language, one, team):
    say = Speaker(GAME, names=["Ada", "Ben & Cy"], language=language)
    assert [say("drew", seat=seat, card="2", total=5) for seat in (0, 1)] == [one, team]
    singular = r"s\b" if language == "en" else r"t\b"
    text = read(GAME, "messages.ftl", language)
    assert not re.findall(rf"(?:=|\]) {{ SEAT\(\$\w+\) }} \w+{singular}", text)


def test_b14_bots_have_no_vote_where_a_person_guesses():
    match = story(seats=4, people=[0, 2])
    assert "give_up" not in verbs(match, 1)
    play(match, 2, "give_up")
    assert match.view(None).case.outcome == "given_up"


def test_b14_a_vote_carries_when_the_other_guesser_leaves():
    match = story()
    play(match, 1, "give_up")
    match.seat_people([0, 1])
    assert match.view(None).case.outcome == "given_up"


@pytest.mark.parametrize(("field", "stream"), [(PANTOMIME, "puppet:1"), (SKETCH, "sketch:1")])
def test_b15_b16_b17_the_master_has_no_words_until_the_guessers_are_stuck(field, stream):
    match = story(field)
    assert [(p.silent, p.stream) for _, p in sorted(match.prompts().items())] == [
        (True, stream),
        (False, None),
        (False, None),
    ]
    for verb, fields in [("tell", {"text": "Psst"}), ("hint", {"number": 1}), ("show", {})]:
        with pytest.raises(IllegalMove):
            play(match, 0, verb, **fields)
    assert play(match, 0, "stuck")[0].audience is None
    assert (match.prompts()[0].silent, match.prompts()[0].stream) == (False, stream)
    play(match, 0, "tell", text="Psst")


def test_b15_the_master_chooses_between_the_puppet_and_acting_in_person():
    match = story(PANTOMIME)
    play(match, 0, "stage", how="in_person")
    assert match.view(1).case.in_person
    assert match.prompts()[0].silent


@pytest.mark.parametrize("ending", [(0, "solved"), (1, "give_up")])
def test_b18_everyone_is_shown_the_solution_either_way(ending):
    match = story(seats=2)
    play(match, *ending)
    assert match.view(None).solution.text == KEEPER.solution
    assert match.last.final


def test_b18_the_guessers_may_name_the_film_first_for_no_chips():
    match = story(card=FILMED)
    play(match, 0, "solved")
    play(match, 0, "reward", chips=[3, 2])
    play(match, 1, "name_film", title="The Birds")
    assert "Psycho" not in told(match, 2)
    play(match, 2, "pass")
    assert (match.view(None).solution.film, chips(match)) == ("Psycho", [5, 6, 5])


def test_b18_the_solution_waits_to_be_read_before_a_bot_spins():
    match = story(seats=2, people=[0])
    play(match, 0, "solved")
    assert (awaited(match), verbs(match, 0)) == ({0}, {"go_on"})


def test_b19_another_story_may_be_drawn_only_before_the_first_answer():
    match = story(SKETCH)
    asking = match.prompts()[2].id
    play(match, 1, "know")
    rig(match, BARE.id)
    play(match, 0, "redraw")
    assert (match.view(1).front.title, match.prompts()[0].stream) == (BARE.title, "sketch:2")
    assert match.prompts()[2].id != asking
    assert KEEPER.solution not in told(match, 1)
    play(match, 1, "ask", text="Dead?")
    play(match, 0, "answer", question=1, verdict="no")
    assert "redraw" not in verbs(match, 0)
    assert "know" not in verbs(match, 2)


def test_b19_no_story_comes_twice_until_all_have_been_met():
    match = table(mode="riddles")
    seen = []
    for _ in range(6):
        seen.append(match.view(None).case.story)
        play(match, 0, "redraw")
    assert len(set(seen[:3])) == len(set(seen[3:])) == 3
    assert seen[2] != seen[3]


def test_b19_a_rematch_remembers_what_was_met_and_solved():
    match = story(seats=2, memory={"met": [FILMED.id], "solved": ["from-a-pack"]})
    play(match, 0, "solved")
    memory = Lobby.of(GAME).remember(match.state)
    assert memory == {"met": [FILMED.id, KEEPER.id], "solved": ["from-a-pack", KEEPER.id]}
    rematch = table(memory=memory)
    spin(rematch, QUESTION)
    assert rematch.view(None).case.story == BARE.id


@pytest.mark.parametrize("met", [7, "keeper", [None, {}, "\ud800", "x" * 999]])
def test_nonsense_from_a_device_is_forgotten(met):
    assert table(memory={"met": met}).state.met == ()


def test_a_table_can_filter_by_theme_and_difficulty():
    options = {"mode": "riddles", "first": 0, "difficulty": "easy", "avoid": "suicide, child"}
    match = scripted("black-stories", 2, options=options)
    wanted = {
        s.id for s in our_stories() if s.difficulty == "easy" and not {"suicide", "child"} & {*s.warnings}
    }
    seen = set()
    for _ in range(40):
        seen.add(match.view(None).case.story)
        play(match, 0, "redraw")
    assert seen == wanted


def test_a_filter_that_leaves_no_story_is_refused():
    with pytest.raises(BadSetup, match="No story is left"):
        table(difficulty="hard")
