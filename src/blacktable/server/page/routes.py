"""Which function answers each of the page's routes. `messages.py` says what they take and give."""

from starlette.routing import BaseRoute, Route

from ..v1.routes import events
from . import games, history, host, lessons, owner, tables
from .groups import push, recovery
from .groups import routes as groups
from .packs import routes as packs


def all_routes() -> list[BaseRoute]:
    table, cards = "/tables/{table}", "/games/{game}/{content}"
    return [
        Route("/server", host.server),
        Route("/model", host.model, methods=["GET", "POST"]),
        Route("/games", games.listing),
        Route("/icons", games.outlines),
        *owner.ROUTES,
        *packs.ROUTES,
        *lessons.ROUTES,
        *groups.ROUTES,
        *recovery.ROUTES,
        *push.ROUTES,
        Route("/games/{game}/text/{language}/{name}", games.words),
        Route(f"{cards}/reference", games.reference),
        Route(cards + "/pictures/{name:path}", games.picture),
        Route("/tables", tables.create, methods=["POST"]),
        Route("/mine", tables.mine, methods=["POST"]),
        Route("/import", history.import_table, methods=["POST"]),
        Route(table, tables.state),
        Route(table, tables.delete, methods=["DELETE"]),
        Route(f"{table}/join", tables.join, methods=["POST"]),
        Route(f"{table}/commands", tables.command, methods=["POST"]),
        Route(f"{table}/transfer", tables.transfer, methods=["POST"]),
        Route(f"{table}/claim", tables.claim, methods=["POST"]),
        Route(f"{table}/advice", tables.advice, methods=["POST"]),
        Route(f"{table}/events", events),
        Route(table + "/streams/{stream}", tables.stream),
        Route(table + "/documents/{name}", history.document),
        Route(f"{table}/replay", history.frames),
        Route(f"{table}/export", history.export_table),
    ]
