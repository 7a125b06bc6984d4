"""WebKit, as on every iPhone, through Debian's WebDriver on a virtual screen."""

import base64
import os
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import httpx

from tests.browser.pages import SCREENSHOTS
from tests.serving import eventually

# WebKit trusts 127.0.0.1 and ::1, but not loopback written this way, so a page there is insecure.
INSECURE_LOOPBACK = "[::ffff:127.0.0.1]"


class WebKit:
    def __init__(self, http):
        self._http = http

    def call(self, method, path, **body):
        response = self._http.request(method, path, json=body if method == "POST" else None)
        assert response.is_success, response.text
        return response.json()["value"]

    def goto(self, url):
        self.call("POST", "url", url=url)

    def run(self, script, *args):
        return self.call("POST", "execute/sync", script=script, args=args)

    def find(self, selector):
        return eventually(lambda: self.run("return document.querySelector(arguments[0])", selector))

    def over(self, element, x=0, y=0):
        """The action that moves the pointer there, measured from the element's middle."""
        self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
        return {"type": "pointerMove", "origin": element, "x": x, "y": y}

    def click(self, element):
        self.point(self.over(element), DOWN, UP)

    def type(self, element, text):
        self.call("POST", f"element/{next(iter(element.values()))}/value", text=text)

    def point(self, *actions):
        self.call("POST", "actions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])

    def shot(self, name):
        """The driver waits for the next repaint, which never comes on a still page. So a speck flickers."""
        speck = self.run(
            """const speck = document.body.appendChild(document.createElement('div'));
            speck.style.cssText = 'position: fixed; top: 0; left: 0; width: 1px; height: 1px; z-index: 9999';
            speck.animate({ background: ['black', 'gray'] }, { duration: 500, iterations: Infinity });
            return speck;"""
        )
        picture = self.call("GET", "screenshot")
        self.run("arguments[0].remove()", speck)
        SCREENSHOTS.mkdir(exist_ok=True)
        (SCREENSHOTS / f"{name}.png").write_bytes(base64.b64decode(picture))


DOWN = {"type": "pointerDown", "button": 0}
UP = {"type": "pointerUp", "button": 0}


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def launch(home):
    with ExitStack() as stack:
        screen = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "600x900x24")
        display = stack.enter_context(_running(*screen, stdout=subprocess.PIPE)).stdout.readline()
        env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        env |= {"DISPLAY": f":{int(display)}", "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        stack.enter_context(_running("WebKitWebDriver", f"--port={port}", env=env, stdout=subprocess.DEVNULL))
        driver = f"http://127.0.0.1:{port}"
        http = stack.enter_context(httpx.Client(base_url=driver, trust_env=False, timeout=120, verify=False))

        def listening():
            with suppress(httpx.ConnectError):
                return http.get("status")

        eventually(listening)
        webkit = WebKit(http)
        session = f"{driver}/session/{webkit.call('POST', 'session', capabilities={})['sessionId']}"
        http.base_url = session
        stack.callback(http.delete, session)
        webkit.call("POST", "window/rect", x=0, y=0, width=360, height=780)
        yield webkit
