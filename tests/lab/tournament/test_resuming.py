import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from blacktable import BadSetup
from blacktable.lab.tournament.journal import open_journal

LINE = "tournament black-market --option turns=1 --seats 2 --bots normal,random"
FILES = "--resume games.jsonl --decisions moves.jsonl"
GAMES, MOVES = Path("games.jsonl"), Path("moves.jsonl")


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("jobs", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_the_bare_command_goes_on_after_a_kill_that_leaves_no_process(command, jobs):
    shutil.copy(Path(__file__).with_name("unruly.py"), ".")
    line = f"{LINE},unruly:Stalled --seats 3 --games 12 --timeout 100"
    with subprocess.Popen([sys.executable, "-m", "blacktable", *line.split(), f"--jobs={jobs}"]) as first:
        try:
            wait_for(Path("stalled").exists)
            (journal,) = Path("data/tournaments").glob("*.jsonl")
            wait_for(lambda: journal.read_bytes().count(b"\n") >= 4)
            children = psutil.Process(first.pid).children(recursive=True)
        finally:
            first.kill()
    wait_for(lambda: all(map(has_ended, children)))
    Path("go-on").touch()

    resumed = command(line)
    assert "Resuming after" in command.errors
    assert resumed == command(line)
    assert "Resuming" not in command.errors


@pytest.mark.parametrize("lost", [1, 30, 10_000], ids=["a line's end", "half a line", "most of the heading"])
def test_a_torn_line_is_played_again_and_no_decision_is_written_twice(command, lost):
    whole = command(f"{LINE} --games 5 {FILES}")
    games, moves = GAMES.read_bytes(), MOVES.read_bytes()
    GAMES.write_bytes(games[: max(9, len(games) - lost)])
    MOVES.write_bytes(moves + b'{"game":5,"de')
    assert command(f"{LINE} --games 5 {FILES}") == whole
    assert (GAMES.read_bytes(), MOVES.read_bytes()) == (games, moves)


def test_a_kept_tournament_can_be_extended_or_cut_short(command):
    short = command(f"{LINE} --games 3 --resume games.jsonl")
    assert command(f"{LINE} --games 6 --resume games.jsonl") == command(f"{LINE} --games 6")
    assert command(f"{LINE} --games 3 --resume games.jsonl") == short
    assert len(GAMES.read_bytes().splitlines()) == 7


def test_files_of_anything_else_are_refused_and_left_alone(command, refusal):
    command(f"{LINE} --games 3 {FILES}")
    notes, damaged = Path("notes.txt"), Path("damaged.jsonl")
    notes.write_text("my notes")
    damaged.write_bytes(GAMES.read_bytes().replace(b'{"number":1', b"?"))
    before = [file.read_bytes() for file in (GAMES, MOVES, notes, damaged)]
    for flags, reason in [
        (f"{FILES} --seed 1", "another tournament: it differs in seed"),
        (f"{FILES} --option coins=9", "differs in options"),
        ("--resume games.jsonl", "differs in decisions"),
        ("--resume games.jsonl --decisions notes.txt", "lacks the decisions"),
        ("--resume notes.txt --decisions moves.jsonl", "no tournament's resume file"),
        ("--resume damaged.jsonl --decisions moves.jsonl", "damaged at line 3"),
    ]:
        assert reason in refusal(f"{LINE} --games 5 {flags}")
    assert [file.read_bytes() for file in (GAMES, MOVES, notes, damaged)] == before


def test_two_runs_never_share_a_file():
    identity = {"version": "1"}
    with open_journal(identity, 1, None, None) as one, open_journal(identity, 1, None, None) as other:
        assert one.path != other.path
    with open_journal(identity, 1, GAMES, None), pytest.raises(BadSetup, match="is writing"):
        open_journal(identity, 1, GAMES, None).__enter__()


@pytest.mark.slow
def test_a_changed_bot_is_another_tournament(command, refusal):
    bot, line = Path("mine.py"), f"{LINE},mine:Bot --games 2 --resume games.jsonl"
    bot.write_text("from unruly import Meek as Bot\n")
    command(line)
    bot.write_text("from unruly import Chatty as Bot\n")
    assert "differs in bot_versions" in refusal(line)
