"""The real server as a subprocess on loopback, with a database of its own, and people to sit at it.

with Server(tmp_path) as server:
    ann, bob = server.table("black-market", ["Ann", "Bob"], bots=["normal"])
    ann.move({"verb": "done"})
    server.kill()
    server.start()
"""

import itertools
import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

import httpx
import msgspec
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from blacktable.engine import Prompt
from tests.wire import Reader

PATIENCE = 60
GAMES = ("black-market", "black-orchestra", "black-stories", "mekhane")

_keys = (f"key-{number}" for number in itertools.count())


def eventually(check, seconds=PATIENCE):
    """What `check` returns, once that is true."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.03)
    return found


class Server:
    """`flags` go to `blacktable serve`. Bots move at once, unless a `--bot-delay` is among them."""

    def __init__(self, folder, *flags, env=None, db=None, python=sys.executable):
        self.python = python
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.db = db or self.folder / "tables.db"
        self.flags = flags
        self.env = env or {}
        self.password = self.env.get("BLACKTABLE_PASSWORD")
        self.port = 0
        self.process = None
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.http.close()

    @property
    def output(self):
        """All that it has printed, over every start."""
        return (self.folder / "server.log").read_text(encoding="utf-8", errors="replace")

    @property
    def key(self):
        return (self.folder / "owner-key").read_text().strip()

    @property
    def as_owner(self):
        """Headers."""
        return {"X-Owner-Key": self.key}

    def start(self):
        """Again on the same port, after `kill` or `stop`. `url` is the home page, with no slash after it."""
        command = [self.python, "-m", "blacktable", "serve", "--bot-delay", "0", *self.flags]
        command += ["--port", str(self.port), "--db", str(self.db)]
        env = {"BLACKTABLE_MODEL": "none", **os.environ, "BLACKTABLE_DATA_DIR": str(self.folder), **self.env}
        with (self.folder / "server.log").open("ab") as log:
            before = len(self.output)
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=env
            )

        def address():
            assert self.process.poll() is None, self.output[before:]
            return re.search(r"Blacktable is at (http://[^/]+:(\d+)\S*)/\s", self.output[before:])

        found = eventually(address)
        self.url, self.port = found[1], int(found[2])
        self.http.base_url = self.url
        self.http.get("/healthz").raise_for_status()
        return self

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def table(self, game, names=("Ann",), bots=(), options=None, start=True):
        """A guest for each name. The first is the host."""
        asked = {"game": game, "name": names[0], "options": options or {}, "password": self.password}
        host = Guest(self, ok(self.http.post("/api/page/tables", json=asked)))
        guests = [host, *(self.join(host.table, name) for name in names[1:])]
        for bot in bots:
            host.do("add_bot", bot=bot)
        if start:
            host.do("start")
        return guests

    def join(self, table, name, role="player"):
        return Guest(
            self, ok(self.http.post(f"/api/page/tables/{table}/join", json={"name": name, "role": role}))
        )

    def spectator(self, table):
        return Guest(self, {"table": table, "token": None, "person": None})


class Refused(Exception):
    """Its text starts with the refusal's code, for `pytest.raises(Refused, match=…)`."""

    def __init__(self, response):
        self.status, self.code = response.status_code, response.json()["error"]["code"]
        super().__init__(f"{self.code}: {response.json()['error']['message']}")


def ok(response):
    if response.is_error:
        raise Refused(response)
    return response.json()


class Guest:
    """Someone at a table, by the page's routes."""

    def __init__(self, server, admission):
        self.server = server
        self.table, self.token, self.person = admission["table"], admission["token"], admission["person"]

    def at(self, table):
        """The same person at the table that everyone has moved on to."""
        return Guest(self.server, {"table": table, "token": self.token, "person": self.person})

    def request(self, method, path="", api="page", **more):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.server.http.request(
            method, f"/api/{api}/tables/{self.table}{path}", headers=headers, **more
        )

    def state(self):
        return ok(self.request("GET"))

    def events(self, after=0):
        return ok(self.request("GET", f"/events?after={after}"))["events"]

    def do(self, command, **fields):
        """Any command of `tables/commands/kinds.py`. Returns the version."""
        return ok(self.request("POST", "/commands", json={"type": command, "key": next(_keys), **fields}))[
            "version"
        ]

    def move(self, move):
        return self.do("move", prompt=self.state()["prompt"]["id"], move=move)

    def socket(self, api="page", **hello):
        return Socket(self, api, hello)


class Socket:
    """It has said hello. `received` keeps every message that has been read, and `sizes` how long it was."""

    def __init__(self, guest, api, hello, **options):
        url = f"ws{guest.server.url[4:]}/api/{api}/tables/{guest.table}/live"
        url += "?deltas" * (api == "page")
        options = {"proxy": None, "open_timeout": PATIENCE, "close_timeout": 1, "max_size": None, **options}
        self._open = ExitStack()
        self.connection = self._open.enter_context(connect(url, **options))
        self.received, self.sizes, self._reader = [], [], Reader()
        # The server may have refused it already, and said why.
        with suppress(ConnectionClosed):
            self.send("hello", token=guest.token, **hello)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._open.close()

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def next(self, kind=None, check=lambda message: True):
        """The next message of that kind that passes the check."""
        while True:
            sent = self.connection.recv(PATIENCE)
            self.sizes.append(len(sent))
            self.received.append(message := json.loads(self._reader.text_of(sent)))
            if kind in (None, message["type"]) and check(message):
                return message

    def do(self, command, **fields):
        """The `ack` or `error` that answers it."""
        fields.setdefault("key", next(_keys))
        self.send(command, **fields)
        return self.next(check=lambda message: message.get("key") == fields["key"])


def some_move(prompt, rng):
    """A legal move for a prompt in JSON. Half the time it is the default, which gets a game on."""
    if prompt.get("default") and rng.random() < 0.5:
        return prompt["default"]
    return msgspec.convert(prompt, Prompt).sample(rng)


def play_until(guests, done=lambda state: state["status"] == "over", seed=0):
    """The guests answer what is required of them at random. Returns the first state that `done` likes."""
    rng = Random(seed)
    deadline = time.monotonic() + 4 * PATIENCE
    while time.monotonic() < deadline:
        idle = True
        for guest in guests:
            state = guest.state()
            if done(state):
                return state
            assert state["status"] != "over", "The game ended first."
            if state["prompt"] and state["prompt"]["required"]:
                idle = False
                try:
                    guest.do("move", prompt=state["prompt"]["id"], move=some_move(state["prompt"], rng))
                except Refused as refusal:
                    # A bot may have got there first.
                    if refusal.code not in ("stale", "illegal", "over"):
                        raise
        time.sleep(0.03 * idle)
    raise AssertionError("The game stalled.")
