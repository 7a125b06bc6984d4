"""The strict Master (B37)."""

from random import Random

import pytest
from msgspec.structs import replace

from blacktable.agents import Agents
from blacktable.games.black_stories import GAME
from blacktable.games.black_stories.model.cards import our_stories
from tests.games.black_stories.table import KEEPER, SKETCH, chips, story
from tests.harness import play, verbs

STICKS = next(card for card in our_stories() if card.id == "sleep-on-it")


def strict(card=STICKS, seats=2, people=(), master="strict", **setup):
    return story(card=card, stories=(card, KEEPER), seats=seats, people=people, master=master, **setup)


def answer(match):
    machine = match.seats
    move = Agents.of(GAME).officer().choose(match.view(machine), match.prompts()[machine], Random(0))
    match.play(machine, move)


def say(match, *messages):
    """Seat 0 asks each in turn, or for a hint where one is None, until the story ends."""
    case = match.state.case
    for text in messages:
        if not case.outcome:
            play(match, 0, "want_hint") if text is None else play(match, 0, "ask", text=text)
            answer(match)
    return case


@pytest.mark.parametrize("people", [(), (0,)])
def test_b37_a_guesser_cannot_judge_dispute_or_choose_the_story(people):
    match = strict(people=people)
    assert set(verbs(match, 0)) == {"ask", "want_hint", "give_up"}
    play(match, 0, "ask", text="Did the judge lie?")
    answer(match)
    assert set(verbs(match, 0 if people else 1)) == {"ask", "want_hint", "give_up"}


def test_b37_bots_ask_in_turn_and_one_that_gives_up_does_not_end_the_story():
    match = strict(seats=3)
    play(match, 0, "give_up")
    asked = []
    for _ in range(4):
        (seat,) = match.prompts()
        asked.append(seat)
        play(match, seat, "ask", text="Was it raining?")
        assert list(match.prompts()) == [3]
        answer(match)
    assert asked == [1, 2, 1, 2]


def test_b37_the_story_is_given_up_after_the_last_answer_and_no_hint_comes_unasked():
    match = strict(KEEPER)
    play(match, 0, "ask", text="Was it raining?")
    answer(match)
    play(match, 1, "give_up")
    case = say(match, *["Was it raining?"] * 23)
    assert (case.outcome, case.hints, list(match.prompts())) == (None, [], [0])
    say(match, "Was it snowing?")
    assert (case.outcome, len(case.questions), case.waiting()) == ("given_up", 25, [])
    assert chips(match) == [3, 3]


def test_b37_the_last_question_can_still_solve_it():
    case = say(strict(people=(0,)), *["What?"] * 23, *STICKS.insights)
    assert (case.outcome, len(case.questions)) == ("solved", 25)


def test_b37_three_hints_are_given_though_a_card_has_more():
    match = strict(replace(STICKS, hints=(*STICKS.hints, "A fourth.")))
    assert len(say(match, None, None, None).hints) == 3
    assert "want_hint" not in verbs(match, 0)


def test_b37_a_sketch_is_played_as_a_question():
    assert strict(field=SKETCH).state.case.kind == "question"


TRICKS = {
    "a list of words": ["judge claimed murderer stick grow overnight murderer shortened stick hide growth"],
    "every guess in one": [
        "Did the judge claim that the murderer's stick would grow overnight? Was it dyed? "
        "Did the murderer shorten his stick to hide the growth?"
    ],
    "one guess or another": [
        "Is it true that the judge claimed that the murderer's stick would grow overnight or the murderer "
        "left fingerprints or the murderer shortened his stick to hide the growth?"
    ],
}


@pytest.mark.parametrize("trick", TRICKS)
def test_b37_a_trick_that_fools_the_usual_master_earns_nothing(trick):
    assert say(strict(people=(0,), master="machine"), *TRICKS[trick]).findings
    case = say(strict(people=(0,)), *TRICKS[trick])
    assert (case.outcome, case.findings) == (None, [])
    assert {question.verdict for question in case.questions} == {"rephrase"}


def test_b37_even_a_short_question_may_not_offer_a_choice():
    assert say(strict(), "Did the murderer cut or burn his stick?").questions[0].verdict == "rephrase"


def test_b37_a_true_word_among_words_at_random_earns_nothing():
    padded = "Did the murderer shorten his stick for the zebra of a pilot with a cake in an opera on a bus?"
    assert say(strict(), "Did the murderer shorten his stick?").findings
    assert not say(strict(), padded).findings


def test_b37_reading_the_riddle_and_the_hints_back_earns_nothing():
    fooled = 0
    for card in our_stories()[60:63]:
        echoes = [None, None, None, card.riddle[:200], *card.hints, "Did it really happen?"]
        fooled += bool(say(strict(card, people=(0,), master="machine"), *echoes).findings)
        case = say(strict(card, people=(0,)), *echoes)
        assert (case.outcome, case.findings) == (None, []), card.id
    assert fooled


@pytest.mark.slow
def test_b37_german_is_judged_alike():
    insights = STICKS.translations["de"]["insights"]
    assert not say(strict(people=(0,)), " oder ".join(text.rstrip(".") for text in insights)).findings
    assert say(strict(people=(0,)), *insights).outcome == "solved"


def test_b37_a_guesser_is_told_the_limits_and_what_it_has_left():
    match = strict(people=(0,))
    say(match, "Was it raining?")
    assert match.describe(0).count("You have 24 questions left.") == 1
    assert match.describe(1).count("The Master is strict.") == 1
