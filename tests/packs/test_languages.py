import json

import pytest

from blacktable import packs
from blacktable.cli import main
from blacktable.text import LANGUAGES, server
from tests.packs.samples import HEADER, STORIES, table

ENGLISH, GERMAN = ["The Owl", "Who?", "An owl."], ["Die Eule", "Wer?", "Eine Eule."]


def read(*rows):
    return packs.read_files(STORIES, {"mine.csv": table(rows)})


@pytest.mark.parametrize("form", ["{} de", "{}_DE", "{} (German)", "{} [Deutsch]"])
def test_a_heading_that_ends_in_a_language_translates_its_column(form):
    (card,) = read([*HEADER, *map(form.format, HEADER)], [*ENGLISH, *GERMAN]).cards
    assert (card.riddle, card.translations) == ("Who?", {"de": dict(zip(HEADER, GERMAN, strict=True))})


def test_where_every_heading_names_a_language_the_first_is_the_original():
    pack = read(["Titel de", "Rätsel de", "Lösung de", "riddle en", "riddle xx"], [*GERMAN, "Who?", "?"])
    (card,) = pack.cards
    assert (card.riddle, card.language, card.translations) == ("Wer?", "de", {"en": {"riddle": "Who?"}})
    assert pack.ignored == ("riddle xx",)


def test_the_original_has_a_language_only_if_the_pack_names_one():
    cards = read([*HEADER, "Sprache"], [*GERMAN, "Deutsch"], [*ENGLISH, ""]).cards
    assert [card.language for card in cards] == ["de", ""]


@pytest.mark.parametrize(
    ("heading", "cell", "english", "german"),
    [
        ("hints de", "Nachts.", "it has 1 entries, and the original has 2", "der des Originals (2)"),
        ("title de", "x" * 201, "it has 201 characters", "Sie hat 201 Zeichen, erlaubt sind 200"),
        ("language", "Elvish", "'Elvish' is not a language's code", "'Elvish' ist kein Sprachkürzel"),
    ],
)
def test_a_fault_is_worded_whole_in_each_language(heading, cell, english, german):
    (note,) = read([*HEADER, "hints", heading], [*ENGLISH, "At night.\nIt hoots.", cell]).notes
    assert f"Row 2, column '{heading}': {english}" in server.word(note)
    said = server.word(note, "de")
    assert said.startswith(f"Zeile 2, Spalte '{heading}': ")
    assert german in said


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
def test_an_export_keeps_every_language(kind):
    cards = tuple(card for card in STORIES.deck.ours() if card.translations)[:3]
    assert len(cards) == 3
    assert packs.read_files(STORIES, {f"all.{kind}": packs.export(STORIES, cards, kind).body}).cards == cards


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_commands_write_the_cards_in_one_language(language, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("BLACKTABLE_DATA_DIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    header = [*HEADER, "language", *(f"{name} de" for name in HEADER)]
    (tmp_path / "mine.csv").write_bytes(table([header, [*ENGLISH, "en", *GERMAN]]))
    assert main(["pack", "import", "black-stories", "mine.csv"]) == 0
    capsys.readouterr()
    wanted, other = (GERMAN, ENGLISH) if language == "de" else (ENGLISH, GERMAN)
    chosen = ["--name", "mine", "--language", language]

    assert main(["pack", "export", "black-stories", "--json", *chosen]) == 0
    (card,) = json.loads(capsys.readouterr().out)["cards"]
    assert [card[name] for name in HEADER] == wanted
    assert "riddle de" not in card

    assert main(["pack", "print", "black-stories", "cards.html", *chosen]) == 0
    page = (tmp_path / "cards.html").read_text("utf-8")
    assert all(text in page for text in wanted)
    assert not any(text in page for text in other)


def test_an_unknown_language_is_refused(capsys):
    assert main(["pack", "template", "black-stories", "--language", "xx"]) == 2
    assert "'de'" in capsys.readouterr().err
