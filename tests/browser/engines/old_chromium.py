"""A really old Chromium, as televisions have it: the one inside an old Qt WebEngine, from its wheels."""

import base64
import json
import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.browser.engines.webkit import _running
from tests.browser.pages import ROOT, SCREENSHOTS
from tests.postgres import free_port
from tests.serving import eventually

_WHEELS = ["PyQt6==6.3.1", "PyQt6-Qt6==6.3.2", "PyQt6-WebEngine==6.3.1", "PyQt6-WebEngine-Qt6==6.3.2"]
_FOLDER = ROOT / ".tools" / "chromium-94"
_WINDOW = """
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication
application = QApplication(["television"])
view = QWebEngineView()
view.resize(1920, 1080)
view.setHtml("")
view.show()
application.exec()
"""


class OldChromium:
    """Playwright can't drive one this old, so this speaks the DevTools protocol itself."""

    def __init__(self, socket):
        self._socket = socket
        self.errors = []
        self.send("Runtime.enable")
        self.send("Log.enable")

    def send(self, method, **parameters):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        while "id" not in (message := json.loads(self._socket.recv(120))):
            entry = message["params"].get("entry", {})
            if message["method"] == "Runtime.exceptionThrown" or entry.get("level") == "error":
                self.errors.append(json.dumps(message["params"])[:1500])
        assert "result" in message, message
        return message["result"]

    def goto(self, url):
        self.send("Page.navigate", url=url)

    def run(self, expression):
        answer = self.send("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def find(self, selector):
        eventually(lambda: self.run(f"!!document.querySelector({json.dumps(selector)})"))

    def shot(self, name):
        SCREENSHOTS.mkdir(exist_ok=True)
        picture = self.send("Page.captureScreenshot")["data"]
        (SCREENSHOTS / f"{name}.png").write_bytes(base64.b64decode(picture))


@contextmanager
def launch(home):
    if not (_FOLDER / "PyQt6").exists():
        install = ["uv", "pip", "install", "-q", "--python", sys.executable, "--target", _FOLDER]
        subprocess.run([*install, *_WHEELS], check=True)
    port = free_port()
    # Its sandbox predates today's C library. It opens our own page only.
    flags = "--no-sandbox --disable-gpu --no-proxy-server --lang=en-GB"
    env = os.environ | {
        "HOME": str(home),
        "PYTHONPATH": str(_FOLDER),
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QTWEBENGINE_CHROMIUM_FLAGS": flags,
        "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{port}",
    }
    with _running(sys.executable, "-c", _WINDOW, env=env) as process:

        def pages():
            assert process.poll() is None, "Qt does not start. A system library may be missing."
            with suppress(httpx.TransportError):
                return httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json()

        address = eventually(pages)[0]["webSocketDebuggerUrl"]
        with connect(address, proxy=None, max_size=None, ping_interval=None) as socket:
            yield OldChromium(socket)
