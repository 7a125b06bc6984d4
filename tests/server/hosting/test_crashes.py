"""The server is killed, or its disk fills, while all four games are played. For longer, set KILLS=200."""

import json
import os
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from random import Random

import httpx
import psutil
import pytest

from tests.serving import GAMES, PATIENCE, Server, eventually, some_move

KILLS = int(os.environ.get("KILLS", "4"))
SHORT = {"black-market": {"turns": 4}, "black-stories": {"rounds": 1}}


class Driver:
    """Two people, and mostly a bot, at one table after another. Whatever gets no answer is sent again."""

    def __init__(self, server, game, enough):
        self.server, self.game, self.enough = server, game, enough
        self.rng = Random(game)
        self.acknowledged = {}
        self.finished = []
        self.unsaved = 0
        self.versions = {}

    def ask(self, method, path, token=None, body=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        deadline = time.monotonic() + 4 * PATIENCE
        while time.monotonic() < deadline:
            try:
                response = self.server.http.request(method, f"/api{path}", headers=headers, json=body)
            except httpx.TransportError:
                time.sleep(0.2)
                continue
            if response.status_code != 503:
                assert response.status_code < 500, response.text
                return response
            self.unsaved += 1
            time.sleep(0.1)
        raise AssertionError("The server never came back.")

    def run(self):
        while not (self.finished and self.enough.is_set()):
            if seated := self.sit_down():
                self.play(*seated)

    def sit_down(self):
        asked = {"game": self.game, "name": "Ann", "options": SHORT.get(self.game, {})}
        host = self.ask("POST", "/page/tables", body=asked).json()
        table = host["table"]
        guest = self.ask("POST", f"/page/tables/{table}/join", body={"name": "Bob"}).json()
        # A join whose answer was lost has seated a stranger, for whom nobody would move.
        if guest["person"] != 1:
            return None
        # This game's bots think in a process, which takes longer to start than a server here lives.
        for kind in ("start",) if self.game == "black-stories" else ("add_bot", "start"):
            command = {"type": kind, "key": kind}
            self.ask("POST", f"/page/tables/{table}/commands", host["token"], command).raise_for_status()
        return table, [host["token"], guest["token"]]

    def play(self, table, tokens):
        moved = time.monotonic()
        while time.monotonic() < moved + 4 * PATIENCE:
            for token in tokens:
                state = self.ask("GET", f"/v1/tables/{table}", token).json()
                assert state["version"] >= self.versions.get(token, 0), "The table has gone back in time."
                self.versions[token] = state["version"]
                if state["status"] == "over":
                    self.finished.append(table)
                    return
                if state["prompt"] and state["prompt"]["required"]:
                    self.move(table, token, state["prompt"])
                    moved = time.monotonic()
            time.sleep(0.01)
        raise AssertionError(f"{self.game} has stalled.")

    def move(self, table, token, prompt):
        body = {"key": os.urandom(8).hex(), "prompt": prompt["id"], "move": some_move(prompt, self.rng)}
        response = self.ask("POST", f"/v1/tables/{table}/moves", token, body)
        if response.is_success:
            self.versions[token] = response.json()["version"]
            self.acknowledged[table, body["key"]] = (token, body, self.versions[token])

    def check(self, db):
        """The journal holds each acknowledged move once, and no other move of a person."""
        stored = [
            ((table, key), json.loads(entry)["move"], version)
            for table in self.finished
            for key, entry, version in db.execute(
                "SELECT key, entry, version FROM journal WHERE code = ? ORDER BY revision", (table,)
            )
            if {"by", "move"} <= json.loads(entry).keys()
        ]
        assert stored == [
            (key, body["move"], version) for key, (_, body, version) in self.acknowledged.items()
        ]
        for (table, _), (token, body, version) in list(self.acknowledged.items())[::10]:
            assert self.ask("POST", f"/v1/tables/{table}/moves", token, body).json() == {"version": version}


@contextmanager
def playing(server):
    """Yields the drivers, and a way to wait for more moves. Afterwards every table is played out."""
    enough = threading.Event()
    drivers = [Driver(server, game, enough) for game in GAMES]

    def moves():
        for run in runs:
            if run.done():
                run.result()
        return sum(len(driver.acknowledged) for driver in drivers)

    def wait_for(more):
        wanted = moves() + more
        eventually(lambda: moves() >= wanted)

    with ThreadPoolExecutor(len(drivers)) as pool:
        runs = [pool.submit(driver.run) for driver in drivers]
        try:
            yield drivers, wait_for
        finally:
            enough.set()
    print(f"{moves()} moves at {sum(len(driver.finished) for driver in drivers)} tables")


@contextmanager
def full_disk(server):
    """With a limit on the size of its files, the system refuses its writes as a full disk would."""
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    # Its log may still grow.
    process.rlimit(psutil.RLIMIT_FSIZE, (len(server.output) + 4000, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


@pytest.mark.timeout(600 + 30 * KILLS)
def test_no_acknowledged_move_is_lost_or_doubled_by_kills_or_a_full_disk(tmp_path):
    rng = Random()
    with Server(tmp_path) as server:
        with playing(server) as (drivers, wait_for):
            for kill in range(KILLS):
                wait_for(rng.randint(1, 20))
                time.sleep(rng.random() * 0.05)
                server.kill()
                print(f"Kill {kill + 1}", flush=True)
                server.start()
            wait_for(10)
            with full_disk(server):
                eventually(lambda: sum(driver.unsaved for driver in drivers) >= 10)
            wait_for(10)

        with closing(sqlite3.connect(server.db)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            for driver in drivers:
                driver.check(db)
    assert "Nothing can be saved" in server.output
    assert "Traceback" not in server.output
