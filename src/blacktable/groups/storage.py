"""Reading and changing groups. None is kept in memory, so every node sees the same."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import msgpack

from blacktable.store import Conflict, Drop, Item, Store, Write
from blacktable.tables.model.record import now
from blacktable.tables.refusals import Refusal

from .model import Group, read_code, unpack

KIND = "group"

Edit = Callable[[Group], Sequence[Write] | None]
"""It may run more than once, may raise a Refusal, and returns whatever else is to be written with it."""


class Groups:
    def __init__(self, store: Store) -> None:
        self.store = store

    async def find(self, code: str | None) -> Group | None:
        item = await self.store.item(code, KIND) if code else None
        return unpack(item.body) if item else None

    async def open(self, typed: str) -> Group:
        if group := await self.find(read_code(typed)):
            return group
        raise Refusal("no_group")

    async def create(self, group: Group) -> None:
        await self.store.write(Item(group.code, KIND, "", now(), msgpack.encode(group), 1))

    async def change(self, code: str, edit: Edit) -> Group:
        while True:
            with suppress(Conflict):
                return await self.try_change(code, edit)

    async def try_change(self, code: str, edit: Edit) -> Group:
        """Raises Conflict if the group, or anything else that `edit` writes, has changed meanwhile."""
        item = await self.store.item(code, KIND)
        if item is None:
            raise Refusal("no_group")
        group = unpack(item.body)
        others = edit(group) or ()
        body = msgpack.encode(group)
        if not group.members:
            await self.store.write(Drop(code))
        elif others or body != item.body:
            await self.store.write(Item(code, KIND, "", now(), body, item.revision + 1), *others)
        return group
