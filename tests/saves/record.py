"""Record what this version stores, for every later one to open: `python -m tests.saves.record NAME`.

Do so whenever a stored format changes. Never change or remove an earlier recording.
It needs Chromium and the built client.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

import blacktable
from blacktable import games
from blacktable.agents import RandomBot, next_bot_move
from blacktable.cli import main
from blacktable.engine import Ask
from blacktable.engine.saving import steps_of
from tests.browser.site import Site, serving_in_a_thread
from tests.groups.members import new_group, new_table
from tests.harness import NAMES, scripted, seat_bots
from tests.saves.record_extras import HOUSE_RULES, record_extras
from tests.serving import Server, ok, play_until

VARIANTS = {
    "black-market": [{"turns": 3}, HOUSE_RULES],
    "black-orchestra": [{}, {"difficulty": "easy", "deputy_plots": True, "shared_items": True}],
    "black-stories": [
        {"rounds": 1},
        {"rounds": 1, "master": "machine"},
        {"rounds": 1, "mode": "riddles"},
        {"rounds": 1, "cards": "own"},
        {"rounds": 1, "master": "strict"},
    ],
    "mekhane": [{}, {"telling": "spoken"}],
}
SEATS = 3


def phases(game):
    """A match at each step that can ask a seat, and one that is over."""
    wanted = {step.__name__ for step in steps_of(game.state_type) if issubclass(step, Ask)}
    found = {}
    for seed in range(150):
        if wanted <= set(found):
            break
        options = VARIANTS[game.id][seed % len(VARIANTS[game.id])]
        match = scripted(game.id, SEATS, options=options, seed=seed, people=range(SEATS))
        match.chance, rng = match.chance.then, Random(seed)
        # The machine Master, where there is one, moves at random too, or it would seldom say "solved".
        bots = dict.fromkeys(range(SEATS + 1), RandomBot()) if seed % 10 else seat_bots(match)
        while chosen := next_bot_move(match, bots, rng):
            if (phase := type(match.state.steps[-1]).__name__) not in found:
                found[phase] = match.clone()
            match.play(*chosen)
        if match.result:
            found["over"] = match
    print(game.id, len(found), "phases; never on top of the stack:", *sorted(wanted - set(found)))
    return found


def record(folder):
    tables, rng = {}, Random(0)
    with tempfile.TemporaryDirectory() as scratch, serving_in_a_thread(Path(scratch)) as server:
        site = Site(server.port, None, server.registry)
        for game in map(games.find, VARIANTS):
            (folder / game.id).mkdir()
            parties = {"lobby": site.table(game.id, NAMES[:SEATS], start=False)}
            for phase, match in phases(game).items():
                (folder / game.id / f"{phase}.save").write_bytes(match.save())
                if phase != "over":
                    parties[phase] = site.table(game.id, NAMES[:SEATS], match=blacktable.load(match.save()))
            finished = parties["over"] = site.table(game.id, NAMES[:SEATS], options=VARIANTS[game.id][0])
            finished.command("Ben", "chat", text="Good luck, 李明!")
            while not finished.match.result:
                seat, move = next_bot_move(finished.match, dict.fromkeys(range(SEATS), RandomBot()), rng)
                finished.play(NAMES[seat], move.pop("verb"), **move)
            exported = site._http.get(f"tables/{finished.code}/export").raise_for_status()
            (folder / game.id / "over.blacktable").write_bytes(exported.content)
            for phase, party in parties.items():
                seen = {"view": party.state("Ada")["view"], "events": party.events("Ada")}
                tables[f"{game.id}/{phase}"] = {
                    "table": party.code,
                    "tokens": list(party.tokens.values()),
                    **seen,
                }
        site.close()
        assert main(["backup", str(folder / "tables.db"), "--db", str(Path(scratch, "tables.db"))]) == 0
    (folder / "tables.json").write_text(json.dumps(tables), encoding="utf-8")


def record_group(folder):
    """A result, chat, recovery words and a game over days, in a database of their own."""
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch, Server(scratch) as server:
        ada, ben = members = new_group(server, "Ada", "Ben")
        play_until(new_table(members, "black-market", options={"turns": 3}))
        waiting, _ = new_table(members, "black-market", bots=["normal"], over_days=True)
        ben.do("chat", key="one", text="Good luck, 李明!")
        kept = {
            "group": ada.group,
            "tokens": [ada.token, ben.token],
            "words": ok(ben.request("POST", "/words"))["words"],
            "waiting": waiting.table,
            "seen": {key: ada.v1()[key] for key in ("members", "results", "standings")},
        }
        assert main(["backup", str(folder / "tables.db"), "--db", str(server.db)]) == 0
    (folder / "group.json").write_text(json.dumps(kept), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as recording:
        record(Path(recording))
        record_group(Path(recording, "group"))
        record_extras(Path(recording, "extras"))
        shutil.make_archive(
            str(Path(__file__).with_name(sys.argv[1])), "xztar", recording, owner="root", group="root"
        )
