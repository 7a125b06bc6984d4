"""The Master with the real base model, which these tests download."""

import pytest

from blacktable.language import Correction, Exchange, Verdict, answer
from blacktable.language.models import download, local_models
from blacktable.language.models.minilm import MiniLM
from tests.language.cards import BARE, KEEPER, RETELLING, THEORY, WRONG_THEORY, play


@pytest.fixture(scope="module", autouse=True)
def local():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BLACKTABLE_MODEL", "base")
        patch.setenv("BLACKTABLE_MODEL_DOWNLOAD", "yes")
        download.fetch("base", lambda _: None)
        yield local_models.local_reader()
    local_models.load_once.cache_clear()


# The logits of transformers 5.27 on PyTorch 2.13: entailment, neutral, contradiction.
@pytest.mark.parametrize(
    ("premise", "hypothesis", "logits"),
    [
        ("The man was a lighthouse keeper.", "The man liked café music.", (-3.53, 4.87, -1.29)),
        (
            "The ship sank. " + "The night was long and the sea was rough. " * 20,
            "The ship came home safely.",
            (-3.47, -2.08, 5.46),
        ),
    ],
    ids=["short", "far positions"],
)
def test_the_judge_matches_transformers(local, premise, hypothesis, logits):
    follows, neutral, contradicted = logits
    expected = (follows - neutral, contradicted - neutral)
    assert local.entailment((premise, hypothesis))[0] == pytest.approx(expected, abs=0.3)


def test_the_embedder_matches_transformers(local):
    texts, expected = ["A ship sank.", "The boat went down.", "He likes soup."], [0.6927, 0.1124]
    exact = MiniLM(download.EMBEDDER.folder(), exact=True).embed(texts)
    assert exact[1:] @ exact[0] == pytest.approx(expected, abs=0.001)
    # It is played in 8 bits.
    assert local.likeness(texts[0], texts[1:]) == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("Did he take his own life?", Verdict.YES),
        ("was there a mairtime disaster", Verdict.YES),
        ("Did everyone on the ship survive?", Verdict.NO),
        ("Did he turn off the light on purpose?", Verdict.NO),
        ("He didn't live in the desert?", Verdict.YES),
        ("Was it raining?", Verdict.IRRELEVANT),
    ],
)
def test_it_understands_words_that_the_card_never_uses(question, verdict):
    given = answer(KEEPER, [], question)
    assert (given.verdict, given.judge, given.solved) == (verdict, "model", False)


def test_it_plays_a_riddle_with_nothing_but_its_solution():
    answers = play(answer, BARE, "Did people die at sea?", "Was he a pilot?", WRONG_THEORY, RETELLING)
    assert [each.verdict for each in answers] == [Verdict.YES, Verdict.NO, Verdict.NO, Verdict.YES]
    assert [each.solved for each in answers] == [False, False, False, True]


def test_insights_are_found_in_the_players_own_words():
    questions = "Did he feel bad?", "Did he run a lighthouse?", "Was a boat wrecked because of the dark?"
    answers = play(answer, KEEPER, *questions)
    assert [(each.insights, each.solved) for each in answers] == [((), False), ((0,), False), ((1,), True)]


def test_a_theory_must_be_true_and_whole():
    half = "He lived alone by the sea and felt guilty about something he did by mistake."
    solved = [answer(KEEPER, [], text).solved for text in (WRONG_THEORY, half, THEORY)]
    assert solved == [False, False, True]


def test_the_card_corrects_an_earlier_answer_in_other_words():
    earlier = [Exchange("Did the man live on the coast?", Verdict.NO)]
    assert answer(KEEPER, earlier, "Did the man live by the sea?").corrects == Correction(0, Verdict.YES)
    assert answer(KEEPER, earlier, "Did the man live alone?").corrects is None
