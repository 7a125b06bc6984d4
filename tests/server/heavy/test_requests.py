"""One visitor asks for long work, over and over, or hangs up on it."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest

from tests.server.heavy.measures import unanswered
from tests.server.helpers import on_field
from tests.serving import Server, eventually, ok

pytestmark = pytest.mark.timeout(240)


def test_a_job_ends_when_its_caller_hangs_up_and_others_never_waited_for_it(server):
    (host,) = server.table("parlour", bots=["normal"])
    with unanswered(host, "GET", "/documents/endless"):
        began = server.folder / "endless"
        busy = psutil.Process(int(eventually(lambda: began.exists() and began.read_text())))
        assert host.request("GET", "/documents/minutes").status_code == 200
        assert busy.is_running()
    eventually(lambda: not busy.is_running())


def test_a_workers_time_counts_against_a_limit(tmp_path, with_parlour):
    flags = ("--trusted-proxy", "127.0.0.1", "--limit", "work_seconds_per_hour=1")
    with Server(tmp_path, *flags, env=with_parlour) as server:
        (host,) = server.table("parlour", bots=["normal"])
        assert host.request("GET", "/documents/minutes").status_code == 200
        eventually(lambda: host.request("GET", "/documents/minutes").status_code == 429)


def test_28_questions_to_the_coach_are_dropped_when_their_asker_hangs_up(server):
    (asker,), (other,) = (server.table("study", bots=["normal"]) for _ in range(2))
    pondered = server.folder / "pondered"
    with ExitStack() as callers:
        for _ in range(28):
            callers.enter_context(unanswered(asker, "POST", "/advice"))
        eventually(pondered.exists)
        asker.state()
    asker.state()
    with ThreadPoolExecutor(1) as pool:
        advice = pool.submit(other.request, "POST", "/advice")
        (server.folder / "enough").touch()
        assert ok(advice.result())["move"] == {"verb": "roll"}
    ok(asker.request("POST", "/advice"))
    # Those that a worker had begun, of which there is one for each core but one, and the last two.
    assert len(pondered.read_text().split()) <= min(8, max(1, psutil.cpu_count() - 1)) + 2


def test_fetching_a_large_sketch_over_and_over_is_limited_without_a_token_too(server):
    master, *_ = on_field(server, "sketch")
    stream = master.state()["prompt"]["stream"]
    with master.socket() as drawing:
        for _ in range(225):
            drawing.send("draw", stream=stream, data="x" * 15_000)
        drawing.send("ping")
        drawing.next("pong")
    looker = server.spectator(master.table)
    assert len(looker.request("GET", f"/streams/{stream}").content) > 3_370_000
    assert 429 in (looker.request("GET", f"/streams/{stream}").status_code for _ in range(60))


@pytest.mark.parametrize("moves", [3500, pytest.param(20_000, marks=pytest.mark.slow)])
def test_an_import_of_more_moves_than_one_statement_holds_opens_whole(server, moves):
    (host,) = server.table("parlour", bots=["normal"])
    host.move({"verb": "say", "text": "Is it over yet?"})
    host.move({"verb": "end"})
    header, deal, said, end = gzip.decompress(host.request("GET", "/export").content).splitlines()
    header = json.dumps({**json.loads(header), "moves": moves}).encode()
    file = b"\n".join([header, deal, *[said] * (moves - 2), end])
    opened = server.spectator(ok(server.http.post("/api/page/import", content=file))["table"])
    assert ok(opened.request("GET", f"/replay?start={moves - 50}"))["total"] == moves
    assert len(opened.events()) >= moves - 2
    with opened.socket() as socket:
        assert len(socket.next("update")["events"]) >= moves - 2
    assert gzip.decompress(opened.request("GET", "/export").content).count(b"\n") == moves + 1
