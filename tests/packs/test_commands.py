import json

import pytest

from blacktable.cli import main
from tests.packs.samples import HEADER, ROWS, table


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("BLACKTABLE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Unsere Rätsel.csv").write_bytes(table([HEADER, *ROWS], ";", "cp1252"))

    def run(*words, status=0):
        assert main(list(words)) == status
        said = capsys.readouterr()
        assert said.err.count("\n") == bool(status)
        return said.err if status else said.out

    return run


def titles(said):
    return [card["title"] for card in json.loads(said)["cards"]]


def test_check_shows_no_solution_and_keeps_nothing(run):
    said = run("pack", "check", "black-stories", "Unsere Rätsel.csv")
    assert "Der Bär" in said
    assert "3 cards" in said
    assert "broken" not in said
    assert run("pack", "list", "black-stories") == "No pack is kept.\n"


def test_a_pack_is_kept_exported_and_removed(run):
    kept = run("pack", "import", "black-stories", "Unsere Rätsel.csv", "--json")
    assert titles(kept) == [row[0] for row in ROWS]
    assert run("pack", "list", "black-stories") == "stories\t3\tUnsere Rätsel\n"
    run("pack", "export", "black-stories", "out.xlsx", "--name", "unsere rätsel")
    assert run("pack", "check", "black-stories", "out.xlsx", "--json").split('"ignored"')[0] in kept
    assert len(titles(run("pack", "export", "black-stories", "--json"))) == 100
    run("pack", "remove", "black-stories", "Unsere Rätsel")
    assert "Kept: none" in run("pack", "export", "black-stories", "--name", "Unsere Rätsel", status=1)


def test_a_faulty_file_leaves_the_kept_pack_as_it_was(run, tmp_path):
    run("pack", "import", "black-stories", "Unsere Rätsel.csv", "--name", "../mine")
    (tmp_path / "bad.csv").write_text("title,riddle,solution\na,b,c\nd,e,")
    assert "Row 3" in run("pack", "import", "black-stories", "bad.csv", "--name", "../mine", status=1)
    assert run("pack", "list", "black-stories") == "stories\t3\t../mine\n"


def test_bad_rows_are_named_and_the_rest_is_offered(run, tmp_path):
    (tmp_path / "bad.csv").write_text("title,riddle,solution\na,b,c\nd,e,")
    checked = json.loads(run("pack", "check", "black-stories", "bad.csv", "--json", "--no-strict"))
    assert len(checked["cards"]) == 1
    assert checked["skipped"] == ["Row 3, column 'solution': it is empty, and every card needs one."]
    assert "Row 3" in run("pack", "check", "black-stories", "bad.csv", "--no-strict")
    assert "--skip-bad" in run("pack", "import", "black-stories", "bad.csv", status=1)
    assert "Kept 1 card" in run("pack", "import", "black-stories", "bad.csv", "--skip-bad")


@pytest.mark.parametrize("flags", [[], ["--strict"], ["--json"]])
def test_a_bad_row_fails_a_check_which_still_lists_the_rest(capsys, tmp_path, flags):
    (file := tmp_path / "bad.csv").write_text("title,riddle,solution\nThe Owl,b,c\nd,e,")
    assert main(["pack", "check", "black-stories", str(file), *flags]) == 1
    said = capsys.readouterr()
    assert said.err == "blacktable: Row 3, column 'solution': it is empty, and every card needs one.\n"
    assert "The Owl" in said.out


def test_a_guess_is_shown_and_flags_correct_it(run, tmp_path):
    (tmp_path / "odd.csv").write_bytes(
        table([["x", "y"], ["It was his own coat.", "Él cuenta uno más."]], ";", "cp850")
    )
    check = ["pack", "check", "black-stories", "odd.csv"]
    assert "Column 'x' was taken for 'riddle'. That is a guess." in run(*check, "--encoding", "cp850")
    chosen = ["--column", "riddle=2", "--column", "Lösung=X", "--encoding", "DOS-850", "--json"]
    (card,) = json.loads(run(*check, *chosen))["cards"]
    assert (card["riddle"], card["solution"]) == ("Él cuenta uno más.", "It was his own coat.")
    assert (
        len(
            json.loads(run(*check, *chosen[:2], "--column", "solution=1", "--no-header", *chosen[4:]))[
                "cards"
            ]
        )
        == 2
    )
    assert "no column 'moral'" in run(*check, *chosen, "--column", "moral=1", status=1)
    assert "no column '9'" in run(*check, *chosen, "--column", "riddle=9", status=1)
    assert "no encoding 'zip'" in run(*check, "--encoding", "zip", status=1)


def test_a_folder_is_a_deck(run, tmp_path):
    (folder := tmp_path / "Night").mkdir()
    for name in ("10", "9", "README"):
        (folder / f"{name}.md").write_text(f"# Card {name}\n\nWho is {name}?\n\n## Solution\n\nNobody.")
    assert titles(run("pack", "import", "black-stories", "Night", "--json")) == ["Card 9", "Card 10"]
    assert run("pack", "list", "black-stories") == "stories\t2\tNight\n"


def test_a_damaged_kept_pack_harms_no_other(run, tmp_path):
    for name in "ab":
        run("pack", "import", "black-stories", "Unsere Rätsel.csv", "--name", name)
    next((tmp_path / "data").rglob("a-*.json")).write_text("{")
    assert "damaged" in run("pack", "export", "black-stories", "--name", "a", status=1)
    assert titles(run("pack", "export", "black-stories", "--name", "b", "--json"))


def test_a_files_name_may_say_which_deck_it_is(run):
    run("pack", "template", "mekhane", "my-dangers.csv")
    assert json.loads(run("pack", "check", "mekhane", "my-dangers.csv", "--json"))["deck"] == "dangers"
    assert "exists already" in run("pack", "template", "mekhane", "my-dangers.csv", status=1)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("export mekhane", "characters, locations, dangers, tales"),
        ("export mekhane --deck spells", "There is no deck 'spells'"),
        ("export black-market", "has no deck"),
        ("export black-stories out.pdf", "can't be written as 'pdf'"),
        ("print black-stories out.pdf", "Name an .html file"),
        ("check black-stories missing.csv", "missing.csv"),
    ],
)
def test_a_mistake_is_one_line(run, words, message):
    assert message in run("pack", *words.split(), status=1)
