"""The ASGI application: the routes, and what holds for every request."""

import logging
import re

from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.routing import Mount, Route, Router
from starlette.types import Message, Receive, Scope, Send

from blacktable.tables.refusals import Refusal

from .page import encoder as page_encoder
from .page import games, host, routes, socket
from .replies import as_refusal, failure
from .site import Site
from .sockets import Connection
from .static import Client
from .v1 import encoder as v1_encoder
from .v1 import openapi
from .v1 import routes as v1_routes
from .websocket_protocol import WebSocket

log = logging.getLogger(__name__)

# Svelte sets style attributes, which can run nothing. Style elements and scripts must be our own files.
_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    b"img-src 'self' data: blob:; media-src 'self' data: blob:; font-src 'self' data:; connect-src 'self'; "
    b"manifest-src 'self'; worker-src 'self'; frame-src 'self'; base-uri 'self'; form-action 'self'; "
    b"frame-ancestors 'self'"
)
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]
_SOCKET_PATH = re.compile(r"/api/(page|v1)/tables/([^/]+)/live")
_SOCKETS = {"page": socket.live, "v1": v1_routes.live}


class App:
    def __init__(self, site: Site) -> None:
        self._site = site
        compressed = [Middleware(GZipMiddleware, minimum_size=2000, compresslevel=4)]
        self._api = Router(
            [
                *openapi.all_routes(),
                Mount(
                    "/api/page", Router(routes.all_routes(), redirect_slashes=False), middleware=compressed
                ),
            ],
            redirect_slashes=False,
        )
        self._rest = Router(
            [
                Route("/healthz", host.health),
                Route("/icons/{name}.svg", games.icon),
                Route("/{name:path}", Client().serve),
            ],
            redirect_slashes=False,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # With `app` in the scope, Starlette's routers raise their 404 and 405 for us to word.
        scope["blacktable"], scope["app"] = self._site, self
        path = scope["path"] = _within(scope["path"], self._site.settings.base_path)
        router = self._api if path.startswith(("/api/", "/openapi.json")) else self._rest

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message["headers"], *_HEADERS]
                if not any(name == b"content-security-policy" for name, _ in headers):
                    headers.append((b"content-security-policy", _POLICY))
            await send(message)

        try:
            if scope["method"] not in ("GET", "HEAD"):
                self._site.visitors.check_origin(HTTPConnection(scope))
            await router(scope, receive, send_guarded)
        except ClientDisconnect:
            return
        except Exception as error:
            refusal = as_refusal(error)
            encoder = page_encoder if path.startswith("/api/page/") else v1_encoder
            response = failure(refusal, encoder.problem_of(refusal))
            if isinstance(error, HTTPException) and error.headers:
                response.headers.update(error.headers)
            await response(scope, receive, send_guarded)

    def accept(self, request: HTTPConnection, socket: WebSocket) -> Connection | None:
        """A request for a WebSocket, which does not come by ASGI."""
        found = _SOCKET_PATH.fullmatch(_within(request.scope["path"], self._site.settings.base_path))
        if not found:
            return None
        request.scope.update(blacktable=self._site, path_params={"table": found[2]})
        try:
            self._site.visitors.check_origin(request)
        except Refusal as refusal:
            log.warning("A socket from %.100r was refused. %s", request.headers.get("origin"), refusal)
            return None
        return _SOCKETS[found[1]](request, socket)


def _within(path: str, base_path: str) -> str:
    """A proxy may pass the base path on, or strip it."""
    if base_path and (path == base_path or path.startswith(base_path + "/")):
        return path.removeprefix(base_path) or "/"
    return path
