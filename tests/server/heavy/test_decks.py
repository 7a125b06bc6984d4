"""One visitor sends the largest decks that the limits allow."""

import io
import json
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from PIL import Image

from tests.server.heavy.measures import MB, files, growing_by_less_than, memory, stories, workers
from tests.server.helpers import refused
from tests.serving import eventually, ok

pytestmark = pytest.mark.timeout(240)


def zipped(parts):
    with zipfile.ZipFile(pack := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return pack.getvalue()


def with_pictures(pictures):
    names = "\n".join(["name", *(f"Thing {n}" for n in range(len(pictures)))])
    return files(pack=zipped({"tales.csv": names} | {f"Thing {n}.png": p for n, p in enumerate(pictures)}))


def as_png(image):
    image.save(file := io.BytesIO(), "PNG", compress_level=9 if image.mode == "1" else 1)
    return file.getvalue()


@pytest.mark.slow
def test_24_decks_of_31_mb_sent_at_once_wait_on_disk_and_each_gets_its_answer(server):
    (host,) = server.table("black-stories", start=False)
    body = json.dumps(files(deck=b"\0" * 31 * MB)).encode()

    def send(_):
        pieces = (body[at : at + MB] for at in range(0, len(body), MB))
        return host.request("POST", "/decks/stories/preview", content=pieces).status_code

    with growing_by_less_than(server, 40 * MB), ThreadPoolExecutor(24) as pool:
        assert set(pool.map(send, range(24))) == {422}
    eventually(lambda: not list((server.folder / "scratch").iterdir()))


@pytest.mark.slow
def test_while_2000_long_stories_are_printed_another_visitors_deck_is_read(server):
    (host,), (other,) = (server.table("black-stories", start=False) for _ in range(2))
    with ThreadPoolExecutor(1) as pool:
        deck = files(deck=stories(2000, 2400))
        printing = pool.submit(host.request, "POST", "/decks/stories/print.a4", json=deck)
        eventually(lambda: len(list((server.folder / "scratch").glob("*"))) == 2)
        headers = {"Authorization": f"Bearer {other.token}", "X-Forwarded-For": "203.0.113.250"}
        path = f"/api/page/tables/{other.table}/decks/stories/preview"
        assert len(ok(server.http.post(path, headers=headers, json=files(deck=stories(3, 99))))["cards"]) == 3
        assert not printing.done()
        assert printing.result().status_code == 200


@pytest.mark.parametrize("count", [1, pytest.param(6, marks=pytest.mark.slow)])
def test_pictures_of_49_megapixels_are_held_one_at_a_time_and_only_by_a_worker(server, count):
    (host,) = server.table("mekhane", start=False)
    pack = with_pictures([as_png(Image.new("1", (7000, 7000 - n), 1)) for n in range(count)])
    before = {worker.pid: memory(worker, "VmHWM") for worker in workers(server)}
    with growing_by_less_than(server, 20 * MB):
        cards = ok(host.request("POST", "/decks/tales/preview", json=pack))["cards"]
    assert [card["picture"][:15] for card in cards] == ["data:image/jpeg"] * count
    assert all(memory(each, "VmHWM") <= max(250 * MB, before.get(each.pid, 0)) for each in workers(server))


def test_a_small_zip_of_commas_is_refused_and_no_table_stands_still(server):
    (host,) = server.table("black-stories", start=False)
    pack = zipped({"stories.csv": b"title,riddle,solution\n" + b"," * 60 * MB})
    assert len(pack) < 78_000
    with refused("(too_large|bad_file)"):
        ok(host.request("PUT", "/decks/stories", json=files(pack=pack)))


@pytest.mark.parametrize("length", [600, pytest.param(5400, marks=pytest.mark.slow)])
def test_a_deck_of_2000_stories_is_chosen_shown_and_dealt_and_no_table_stands_still(server, length):
    ann, _ = server.table("black-stories", ["Ann", "Bob"], options={"mode": "riddles"}, start=False)
    with ann.socket() as socket:
        ok(ann.request("PUT", "/decks/stories", json=files(deck=stories(2000, length))))
        room = socket.next("update", lambda update: update["room"]["packs"])["room"]
        assert room["packs"]["stories"]["cards"] == 2000
        ok(server.http.get(f"/api/page/games/black-stories/{room['content']}/reference"))
        ann.do("start")
        assert socket.next("update", lambda update: update["view"])["view"]["stories"] == 2000


@pytest.mark.slow
def test_six_versions_of_an_11_mb_deck_give_their_memory_back(server):
    (host,) = server.table("black-stories", start=False)

    def choose(version):
        ok(host.request("PUT", "/decks/stories", json=files(deck=stories(2000, 5400, version))))
        ok(server.http.get(f"/api/page/games/black-stories/{host.state()['room']['content']}/reference"))

    choose("")
    before = memory(server.process, "VmRSS")
    for version in "abcdef":
        choose(version)
    ok(host.request("DELETE"))
    assert memory(server.process, "VmRSS") - before < 80 * MB


@pytest.mark.slow
def test_a_book_with_120_pictures_is_opened_30_times_at_once(server):
    (host,), rng = server.table("mekhane", bots=["normal"] * 7, start=False), Random(0)
    noise = (Image.frombytes("RGB", (100, 100), rng.randbytes(30_000)).resize((300, 300)) for _ in range(120))
    ok(host.request("PUT", "/decks/tales", json=with_pictures([as_png(image) for image in noise])))
    host.do("start")
    host.do("set_bot", seat=0, bot="normal")
    eventually(lambda: host.state()["status"] == "over", 200)

    def open_book(_):
        book = host.request("GET", "/documents/book.html")
        return book.status_code, len(book.content) > MB

    with growing_by_less_than(server, 100 * MB), ThreadPoolExecutor(30) as pool:
        assert set(pool.map(open_book, range(30))) == {(200, True)}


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
