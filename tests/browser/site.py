"""The real server, and tables set up through its routes, so that a test clicks only what it is about."""

import asyncio
import json
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from random import Random
from unittest.mock import patch

import httpx

from blacktable.agents import make_bot
from blacktable.engine import Scripted, Seeded
from blacktable.server import site as server_site
from blacktable.server.hosting import network, running
from blacktable.server.settings import Settings
from blacktable.tables.commands import lobby
from tests.browser.pages import PHONE, TELEVISION, settle
from tests.browser.relay import Relay
from tests.serving import eventually

HOSTNAME = "table.test"


@contextmanager
def serving_in_a_thread(folder):
    """In the tests' own process, so that they can reach its matches with no way in for anyone else."""
    served = server_site.Site(
        Settings(host="127.0.0.1", port=0, database=str(folder / "tables.db"), bot_delay=0)
    )
    servers = []

    async def serve():
        async with AsyncExitStack() as stack:
            listener = stack.enter_context(network.listen("127.0.0.1", 0))
            servers.append(await running.start(served, listener, stack))
            await servers[0].serve([listener])

    with ThreadPoolExecutor(1) as thread:
        serving = thread.submit(asyncio.run, serve())
        try:
            eventually(lambda: (servers and servers[0].started) or (serving.done() and serving.result()))
            yield served
        finally:
            for server in servers:
                server.should_exit = True


class Site:
    """With the `registry` of a server in this process, a test can prepare a match and rig its chance."""

    def __init__(self, port, devices, registry=None, base_path="/"):
        self.devices = devices
        self.registry = registry
        self.url = f"http://{HOSTNAME}:{port}{base_path}"
        self._port = port
        self._http = httpx.Client(
            base_url=f"http://127.0.0.1:{port}{base_path}api/page/", trust_env=False, timeout=60, verify=False
        )
        self._relays = []

    def call(self, method, path, token=None, body=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        response = self._http.request(method, path, headers=headers, json=body)
        assert response.is_success, response.text
        return response.json()

    def visit(self, path="", device=PHONE, **options):
        """A browser that has never been here. `motion=True` turns animation on."""
        page = self.devices.new(device, **options)
        page.goto(self.url + path)
        return page

    def table(self, game, people=("Ada",), bots=0, options=None, start=True, **deal):
        """The first person is the host. `bots` is a number or a list of kinds; `deal` goes to `start`."""
        made = self.call("POST", "tables", body={"game": game, "name": people[0], "options": options or {}})
        party = Party(self, made["table"], {people[0]: made["token"]})
        for name in people[1:]:
            party.join(name)
        for kind in ["normal"] * bots if isinstance(bots, int) else bots:
            party.command(party.host, "add_bot", bot=kind)
        if start:
            party.start(**deal)
        return party

    def wait_for_bots(self, page):
        """Until only people are awaited, so that no control changes under the next tap."""

        def version():
            state = self.call("GET", f"tables/{page.url.rpartition('/')[2]}")
            seats = state["room"]["seats"]
            return not any(seats[each["seat"]]["bot"] for each in state["awaited"]) and state["version"]

        settle(page)
        settle(page, eventually(version))

    def relay(self):
        self._relays.append(Relay(self._port))
        return self._relays[-1]

    def close(self):
        self._http.close()
        for relay in self._relays:
            relay.close()


class Party:
    """One table and its people, by name."""

    def __init__(self, site, code, tokens):
        self.site = site
        self.code = code
        self.tokens = tokens
        self.host = next(iter(tokens))
        self.url = f"{site.url}t/{code}"

    def join(self, name, role="player"):
        joined = self.site.call("POST", f"tables/{self.code}/join", body={"name": name, "role": role})
        self.tokens[name] = joined["token"]
        # A request in their name makes them present.
        self.state(name)

    def start(self, seed=0, luck=(), match=None):
        """Deals by a seed, with the outcomes in `luck` first; or goes on from the given `match`."""
        real = lobby.deal

        def deal(game, setup, _chance):
            return match or real(game, setup, Scripted(luck, Seeded(seed)))

        with patch.object(lobby, "deal", deal):
            self.command(self.host, "start")

    def open(self, names, device=PHONE, via=None, **options):
        """The table on one person's device, or, given a list, on one that they share. `via` is a relay."""
        origin = f"http://{HOSTNAME}:{via.port}" if via else "/".join(self.url.split("/")[:3])
        tokens = [self.tokens[name] for name in ([names] if isinstance(names, str) else names)]
        kept = json.dumps(json.dumps({self.code: {"tokens": tokens, "at": 1}}))
        page = self.site.devices.new(device, **options)
        page.add_init_script(f"if (origin === '{origin}') localStorage['blacktable:tables'] ??= {kept}")
        page.goto(f"{origin}/t/{self.code}" if via else self.url)
        page.wait_for_selector("main[data-version], [data-handover]")
        return page

    def television(self, **options):
        page = self.site.visit(f"t/{self.code}/screen", TELEVISION, **options)
        settle(page)
        return page

    def state(self, name=None):
        """The page's `Update` as that person gets it, or a spectator."""
        return self.site.call("GET", f"tables/{self.code}", self.tokens[name] if name else None)

    def events(self, name=None):
        return self.site.call("GET", f"tables/{self.code}/events", self.tokens[name] if name else None)[
            "events"
        ]

    def command(self, name, kind, /, **fields):
        body = {"type": kind, "key": uuid.uuid4().hex, **fields}
        return self.site.call("POST", f"tables/{self.code}/commands", self.tokens[name], body)

    def play(self, name, verb, /, **fields):
        prompt = self.state(name)["prompt"]
        return self.command(name, "move", prompt=prompt["id"], move={"verb": verb, **fields})

    def sync(self, page, name=None):
        """Wait until that person's page has caught up with the server."""
        settle(page, self.state(name)["version"])

    @property
    def match(self):
        """The server's own, secrets and all. Only read it."""
        self.state(self.host)
        return self.site.registry.tables[self.code].snapshot.match

    def rig(self, *luck):
        """The next outcomes of chance."""
        self.match.chance = Scripted(luck, Seeded(0))

    def autoplay(self, until=lambda match: False, names=None, bot="normal", seconds=120, optional=False):
        """A bot makes these people's required moves, or everyone's, until the match is as wanted or over."""
        rng, deadline = Random(0), time.monotonic() + seconds
        seats = {self.state(name)["seat"]: name for name in names or self.tokens}
        while not (match := self.match).result and not until(match):
            assert time.monotonic() < deadline, "The match does not get there."
            player = make_bot(match.game, bot, match.state.content)
            wishes = (
                (seat, prompt, move)
                for seat, prompt in match.prompts().items()
                if (prompt.required or optional)
                and seat in seats
                and (move := player.choose(match.view(seat), prompt, rng))
            )
            seat, prompt, move = next(wishes, (None, None, None))
            if move is None:
                time.sleep(0.02)
                continue
            try:
                self.command(seats[seat], "move", prompt=prompt.id, move=move)
            except AssertionError:
                # Only a seated bot's move in between excuses a refusal.
                if self.match is match:
                    raise
