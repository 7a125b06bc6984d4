"""Consent and downloads, against a hub on loopback."""

import hashlib
import os
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

from blacktable.language import answer, consent_to_download, model_status, start_download
from blacktable.language.models import download, local_models
from tests.language.cards import KEEPER
from tests.serving import eventually

FILE = b"not a model " * 1000


@pytest.fixture
def hub(monkeypatch, tmp_path):
    class Handler(BaseHTTPRequestHandler):
        paths, open, status = [], threading.Event(), 200
        cuts = []  # A download stops halfway until its event is set, and then breaks off.

        def do_HEAD(self):
            self.paths.append(self.path)
            if self.path.endswith(".safetensors"):
                self.open.wait(60)
            self.send_response(self.status)
            self.send_header("X-Repo-Commit", self.path.split("/")[-2])
            self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
            self.send_header("Content-Length", str(len(FILE)))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            # It ignores Range, as some caches do, so that the client begins again.
            cut = self.cuts and self.path.endswith(".safetensors") and self.cuts.pop()
            self.wfile.write(FILE[: len(FILE) // 2] if cut else FILE)
            if cut:
                self.wfile.flush()
                cut.wait(60)

        def log_message(self, *_):
            pass

    Handler.open.set()
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(constants, "ENDPOINT", url)
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)
        monkeypatch.setattr(download, "_download", None)
        monkeypatch.setenv("BLACKTABLE_DATA_DIR", str(tmp_path / "data"))
        monkeypatch.setenv("BLACKTABLE_MODEL", "base")
        monkeypatch.delenv("BLACKTABLE_MODEL_DIR", raising=False)
        monkeypatch.delenv("BLACKTABLE_MODEL_DOWNLOAD", raising=False)
        yield Handler
        server.shutdown()
    local_models.load_once.cache_clear()


def until(wanted):
    deadline = time.monotonic() + 60
    while not wanted(status := model_status()):
        assert time.monotonic() < deadline, status
        time.sleep(0.01)
    return status


def test_nothing_is_downloaded_without_consent(hub):
    start_download()
    assert answer(KEEPER, [], "Was he blind?").judge == "card"
    assert model_status().state == "unasked"
    consent_to_download(False)
    start_download()
    assert (model_status().state, hub.paths) == ("declined", [])


def test_the_hosts_settings_outrank_an_answer_on_the_page(hub, monkeypatch):
    monkeypatch.setenv("BLACKTABLE_MODEL_DOWNLOAD", "no")
    consent_to_download(True)
    assert model_status().state == "declined"
    monkeypatch.setenv("BLACKTABLE_MODEL", "none")
    assert (model_status().state, hub.paths) == ("off", [])


def test_play_goes_on_while_the_pinned_revisions_download(hub):
    hub.open.clear()
    consent_to_download(True)
    status = until(lambda status: status.done == 2 * len(FILE))
    assert (status.state, status.total) == ("downloading", download.download_size("base"))
    assert answer(KEEPER, [], "Was he blind?").judge == "card"
    hub.open.set()
    until(lambda status: status.state == "ready")
    revisions = {path.split("/")[-2] for path in hub.paths if "/resolve/" in path}
    assert revisions == {model.revision for model in download.needed("base")}


def test_a_failed_download_says_why_and_can_be_tried_again(hub):
    hub.status = 404
    consent_to_download(True)
    assert "Could not download" in until(lambda status: status.state == "failed").error
    hub.status = 200
    start_download()
    until(lambda status: status.state == "ready")


def test_a_folder_needs_no_consent_and_a_damaged_model_leaves_the_card(hub, monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("BLACKTABLE_MODEL_DIR", str(tmp_path / "models"))
    download.fetch("base", lambda _: None)
    assert (tmp_path / "models" / "all-MiniLM-L6-v2" / "model.safetensors").read_bytes() == FILE
    assert model_status().state == "ready"
    assert answer(KEEPER, [], "Was he blind?").judge == "card"
    assert "can't be read" in caplog.text


def test_progress_never_falls_though_a_file_is_begun_again(hub, monkeypatch):
    monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 1000)
    hub.cuts.append(at_once := threading.Event())
    at_once.set()
    reported = []
    download.fetch("base", reported.append)
    assert not hub.cuts
    assert reported == sorted(reported)
    assert reported[-1] == 6 * len(FILE)


@pytest.mark.parametrize(
    ("ending", "folder"), [("quits", "cache"), ("killed", "cache"), ("killed", "models")]
)
def test_an_interrupted_download_leaves_nothing_behind(hub, monkeypatch, tmp_path, ending, folder):
    if folder == "models":
        monkeypatch.setenv("BLACKTABLE_MODEL_DIR", str(tmp_path / folder))
    hub.cuts.append(stalled := threading.Event())
    env = os.environ | {"HF_ENDPOINT": constants.ENDPOINT, "HF_HUB_CACHE": constants.HF_HUB_CACHE}
    program = "from blacktable import language; language.start_download(); input()"

    def partial():
        return list((tmp_path / folder).rglob("*.incomplete"))

    with subprocess.Popen(
        [sys.executable, "-c", program], env=env | {"BLACKTABLE_MODEL_DOWNLOAD": "yes"}, stdin=subprocess.PIPE
    ) as other:
        eventually(lambda: not hub.cuts)
        start_download()
        assert partial(), "another process is still writing it"
        if ending == "quits":
            other.communicate(b"\n")
        else:
            other.kill()
            other.wait()
            assert partial()
            start_download()
    stalled.set()
    assert partial() == []


def test_an_unknown_size_is_named(monkeypatch):
    monkeypatch.setenv("BLACKTABLE_MODEL", "huge")
    with pytest.raises(download.ModelError, match="large, base or none"):
        model_status()
