"""Sockets: two for one seat, many from one address, idle ones, and one that stops reading."""

import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from blacktable.tables.runtime.presence import LINGER, RECENT
from tests.nginx import nginx
from tests.server.helpers import on_field, say
from tests.serving import Server, Socket, ok


def saying(*texts):
    return lambda update: update["view"]["said"] == list(texts)


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    """nginx as the docs set it up, but cutting a connection that is idle for 25 seconds rather than 60."""
    hosting = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    location = re.search(r"location /games/table/ \{.*?\}", hosting, re.DOTALL)[0]
    flags = ("--base-path", "/games/table/", "--trusted-proxy", "127.0.0.1")
    with (
        Server(tmp_path_factory.mktemp("proxied"), *flags) as server,
        nginx(server.folder, location.replace("8013", str(server.port)), "proxy_read_timeout 25s;") as port,
    ):
        server.url = server.http.base_url = f"http://127.0.0.1:{port}/games/table"
        yield server


def test_two_tabs_of_one_seat_both_act_and_closing_one_leaves_it_here(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    with bob.socket() as staying:
        with bob.socket() as closing:
            prompt = closing.next("update")["prompt"]["id"]
            closing.do("move", prompt=prompt, move=say("one"))
            staying.next("update", saying("one"))
            staying.do("move", prompt=prompt, move=say("two"))
            closing.next("update", saying("one", "two"))
        time.sleep(LINGER + 0.5)
        with ann.socket() as other:
            assert bob.person in other.next("presence")["here"]


def test_twelve_people_and_a_screen_from_one_address_all_reconnect_at_once(proxied):
    guests = proxied.table("black-stories", [f"P{n}" for n in range(12)])
    guests.append(proxied.join(guests[0].table, "TV", "screen"))
    for _ in range(3):
        with ThreadPoolExecutor(13) as pool, ExitStack() as stack:
            sockets = [
                stack.enter_context(socket) for socket in pool.map(lambda guest: guest.socket(), guests)
            ]
            assert [socket.next()["you"] for socket in sockets] == [guest.person for guest in guests]


def test_silence_behind_a_proxy_costs_nobody_presence_or_seat(proxied):
    guests = on_field(proxied, "question")
    guests[0].do("configure", timer=1)
    with ExitStack() as stack:
        # Like a browser's, these sockets send no pings of their own.
        sockets = [stack.enter_context(Socket(guest, "page", {}, ping_interval=None)) for guest in guests]
        before = [socket.next("update") for socket in sockets]
        for socket in sockets:
            socket.next("presence", lambda presence: presence["here"] == [0, 1, 2])
        time.sleep(RECENT + 10)
        for socket, update in zip(sockets, before, strict=True):
            socket.send("ping")
            assert socket.next()["type"] == "pong"
            assert [awaited["seat"] for awaited in update["awaited"]] == [0]


def test_page_pictures_and_socket_work_under_a_path_behind_nginx(proxied):
    ann, _ = proxied.table("black-market", ["Ann", "Bob"])
    page = proxied.http.get(f"/t/{ann.table}")
    base = urljoin(str(page.url), re.search(r'<base href="([^"]*)"', page.text)[1])
    assert base == f"{proxied.url}/"
    assert "script-src 'self';" in page.headers["content-security-policy"]
    script = proxied.http.get(
        urljoin(base, re.search(r'<script type="module"[^>]* src="([^"]*)"', page.text)[1])
    )
    assert (script.headers["content-encoding"], "immutable" in script.headers["cache-control"]) == (
        "gzip",
        True,
    )
    assert proxied.http.get(page.url, headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    assert proxied.http.get("/icons/cow.svg").headers["content-type"] == "image/svg+xml"
    with Socket(ann, "page", {}, origin=f"http://{urlsplit(base).netloc}") as socket:
        assert socket.do("chat", text="Through")["type"] == "ack"
    assert not ok(proxied.http.get("/api/page/server"))["owner"]


def test_a_socket_that_stops_reading_is_cut_off_and_nobody_else_feels_it(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    process = psutil.Process(server.process.pid)
    with Socket(ann, "page", {}, max_queue=1) as stuck, bob.socket() as lively:
        prompt = lively.next("update")["prompt"]["id"]
        memory = []
        for _ in range(2):
            for _ in range(250):
                assert lively.do("move", prompt=prompt, move=say(os.urandom(25_000).hex()))["type"] == "ack"
                lively.received.clear()
            memory.append(process.memory_info().rss)
        # Had they been kept, the second 250 updates would have added 14 MB.
        assert memory[1] - memory[0] < 6_000_000
        with pytest.raises(ConnectionClosed):
            stuck.next("never")
        assert len(stuck.received) < 250
    ann.do("delete")


@pytest.mark.parametrize(
    "path", ["/..%2fapp.py", "/assets/..%2f..%2fapp.py", "/%2fetc/hosts.x", "/icons/no.svg"]
)
def test_nothing_outside_the_client_is_served(server, path):
    assert server.http.get(path).json()["error"]["code"] == "not_found"
