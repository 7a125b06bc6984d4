"""Packs in the lab, a variant against its baseline, and each card's effect."""

import csv
import json
import re
import shlex
import textwrap
from pathlib import Path
from random import Random

import pytest

from blacktable import BadSetup, new_match
from blacktable.agents import Draw
from blacktable.cli import main
from blacktable.lab.card_effects import CardTally
from blacktable.lab.comparison import Comparison
from blacktable.lab.simulation import Played, make_plan
from blacktable.lab.tally import Tally

HOW_TO = Path(__file__).parents[2] / "docs" / "designing.md"
DOOM = "title,stage,copies,effects\n<b>Doom</b>,1,9,defeat\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BLACKTABLE_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def simulate(capsys):
    def run(line):
        capsys.readouterr()
        status = main(["simulate", *line.split(), "--jobs=1", "--json"])
        said = capsys.readouterr()
        return said.err if status else json.loads(said.out)

    return run


def test_the_how_to_runs_as_written(capsys):
    for kind, block in re.findall(r"```(\w+)\n(.*?)\n *```", HOW_TO.read_text("utf-8"), re.S):
        lines = textwrap.dedent(block).replace("\\\n", "").splitlines()
        if kind == "diff":
            before = Path("events.csv").read_bytes()
            assert before.count(lines[0][1:].encode()) == 1
            Path("events.csv").write_bytes(before.replace(*(line[1:].encode() for line in lines)))
        elif kind == "csv":
            Path("more-cards.csv").write_text("\n".join(lines), "utf-8")
        else:
            words = shlex.split(re.sub(r"--games \d+", "--games 3 --jobs 1", lines[0]))
            assert main(words[1:]) == 0, capsys.readouterr().err
    assert capsys.readouterr().out.count("Who won differed") == 5
    assert all(
        "against the baseline" in Path(name).read_text("utf-8") for name in ("report.html", "market.html")
    )
    assert (
        new_match("black-orchestra", 2, packs={"events": "A short war"})
        .state.content.events["poland"]
        .effects[1:]
    )


def test_a_variant_and_its_baseline_are_the_games_that_each_plays_alone(simulate):
    Path("events.csv").write_text(DOOM, "utf-8")
    line = "black-orchestra --seats 2 --games 12 --seed 3 --option difficulty=easy"
    both = simulate(f"{line} --pack events.csv --mix --against ours --csv games.csv --html report.html")
    ours, wins = simulate(line), both["against"]["wins"]["the team"]
    assert (both["against"]["baseline"]["moves"], wins["baseline"]) == (ours["moves"], ours["win_rate"][0])
    assert both["figures"]["ending"] == {"documents": 1}
    assert wins["difference"] == -ours["win_rate"][0] < 0
    assert both["against"]["figures"]["turns"]["interval"][1] < 0
    rows = list(csv.DictReader(Path("games.csv").read_text("utf-8").splitlines()))
    assert [row["run"] for row in rows[:4]] == ["variant", "variant", "baseline", "baseline"]
    page = Path("report.html").read_text("utf-8")
    assert "&lt;b&gt;Doom" in page
    assert "<b>" not in page
    assert page.count("Wins by") == 0


def test_seats_are_swept_and_identical_bots_share_one_chart(simulate):
    line = "black-market --seats 2,4 --games 3 --option turns=1 --html report.html"
    assert [len(point["win_rate"]) for point in simulate(line)["sweep"]] == [2, 4]
    page = Path("report.html").read_text("utf-8")
    assert (page.count("Wins by seat"), page.count("Wins by bot"), page.count("Wins of")) == (3, 0, 0)
    simulate(f"{line} --bots random,normal")
    assert re.findall(r"Wins of (\w+)", Path("report.html").read_text("utf-8")) == ["random", "normal"]


@pytest.mark.parametrize(("game", "deck"), [("mekhane", "tales"), ("black-stories", "stories")])
def test_the_other_games_decks_are_simulated_too(simulate, game, deck):
    rows = [f"c{n},Card {n},Who?,An owl." for n in range(60)]
    Path("mine.csv").write_text("\n".join(["id,title,riddle,solution", *rows]), "utf-8")
    cards = simulate(f"{game} --seats 3 --games 2 --pack {deck}=mine.csv")["cards"]
    assert {card["card"][0] for card in cards if card["deck"] == deck} == {"c"}


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--against ours", "the same cards and options"),
        ("--against colour=red", "There is no option 'colour'"),
        ("--pack doom.csv", "name its deck, as DECK=doom.csv"),
        ("--pack events=doom.csv", "Stage 2 has 0 events"),
        ("--pack events=nowhere.csv", "no such file"),
        ("--pack sheets=doom.csv", "doom.csv: "),
        ("--pack events=doom.csv --pack events=doom.csv", "Two packs"),
        ("--sweep seats=2,x", "takes 1 to 5 seats, not x"),
    ],
)
def test_a_bad_variant_is_refused_before_any_game(simulate, flags, reason):
    Path("doom.csv").write_text(DOOM, "utf-8")
    assert reason in simulate(f"black-orchestra --seats 2 --games 1000000 {flags}")


def test_new_match_takes_files_and_rows():
    Path("characters.csv").write_text("name\n" + "\n".join("ABCDEFG"), "utf-8")
    for packs in (["characters.csv"], {"characters": [{"name": name} for name in "ABCDEFG"]}):
        content = new_match("mekhane", 3, packs=packs).state.content
        assert [card.name for card in content.characters.values()] == list("ABCDEFG")
    with pytest.raises(BadSetup, match="Card 1, column 'effects'"):
        new_match("black-orchestra", 2, packs={"cards": [{"title": "A", "effects": "fly"}]})


def compared(pairs):
    plan = make_plan("black-orchestra", 1, ["random"], {}, 0)
    comparison = Comparison(Tally(plan, {}), Tally(plan, {}))
    for pair in pairs:
        variant, baseline = (Played(0, 1, 0, [won], [0], {}) for won in pair)
        comparison.variant.add(variant)
        comparison.add(variant, baseline)
    return comparison.wins()[0].difference


def test_the_paired_interval_covers_the_truth_and_is_never_a_point():
    rng = Random(0)
    trials = [
        compared((luck < 0.55, luck < 0.5) for luck in [rng.random() for _ in range(150)]) for _ in range(150)
    ]
    assert sum(low <= 0.05 <= high for _, low, high in trials) >= 138
    # Unpaired, it would be 0.22 wide.
    assert max(high - low for _, low, high in trials) < 0.13
    assert compared([(1, 1)] * 10).high > 0.2


def test_a_card_is_not_blamed_for_long_games_and_a_good_one_is_found():
    """Long games are lost, and meet more cards. Only the sheet `ace` changes anything."""
    rng, tally = Random(0), CardTally()
    for _ in range(2000):
        sheet = rng.choice(["ace", "two", "three"])
        won = rng.random() < (0.6 if sheet == "ace" else 0.4)
        events = rng.sample(range(100), 5 if won else 25)
        tally.add([Draw("sheets", sheet), *(Draw("events", str(event)) for event in events)], [won])
    intervals = {effect.card: effect.interval for effect in tally.effects()}
    assert 0.1 < intervals["ace"][0] < 0.2 < intervals["ace"][1]
    assert 1 <= sum(not low <= 0 <= high for low, high in (intervals[str(n)] for n in range(100))) <= 11
