"""One visitor asks for the most that the limits allow, and the server's own process hardly notices."""

import base64
import gzip
import io
import json
import socket
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest
from PIL import Image

from tests.server.helpers import on_field, refused
from tests.serving import Server, eventually, ok

MB = 1_000_000


@pytest.fixture(scope="module")
def server(tmp_path_factory, with_parlour):
    flags = ("--trusted-proxy", "127.0.0.1", "--limit", "download_bytes_per_minute=1000000")
    with Server(tmp_path_factory.mktemp("heavy"), *flags, env=with_parlour) as running:
        running.http.timeout = 240
        yield running


@pytest.fixture(autouse=True)
def _from_an_address_of_its_own(server, request):
    # Set aside for documentation, and only ever in a header.
    server.http.headers["X-Forwarded-For"] = f"203.0.113.{request.node.location[1] % 250}"


def memory(process, field):
    lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) * 1024 for line in lines if line.startswith(field))


@contextmanager
def growing_by_less_than(server, most):
    """Of the server's own process, at its peak."""
    before = memory(server.process, "VmRSS")
    Path(f"/proc/{server.process.pid}/clear_refs").write_text("5")
    yield
    assert memory(server.process, "VmHWM") - before < most


def workers(server):
    return [
        child
        for child in psutil.Process(server.process.pid).children()
        if "spawn_main" in str(child.cmdline())
    ]


def files(**named):
    return {
        "files": [{"name": name, "data": base64.b64encode(data).decode()} for name, data in named.items()]
    }


def stories(count, length, seed=""):
    rows = (f"T{n},{'why ' * (length // 12)},{seed}{n} {'because ' * (length // 12)}" for n in range(count))
    return "\n".join(["title,riddle,solution", *rows]).encode()


@pytest.mark.slow
def test_large_decks_sent_at_once_wait_on_disk_and_each_gets_its_answer(server):
    (host,) = server.table("black-stories", start=False)
    body = json.dumps(files(deck=b"\0" * 20 * MB)).encode()
    with growing_by_less_than(server, 40 * MB), ThreadPoolExecutor(8) as pool:
        replies = list(
            pool.map(lambda _: host.request("POST", "/decks/stories/preview", content=body), range(8))
        )
    assert {reply.status_code for reply in replies} == {422}
    eventually(lambda: not list((server.folder / "scratch").iterdir()))


def test_a_huge_picture_is_held_once_and_only_by_a_worker(server):
    (host,) = server.table("mekhane", start=False)
    Image.new("1", (7000, 7000), 1).save(picture := io.BytesIO(), "PNG")
    with zipfile.ZipFile(pack := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("tales.csv", "name\nRope")
        archive.writestr("Rope.png", picture.getvalue())
    with growing_by_less_than(server, 20 * MB):
        (card,) = ok(host.request("POST", "/decks/tales/preview", json=files(pack=pack.getvalue())))["cards"]
    assert card["picture"].startswith("data:image/jpeg")
    assert max(memory(worker, "VmHWM") for worker in workers(server)) < 250 * MB


def test_a_job_ends_when_its_caller_hangs_up_and_others_never_waited_for_it(server):
    (host,) = server.table("parlour", bots=["normal"])
    head = f"Host: x\r\nAuthorization: Bearer {host.token}\r\nX-Forwarded-For: 203.0.113.251\r\n\r\n"
    with closing(socket.create_connection(("127.0.0.1", server.port))) as caller:
        caller.sendall(f"GET /api/page/tables/{host.table}/documents/endless HTTP/1.1\r\n{head}".encode())
        began = server.folder / "endless"
        busy = psutil.Process(int(eventually(lambda: began.exists() and began.read_text())))
        assert host.request("GET", "/documents/minutes").status_code == 200
        assert busy.is_running()
    eventually(lambda: not busy.is_running())


def test_a_workers_time_counts_against_a_limit(tmp_path, with_parlour):
    flags = ("--trusted-proxy", "127.0.0.1", "--limit", "work_seconds_per_hour=1")
    with Server(tmp_path, *flags, env=with_parlour) as server:
        (host,) = server.table("parlour", bots=["normal"])
        assert [host.request("GET", "/documents/minutes").status_code for _ in range(2)] == [200, 429]


def test_fetching_a_sketch_over_and_over_is_limited_with_or_without_a_token(server):
    master, *_ = on_field(server, "sketch")
    stream = master.state()["prompt"]["stream"]
    with master.socket() as drawing:
        for _ in range(30):
            drawing.send("draw", stream=stream, data="x" * 15_000)
        drawing.send("ping")
        drawing.next("pong")
    looker = server.spectator(master.table)
    statuses = [looker.request("GET", f"/streams/{stream}").status_code for _ in range(8)]
    assert (statuses[0], 429 in statuses) == (200, True)


@pytest.mark.slow
def test_replaced_decks_give_their_memory_back(server):
    (host,) = server.table("black-stories", start=False)
    ok(host.request("PUT", "/decks/stories", json=files(deck=stories(1500, 4000))))
    before = memory(server.process, "VmRSS")
    for version in "abcdef":
        ok(host.request("PUT", "/decks/stories", json=files(deck=stories(1500, 4000, version))))
    ok(host.request("DELETE"))
    assert memory(server.process, "VmRSS") - before < 80 * MB


def test_an_import_of_more_moves_than_one_statement_holds_opens_whole(server):
    (host,) = server.table("parlour", bots=["normal"])
    host.move({"verb": "end"})
    header, *frames = gzip.decompress(host.request("GET", "/export").content).splitlines()
    frames += frames[-1:] * 3500
    header = json.dumps({**json.loads(header), "moves": len(frames)}).encode()
    opened = server.spectator(
        ok(server.http.post("/api/page/import", content=b"\n".join([header, *frames])))["table"]
    )
    assert ok(opened.request("GET", "/replay?start=3450"))["total"] == len(frames)


def test_a_deck_that_is_too_wide_is_told_that_limit(server):
    (host,) = server.table("black-stories", start=False)
    row = ",".join(["title", "riddle", "solution", *(f"note {n}" for n in range(198))])
    with refused("too_large") as refusal:
        ok(host.request("POST", "/decks/stories/preview", json=files(deck=f"{row}\n{row}".encode())))
    assert "200 columns" in str(refusal.value)


@pytest.mark.slow
def test_a_deck_that_takes_longer_to_arrive_than_its_table_stays_in_memory_is_still_chosen(server):
    (host,) = server.table("black-stories", start=False)
    body = json.dumps({**files(deck=stories(3, 100)), "mixed": True}).encode()

    def slowly():
        yield body[:10]
        time.sleep(85)
        yield body[10:]

    ok(host.request("PUT", "/decks/stories", content=slowly()))
    assert host.state()["room"]["packs"]["stories"]["cards"] == 3
