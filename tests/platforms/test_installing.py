"""From a fresh clone to a game: on the newest Python, with pip, and with the oldest libraries allowed."""

import sys

import pytest

from tests.platforms import evening
from tests.platforms.installs import PATIENCE, as_python, conda_python, fresh_clone, outside, run, uv
from tests.serving import Server

pytestmark = [pytest.mark.slow, pytest.mark.timeout(PATIENCE)]

# Between them these use every dependency.
ON_THE_OLDEST = [
    "tests/cli",
    "tests/groups",
    "tests/lab",
    "tests/language",
    "tests/llm",
    "tests/packs",
    "tests/store",
    "tests/test_text.py",
    "tests/server/hosting",
    "tests/server/page",
    "tests/server/v1",
    "tests/server/test_connections.py",
    "tests/server/test_limits.py",
    "tests/platforms/test_without_accelerators.py",
]


def test_play_on_python_3_15_hosts_a_game_and_the_master_answers_from_its_model(tmp_path, devices, model):
    play = fresh_clone(tmp_path / "clone") / "scripts" / "play"
    path = f"{conda_python('3.15') / 'bin'}:{outside()['PATH']}"
    assert "black-market" in run(play, "games", PATH=path)
    assert "3.15" in run(tmp_path / "clone" / ".venv" / "bin" / "python", "--version")

    python = as_python(tmp_path / "play", play)
    with Server(tmp_path / "data", python=python, env=model | {"PATH": path}) as server:
        evening.solve_a_riddle_in_the_browser(devices, server)
        evening.play_with_an_expert(server)
        assert "NumPy alone" in server.output
    assert evening.check_the_model_answers(tmp_path, play, PATH=path, **model)


def test_pip_installs_it_with_onnxruntime(clone, tmp_path, model):
    run(conda_python("3.13") / "bin" / "python", "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / "bin"
    run(programs / "pip", "install", "--no-compile", clone)
    assert not evening.check_the_model_answers(tmp_path, programs / "blacktable", **model)
    with Server(tmp_path / "data", python=as_python(tmp_path / "run", programs / "blacktable")) as server:
        assert "<script" in server.http.get("/").text
        evening.play_with_an_expert(server)


def test_the_lower_bounds_are_true(clone, tmp_path):
    oldest = sys.executable if sys.version_info < (3, 12) else conda_python("3.11") / "bin" / "python"
    uv("venv", "--python", oldest, tmp_path / "venv")
    python = tmp_path / "venv" / "bin" / "python"
    install = ["pip", "install", "--python", python]
    uv(*install, "--resolution=lowest-direct", "-r", "pyproject.toml", "--all-extras", cwd=clone)
    (tmp_path / "oldest.txt").write_text(uv("pip", "freeze", "--python", python))
    uv(*install, "--constraints", tmp_path / "oldest.txt", "--editable", ".", "--group", "dev", cwd=clone)
    run(python, "-m", "pytest", "-q", *ON_THE_OLDEST, cwd=clone)
