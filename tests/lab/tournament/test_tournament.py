import json
from pathlib import Path

import pytest

import blacktable
from blacktable.cli import main
from blacktable.lab.tournament import players, referee
from blacktable.lab.tournament.tournament import make_tournament
from tests import plug_ins

slow = pytest.mark.slow
MARKET = "tournament black-market --option turns=1"


def by_name(result):
    return {row["bot"]: row for row in result["standings"]}


def decisions(file="moves.jsonl"):
    return [json.loads(line) for line in Path(file).read_text("utf-8").splitlines()]


def test_the_result_is_the_same_at_any_jobs_and_has_exactly_those_games(command):
    line = "tournament black-market --option turns=3 --seats 3 --bots random,normal,random --games 13"
    result = command(f"{line} --seed 4 --resume alone")
    assert result == command(f"{line} --seed 4 --jobs 2 --resume shared")
    command(f"{line} --seed 5 --resume other")
    assert decisions("shared")[1:] == decisions("alone")[1:] != decisions("other")[1:]
    assert (result["seed"], result["version"], result["games"]) == (4, blacktable.__version__, 13)
    best, worst = result["standings"]
    assert [(row["bot"], row["games"], row["faults"]) for row in (best, worst)] == [
        ("normal", 13, 0),
        ("random", 13, 0),
    ]
    assert best["interval"][1] > best["rating"] > best["interval"][0] > worst["rating"]


def test_a_cooperative_game_compares_teams_on_the_same_deals(command):
    line = "tournament black-orchestra --seats 2 --bots random,normal --option difficulty=easy --games 9"
    result = command(f"{line} --resume games.jsonl")
    assert [(row["bot"], row["games"], row["faults"]) for row in result["standings"]] == [
        ("normal", 4, 0),
        ("random", 5, 0),
    ]
    assert result["standings"][0]["rating"] > 25
    games = decisions("games.jsonl")[1:5]
    assert [(game["deal"], {seat["bot"] for seat in game["seats"]}) for game in games] == [
        (deal, {bot}) for deal in (0, 1) for bot in ("random", "normal")
    ]


@pytest.mark.parametrize("game", ["mekhane", "black-stories"])
def test_our_bots_make_no_fault(command, game):
    rounds = "--option rounds=1" * (game == "black-stories")
    result = command(f"tournament {game} --seats 3 --bots random,normal --games 2 {rounds}")
    assert [(row["games"], row["faults"]) for row in result["standings"]] == [(2, 0), (2, 0)]


@slow
def test_a_plug_in_plays_with_its_own_bots(command):
    with plug_ins.installed():
        result = command("tournament crazy-eights --seats 2 --bots random,normal --games 6")
    assert [(row["bot"], row["faults"]) for row in result["standings"]] == [("normal", 0), ("random", 0)]


def test_decisions_replay_to_the_outcome_that_they_name(command):
    command(f"{MARKET} --seats 2 --bots normal,random --games 3 --decisions moves.jsonl")
    lines = decisions()
    openings = [line["observation"]["view"]["prices"] for line in lines if line["step"] == 0]
    assert openings[0] == openings[1] != openings[2]
    match = make_tournament("black-market", 2, ["normal"], {"turns": 1}, 0, 1).deal(0)
    second = [line for line in lines if line["game"] == 1]
    assert [line["step"] for line in second] == list(range(len(second)))
    for line in second:
        seat = line["seat"]
        seen = {
            "view": match.view(seat),
            "prompt": match.prompts()[seat],
            "description": match.describe(seat),
        }
        assert line["observation"] == blacktable.to_json(seen)
        if line["move"]:
            match.play(seat, line["move"])
    assert all(line["outcome"]["score"] == match.result.scores[line["seat"]] for line in second)


