import csv
import gc
import json
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
from distributed import Client

from blacktable.cli import main
from blacktable.lab import workers
from blacktable.lab.simulation import Played, make_plan
from blacktable.lab.tally import Tally, wilson

EXAMPLES = Path(__file__).parents[2] / "examples"


def simulate(capsys, line):
    assert main(["simulate", *line.split(), "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert summary.pop("cpu_seconds") > 0
    return summary


def test_a_seed_gives_the_same_results_at_any_jobs(capsys):
    line = "black-market --seats 3 --games 25 --option turns=3 --bots normal,random,expert"
    alone = simulate(capsys, f"{line} --seed 5 --jobs 1")
    assert alone == simulate(capsys, f"{line} --seed 5 --jobs 2")
    assert alone != simulate(capsys, f"{line} --seed 6 --jobs 1")
    assert sum(alone["win_rate"]) == pytest.approx(1)


def test_seats_rotate_and_normal_beats_random(capsys):
    summary = simulate(
        capsys, "black-market --seats 4 --games 60 --bots random,normal,random,random --jobs 1"
    )
    assert summary["win_rate"][1] >= 0.95
    assert max(summary["seat_win_rate"]) < 0.3


def test_a_sweep_with_its_sheet_and_report(capsys, tmp_path):
    sheet, page = tmp_path / "games.csv", tmp_path / "report.html"
    goods = json.dumps([[{"name": "<b>tea</b>", "die": "red"}]], separators=(",", ":"))
    line = f"black-market --seats 2 --games 4 --jobs 1 --sweep turns=1,2 --sweep goods={goods}"
    summary = simulate(capsys, f"{line} --bots normal,random --csv {sheet} --html {page}")
    assert [(point["options"]["turns"], point["games"]) for point in summary["sweep"]] == [("1", 4), ("2", 4)]

    rows = list(csv.DictReader(sheet.read_text("utf-8").splitlines()))
    assert len(rows) == 2 * 4 * 2
    assert sum(int(row["moves"]) for row in rows if row["seat"] == "0") == summary["moves"]

    html = page.read_text("utf-8")
    assert all(title in html for title in ("Wins by bot", "Wins by seat", "Game length", "famines", "Across"))
    assert not re.search(r"<b>|<script|src=|href=|url\(", html)


def test_a_users_own_bot_enters(capsys, monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    summary = simulate(capsys, "black-market --seats 2 --games 10 --bots haggler:Haggler,random --jobs 1")
    assert summary["win_rate"][0] > 0.8


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--bots nowhere:Bot", "does not load"),
        ("--bots pathlib:Path", "has no method"),
        ("--sweep turns=3,40", "from 1 to 12"),
        ("--sweep goods=[", "not a JSON list"),
        ("--csv no/such/folder.csv", "No such file"),
    ],
)
def test_a_bad_plan_is_refused_before_any_game(capsys, flags, reason):
    assert main(f"simulate black-market --seats 2 --games 1000000 {flags}".split()) == 1
    assert reason in capsys.readouterr().err


@pytest.mark.parametrize(
    ("jobs", "slip", "move", "said"),
    [
        (1, 2, "{'verb': 'steal'}", "played {'verb': 'steal'}, which is illegal"),
        pytest.param(2, 2, "{'verb': 'steal'}", "played {'verb': 'steal'}", marks=pytest.mark.slow),
        (1, 0, "1 / 0", "raised ZeroDivisionError"),
    ],
)
def test_a_bot_that_breaks_a_run_is_named_and_the_finished_rows_are_kept(
    capsys, monkeypatch, tmp_path, jobs, slip, move, said
):
    """The bot slips in one seat, which it first holds in the game of that number."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path(f"slips{slip}.py").write_text(
        "class Bot:\n    def choose(self, view, prompt, rng):\n"
        f"        return {move} if view['seat'] == {slip} else prompt.get('default')\n"
    )
    line = f"black-market --seats 3 --games 80 --option turns=1 --bots slips{slip}:Bot,random,random"
    assert main(f"simulate {line} --jobs {jobs} --csv games.csv".split()) == 1
    assert (
        f"Game {slip} broke off: The bot 'slips{slip}:Bot' in seat {slip} {said}" in capsys.readouterr().err
    )
    heading, *rows = Path("games.csv").read_text().splitlines()
    assert (heading[:13], len(rows)) == ("game,seat,bot", 3 * slip)


def test_the_interval_is_wilsons():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_finished_games_are_let_go_as_they_come_in():
    plan = make_plan("black-market", 2, ["random"], {"turns": 1}, 0)
    tally, most = Tally(plan, {}), 0
    with workers.local(2) as pool:
        for played in pool.play(plan, 1000):
            tally.add(played)
            if played.number % 250 == 0:
                most = max(most, sum(type(thing) is Played for thing in gc.get_objects()))
    assert 0 < most < 100


@pytest.mark.slow
def test_a_cluster_gives_the_same_games_though_a_worker_is_killed(tmp_path):
    def dask(*words):
        command = [sys.executable, "-m", "dask", *words, "--host", "127.0.0.1", "--no-dashboard"]
        quiet = ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", found]
        return subprocess.Popen([*command, *quiet], cwd=tmp_path, stderr=subprocess.DEVNULL)

    found = tmp_path / "scheduler.json"
    plan = make_plan("black-market", 3, ["normal"], {"turns": 2}, 1)
    processes = [
        dask("scheduler", "--port", "0"),
        *(dask("worker", "--no-nanny", "--nthreads=1") for _ in "ab"),
    ]
    try:
        with Client(scheduler_file=str(found), timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
            outcomes = []
            with workers.cluster(client.scheduler.address) as pool:
                for played in pool.play(plan, 300):
                    outcomes.append((played.number, played.scores))
                    if played.number == 50:
                        processes[1].kill()
            deadline = time.monotonic() + 30
            while len(client.nthreads()) != 1:
                assert time.monotonic() < deadline
    finally:
        for process in processes:
            process.kill()
            process.wait()
    with workers.local(1) as pool:
        assert outcomes == [(played.number, played.scores) for played in pool.play(plan, 300)]
