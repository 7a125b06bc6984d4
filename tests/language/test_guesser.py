from random import Random

from blacktable.language import Exchange, Verdict, next_question
from blacktable.language.judges.understanding import Question
from tests.language.cards import KEEPER


def interview(verdict, hints=()):
    history, rng = [], Random(1)
    while question := next_question(KEEPER.riddle, history, rng, hints):
        history.append(Exchange(question, verdict))
    return [exchange.question for exchange in history]


def test_it_never_repeats_itself_and_the_master_understands_it():
    for verdict in (Verdict.YES, Verdict.NO, Verdict.REPHRASE):
        asked = interview(verdict)
        assert len(asked) == len(set(asked)) >= 15
        assert [question for question in asked if Question(KEEPER, [], question).reading is None] == []


def test_it_follows_up_only_what_the_answers_open():
    assert "Was it murder?" in interview(Verdict.YES)
    assert "Was it murder?" not in interview(Verdict.NO)


def test_it_asks_about_the_riddle_and_the_hints():
    asked = interview(Verdict.NO, ["Think of a boat."])
    assert "Did the man make a mistake?" in asked
    assert "Is the boat important?" in asked[:6]
