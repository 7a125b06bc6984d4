"""The public Master on our own cards, with no model."""

import pytest
from msgspec.structs import replace

from blacktable.engine import BlacktableError
from blacktable.games.black_stories import riddle_master
from blacktable.games.black_stories.bots.riddles import bank_of
from blacktable.games.black_stories.model.cards import our_stories
from blacktable.language import Correction, Exchange, Verdict
from tests.language.conversations import SLIPPED, last_reply


@pytest.mark.parametrize(("card", "questions", "expected"), SLIPPED, ids=[row[1][-1][:30] for row in SLIPPED])
def test_what_it_once_got_wrong(card, questions, expected):
    assert last_reply(card, questions, expected) == expected


def test_it_names_nobody_whom_the_players_have_not_met():
    master = riddle_master("milk-run")
    assert master.ask("did he let her in").understood == "Did he let the girl in?"
    master.ask("is the neighbour involved")
    assert master.ask("did he let her in").understood == "Did the neighbour let the girl in?"


def test_what_matters_is_not_what_is_true():
    master = riddle_master("milk-run")
    questions = "does it matter what she bought", "does it matter whose bell it is"
    assert [master.ask(each).verdict for each in questions] == ["irrelevant", "yes"]


def test_an_insight_is_earned_by_saying_it_and_then_the_rest_is_named_by_kind():
    master = riddle_master("milk-run")
    near = master.ask("was someone inside")
    assert (near.verdict, near.insights, near.missing) == ("yes", (), None)
    said = master.ask("were there murderers in her apartment")
    assert (said.insights, said.solved, said.missing) == ((0,), False, "where")
    assert master.ask("she pretended she lived next door").solved


def test_an_insight_that_was_ticked_wrongly_does_not_help_to_solve():
    master = riddle_master("a-clean-getaway")
    master.history.append(Exchange("was it summer", Verdict.YES, (0,)))
    assert not master.ask("did the grass die where he stepped").solved
    assert master.ask("was there weedkiller on his boots").solved


def test_the_solutions_own_words_in_a_wrong_theory_solve_nothing():
    reply = riddle_master("milk-run").ask(
        "the neighbour killed her family so she rang her own bell to scare him"
    )
    assert (reply.verdict, reply.insights, reply.solved) == ("no", (), False)


def test_the_bank_corrects_an_earlier_answer():
    master = riddle_master("milk-run")
    master.history.append(Exchange("was she killed", Verdict.YES, (), "Was the girl killed?"))
    reply = master.ask("did she get killed")
    assert (reply.verdict, reply.corrects) == ("no", Correction(0, Verdict.NO))
    assert master.history[0].verdict == "no"
    assert master.ask("did she get killed").corrects is None


def test_a_bank_belongs_to_a_text_and_not_to_an_id():
    card = our_stories()[0]
    assert bank_of(replace(card, id="mine")) is bank_of(card) is not None
    assert bank_of(replace(card, solution="It was all a dream.")) is None
    assert bank_of(replace(card, insights=card.insights[:1])) is None


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"card": "../common"}, "No card"),
        ({"card": "milk-run", "language": "xx"}, "speaks"),
        ({"riddle": "A man is dead."}, "either"),
        ({"card": "milk-run", "riddle": "A man is dead.", "solution": "He fell."}, "either"),
        ({}, "either"),
    ],
)
def test_bad_arguments_are_explained(arguments, complaint):
    with pytest.raises(BlacktableError, match=complaint):
        riddle_master(**arguments)


def test_a_missing_model_is_not_fetched_unasked(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("BLACKTABLE_MODEL", "base")
    monkeypatch.setenv("BLACKTABLE_MODEL_DIR", str(tmp_path / "models"))
    monkeypatch.delenv("BLACKTABLE_MODEL_DOWNLOAD", raising=False)
    assert riddle_master("milk-run").ask("did anyone die").judge == "card"
    assert "BLACKTABLE_MODEL_DOWNLOAD=yes" in caplog.text
    assert not (tmp_path / "models").exists()
