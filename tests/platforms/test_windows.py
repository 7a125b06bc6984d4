"""Python for Windows, under Wine."""

import json
import shutil
import socket
import struct
import subprocess
from contextlib import suppress

import httpx
import pytest

from tests.packs.samples import HEADER, ROWS, table
from tests.platforms import evening, wine
from tests.platforms.installs import PATIENCE, ROOT, as_python, outside, run
from tests.serving import Server

pytestmark = [pytest.mark.slow, pytest.mark.timeout(PATIENCE)]


@pytest.fixture
def server(windows, tmp_path):
    with Server(tmp_path / "data", python=as_python(tmp_path / "run", *windows.blacktable)) as server:
        yield server


def test_a_whole_game_with_an_expert_survives_a_kill(server):
    def kill_and_restart():
        server.kill()
        server.start()

    evening.play_with_an_expert(server, midway=kill_and_restart)


def test_the_master_answers_a_browser_from_its_model(windows, tmp_path, devices, model):
    with Server(tmp_path, python=as_python(tmp_path / "run", *windows.blacktable), env=model) as server:
        evening.solve_a_riddle_in_the_browser(devices, server)
    assert not evening.check_the_model_answers(tmp_path, *windows.blacktable, **model)


def test_a_deck_from_excel_is_imported(windows, tmp_path):
    def pack(*words):
        return run(*windows.blacktable, "pack", *words, cwd=tmp_path, BLACKTABLE_DATA_DIR=tmp_path)

    (tmp_path / "Our riddles.csv").write_bytes(table([HEADER, *ROWS], ";", "cp1252", "\r\n"))
    pack("import", "black-stories", "Our riddles.csv")
    pack("export", "black-stories", "out.xlsx", "--name", "Our riddles")
    cards = json.loads(pack("check", "black-stories", "out.xlsx", "--json"))["cards"]
    assert [[card[field] for field in HEADER] for card in cards] == ROWS


def test_simulate_plays_the_same_games_on_one_core_two_or_sixty_four(windows):
    command = [
        *windows.blacktable,
        "simulate",
        "black-market",
        "--seats=3",
        "--games=4",
        "--seed=1",
        "--json",
    ]
    alone, together = (json.loads(run(*command, f"--jobs={jobs}")) for jobs in (1, 2))
    assert alone | {"cpu_seconds": 0} == together | {"cpu_seconds": 0}
    # The pool starts only the workers that it needs.
    many = """
from blacktable.lab.workers import local
with local(64) as workers:
    print(workers.executor.submit(abs, -7).result())
"""
    assert run(*windows.python, "-c", many).strip() == "7"


def test_a_tournament_outlasts_bots_that_hang_or_die_and_resumes(windows, tmp_path):
    shutil.copy(ROOT / "tests" / "lab" / "tournament" / "unruly.py", tmp_path)
    line = "tournament black-market --seats=4 --games=2 --option=turns=1 --timeout=5 --jobs=2 --json"
    files = ["--resume=games.jsonl", "--decisions=moves.jsonl"]
    command = [
        *windows.blacktable,
        *line.split(),
        *files,
        "--bots=unruly:StuckInC,unruly:Dying,unruly:Chatty,normal",
    ]
    first = json.loads(run(*command, cwd=tmp_path, BLACKTABLE_DATA_DIR=tmp_path))
    faults = [row["faults_by_kind"] for row in first["standings"]]
    assert faults[:2] == [{}, {}]
    assert faults[2:] in ([{"timeout": 2}, {"crash": 2}], [{"crash": 2}, {"timeout": 2}])

    games, moves = tmp_path / "games.jsonl", (tmp_path / "moves.jsonl").read_bytes()
    games.write_bytes(games.read_bytes()[:-20])
    assert json.loads(run(*command, cwd=tmp_path, BLACKTABLE_DATA_DIR=tmp_path)) == first
    assert (tmp_path / "moves.jsonl").read_bytes().count(b"\n") == moves.count(b"\n")


def test_a_taken_port_gets_the_hint(windows, server, tmp_path):
    said = run(*windows.blacktable, "serve", "--port", server.port, status=1, BLACKTABLE_DATA_DIR=tmp_path)
    assert "--port" in said


def reset_connections(port):
    for _ in range(200):
        with socket.create_connection(("127.0.0.1", port)) as client:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def test_clients_that_reset_leave_the_server_serving_and_its_window_quiet(server):
    reset_connections(server.port)
    assert httpx.get(f"{server.url}/healthz", trust_env=False, timeout=60).is_success
    evening.check_no_trouble(server)


def test_the_same_resets_close_the_listener_of_pythons_own_loop(windows, tmp_path):
    """This shows that the test above can fail. When Python no longer does, our loop can go."""
    code = """
import asyncio, socket
async def main():
    listener = socket.create_server(("127.0.0.1", 0))
    await asyncio.start_server(lambda *_: None, sock=listener, backlog=2048)
    print(listener.getsockname()[1], flush=True)
    async with asyncio.timeout(60):
        while listener.fileno() != -1:
            await asyncio.sleep(0.1)
asyncio.run(main())
"""
    with subprocess.Popen([*windows.python, "-c", code], stdout=subprocess.PIPE, env=outside()) as python:
        with suppress(ConnectionError):
            reset_connections(int(python.stdout.readline()))
        assert python.wait() == 0


@pytest.mark.parametrize(("status", "waits"), [(0, False), (3, True), (None, True)])
def test_play_cmd_waits_after_an_error(windows, tmp_path, status, waits):
    """With no status, there is no Python."""
    folder = tmp_path / "my games"
    folder.mkdir()
    for name in ("play.cmd", "bootstrap.cmd"):
        shutil.copy(ROOT / "scripts" / name, folder)
    (folder / "bootstrap.py").write_text(f"import sys; print(sys.argv[1:]); sys.exit({status})")
    found = "" if status is None else f"set PATH={wine.path(windows.home)};%PATH%\r\n"
    (folder / "click.cmd").write_text(
        f"@echo off\r\n{found}call play.cmd demo\r\necho status %errorlevel%\r\nexit 0\r\n"
    )
    said = run(windows.wine, "cmd", "/c", "click.cmd", cwd=folder)
    assert ("Press any key" in said) == waits
    assert ("needs Python" if status is None else "['play', 'demo']") in said
    # Wine's cmd reports 1 here, whichever failing status the script exits with.
    assert ("status 0" in said) == (status == 0)
