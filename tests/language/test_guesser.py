from random import Random

from blacktable.language import Exchange, Verdict, next_question
from blacktable.language.judges.understanding import Question
from tests.language.cards import KEEPER


def interview(verdict, hints=(), riddle=KEEPER.riddle, history=()):
    history, rng = list(history), Random(1)
    while question := next_question(riddle, history, rng, hints):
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


def test_it_asks_about_the_riddle_and_takes_up_the_latest_hint_first():
    assert "Did the man make a mistake?" in interview(Verdict.NO)
    assert "boat" in interview(Verdict.NO, ["Think of a rock.", "Think of a boat."])[0]


def test_it_pursues_a_thing_that_matters_and_drops_one_that_does_not():
    riddle = "A woman finds a parcel on the stairs, and faints."
    matters, doesnt = (
        interview(Verdict.NO, riddle=riddle, history=[Exchange("Is the parcel important?", verdict)])
        for verdict in (Verdict.YES, Verdict.IRRELEVANT)
    )
    assert "Was the parcel part of a plan?" in matters
    assert not [question for question in doesnt[1:] if "parcel" in question]


def test_it_does_not_ask_what_others_have_settled():
    history = [Exchange("and money?", Verdict.NO, understood="Is money involved?")]
    history.append(Exchange("Did the man make a terrible mistake?", Verdict.YES))
    asked = interview(Verdict.YES, history=history)[2:]
    assert not [question for question in asked if "money" in question or "mistake?" in question]