@pytest.mark.parametrize(
    ("bot", "kind"),
    [
        ("Illegal", "illegal"),
        pytest.param("Unborn", "crash", marks=slow),
        ("Segfaulting", "crash"),
        ("StuckInC", "timeout"),
        pytest.param("Silent", "illegal", marks=slow),
        pytest.param("Unsendable", "illegal", marks=slow),
        pytest.param("Listing", "illegal", marks=slow),
        pytest.param("Raising", "crash", marks=slow),
        pytest.param("Exiting", "crash", marks=slow),
        pytest.param("Dying", "crash", marks=slow),
        pytest.param("Sleeping", "timeout", marks=slow),
        pytest.param("Spinning", "timeout", marks=slow),
    ],
)
def test_a_faulty_bot_comes_last_though_the_default_moves_win(command, bot, kind, monkeypatch):
    timeout = "--timeout 0.3" * (kind == "timeout")
    # Only its moves are hurried, and not its import.
    monkeypatch.setattr(players, "STARTING_FACTOR", 200)
    result = command(
        f"{MARKET} --seats 2 --bots unruly:{bot},random --games 2 {timeout} --decisions moves.jsonl"
    )
    sound, faulty = result["standings"]
    assert (sound["bot"], sound["faults"]) == ("random", 0)
    assert faulty["rating"] < sound["rating"]
    assert faulty["faults_by_kind"] == {kind: faulty["faults"]}
    assert (faulty["games"], faulty["win_rate"]) == (2, 0)
    assert faulty["faults"] >= 2
    assert faulty["first_fault"].startswith(f"Game 0, {kind}: ")
    assert any(line["fault"] and line["outcome"]["win"] for line in decisions())


@slow
def test_printing_reading_and_counting_its_own_faults_cost_a_bot_no_game(command):
    bots = "unruly:Chatty,unruly:Confessing,unruly:Reading"
    rows = by_name(command(f"{MARKET} --seats 3 --bots {bots} --games 3"))
    assert "thinking" in command.errors
    assert "hard" in command.errors
    assert [rows[name]["faults_by_kind"] for name in bots.split(",")] == [{}, {"doubt": 6}, {}]
    assert sum(row["win_rate"] for row in rows.values()) == pytest.approx(1)


def test_whoever_keeps_a_game_from_ending_is_put_out(command, monkeypatch):
    line = f"{MARKET} --seats 2 --bots normal,random --games 1 --decisions moves.jsonl"
    command(line)
    monkeypatch.setattr(referee, "MOST_MOVES", sum(bool(line["move"]) for line in decisions()) - 1)
    assert [row["faults_by_kind"] for row in command(line)["standings"]] == [{}, {"stalling": 1}]


def test_turning_the_card_wins_a_simulation_but_no_tournament(command, refusal):
    line = "black-stories --seats 1 --bots unruly:Cheat --games 3"
    assert command(f"simulate {line}")["win_rate"] == [1]
    (row,) = command(f"tournament {line}")["standings"]
    assert (row["win_rate"], row["faults"]) == (0, 0)
    assert "always played with master=strict" in refusal(f"tournament {line} --option master=machine")


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--bots nowhere:Bot", "does not load"),
        ("--bots normal,nromal", "no bot 'nromal'"),
        ("--bots normal,,random", "comma"),
        ("--bots llm", "needs an endpoint"),
        ("--bots normal --seats 40", "takes 2 to"),
        ("--bots normal --timeout nan", "--timeout takes"),
        ("--bots normal --decisions no/such/folder", "No such file"),
        ("--bots normal --decisions same --resume same", "a file each"),
    ],
)
def test_a_bad_command_is_refused_before_any_game(refusal, flags, reason):
    assert reason in refusal(f"{MARKET} --seats 2 --games 1000000 {flags}")


def test_the_table_names_a_bot_that_has_not_played(capfd):
    assert main(f"{MARKET} --seats 2 --bots normal,random,expert --games 1 --jobs 1".split()) == 0
    assert capfd.readouterr().out.count("has not played") == 1


@slow
def test_a_cluster_gives_the_same_result_with_a_bot_that_dies(command):
    line = f"{MARKET} --seats 2 --bots unruly:Dying,unruly:Meek,normal --games 6"
    from distributed import LocalCluster

    local = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "worker_dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(n_workers=1, threads_per_worker=2, **local) as cluster:
        result = command(f"{line} --cluster {cluster.scheduler_address}")
    assert result == command(line)
    assert result["standings"][-1]["bot"] == "unruly:Dying"
