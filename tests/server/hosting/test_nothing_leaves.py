"""A server connects to nobody unasked. strace watches it, its workers, and any native code in them."""

import re
import shlex
import shutil
import socket
import subprocess
import sys
from importlib.util import find_spec
from urllib.parse import urlsplit

import psutil
import pytest

from blacktable.language.models import download
from tests.language.small_server import completion, serving
from tests.serving import Server, eventually, ok, play_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="strace is Linux's")

RIDDLE = {"mode": "riddles", "master": "machine", "rounds": 1}
# The product must turn these off itself.
UNSET = "ORT_DISABLE_TELEMETRY HF_HUB_DISABLE_TELEMETRY HF_HUB_OFFLINE DO_NOT_TRACK"


def traced_python(folder):
    """Every way of sending to an address is traced. With -D, the process keeps its id and its signals."""
    assert shutil.which("strace"), "Install strace."
    calls = "trace=connect,sendto,sendmsg,sendmmsg"
    command = [
        "strace",
        "-D",
        "-f",
        "--seccomp-bpf",
        "-s0",
        "-e",
        calls,
        "-o",
        folder / "trace",
        sys.executable,
    ]
    (folder / "python").write_text(f'#!/bin/sh\nunset {UNSET}\nexec {shlex.join(map(str, command))} "$@"\n')
    (folder / "python").chmod(0o755)
    return folder / "python"


def destinations(folder, pid):
    """Once that process has ended: each internet address that was sent to, a name server's included."""
    trace = folder / "trace"
    eventually(lambda: re.search(rf"^{pid} +\+\+\+ exited", trace.read_text(), re.MULTILINE))
    found = re.findall(r'AF_INET6?, sin6?_port=htons\((\d+)\)[^"]*"([^"]*)"', trace.read_text())
    return {(address, int(port)) for port, address in found}


def ask_the_machine(server, question):
    (ann,) = server.table("black-stories", options=RIDDLE)
    ann.move({"verb": "ask", "text": question})
    eventually(lambda: ann.state()["view"]["case"]["questions"][0]["verdict"], 240)
    return ann


def test_the_watch_sees_native_code_in_a_child(tmp_path):
    with socket.socket(type=socket.SOCK_DGRAM) as stand_in:
        stand_in.bind(("127.0.0.1", 0))
        port = stand_in.getsockname()[1]
        native = f"/bin/bash -c 'echo > /dev/udp/127.0.0.1/{port}'"
        with subprocess.Popen([traced_python(tmp_path), "-c", f"import os; os.system({native!r})"]) as parent:
            assert parent.wait() == 0
    assert destinations(tmp_path, parent.pid) == {("127.0.0.1", port)}


@pytest.mark.slow
def test_the_watch_sees_a_worker_call_an_endpoint(tmp_path):
    with serving(lambda _: completion("no")) as (url, _):
        with Server(tmp_path, python=traced_python(tmp_path), env={"BLACKTABLE_LLM_URL": url}) as server:
            ask_the_machine(server, "Was a zeppelin painted green?")
        assert destinations(tmp_path, server.process.pid) == {("127.0.0.1", urlsplit(url).port)}


@pytest.mark.timeout(900)
@pytest.mark.slow
def test_a_whole_evening_with_the_model_loaded_connects_to_nobody(tmp_path):
    download.fetch("base", lambda _: None)
    env = {"BLACKTABLE_MODEL": "base", "BLACKTABLE_MODEL_DOWNLOAD": "yes"}
    with Server(tmp_path, python=traced_python(tmp_path), env=env) as server:
        ann = ask_the_machine(server, "Was a zeppelin painted green?")
        workers = psutil.Process(server.process.pid).children(recursive=True)
        loaded = " ".join(mapped.path for worker in workers for mapped in worker.memory_maps())
        assert "tokenizers" in loaded
        assert ("onnxruntime" in loaded) == bool(find_spec("onnxruntime"))
        ann.move({"verb": "give_up"})
        play_until([ann])

        for game, bots, options in [
            ("black-market", ["expert"], {"turns": 2}),
            ("black-orchestra", ["normal"], {}),
            ("mekhane", ["normal"] * 2, {}),
        ]:
            (ann,) = server.table(game, bots=bots, options=options)
            play_until([ann])
            assert ann.request("GET", "/export").is_success
        for path in ("server", "model", "owner", "owner/tables", "owner/backup"):
            assert server.http.get(f"/api/page/{path}", headers=server.as_owner).is_success
        assert ok(server.http.get("/api/page/model"))["state"] == "ready"
    assert "Traceback" not in server.output
    assert destinations(tmp_path, server.process.pid) == set()
