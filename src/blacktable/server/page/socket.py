"""The page's socket, which takes pings, drawings and reactions besides commands."""

from typing import Any

from starlette.requests import HTTPConnection

from blacktable.tables.model.record import now
from blacktable.tables.model.snapshot import encode
from blacktable.tables.runtime import notices, reactions
from blacktable.tables.runtime.streams import Mark
from blacktable.tables.runtime.table import Table

from ..sockets import Connection
from ..websocket_protocol import WebSocket
from .delta_encoder import DeltaEncoder
from .encoder import PageEncoder
from .socket_messages import Draw, FromPage, Ping, Pong, React, Visibility


def live(request: HTTPConnection, socket: WebSocket) -> Connection:
    # A tab that was opened before an upgrade may not know deltas, and does not ask for them.
    encoder = DeltaEncoder() if "deltas" in request.query_params else PageEncoder()
    return _PageConnection(request, socket, encoder, FromPage)


class _PageConnection(Connection):
    __slots__ = ()

    async def handle(self, table: Table, message: Any) -> None:
        if isinstance(message, Ping):
            self.subscriber.send(encode(Pong(now(), self.subscriber.version)))
        elif isinstance(message, Visibility):
            if self.subscriber.hidden != message.hidden:
                self.subscriber.hidden = message.hidden
                table.announce()
        elif isinstance(message, Draw):
            self.person()
            await table.draw(self.subscriber, message.stream, Mark(message.data, message.slot))
        elif isinstance(message, React):
            reacted = notices.Reacted(self.person(), message.reaction)
            reactions.react(table.services, table.snapshot, table.subscribers, reacted)
        else:
            await super().handle(table, message)
