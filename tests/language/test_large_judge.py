"""The Master with the large model, which is the one that hosts get. This test downloads it."""

from blacktable.games.black_stories import riddle_master
from blacktable.language.models import local_models
from tests.language.conversations import SLIPPED, last_reply


def test_the_large_judge_mends_old_slips_and_reads_new_words(monkeypatch):
    monkeypatch.setenv("BLACKTABLE_MODEL", "large")
    monkeypatch.setenv("BLACKTABLE_MODEL_DOWNLOAD", "yes")
    try:
        assert [last_reply(*row) for row in SLIPPED] == [expected for _, _, expected in SLIPPED]
        master = riddle_master("luck-of-the-draw")
        replies = [master.ask(each) for each in ("was the ballot a sham", "did he bribe the hangman")]
        assert [(reply.verdict, reply.judge) for reply in replies] == [("yes", "model"), ("no", "model")]
    finally:
        local_models.load_once.cache_clear()
