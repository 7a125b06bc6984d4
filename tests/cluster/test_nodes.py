"""Three servers on one PostgreSQL. `KILLS=30 pytest tests/cluster` runs long."""

import json
import os
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from random import Random
from types import SimpleNamespace

import httpx
import psycopg
import pytest

from blacktable.cli import main
from tests.nginx import nginx
from tests.postgres import free_port
from tests.server.hosting.test_crashes import playing
from tests.serving import PATIENCE, Guest, Server, eventually, play_until

KILLS = int(os.environ.get("KILLS", "3"))

# No sticky routing: each request goes to the next node.
BALANCER = """
    location / { proxy_pass http://nodes; proxy_set_header Host $http_host; error_page 502 504 =503 @away; }
    location @away { return 503; }
"""


@pytest.fixture(scope="module")
def nodes(postgres, tmp_path_factory):
    url, ports = postgres.new_database(), [free_port() for _ in range(3)]
    servers = [
        Server(tmp_path_factory.mktemp("node"), "--log-json", "--metrics", str(port), db=url)
        for port in ports
    ]
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        # Together, so that they race to migrate.
        for server, port in zip(pool.map(stack.enter_context, servers), ports, strict=True):
            server.metrics = f"http://127.0.0.1:{port}/metrics"
        yield servers


def via(node, guest):
    return Guest(node, {"table": guest.table, "token": guest.token, "person": guest.person})


def test_reactions_and_posts_cross_nodes(nodes):
    ann, bob = nodes[0].table("black-market", ["Ann", "Bob"])
    with ann.socket() as here, via(nodes[1], bob).socket() as there:
        here.next("presence", lambda message: bob.person in message["here"])
        there.send("react", reaction="doom")
        assert here.next("reacted") == {"type": "reacted", "person": bob.person, "reaction": "doom"}
        ann.do("post", kind="promise", move={"verb": "promise", "to": 1, "text": "The next cow"})
        assert there.next("update", lambda update: update["room"]["posts"])["posting"]["replies"]


def test_strokes_presence_and_moves_cross_nodes_even_after_a_lost_notification(nodes):
    options = {"first": 0, "wheel": [{"kind": "sketch", "red": 1}] * 13}
    ann, bob, cy = nodes[0].table("black-stories", ["Ann", "Bob", "Cy"], options=options)
    with ann.socket() as master, via(nodes[1], bob).socket() as guesser:
        master.next("presence", lambda message: bob.person in message["here"])
        ann.move({"verb": "spin"})
        guesser.next("update", lambda update: update["view"]["case"])

        stream, stroke = ann.state()["prompt"]["stream"], "x" * 12_000
        master.send("draw", stream=stream, data=stroke)
        assert guesser.next("marks", lambda message: message["marks"])["marks"][0]["data"] == stroke
        with via(nodes[2], cy).socket() as latecomer:
            assert [mark["data"] for mark in latecomer.next("marks")["marks"]] == [stroke]

        with psycopg.connect(nodes[0].db) as database:
            listeners = "application_name = 'blacktable' AND query IN ('LISTEN blacktable', 'SELECT 1')"
            ended = database.execute(
                f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {listeners}"
            )
            assert ended.rowcount >= 3
        eventually(lambda: all(node.http.get("/healthz").is_success for node in nodes))
        ann.move({"verb": "stuck"})
        guesser.next("update", lambda update: update["view"]["case"]["stuck"])


def test_each_bot_move_and_timer_fires_once(nodes):
    ann, bob = nodes[0].table("black-market", ["Ann", "Bob"], ["normal"], {"turns": 2}, start=False)
    ann.do("configure", timer=1)
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(via(node, guest).socket())
            for node, guest in zip(nodes, (ann, bob, ann), strict=True)
        ]
        ann.do("start")
        for socket in sockets:
            socket.next("update", lambda update: update["status"] == "over")
    events = ann.events()
    for seat in (0, 1):
        assert (
            sum(event["key"] == "table-timed-out" and event["args"]["seat"] == seat for event in events) == 2
        )
    for socket in sockets:
        assert [event["n"] for message in socket.received for event in message.get("events", [])] == [
            event["n"] for event in events
        ]


def test_a_node_has_metrics_and_a_json_log_with_no_secrets_and_stops_cleanly(nodes):
    node = nodes[2]
    guests = node.table("black-market", ["Ann", "Bob"], options={"turns": 1})
    play_until(guests)
    guests[0].request("POST", "/moves", api="v1", json={"key": "k", "prompt": 1, "move": {"verb": "done"}})
    metrics = httpx.get(node.metrics, trust_env=False).text
    values = dict(line.rsplit(" ", 1) for line in metrics.splitlines() if not line.startswith("#"))
    assert float(values["blacktable_change_seconds_count"]) > 2
    assert float(values["blacktable_tables"]) >= 1
    assert float(values['blacktable_refusals_total{code="over"}']) >= 1

    assert node.stop() == 0
    logged = [json.loads(line)["message"] for line in node.output.splitlines() if line.startswith("{")]
    assert (logged[0], logged[-1]) == ("Serving.", "Stopped.")
    assert not any(secret in node.output + metrics for secret in ("sesame", guests[0].token, guests[0].table))
    node.start()


@pytest.mark.timeout(300 + 30 * KILLS)
@pytest.mark.slow
def test_all_four_games_finish_behind_nginx_while_nodes_and_the_database_are_killed(
    nodes, postgres, tmp_path
):
    upstream = "".join(f"server 127.0.0.1:{node.port} max_fails=0;" for node in nodes)
    rng = Random()
    with (
        nginx(tmp_path, BALANCER, f"upstream nodes {{ {upstream} }}") as port,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as http,
    ):
        front = SimpleNamespace(http=http)
        with playing(front) as (drivers, wait_for):
            for kill in range(KILLS):
                node = nodes[kill % len(nodes)]
                wait_for(rng.randint(1, 20))
                time.sleep(rng.random() * 0.05)
                if kill % 3 == 1:
                    postgres.crash()
                    postgres.start()
                node.kill()
                node.start()
            wait_for(10)
        assert main(["backup", str(tmp_path / "backup.db"), "--db", nodes[0].db]) == 0
        with closing(sqlite3.connect(tmp_path / "backup.db")) as db:
            for driver in drivers:
                driver.check(db)
    assert not any('"trace"' in node.output for node in nodes)
