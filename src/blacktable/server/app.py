"""The ASGI application: the routes, and what holds for every request."""

import logging

from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.routing import BaseRoute, Mount, Route, Router, WebSocketRoute
from starlette.types import Message, Receive, Scope, Send

from blacktable.store import Unavailable
from blacktable.tables.refusals import Refusal

from . import sockets
from .page import games, host, packs, tables
from .replies import failure, not_found
from .site import Site
from .static import Client
from .v1 import openapi, routes

log = logging.getLogger(__name__)

# Svelte sets style attributes, which can run nothing. Style elements and scripts must be our own files.
_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    b"img-src 'self' data: blob:; media-src 'self' data: blob:; font-src 'self' data:; connect-src 'self'; "
    b"manifest-src 'self'; worker-src 'self'; frame-src 'self'; base-uri 'self'; form-action 'self'; "
    b"frame-ancestors 'self'"
)
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]


def _page_routes() -> list[BaseRoute]:
    table, cards = "/tables/{table}", "/games/{game}/{content}"
    return [
        WebSocketRoute(f"{table}/live", sockets.page_socket),
        Route("/server", host.server),
        Route("/model", host.model, methods=["GET", "POST"]),
        Route("/games", games.listing),
        *packs.ROUTES,
        Route("/games/{game}/text/{language}/{name}", games.words),
        Route(f"{cards}/reference", games.reference),
        Route(cards + "/pictures/{name:path}", games.picture),
        Route("/tables", tables.create, methods=["POST"]),
        Route("/mine", tables.mine, methods=["POST"]),
        Route("/import", tables.import_table, methods=["POST"]),
        Route(table, tables.state),
        Route(table, tables.delete, methods=["DELETE"]),
        Route(f"{table}/join", tables.join, methods=["POST"]),
        Route(f"{table}/commands", tables.command, methods=["POST"]),
        Route(f"{table}/transfer", tables.transfer, methods=["POST"]),
        Route(f"{table}/claim", tables.claim, methods=["POST"]),
        Route(f"{table}/advice", tables.advice, methods=["POST"]),
        Route(f"{table}/events", routes.events),
        Route(table + "/streams/{stream}", tables.stream),
        Route(table + "/documents/{name}", tables.document),
        Route(f"{table}/replay", tables.frames),
        Route(f"{table}/export", tables.export_table),
    ]


class App:
    def __init__(self, site: Site) -> None:
        self._site = site
        compressed = [Middleware(GZipMiddleware, minimum_size=2000, compresslevel=4)]
        self._api = Router(
            [
                *openapi.all_routes(),
                WebSocketRoute(openapi.PREFIX + "/tables/{table}/live", sockets.api_socket),
                Mount("/api/page", Router(_page_routes(), redirect_slashes=False), middleware=compressed),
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
        if scope["type"] != "http":
            await router(scope, receive, send)
            return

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
            response = failure(_as_refusal(error))
            if isinstance(error, HTTPException) and error.headers:
                response.headers.update(error.headers)
            await response(scope, receive, send_guarded)


def _within(path: str, base_path: str) -> str:
    """A proxy may pass the base path on, or strip it."""
    if base_path and (path == base_path or path.startswith(base_path + "/")):
        return path.removeprefix(base_path) or "/"
    return path


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Unavailable():
            return Refusal("unavailable", str(error))
        case HTTPException(status_code=405):
            return Refusal("bad_method", "This address does not take that method.")
        case HTTPException():
            return not_found("address")
        case RecursionError():
            return Refusal("bad_request", "The JSON is nested too deeply.")
    log.error("A request failed.", exc_info=error)
    return Refusal("broken", "That went wrong on the server.")
