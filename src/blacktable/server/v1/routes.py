"""The public routes, under `/api/v1`. They are promised for good: see docs/http.md."""

import asyncio
import secrets

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from blacktable.describing import describe, rules_text
from blacktable.tables.commands import people
from blacktable.tables.commands.kinds import AddBot, Play, Start
from blacktable.tables.model.tokens import new_token
from blacktable.tables.runtime.describing import situation_at

from ..messages import Events, Hello
from ..replies import body, number, reply
from ..site import site_of
from ..sockets import Connection
from ..websocket_protocol import WebSocket
from .encoder import V1Encoder, state_of
from .messages import (
    BotRequest,
    JoinReply,
    JoinRequest,
    MoveRequest,
    TableReply,
    TableRequest,
    TableText,
    VersionReply,
)

_FromSocket = Hello | Play


async def create(request: Request) -> Response:
    """Make a table. Its creator is the host, and is seated."""
    asked, token = await body(request, TableRequest), new_token()
    site = site_of(request)
    table = await site.new_table(
        request,
        asked.password,
        lambda: people.host_table(asked.game, asked.options or {}, asked.name, token, "player"),
    )
    return reply(TableReply(table.code, token))


async def join(request: Request) -> Response:
    """Take a free seat, before the game starts. With a token of the table's group, as that member."""
    site = site_of(request)
    if as_member := await site.join_as_member(request, "player", own_seat=True):
        return reply(JoinReply(as_member[1]))
    asked, token = await body(request, JoinRequest), new_token()
    table = await site.table(request)
    site.count_join(request)
    most = site.limits.people_per_table
    joined = await table.change(lambda draft: people.admit_to_own_seat(draft, asked.name, token, most))
    table.presence.touched(joined.record.holder(token).id)
    return reply(JoinReply(token))


async def add_bot(request: Request) -> Response:
    """Seat a bot. Only the host may."""
    asked = await body(request, BotRequest)
    table, person = await site_of(request).visit_with_token(request)
    return reply(VersionReply(await table.command(person.id, AddBot(_own_key(), asked.bot))))


async def start(request: Request) -> Response:
    """Deal. Only the host may."""
    table, person = await site_of(request).visit_with_token(request)
    return reply(VersionReply(await table.command(person.id, Start(_own_key()))))


async def state(request: Request) -> Response:
    """The table as the caller may see it; without a token, as a spectator may."""
    table, reader = await site_of(request).visit(request)
    return reply(state_of(table.snapshot, reader))


async def move(request: Request) -> Response:
    """Answer a prompt. The same token's same key again gets the same reply, and does nothing."""
    asked = await body(request, MoveRequest)
    table, person = await site_of(request).visit_with_token(request)
    return reply(VersionReply(await table.command(person.id, Play(asked.key, asked.prompt, asked.move))))


async def events(request: Request) -> Response:
    """The events that the caller may see, whose `n` is above `after`."""
    after = number(request, "after") or 0
    site = site_of(request)
    table, reader = await site.visit(request)
    site.count_history(request, table.snapshot.record.last_event_for(reader) - after)
    site.count_bytes(request)
    response = reply(Events(await table.history(table.snapshot, reader, after)))
    site.count_bytes(request, len(response.body))
    return response


async def text(request: Request) -> Response:
    """What the caller may see and do, and the rules, in words. They are in the table's language."""
    site = site_of(request)
    table, reader = await site.visit(request)
    site.count_bytes(request)
    snapshot = table.snapshot
    situation = await situation_at(table.services.store, snapshot, reader.seat if reader else None)
    texts = await asyncio.to_thread(lambda: (describe(situation), rules_text(situation)))
    response = reply(TableText(snapshot.record.version_for(reader), *texts))
    site.count_bytes(request, len(response.body))
    return response


def live(request: HTTPConnection, socket: WebSocket) -> Connection:
    return Connection(request, socket, V1Encoder(), _FromSocket)


def _own_key() -> str:
    return secrets.token_hex(12)
