import subprocess
import sys
from pathlib import Path

import pytest

from blacktable.cli import main
from tests.serving import Server, eventually, ok, play_until

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.slow
def test_a_users_bot_plays_a_live_table_through_a_restart_and_a_simulated_game_opens_as_a_replay(
    tmp_path, capsys, monkeypatch
):
    with Server(tmp_path) as server:
        (ann,) = server.table("black-market", ["Ann"], ["normal"], {"turns": 4}, start=False)
        command = [
            sys.executable,
            "-m",
            "blacktable",
            "join",
            f"{server.url}/t/{ann.table}",
            "--bot",
            "haggler:Haggler",
        ]
        with subprocess.Popen(command, cwd=EXAMPLES, stdout=subprocess.PIPE, text=True) as bot:
            try:
                eventually(lambda: len(ann.state()["room"]["seats"]) == 3)
                ann.do("start")
                play_until([ann], lambda state: state["view"]["turn"] == 2)
                server.kill()
                server.start()
                result = play_until([ann])["result"]
                assert (
                    f"Seat 2; winners {result['winners']}; scores {result['scores']}."
                    in bot.communicate(timeout=60)[0]
                )
            finally:
                bot.kill()
        assert any(event["key"] == "bid" and event["args"]["seat"] == 2 for event in ann.events())

        monkeypatch.chdir(EXAMPLES)
        assert main(["join", f"{server.url}/t/ZZZZZZ", "--bot", "haggler:Haggler"]) == 1
        assert "no such table" in capsys.readouterr().err.lower()

        monkeypatch.chdir(tmp_path)
        line = ["simulate", "mekhane", "--seats", "4", "--games", "8", "--seed", "3", "--jobs", "1"]
        assert main([*line, "--csv", "games.csv"]) == main([*line, "--replay", "7"]) == 0
        opened = ok(server.http.post("/api/page/import", content=Path("mekhane-3-7.blacktable").read_bytes()))
        scores = [int(row.split(",")[4]) for row in Path("games.csv").read_text().splitlines()[-4:]]
        assert server.spectator(opened["table"]).state()["result"]["scores"] == scores
