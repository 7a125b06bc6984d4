"""The app's entry point, unfrozen. test_app.py tries the real app."""

import sys
import zipfile

from blacktable.cli import plugins
from tests.platforms.installs import as_python, recording_browser, run
from tests.serving import Server, eventually

START = [
    sys.executable,
    "-c",
    f"import sys; sys.path = {sys.path!r}; from blacktable.cli.packaged import main; sys.exit(main())",
]


def test_a_second_start_opens_the_page_of_the_first(tmp_path):
    browser, opened = recording_browser(tmp_path)
    python = as_python(tmp_path / "click", *START, arguments=False)
    (tmp_path / "app-port").write_text("28013")
    with Server(
        tmp_path, python=python, env={"BROWSER": browser, "LD_LIBRARY_PATH": "", "SSH_CONNECTION": ""}
    ):
        eventually(opened)
        run(*START, BROWSER=browser, BLACKTABLE_DATA_DIR=tmp_path, LD_LIBRARY_PATH="")
    first, second = opened()
    assert first == second


def test_a_replaced_wheel_is_unpacked_anew_and_a_bad_one_is_left_out(tmp_path, monkeypatch, capsys):
    (tmp_path / "bad.whl").write_text("not an archive")
    for release in ("one", "two"):
        with zipfile.ZipFile(tmp_path / "game.whl", "w") as wheel:
            wheel.writestr("game/release.txt", release)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "path", [])
            plugins.load(tmp_path)
            (folder,) = sys.path
        assert (tmp_path / folder / "game" / "release.txt").read_text() == release
    assert "bad.whl can't be read" in capsys.readouterr().err
