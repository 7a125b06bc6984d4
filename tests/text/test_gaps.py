import shutil

import pytest

from blacktable import games, text
from blacktable.cli import main
from blacktable.text import gaps


def test_german_lacks_no_message_and_no_rule():
    folders = [text.FOLDER, *map(text.folder_of, games.installed().values())]
    assert [gap for folder in folders for gap in gaps.in_folder(folder, "de")] == []


@pytest.mark.parametrize("game", games.installed())
def test_every_card_is_in_german(game):
    assert list(gaps.in_cards(games.find(game), "de")) == []


def test_a_missing_file_message_or_rule_and_a_broken_line_are_found(tmp_path):
    shutil.copytree(text.folder_of(games.find("black-market")) / "en", tmp_path / "en")
    french = shutil.copytree(tmp_path / "en", tmp_path / "fr")
    (french / "howto.md").unlink()
    for name, old, new in (("messages.ftl", "\ntagline =", "\ntagline"), ("rules.md", "**W5**", "")):
        (french / name).write_text((french / name).read_text("utf-8").replace(old, new), "utf-8")
    found = [gap.what for gap in gaps.in_folder(tmp_path, "fr")]
    assert [what.split()[0] for what in found] == ["the", "line", "tagline", "rules"]
    assert found[-1] == "rules W5"


def test_the_command_tells_a_translator_what_to_write(capsys):
    assert main(["languages", "cy"]) == 1
    said = capsys.readouterr().out
    assert f"{text.FOLDER / 'cy' / 'refusals.ftl'}\n  the whole file" in said
    assert "  milk-run\n" in said
    assert main(["languages", "not a code"]) == 1
    assert "is not a language's code" in capsys.readouterr().err


def test_the_page_gets_english_only_for_what_a_translation_lacks():
    game = games.find("black-stories")
    assert text.page_catalogue(game, "de").count("\ntagline =") == 1
    assert text.Speaker(game, language="de")("tagline") in text.page_catalogue(game, "de")
    assert text.page_catalogue(game, "xx") == text.page_catalogue(game, "en")
