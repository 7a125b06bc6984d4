"""Each test here has a cap on time, on the memory of the server and its workers, and on others' waiting."""

import os
import shutil
import zlib
from pathlib import Path

import pytest

from tests.server.heavy.measures import MB, files, memory, workers
from tests.serving import Server, eventually, ok

LONGEST_STALL = 0.1
"""CPU-seconds."""


@pytest.fixture(scope="session")
def server(tmp_path_factory, with_parlour):
    folder = tmp_path_factory.mktemp("heavy")
    shutil.copy(Path(__file__).with_name("stalls.py"), folder / "sitecustomize.py")
    (info := folder / "study-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: study\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[blacktable.games]\nstudy = parlour:STUDY\n")
    env = {"PYTHONPATH": os.pathsep.join([str(folder), with_parlour["PYTHONPATH"]])}
    with Server(folder, "--trusted-proxy", "127.0.0.1", env=env) as running:
        running.http.timeout = 240
        # A game's first table loads its code and cards, which no visitor can make happen again.
        for game in ("black-stories", "mekhane"):
            running.table(game, bots=["normal"] * 2)[0].do("delete")
        # So does the first deck that is read.
        (host,) = running.table("mekhane", start=False)
        ok(host.request("POST", "/decks/tales/preview", json=files(deck=b"name\nKazoo")))
        eventually((folder / "stalls").exists)
        yield running


@pytest.fixture(autouse=True)
def _within_caps(server, request):
    # Addresses that are set aside for documentation, and only ever in a header.
    server.http.headers["X-Forwarded-For"] = f"2001:db8:{zlib.crc32(request.node.name.encode()) % 65536:x}::1"
    stalls = server.folder / "stalls"
    stalls.write_text("")
    Path(f"/proc/{server.process.pid}/clear_refs").write_text("5")
    before = memory(server.process, "VmRSS")
    yield
    server.http.get("/healthz").raise_for_status()
    grown = memory(server.process, "VmHWM") - before
    peaks = [memory(worker, "VmHWM") for worker in workers(server)]
    noted = sorted(stalls.read_text().splitlines(), reverse=True)
    print(f"grew by {grown // MB} MB; workers' peaks {[peak // MB for peak in peaks]} MB; stalls {noted[:4]}")
    assert not [line for line in noted if float(line.split()[0]) > LONGEST_STALL]
    assert grown < 250 * MB
    assert all(peak < 400 * MB for peak in peaks)
