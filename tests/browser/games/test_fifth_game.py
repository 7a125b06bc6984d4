"""The tutorial's games, installed as wheels into a new environment and played in the generic renderer."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, ROOT, button, check_access, my_move, result, settle, shot, verb
from tests.browser.site import Site
from tests.plug_ins import EXAMPLES
from tests.serving import Server

APART = {"PYTHONPATH": ""}


def run(*command, cwd, **env):
    done = subprocess.run(command, cwd=cwd, env=os.environ | APART | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def python(built_client, tmp_path_factory):
    """It sees no source folder. Only the libraries are borrowed, so that nothing is downloaded."""
    home = tmp_path_factory.mktemp("fifth")
    for project in (ROOT, *(ROOT / "examples" / name for name in EXAMPLES)):
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home]
        run(*build, cwd=project, HATCH_BUILD_NO_HOOKS="true")
    venv.create(home / "env", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": str(home / "env")})
    python = shutil.which("python", path=paths["scripts"])
    install = ["pip", "install", "--offline", "--no-deps", "--no-cache", "--python", python]
    run(os.environ.get("UV", "uv"), *install, *home.glob("*.whl"), cwd=home)
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    assert str(home) in run(python, "-c", "import blacktable; print(blacktable.__file__)", cwd=home)
    return python


@pytest.fixture(scope="module")
def server(python, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served"), env=APART, python=python) as server:
        yield server


@pytest.fixture
def site(server, devices):
    site = Site(server.port, devices)
    yield site
    site.close()


def cell(page, number):
    return page.locator(f"[data-cell='{number}']")


def mark(page, number, sign):
    cell(page, number).click()
    expect(cell(page, number)).to_have_text(sign)


def test_tic_tac_toe_has_a_lobby_undo_and_saving_and_is_played_to_the_end(site, server):
    expect(site.visit().get_by_text("Three in a row wins.")).to_be_visible()
    party = site.table("tic-tac-toe", ["Ada", "Ben"], start=False)
    ada, ben = party.open("Ada"), party.open("Ben", LAPTOP)
    expect(ben.get_by_text("A full board is a draw.")).to_be_visible()
    button(ada, "Start").click()
    mark(ada, 8, "X")
    button(ada, "Undo", exact=False).click()
    expect(cell(ben, 8)).to_have_text("")
    mark(ada, 4, "X")
    mark(ben, 1, "O")

    server.kill()
    server.start()
    mark(ada, 0, "X")
    mark(ben, 2, "O")
    expect(my_move(ada)).to_be_visible()
    expect(button(ada, "top: O")).to_be_disabled()
    settle(ada)
    check_access(ada)
    shot(ada, "fifth-phone")
    shot(ben, "fifth-laptop")
    button(ada, "bottom right: empty").press("Enter")
    expect(result(ben)).to_contain_text("Ada")
    assert party.state()["result"]["winners"] == [0]


def test_liars_dice_is_played_to_the_end_against_the_random_bot(site):
    party = site.table("liars-dice", bots=["random"], options={"dice": 2})
    ada = party.open("Ada")
    assert party.state()["view"]["dice"] is None
    while (state := party.state("Ada"))["status"] == "playing":
        if state["prompt"]:
            settle(ada, state["version"])
            shot(ada, "fifth-dice")
            if not state["view"]["bid"]:
                button(ada, "six").click()
            verb(ada, "doubt" if state["view"]["bid"] else "bid").first.click()
        settle(ada, state["version"] + 1)
    expect(result(ada)).to_be_visible()


def test_the_lab_runs_it(python, tmp_path):
    words = ["simulate", "tic-tac-toe", "--seats", "2", "--games", "20", "--jobs", "1", "--json"]
    summary = json.loads(run(python, "-m", "blacktable", *words, cwd=tmp_path))
    assert sum(summary["win_rate"]) == pytest.approx(1)
    assert 5 * 20 <= summary["moves"] <= 9 * 20


def test_the_card_games_bot_beats_the_random_one(python, tmp_path):
    words = [
        "simulate",
        "crazy-eights",
        "--seats",
        "2",
        "--games",
        "60",
        "--bots",
        "normal,random",
        "--seed",
        "1",
    ]
    summary = json.loads(run(python, "-m", "blacktable", *words, "--jobs", "1", "--json", cwd=tmp_path))
    assert summary["win_interval"][0][0] > 0.5
    assert summary["figures"]["cards played"] > 7
