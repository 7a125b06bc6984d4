"""Stored tables meet a changed release, damage, and a database from the future."""

import asyncio
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import blacktable
from blacktable.cli import main
from blacktable.engine import Seeded, deal
from blacktable.store import store_at
from blacktable.tables.commands import lobby, people
from blacktable.tables.model.setup import setup_of
from tests.server.helpers import refused, say
from tests.serving import GAMES, Guest, Server, ok, some_move


class Nobody:
    """Stands for a server, so that the store makes its file."""


def tables_in_every_phase(game):
    """A table for each question that random play meets, on each kind of work that waits beneath it."""
    found = {}
    for seed in range(8):
        rng, match = Random(seed), None
        while not (match and match.result):
            phase = match and tuple(type(step).__name__ for step in match.state.steps[-2:])
            if phase not in found:
                draft = lobby.new_table(game)
                for seat in range(3):
                    people.admit(draft, f"P{seat}", f"token-{seat}", "player", 9)
                lobby.start(draft, draft.record.people[0])
                setup = setup_of(draft.record, None)
                draft.match = (match or deal(draft.match.game, setup, Seeded(seed))).clone()
                found[phase] = draft.finish()
            match = match or deal(blacktable.games.find(game), setup, Seeded(seed))
            seat, prompt = rng.choice(list(match.prompts().items()))
            match.play(seat, some_move(blacktable.to_json(prompt), rng))
    return list(found.values())


def next_release(folder):
    """A copy of the package in which a default of the market, and cards of the other games, are different."""
    package = shutil.copytree(Path(blacktable.__file__).parent, folder / "blacktable")
    for files, old, new in [
        ("black_market/options.py", r"(\n    coins: .* = )\d+", r"\g<1>99"),
        ("black_stories/content/stories/*.toml", r'(?m)^(title = ")', r"\1New "),
        ("mekhane/content/*.toml", r'(\nname = ")', r"\1New "),
        ("black_orchestra/content/spaces.py", r'"prague": \("auschwitz",', r'\g<0> "vienna"'),
    ]:
        for path in (package / "games").glob(files):
            if path.is_file():
                path.write_text(re.sub(old, new, path.read_text("utf-8")), "utf-8")
    return {"PYTHONPATH": str(folder)}


def test_tables_saved_in_every_phase_go_on_with_their_own_values(tmp_path):
    saved = [table for game in GAMES for table in tables_in_every_phase(game)]

    async def keep():
        store = store_at(str(tmp_path / "tables.db"))
        await store.open(Nobody())
        await store.commit(*(commit for _, commit in saved))
        await store.close()

    asyncio.run(keep())
    assert len(saved) > 40
    with Server(tmp_path, env=next_release(tmp_path)) as server:
        for scene, _ in saved:
            seat = scene.record.awaited[0]
            guest = Guest(server, {"table": scene.record.code, "token": f"token-{seat}", "person": seat})
            state = guest.state()
            assert [state["view"], state["prompt"]] == blacktable.to_json(
                [scene.view(seat), scene.prompt(seat)]
            )
            guest.move(move := some_move(state["prompt"], Random(0)))
            scene.match.play(seat, move)
            assert guest.state()["view"] == blacktable.to_json(scene.view(seat))

        for game in GAMES:
            old = next(scene for scene, _ in saved if scene.record.game == game)
            before = server.spectator(old.record.code).state()["room"]
            after = server.table(game, ["A", "B", "C"])[0].state()["room"]
            assert (before["content"], before["options"]) != (after["content"], after["options"]), game


def test_a_damaged_table_says_so_can_be_deleted_and_harms_no_other(server):
    (snapshot, player), (record, _), (sound, _) = (server.table("parlour", ["Ann", "Bob"]) for _ in range(3))
    server.kill()
    with closing(sqlite3.connect(server.db)) as db, db:
        db.execute("UPDATE journal SET snapshot = substr(snapshot, 9) WHERE code = ?", (snapshot.table,))
        db.execute("UPDATE tables SET record = 'junk' WHERE code = ?", (record.table,))
    server.start()

    for guest in (snapshot, record):
        with refused("damaged"):
            guest.state()
        with guest.socket() as socket:
            assert "delete it" in socket.next("error")["error"]["message"]
    sound.move(say("unharmed"))

    with refused("bad_token"):
        ok(server.spectator(snapshot.table).request("DELETE"))
    ok(player.request("DELETE"))
    assert main(["prune", "--table", record.table.lower(), "--db", str(server.db)]) == 0
    for guest in (snapshot, record):
        with refused("no_table"):
            guest.state()


def test_a_database_from_a_newer_release_is_refused_untouched(server, tmp_path, capsys):
    newer = tmp_path / "newer.db"
    assert main(["backup", str(newer), "--db", str(server.db)]) == 0
    with closing(sqlite3.connect(newer)) as db:
        db.execute("PRAGMA user_version = 999")
    before = newer.read_bytes()
    assert main(["serve", "--port", "0", "--db", str(newer)]) == 1
    assert "newer release" in capsys.readouterr().err
    assert newer.read_bytes() == before
