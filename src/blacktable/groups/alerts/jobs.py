"""From an `Alert` in the outbox to a message on a phone.

It takes two jobs. The first decides whether the alert still holds and who gets it. The second is one call to
one service, so that trying a dead service again repeats nothing for the others.
"""

import asyncio
import hashlib
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

import msgspec

from blacktable.store import Conflict, Item, Job
from blacktable.tables.commands import recovery
from blacktable.tables.model import identity
from blacktable.tables.model.identity import Subscription
from blacktable.tables.model.jobs import Alert, Task
from blacktable.tables.model.record import Record, now
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime.outbox import Failed, Later
from blacktable.tables.runtime.registry import Registry
from blacktable.tables.runtime.table import Table
from blacktable.text import server

from .. import chat
from ..model import Channel, Group
from ..storage import Groups
from . import addresses, sending, wording

T = TypeVar("T")

LOOK_AGAIN = 60_000
"""Milliseconds. Someone who was looking when their turn came is told if they leave without moving."""
_OTHER_NODES_SECONDS = 0.5


class Push(Task):
    alert: Alert
    to: Subscription


class Post(Task):
    """To a group's channel. With no alert, a greeting that shows that it works."""

    group: str
    alert: Alert | None = None


class Alerts:
    def __init__(
        self, groups: Groups, registry: Registry, home: Callable[[], str | None], allowed: Collection[str]
    ) -> None:
        """`home` gives the server's present address, or None while a tunnel is still opening."""
        self._groups = groups
        self._registry = registry
        self._home = home
        self._allowed = allowed
        self._threads = ThreadPoolExecutor(32, "alerts")
        registry.outbox.handle(Alert, self._route, may_give_up=True)
        registry.outbox.handle(Push, self._push, may_give_up=True)
        registry.outbox.handle(Post, self._post, may_give_up=True)

    async def public_key(self) -> str:
        return await self._in_thread(sending.public_key, await self._private_key())

    async def check_subscription(self, subscription: Subscription) -> None:
        addresses.check_push(subscription.endpoint, self._allowed)
        await self._in_thread(sending.check_keys, subscription)

    async def set_channel(self, group: Group, channel: Channel | None) -> None:
        if channel:
            addresses.check_channel(channel.url, self._allowed)
            if not await self._in_thread(sending.can_read, channel.url):
                raise Refusal("bad_address", "channel")

        def edit(group: Group) -> list[Job]:
            group.channel = channel
            return [Post(group.code).job(f"post {group.code}", now())] if channel else []

        await self._groups.change(group.code, edit)

    async def _route(self, alert: Alert) -> Sequence[Job] | Later:
        record, group = await self._read(alert)
        if record is None:
            return ()
        if alert.person is None and alert.member is None:
            return (
                [Post(group.code, alert).job(f"post {record.code}", now())] if group and group.channel else ()
            )
        person = record.person(alert.person)
        member = group.member(person.member if person else alert.member) if group else None
        devices = {to.endpoint: to for who in (person, member) if who for to in who.push}
        if not devices:
            return ()
        if person and (await self._open(record)).is_looking(person.id):
            return () if alert.occasion in ("table", "result") else Later(now() + LOOK_AGAIN)
        if (
            group
            and member
            and alert.occasion == "table"
            and member.id in await chat.here(self._groups.store, group)
        ):
            return ()
        return [
            Push(alert, to).job(
                f"push {record.code} {hashlib.sha256(endpoint.encode()).hexdigest()[:16]}", now()
            )
            for endpoint, to in devices.items()
        ]

    async def _push(self, push: Push) -> Later | None:
        alert, to, home = push.alert, push.to, self._home()
        record, group = await self._read(alert)
        if record is None or not self._permits(addresses.check_push, to.endpoint):
            return None
        if home is None:
            return Later(now() + 5000)
        key, person = await self._private_key(), record.person(alert.person)

        def send() -> bool:
            message = {
                "title": wording.title(record, group.name if group else None, to.language),
                "body": wording.to_person(record, person, alert.occasion, alert.about, to.language),
                "url": f"{home}t/{record.code}",
                "table": record.code,
                "group": record.group,
            }
            return sending.push(to, msgspec.json.encode(message), record.code, key, home)

        if not await self._in_thread(send):
            await self._forget(to.endpoint, record, alert.person)
        return None

    async def _post(self, post: Post) -> Later | None:
        group, home = await self._groups.find(post.group), self._home()
        channel = group.channel if group else None
        if not (group and channel and self._permits(addresses.check_channel, channel.url)):
            return None
        if home is None:
            return Later(now() + 5000)
        message = group.name, server.say("alert-greeting", {}, channel.language), f"{home}g/{group.code}"
        if post.alert:
            record, _ = await self._read(post.alert)
            if record is None:
                return None
            away = await self._awaited_and_away(record)
            if post.alert.occasion in ("turn", "nudge") and not away:
                return None
            title = await self._in_thread(wording.title, record, group.name, channel.language)
            text = wording.to_channel(record, post.alert.occasion, away, channel.language)
            message = title, text, f"{home}t/{record.code}"
        sent = await self._in_thread(sending.post, channel.url, *message)

        def note(group: Group) -> None:
            if group.channel and group.channel.url == channel.url:
                group.channel.failing = not sent

        with suppress(Refusal):
            await self._groups.change(group.code, note)
        if not sent:
            raise Failed("A group's chat channel did not take an alert.")
        return None

    async def _read(self, alert: Alert) -> tuple[Record | None, Group | None]:
        """No record, if the alert is out of date."""
        try:
            record = await self._registry.peek(alert.table)
            return record if _holds(alert, record) else None, await self._groups.find(record.group)
        except Refusal:
            return None, None

    async def _open(self, record: Record) -> Table:
        known = record.code in self._registry.tables
        table = await self._registry.open(record.code)
        if not known and self._groups.store.shared:
            # The other nodes have only now been asked who is there.
            await asyncio.sleep(_OTHER_NODES_SECONDS)
        return table

    async def _awaited_and_away(self, record: Record) -> list[int]:
        table = await self._open(record)
        seats = [seat for seat in record.held() if seat in record.awaited]
        return [
            seat for seat in seats if not any(table.is_looking(person.id) for person in record.team(seat))
        ]

    async def _forget(self, endpoint: str, record: Record, person: int | None) -> None:
        def from_members(group: Group) -> None:
            for member in group.members:
                member.push = identity.subscribed(member.push, endpoint, None)

        with suppress(Refusal):
            if record.group:
                await self._groups.change(record.group, from_members)
        with suppress(Refusal):
            if person is not None and record.require(person).push:
                table = await self._registry.open(record.code)
                await table.change(lambda draft: recovery.subscribe(draft, person, endpoint, None))

    async def _private_key(self) -> bytes:
        """In the database, since subscriptions are bound to it and must outlive a restore."""
        store = self._groups.store
        while not (item := await store.item("", "push key")):
            made = await self._in_thread(sending.new_private_key)
            with suppress(Conflict):
                await store.write(Item("", "push key", "", now(), made, 1))
        return item.body

    def _permits(self, check: Callable[[str, Collection[str]], None], address: str) -> bool:
        """The owner may have withdrawn an address since it was given."""
        try:
            check(address, self._allowed)
        except Refusal:
            return False
        return True

    async def _in_thread(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)


def _holds(alert: Alert, record: Record) -> bool:
    if alert.occasion == "result":
        return True
    if record.next or record.status == "over":
        return False
    # An invitation that is no longer needed could take the place of word of the first turn.
    if alert.member is not None and record.member(alert.member):
        return False
    if alert.occasion == "table" or alert.person is None:
        return True
    seat = record.require(alert.person).seat
    if seat is None:
        return False
    if alert.occasion == "deadline":
        return seat in record.clocks and record.clocks[seat].due == alert.about
    return record.waiting_since.get(seat) == alert.about
