from blacktable import text
from blacktable.games.mekhane import GAME
from blacktable.text.catalogue import Catalogue

SOURCE = """
sold = Sold{ WORD($good, of: "how") }.
how-cow = {""}
how-tea = {" "}hot
"""


def test_an_empty_message_is_a_word_and_only_a_missing_one_gives_the_value(monkeypatch):
    monkeypatch.setattr(text, "_catalogue", lambda game, language: Catalogue(SOURCE))
    say = text.Speaker(GAME)
    assert [say("sold", good=good) for good in ("cow", "tea", "!")] == ["Sold.", "Sold hot.", "Sold!."]
    assert not say.problems
