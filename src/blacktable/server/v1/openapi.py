"""The public routes and their OpenAPI document, from one list, so that they can't drift apart."""

import inspect
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

import blacktable

from ..messages import Events
from ..replies import reply
from ..site import site_of
from . import groups, messages, routes
from .messages import Failure, TableState

PREFIX = "/api/v1"


class Operation(Struct):
    method: str
    path: str
    handler: Callable[[Request], Awaitable[Response]]
    body: Any
    reply: Any
    token: Literal["no", "may", "must"]


OPERATIONS = (
    Operation("post", "/tables", routes.create, messages.TableRequest, messages.TableReply, "no"),
    Operation("post", "/tables/{table}/join", routes.join, messages.JoinRequest, messages.JoinReply, "may"),
    Operation(
        "post", "/tables/{table}/bots", routes.add_bot, messages.BotRequest, messages.VersionReply, "must"
    ),
    Operation("post", "/tables/{table}/start", routes.start, None, messages.VersionReply, "must"),
    Operation("get", "/tables/{table}", routes.state, None, TableState, "may"),
    Operation(
        "post", "/tables/{table}/moves", routes.move, messages.MoveRequest, messages.VersionReply, "must"
    ),
    Operation("get", "/tables/{table}/events", routes.events, None, Events, "may"),
    Operation("get", "/tables/{table}/text", routes.text, None, messages.TableText, "may"),
    Operation("post", "/groups", groups.create_group, messages.GroupRequest, messages.GroupReply, "no"),
    Operation(
        "post", "/groups/{group}/join", groups.join_group, messages.GroupJoinRequest, messages.JoinReply, "no"
    ),
    Operation(
        "post",
        "/groups/{group}/tables",
        groups.create_group_table,
        messages.GroupTableRequest,
        messages.GroupTableReply,
        "must",
    ),
    Operation("get", "/groups/{group}", groups.group_state, None, messages.GroupState, "must"),
)

_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "no": [],
    "may": [{"token": []}, {}],
    "must": [{"token": []}],
}
_TABLE = {"name": "table", "in": "path", "required": True, "schema": {"type": "string", "minLength": 1}}
_AFTER = {"name": "after", "in": "query", "schema": {"type": "integer", "minimum": 0, "maximum": 2**53 - 1}}
_BEFORE = {**_AFTER, "name": "before"}
_GROUP = {**_TABLE, "name": "group"}
_ABOUT = (
    "Tables, seats and moves. The same moves and updates travel on the WebSocket at "
    f"`{PREFIX}/tables/{{table}}/live`, which OpenAPI can't describe: see docs/http.md."
)


def all_routes() -> list[BaseRoute]:
    return [
        *(Route(PREFIX + op.path, op.handler, methods=[op.method]) for op in OPERATIONS),
        Route(f"{PREFIX}/openapi.json", _document),
        Route("/openapi.json", _document),
    ]


async def _document(request: Request) -> Response:
    return reply({**_description(), "servers": [{"url": site_of(request).settings.base_path or "/"}]})


@cache
def _description() -> dict[str, Any]:
    types = list({Failure: None} | {kind: None for op in OPERATIONS for kind in (op.body, op.reply) if kind})
    references, schemas = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")
    content = {
        kind: {"application/json": {"schema": ref}} for kind, ref in zip(types, references, strict=True)
    }
    paths = {}
    for op in OPERATIONS:
        described: dict[str, Any] = {
            "operationId": op.handler.__name__,
            "summary": inspect.getdoc(op.handler),
            "security": _SECURITY[op.token],
            "parameters": [
                *[_TABLE] * ("{table}" in op.path),
                *[_GROUP] * ("{group}" in op.path),
                *[_AFTER] * (op.reply is Events),
                *[_BEFORE] * (op.reply is messages.GroupState),
            ],
            "responses": {
                "200": {"description": "Done.", "content": content[op.reply]},
                "4XX": {"description": "Refused; nothing has changed.", "content": content[Failure]},
                "503": {
                    "description": "The server can't save just now. Try again.",
                    "content": content[Failure],
                },
            },
        }
        if op.body:
            required = any(field.required for field in msgspec.structs.fields(op.body))
            described["requestBody"] = {"required": required, "content": content[op.body]}
        paths[PREFIX + op.path] = {op.method: described}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Blacktable", "version": blacktable.__version__, "description": _ABOUT},
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
