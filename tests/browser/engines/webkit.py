"""WebKit, as on every iPhone, through Debian's WebDriver on a virtual screen."""

import os
import signal
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import httpx

from tests.postgres import free_port
from tests.serving import eventually

# WebKit trusts 127.0.0.1 and ::1, but not loopback written this way, so a page there is insecure.
INSECURE_LOOPBACK = "[::ffff:127.0.0.1]"

_AIM = """const element = document.querySelector(arguments[0]);
if (!element) return null;
element.scrollIntoView({ block: 'center' });
const box = element.getBoundingClientRect();
const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
window.heard = false;
element.addEventListener('click', () => (window.heard = true), { once: true });
return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;"""


class WebKit:
    hung = False

    def __init__(self, http):
        self._http = http

    def call(self, method, path, **body):
        try:
            response = self._http.request(method, path, json=body if method == "POST" else None)
        except httpx.ReadTimeout:
            self.hung = True
            raise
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

    def click(self, selector):
        """Until the element hears it: the tap guard drops a click on a control that has just moved."""

        def heard():
            if not (spot := self.run(_AIM, selector)):
                return False
            self.point({"type": "pointerMove", **spot}, DOWN, UP)
            return self.run("return window.heard")

        eventually(heard)

    def type(self, element, text):
        self.call("POST", f"element/{next(iter(element.values()))}/value", text=text)

    def point(self, *actions):
        self.call("POST", "actions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])


DOWN = {"type": "pointerDown", "button": 0}
UP = {"type": "pointerUp", "button": 0}


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            # Its children too, since a driver that hangs can't close its browser.
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def launch(home):
    with ExitStack() as stack:
        screen = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "600x900x24")
        display = stack.enter_context(_running(*screen, stdout=subprocess.PIPE)).stdout.readline()
        env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        env |= {"DISPLAY": f":{int(display)}", "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        port = free_port()
        stack.enter_context(_running("WebKitWebDriver", f"--port={port}", env=env, stdout=subprocess.DEVNULL))
        driver = f"http://127.0.0.1:{port}"
        http = stack.enter_context(httpx.Client(base_url=driver, trust_env=False, timeout=40, verify=False))

        def listening():
            with suppress(httpx.ConnectError):
                return http.get("status")

        eventually(listening)
        webkit = WebKit(http)
        session = f"{driver}/session/{webkit.call('POST', 'session', capabilities={})['sessionId']}"
        http.base_url = session
        webkit.call("POST", "window/rect", x=0, y=0, width=360, height=780)
        yield webkit
