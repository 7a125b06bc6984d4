"""A push service and a chat service on loopback, and a clock that a test can move on."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_CLOCK = """
import pathlib, time
real, ahead = time.time, pathlib.Path(__file__).with_name("ahead")
time.time = lambda: real() + float(ahead.read_text())
"""


class Clock:
    """A server that is started with `env` tells this time."""

    def __init__(self, folder, env=None):
        self._folder, self.ahead = folder / "clock", 0
        self._folder.mkdir()
        (self._folder / "sitecustomize.py").write_text(_CLOCK)
        self.advance(0)
        path = [str(self._folder), (env or os.environ).get("PYTHONPATH")]
        self.env = {**(env or {}), "PYTHONPATH": os.pathsep.join(filter(None, path))}

    def advance(self, hours=0, seconds=0):
        self.ahead += hours * 3600 + seconds
        (self._folder / "next").write_text(str(self.ahead))
        (self._folder / "next").replace(self._folder / "ahead")


class Service:
    """It keeps each request as (path, headers, body). `answers` gives a path's status; None never answers."""

    def __init__(self):
        self.requests, self.answers, closing = [], {}, threading.Event()
        service, self._closing = self, closing

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                status = service.answers.get(self.path, 200)
                service.requests.append((self.path, self.headers, body))
                if status is None:
                    closing.wait(60)
                    return
                self.send_response(status)
                self.send_header("location", "/elsewhere")
                self.send_header("content-length", "2")
                self.end_headers()
                self.wfile.write(b"{}")

            do_GET = do_POST  # noqa: N815

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.flags = ["--allow-alerts-to", f"http://{self.host}", "--allow-alerts-to", f"ntfy://{self.host}"]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def posts(self):
        """What Apprise has sent to it as an ntfy server."""
        return [json.loads(body) for path, _, body in self.requests if path == "/"]


class Phone:
    """A browser's half of Web Push: its keys, and decrypting what arrives."""

    def __init__(self, service, name, language="en"):
        self._service, self.path = service, f"/push/{name}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": f"http://{service.host}{self.path}",
            "p256dh": base64.urlsafe_b64encode(point).decode().rstrip("="),
            "auth": base64.urlsafe_b64encode(self._auth).decode().rstrip("="),
            "language": language,
        }

    def messages(self):
        return [
            json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
            for path, _, body in self._service.requests
            if path == self.path
        ]

    def texts(self):
        return [message["body"] for message in self.messages()]
