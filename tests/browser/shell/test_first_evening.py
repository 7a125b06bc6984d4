"""From a fresh clone to a finished game, as the README tells it."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.games.test_black_market import trade
from tests.browser.pages import LAPTOP, PHONE, ROOT, button, check_access, result, shot
from tests.browser.site import HOSTNAME
from tests.serving import Server, eventually, play_until


def fresh_clone(folder):
    """What a clone would hold once the present changes are committed."""
    listed = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT
    )
    for name in filter(None, listed.decode().split("\0")):
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def play_an_evening(devices, port):
    host = devices.new(LAPTOP)
    host.goto(f"http://127.0.0.1:{port}/")
    host.get_by_role("article").filter(has_text="Black Market").get_by_role(
        "button", name="With friends"
    ).click()
    host.get_by_label("Your name").fill("Ada")
    button(host, "Open the table").click()
    button(host, "Add a bot").click()

    friend = devices.new(PHONE)
    friend.goto(host.url.replace("127.0.0.1", HOSTNAME))
    friend.get_by_label("Your name").fill("Ben")
    button(friend, "Join").click()
    expect(host.get_by_text("3 of 6 seats")).to_be_visible()
    shot(host, "evening-lobby")
    button(host, "Start").click()

    def played_out():
        for page in (host, friend):
            if not result(page).count():
                trade(page)
        return result(host).count() and result(friend).count()

    eventually(played_out, seconds=600)
    for page, name in [(host, "laptop"), (friend, "phone")]:
        expect(result(page)).to_contain_text(re.compile("wins|You win|share"))
        expect(page.get_by_role("table").first.get_by_role("columnheader")).to_contain_text(
            ["11", "12", "End"]
        )
        shot(page, f"evening-result-{name}")
        check_access(page)


@pytest.mark.slow
@pytest.mark.timeout(1200)
def test_one_command_hosts_a_whole_game_and_a_wheel_does_too(devices, tmp_path, monkeypatch):
    clone, log = fresh_clone(tmp_path / "clone"), tmp_path / "play.log"
    for name in ("PYTHONPATH", "VIRTUAL_ENV", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    settings = {"BLACKTABLE_PORT": "0", "BLACKTABLE_BOT_DELAY": "0", "BROWSER": "true"}
    settings["BLACKTABLE_DATA_DIR"] = str(tmp_path / "data")
    with log.open("w") as output:
        play = subprocess.Popen(
            [clone / "scripts" / "play"], env=os.environ | settings, stdout=output, stderr=output
        )

    def port():
        assert play.poll() is None, log.read_text()
        return re.search(r"Blacktable is at http://127.0.0.1:(\d+)/", log.read_text())

    try:
        play_an_evening(devices, eventually(port, seconds=600)[1])
        play.terminate()
        assert play.wait(60) == 0
    finally:
        play.kill()

    uv, clean = clone / ".tools" / "uv" / "bin" / "uv", tmp_path / "clean"
    monkeypatch.setenv("UV_SYSTEM_CERTS", "1")
    monkeypatch.chdir(tmp_path)
    subprocess.run([uv, "build", "--quiet", "--wheel", clone], check=True)
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, clean], check=True)
    subprocess.run(
        [uv, "pip", "install", "--quiet", "--python", clean, *(clone / "dist").glob("*.whl")], check=True
    )
    shutil.rmtree(clone)
    with Server(tmp_path / "wheel", python=clean / "bin" / "python") as server:
        script = re.search(r'src="\./(assets/[^"]+)"', server.http.get("/").text)[1]
        assert all(server.http.get(path).is_success for path in (script, "icons/cow.svg"))
        assert play_until(server.table("black-market", ["Ada"], ["normal"], {"turns": 2}))["result"][
            "winners"
        ]
