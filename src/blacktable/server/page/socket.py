"""The page's socket, which takes pings, drawings and reactions besides commands."""

from typing import Any

from starlette.websockets import WebSocket

from blacktable.tables.model.record import now
from blacktable.tables.model.snapshot import encode
from blacktable.tables.runtime import notices, reactions
from blacktable.tables.runtime.streams import Mark
from blacktable.tables.runtime.table import Table

from ..sockets import Connection
from .delta_encoder import DeltaEncoder
from .encoder import PageEncoder
from .socket_messages import Draw, FromPage, Ping, Pong, React, Visibility


async def live(socket: WebSocket) -> None:
    # A tab that was opened before an upgrade may not know deltas, and does not ask for them.
    encoder = DeltaEncoder() if "deltas" in socket.query_params else PageEncoder()
    await _PageConnection(socket, encoder, FromPage).run()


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
