"""The Master with no model."""

import subprocess
import sys

import pytest

from blacktable.language import Exchange, Riddle, Verdict, answer, hint_due
from blacktable.language.judges.card import CardJudge
from blacktable.language.master import Master
from tests.language.cards import BARE, KEEPER, RETELLING, THEORY, WRONG_THEORY, play


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("Did he live by the sea?", Verdict.YES),
        ("did he feel guitly", Verdict.YES),
        ("Was he blind?", Verdict.NO),
        ("Was anyone murdered?", Verdict.NO),
        ("Nobody was murdered?", Verdict.YES),
        ("Is the weather important?", Verdict.IRRELEVANT),
        ("Is the light important?", Verdict.YES),
        ("Was the bomb hidden under his bed?", Verdict.NO),
        ("What was his job?", Verdict.REPHRASE),
    ],
)
def test_it_answers_from_the_card(question, verdict):
    given = answer(KEEPER, [], question)
    assert (given.verdict, given.judge, given.solved) == (verdict, "card", False)


def test_each_insight_is_ticked_once_and_the_last_solves():
    keeper, sank = "Was he a lighthouse keeper?", "Did a ship sink because the light was off?"
    answers = play(answer, KEEPER, keeper, keeper, sank)
    assert [(each.insights, each.solved) for each in answers] == [((0,), False), ((), False), ((1,), True)]


def test_a_no_to_its_denial_uncovers_an_insight():
    given = answer(KEEPER, [], "He wasn't a lighthouse keeper?")
    assert (given.verdict, given.insights) == (Verdict.NO, (0,))


@pytest.mark.parametrize(("riddle", "theory"), [(KEEPER, THEORY), (BARE, RETELLING)], ids=["card", "bare"])
def test_a_whole_theory(riddle, theory):
    assert answer(riddle, [], theory).solved
    assert not answer(riddle, [], WRONG_THEORY).solved


def test_a_wrong_answer_binds_no_later_one():
    assert answer(KEEPER, [Exchange("Is the man blind?", Verdict.YES)], "was he blind").verdict is Verdict.NO


def test_being_done_to_is_not_doing():
    toast = Riddle("Two men drink, and one dies.", "The butler poisoned the colonel.")
    questions = (
        "Was the butler poisoned?",
        "Did the colonel poison the butler?",
        "Was the colonel poisoned by the butler?",
    )
    answers = [answer(toast, [], each) for each in questions]
    assert [(each.verdict, each.solved) for each in answers] == [("no", False), ("no", False), ("yes", True)]


def test_adding_to_a_no_is_a_no():
    answers = play(answer, KEEPER, "Did he lose his money?", "by mistake?")
    assert [each.verdict for each in answers] == [Verdict.NO, Verdict.NO]


def test_at_even_odds_it_says_that_it_is_not_sure():
    class Torn(CardJudge):
        def odds(self, question):
            return {"yes": 0.51, "no": 0.49}

    given = Master(Torn()).answer(KEEPER, [], "Was he a light sleeper?")
    assert (given.verdict, given.unsure) == (Verdict.REPHRASE, True)


def test_a_hint_is_due_after_eight_questions_that_uncover_nothing():
    miss, find = Exchange("Is it?", Verdict.NO), Exchange("Is it?", Verdict.YES, (0,))
    assert not hint_due([miss] * 7)
    assert hint_due([find, *[miss] * 8])
    assert not hint_due([*[miss] * 8, find, *[miss] * 7])


def test_importing_the_package_loads_nothing_heavy():
    heavy = {"numpy", "openai", "huggingface_hub", "onnxruntime", "lemminflect", "spellchecker"}
    code = f"import sys, blacktable.language; print(*{heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
