"""What the machine tells people besides its answer, and what they may do about it (B32)."""

import json
import re

import pytest
from rich.console import Console

from blacktable import IllegalMove, language, to_json
from blacktable.games.black_stories import GAME
from blacktable.games.black_stories.bots.riddles import bank_of
from blacktable.language import Answer, Correction, Verdict
from blacktable.presentation import Presentation
from blacktable.text import Speaker
from tests.games.black_stories.table import KEEPER, MILK_RUN, SKETCH, chips, settle, story
from tests.harness import play, verbs

NAMES = ["Ada", "Ben", "Cy"]


@pytest.fixture
def ask(monkeypatch):
    """Has the machine give this answer, and returns the log's lines. `ask.told` is the judge's history."""

    def ask(match, text, verdict, seat=0, **answer):
        def judge(riddle, history, question, quick):
            ask.told = history
            return Answer(Verdict(verdict), **answer)

        monkeypatch.setattr(language, "answer", judge)
        play(match, seat, "ask", text=text)
        settle(match)
        return lines(match)

    return ask


def lines(match):
    say = Speaker(GAME, match.state.content, NAMES)
    said = [say(event.key, **event.args) for event in match.last.events]
    assert not say.problems
    return said


def terminal(match):
    console = Console(width=200)
    with console.capture() as drawn:
        console.print(Presentation.of(GAME).draw(None, match.view(0), Speaker(GAME, None, NAMES)))
    return drawn.get()


def test_it_shows_what_it_filled_in_and_remembers_that(ask):
    match = story(master="machine")
    assert ask(match, "was he rich", "no", understood="Was he rich?") == ["No: “was he rich”"]
    said = ask(match, "and the light?", "no", understood="Was the light rich?", filled_in=True)
    assert said == ["“Was the light rich?” No."]
    assert "#2 Was the light rich? No." in terminal(match)
    ask(match, "really?", "no")
    assert [exchange.understood for exchange in ask.told] == ["", "Was the light rich?"]


def test_a_reading_with_a_word_from_the_back_of_the_card_is_kept_back(ask):
    match = story(master="machine")
    ask(match, "and he?", "no", understood="Was the keeper asleep?", filled_in=True)
    ask(match, "the lighthuose?", "no", understood="Was the lighthouse asleep?", filled_in=True)
    assert [q.understood for q in match.view(0).case.questions] == ["", "Was the lighthouse asleep?"]


def test_a_misread_question_is_withdrawn_by_its_asker_and_then_binds_and_earns_nothing(ask):
    match = story(master="machine")
    ask(match, "Was the man at work?", "no", seat=1)
    misread = {"understood": "Was the light at work?", "filled_in": True, "missing": "what"}
    ask(match, "and it?", "yes", insights=(0,), corrects=Correction(0, Verdict.YES), **misread)
    with pytest.raises(IllegalMove):
        play(match, 1, "withdraw", question=2)
    play(match, 0, "withdraw", question=2)
    assert lines(match)[-1] == "So the first answer stands: “Was the man at work?” No."
    case = match.view(0).case
    assert (case.findings, case.missing, case.questions[0].was) == ([], None, None)
    assert "withdraw" not in verbs(match, 0)
    ask(match, "A keeper whose ship sank?", "yes", seat=2, solved=True)
    assert [(each.question, each.verdict) for each in ask.told] == [("Was the man at work?", "no")]
    assert chips(match) == [3, 3, 8]


def test_doubt_is_told_apart_from_a_question_that_yes_or_no_cannot_answer(ask):
    match = story(master="machine")
    assert ask(match, "Dead?", "rephrase", unsure=True) == ["I'm not sure: put it another way. “Dead?”"]
    assert ask(match, "Why?", "rephrase") == ["Ask it another way: “Why?”"]


def test_a_corrected_answer_says_so_and_loses_what_it_earned(ask):
    match = story(master="machine")
    ask(match, "and him?", "no", understood="Is the man a light?", filled_in=True)
    play(match, 0, "withdraw", question=1)
    ask(match, "Did a bus sink?", "yes", insights=(1,))
    said = ask(match, "Was there a bus?", "no", corrects=Correction(0, Verdict.NO))
    assert "I was wrong earlier: “Did a bus sink?” No." in said
    case = match.view(0).case
    assert (case.questions[1].verdict, case.questions[1].was, case.findings) == ("no", "yes", [])


def test_close_guessers_learn_once_what_kind_of_thing_is_missing_and_nothing_more(ask):
    match = story(master="machine")
    said = ask(match, "Is it his job?", "yes", insights=(0,), missing="why")
    assert said[-1] == "You are close. Still missing: why it happened."
    assert "turn the card" in terminal(match)
    assert ask(match, "At sea?", "yes", missing="why") == ["Yes: “At sea?”"]
    assert not re.search("ship|keeper\\.", json.dumps(to_json(match.view(0))))


def test_a_silent_master_does_not_say_what_is_missing(ask):
    match = story(SKETCH, master="machine")
    ask(match, "Is it his job?", "yes", insights=(0,), missing="why")
    assert (len(match.view(0).case.findings), match.view(0).case.missing) == (1, None)


def test_a_program_may_still_judge_with_the_first_four_fields():
    match = story(master="machine")
    play(match, 0, "ask", text="A keeper?")
    play(match, 3, "judge", question=1, verdict="yes", insights=[1], solved=False)
    assert lines(match) == ["Yes: “A keeper?”", "A key insight! That makes 1 of 2."]


def test_the_master_has_the_bank_which_no_view_or_save_holds(monkeypatch):
    match, riddles, answer = (
        story(card=MILK_RUN, stories=[MILK_RUN, KEEPER], master="machine"),
        [],
        language.answer,
    )
    monkeypatch.setattr(language, "answer", lambda *a, **kw: riddles.append(a[0]) or answer(*a, **kw))
    play(match, 0, "ask", text="Did anyone die?")
    assert settle(match).questions[0].verdict == "yes"
    assert riddles[0].bank is bank_of(MILK_RUN) is not None
    kept = json.dumps(to_json([match.state.content, *map(match.view, range(4))]))
    assert MILK_RUN.solution in kept
    assert not [question for question in riddles[0].bank.path if question in kept]


def test_b32_the_machine_says_when_it_cannot_answer_in_a_language():
    match = story(card=MILK_RUN, stories=[MILK_RUN, KEEPER], master="machine")
    for text in ("Est-ce que quelqu'un est mort ?", "Ist jemand gestorben?"):
        play(match, 0, "ask", text=text)
        case = settle(match)
    assert [(each.verdict, each.foreign) for each in case.questions] == [("rephrase", True), ("yes", False)]
