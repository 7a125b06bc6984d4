"""Firefox, through Marionette, which is WebDriver over a plain socket and needs no driver program."""

import base64
import json
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.browser.engines.webkit import WebKit, _running
from tests.browser.pages import SCREENSHOTS
from tests.serving import eventually

PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")
HOSTNAME = "table.test"
_COMMANDS = {"GET url": "GetCurrentURL", "POST url": "Navigate", "POST actions": "PerformActions"}
_PREFERENCES = {"marionette.port": 0, "network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0}


class Firefox(WebKit):
    def __init__(self, stream):
        self._stream = stream
        self._read()
        self.send("NewSession")
        self.send("SetWindowRect", width=500, height=900)

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, answer = self._read()
        assert not error, error
        return (answer or {}).get("value")

    def call(self, method, path, **body):
        return self.send(_COMMANDS[f"{method} {path}"], **body)

    def run(self, script, *args):
        return self.send("ExecuteScript", script=script, args=args)

    def type(self, element, text):
        self.send("ElementSendKeys", id=next(iter(element.values())), text=text)

    def shot(self, name):
        SCREENSHOTS.mkdir(exist_ok=True)
        picture = base64.b64decode(self.send("TakeScreenshot", full=False))
        (SCREENSHOTS / f"{name}.png").write_bytes(picture)


@contextmanager
def launch(profile):
    """Every name leads to loopback, so its own background requests stay on this machine."""
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = (PROGRAM, "--headless", "--marionette", "--no-remote", "--profile", profile)
    with _running(*command, stdout=subprocess.DEVNULL):
        file = profile / "MarionetteActivePort"
        port = int(eventually(lambda: file.exists() and file.read_text(), 120))
        with socket.create_connection(("127.0.0.1", port), 120) as line, line.makefile("rwb") as stream:
            yield Firefox(stream)
