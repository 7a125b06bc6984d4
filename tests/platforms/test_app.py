"""The app that `scripts/package` builds, on Linux and under Wine."""

import json
import shutil
import socket

import pytest

from tests.platforms import evening, wine
from tests.platforms.installs import PATIENCE, as_python, recording_browser, run, script, words
from tests.serving import GAMES, Server, eventually, ok, play_until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(PATIENCE)]


@pytest.fixture(scope="module")
def linux_app(clone, tmp_path_factory):
    """Moved away from where it was built, with no program at all on its PATH."""
    run(clone / "scripts" / "package")
    folder = tmp_path_factory.mktemp("linux")
    app = shutil.move(clone / "dist" / "Blacktable", folder / "Meine Spiele für alle")
    shutil.rmtree(clone / ".tools" / "app")
    return script(folder / "app", f'PATH=/nowhere exec {words(app / "Blacktable")} "$@"')


@pytest.fixture(scope="module")
def windows_app(windows, clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    windows.install("pyinstaller")
    run(*windows.python, clone / "scripts" / "build_app.py", "--into", folder)
    # Wine would load its own, on which NumPy crashes. Windows has a whole one.
    shutil.copy(folder / "Blacktable/_internal/ucrtbase.dll", folder / "Blacktable")
    # Without the PATH to Python's libraries, which only the build may lean on.
    return script(
        folder / "app", f'exec {words(windows.bare_wine, folder / "Blacktable/Blacktable.exe")} "$@"'
    )


@pytest.fixture(params=["linux", "windows"])
def app(request):
    return request.getfixturevalue(f"{request.param}_app")


def double_clicked(app, folder, **env):
    """With some other program on the port that it wants."""
    with socket.create_server(("127.0.0.1", 0)) as other:
        folder.mkdir(exist_ok=True)
        (folder / "app-port").write_text(str(other.getsockname()[1]))
        python = as_python(folder / "click", app, arguments=False)
        server = Server(folder, python=python, env={"BLACKTABLE_BOT_DELAY": "0", **env})
        return server.start()


@pytest.fixture
def no_browser(request, tmp_path):
    """Wine can start a Linux program, but Python then complains of its handle."""
    if request.node.callspec.params["app"] == "linux":
        return recording_browser(tmp_path)[0]
    (tmp_path / "browser.cmd").write_text("@exit 0\r\n")
    return wine.path(tmp_path / "browser.cmd")


def test_a_double_click_gives_a_game_with_the_model_and_one_with_an_expert(
    app, no_browser, tmp_path, devices, model
):
    server = double_clicked(app, tmp_path, BROWSER=no_browser, **model)
    try:
        evening.solve_a_riddle_in_the_browser(devices, server)
        evening.play_with_an_expert(server)
    finally:
        server.stop()
    assert not evening.check_the_model_answers(tmp_path, app, **model)


def test_a_wheel_in_the_plugins_folder_adds_its_game(app, plugin, tmp_path):
    (tmp_path / "plugins").mkdir()
    shutil.copy(plugin, tmp_path / "plugins")
    (tmp_path / "plugins" / "half-downloaded.whl").write_bytes(b"PK")
    with Server(tmp_path, python=as_python(tmp_path / "run", app)) as server:
        assert "half-downloaded.whl can't be read" in server.output
        for game in (*GAMES, "tic-tac-toe"):
            assert game in json.dumps(ok(server.http.get("/api/page/games")))
        assert server.http.get("/api/page/games/tic-tac-toe/text/en/howto.md").is_success
        play_until(server.table("tic-tac-toe", bots=["random"]))
    # Workers find it too.
    run(app, "simulate", "tic-tac-toe", "--seats=2", "--games=4", "--jobs=2", BLACKTABLE_DATA_DIR=tmp_path)


def test_a_second_double_click_opens_the_page_of_the_first(linux_app, tmp_path):
    browser, opened = recording_browser(tmp_path)
    server = double_clicked(linux_app, tmp_path, BROWSER=browser)
    try:
        eventually(opened)
        assert "running already" in run(linux_app, BROWSER=browser, BLACKTABLE_DATA_DIR=tmp_path)
        first, second = opened()
        assert first == second
        assert first.startswith(server.url)
        assert " with " not in first
    finally:
        server.stop()


def test_a_failure_is_shown_though_there_is_no_terminal(linux_app, tmp_path):
    browser, opened = recording_browser(tmp_path)
    (tmp_path / "tables.db").write_text("This is no database." * 100)
    run(linux_app, status=1, BROWSER=browser, BLACKTABLE_DATA_DIR=tmp_path)
    assert opened() == [(tmp_path / "problem.txt").as_uri()]
    assert "can't be opened" in (tmp_path / "problem.txt").read_text()
