"""The Master with the large model, which is the one that hosts get. This test downloads it."""

from blacktable.language import answer
from blacktable.language.models import local_models
from tests.language.cards import KEEPER, play
from tests.language.conversations import SLIPPED, last_reply


def test_the_large_judge_mends_old_slips_and_reads_new_words(monkeypatch):
    monkeypatch.setenv("BLACKTABLE_MODEL", "large")
    monkeypatch.setenv("BLACKTABLE_MODEL_DOWNLOAD", "yes")
    try:
        assert [last_reply(*row) for row in SLIPPED] == [expected for _, _, expected in SLIPPED]
        asked = "was there a maritime disaster", "Did everyone on the ship survive?"
        replies = play(answer, KEEPER, *asked)
        assert [(reply.verdict, reply.judge) for reply in replies] == [("yes", "model"), ("no", "model")]
    finally:
        local_models.load_once.cache_clear()
