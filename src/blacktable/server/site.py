"""What every route needs: the tables, the settings, and the limits on each address."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeVar

from starlette.requests import HTTPConnection

from blacktable.groups import members
from blacktable.groups.alerts.jobs import Alerts
from blacktable.groups.model import Group, Member, new_group
from blacktable.groups.storage import Groups
from blacktable.groups.tables import GroupTables
from blacktable.store import store_at
from blacktable.tables.commands.kinds import Role
from blacktable.tables.limits import RateLimit
from blacktable.tables.model import identity, names
from blacktable.tables.model.draft import Draft
from blacktable.tables.model.record import Person
from blacktable.tables.model.tokens import hashed
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime.registry import Registry
from blacktable.tables.runtime.services import Services
from blacktable.tables.runtime.table import Table

from . import owner_key
from .controls import Controls
from .heavy.queue import HeavyWork, OneAtATime
from .messages import Address
from .settings import Settings
from .visitors import Visitors

T = TypeVar("T")

_LONG_HISTORY = 1000


class Site:
    controls: Controls
    """Set by whatever runs the server."""

    def __init__(self, settings: Settings) -> None:
        limits = self.limits = settings.limits
        self.settings = settings
        self.registry = Registry(Services(store_at(settings.database), limits, settings.bot_delay))
        self.groups = Groups(self.registry.services.store)
        self.group_tables = GroupTables(self.groups, self.registry)
        self.alerts = Alerts(self.groups, self.registry, self._home, settings.alerts_to)
        self.visitors = Visitors(settings)
        self.owner_key = owner_key.OwnerKey()
        self.port = settings.port
        self.lan: list[Address] = []
        self.sockets: Counter[str] = Counter()
        self.heavy_work = HeavyWork(limits)
        self.uploaders = OneAtATime()
        self.uploads = 0
        self.backing_up = asyncio.Lock()
        self._bytes = RateLimit(limits.download_bytes_per_minute)
        self._guesses = RateLimit(limits.guesses_per_minute, reason="codes")
        self._passwords = RateLimit(limits.passwords_per_minute, reason="passwords")
        self._keys = RateLimit(limits.passwords_per_minute, reason="keys")
        self._tables = RateLimit(limits.tables_per_hour, 3600, "tables")
        self._recoveries = RateLimit(limits.recoveries_per_hour, 3600, "recovery")
        self._joins = RateLimit(limits.joins_per_minute)
        self._files = RateLimit(limits.files_per_minute)

    def addresses(self) -> list[Address]:
        public = self.visitors.public_url
        return [Address(public, ""), *self.lan] if public else self.lan

    def _home(self) -> str | None:
        """What an alert links to. None while a tunnel is opening, whose address it should have."""
        if self.controls.sharing.state == "opening":
            return None
        addresses = self.addresses()
        return addresses[0].url if addresses else f"http://localhost:{self.port}{self.settings.base_path}/"

    def is_owner(self, connection: HTTPConnection) -> bool:
        """By the key alone: a proxy that adds no header makes every visitor look like this machine."""
        given = connection.headers.get(owner_key.HEADER)
        if given is None:
            return False
        # The right key always passes. It is too long to guess, and a stranger may share the owner's address.
        if self.owner_key.matches(given):
            return True
        self._keys.spend(self.visitors.address(connection))
        raise Refusal("bad_key")

    def check_owner(self, connection: HTTPConnection) -> None:
        if not self.is_owner(connection):
            raise Refusal("not_owner")

    async def new_table(
        self, connection: HTTPConnection, password: str | None, make: Callable[[], Draft]
    ) -> Table:
        """Its host counts as present."""
        self.check_password(connection, password)
        self.count_table(connection)
        table = await self.registry.create_from(make)
        table.presence.touched(table.snapshot.record.host)
        return table

    async def table(self, connection: HTTPConnection) -> Table:
        """The table in the path. Too many wrong codes hide every table."""
        table = await self._guessed(connection, self.registry.open(connection.path_params["table"]))
        self._guesses.check(self.visitors.address(connection))
        return table

    async def find_reader(self, connection: HTTPConnection, token: str | None) -> tuple[Table, Person | None]:
        """None is a spectator, or a member of the table's group who has not sat down."""
        if token is None:
            table = await self.table(connection)
            return table, table.snapshot.record.reader(None)
        table = await self._guessed(connection, self.registry.open(connection.path_params["table"]))
        try:
            person, _ = await self.group_tables.identify(table.snapshot.record, token)
        except Refusal:
            self._guesses.check(self.visitors.address(connection))
            raise
        return table, table.snapshot.record.reader(person.id if person else None)

    async def visit(self, connection: HTTPConnection) -> tuple[Table, Person | None]:
        """A table and its reader, who counts as present."""
        table, reader = await self.find_reader(connection, bearer(connection))
        if reader:
            table.presence.touched(reader.id)
        return table, reader

    async def visit_with_token(self, connection: HTTPConnection) -> tuple[Table, Person]:
        table, reader = await self.visit(connection)
        if reader is None:
            raise Refusal("not_seated") if bearer(connection) else Refusal("bad_token", "header")
        return table, reader

    async def join_as_member(
        self, connection: HTTPConnection, role: Role, own_seat: bool = False
    ) -> tuple[str, str, int] | None:
        """The table, token and person; or None, unless the caller's token is of the table's group."""
        scheme, _, token = connection.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        table, token = await self.table(connection), token.strip()
        group = await self.groups.find(table.snapshot.record.group)
        if not (group and (member := identity.with_token(group.members, token))):
            if group and hashed(token) in group.removed:
                raise Refusal("removed", "group")
            return None
        self.count_join(connection)
        after = await table.change(lambda draft: self.group_tables.admit(draft, member, role, own_seat))
        person = after.record.member(member.id)
        assert person
        table.presence.touched(person.id)
        return table.code, token, person.id

    async def new_group(
        self, connection: HTTPConnection, password: str | None, group_name: str, name: str, token: str
    ) -> Group:
        self.check_password(connection, password)
        self.count_table(connection)
        group = new_group(names.among(group_name, ()))
        members.admit(group, name, (hashed(token),), self.limits.members_per_group)
        await self.groups.create(group)
        return group

    async def group(self, connection: HTTPConnection) -> Group:
        """The group in the path."""
        return await self._guessed(connection, self.groups.open(connection.path_params["group"]))

    async def visit_group(self, connection: HTTPConnection) -> tuple[Group, Member]:
        group = await self.group(connection)
        return group, group.holder(bearer(connection))

    async def invited_group(self, connection: HTTPConnection, invitation: str) -> Group:
        self.count_join(connection)
        group = await self.group(connection)
        group.check_invitation(invitation)
        return group

    async def join_group(self, connection: HTTPConnection, invitation: str, name: str, token: str) -> Group:
        def admit(group: Group) -> None:
            group.check_invitation(invitation)
            members.admit(group, name, (hashed(token),), self.limits.members_per_group)

        return await self.groups.change((await self.invited_group(connection, invitation)).code, admit)

    async def _guessed(self, connection: HTTPConnection, opening: Awaitable[T]) -> T:
        try:
            return await opening
        except Refusal as refusal:
            if refusal.code in ("no_table", "no_group"):
                self._guesses.spend(self.visitors.address(connection))
            raise

    def check_password(self, connection: HTTPConnection, given: str | None) -> None:
        if not self.settings.password:
            return
        address = self.visitors.address(connection)
        self._passwords.check(address)
        if not secrets.compare_digest(hashed(given or ""), hashed(self.settings.password)):
            if given:
                self._passwords.spend(address)
            raise Refusal("bad_password")

    def count_table(self, connection: HTTPConnection) -> None:
        self._count(self._tables, connection)

    def count_table_from(self, address: str) -> None:
        """For a caller who `is_counted`."""
        self._tables.spend(address)

    def count_join(self, connection: HTTPConnection) -> None:
        self._count(self._joins, connection)

    def count_recovery(self, connection: HTTPConnection) -> None:
        """Of this machine too, since a proxy may make every visitor seem to be on it."""
        if not self.is_owner(connection):
            self._recoveries.spend(self.visitors.address(connection))

    def count_file(self, connection: HTTPConnection) -> None:
        self._count(self._files, connection)

    def count_history(self, connection: HTTPConnection, events: int) -> None:
        """A long log costs as much as a file."""
        if events > _LONG_HISTORY:
            self.count_file(connection)

    def count_bytes(self, connection: HTTPConnection, size: int = 0) -> None:
        """Call it with no size before the work, which may be refused, and with the size afterwards."""
        if self.is_counted(connection):
            address = self.visitors.address(connection)
            if not size:
                self._bytes.check(address)
            self._bytes.charge(address, size)

    def is_counted(self, connection: HTTPConnection) -> bool:
        return not (self.is_owner(connection) or self.visitors.seems_local(connection))

    def _count(self, limit: RateLimit, connection: HTTPConnection) -> None:
        if self.is_counted(connection):
            limit.spend(self.visitors.address(connection))


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.scope["blacktable"]
    return site


def bearer(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("bad_token", "header")
    return token.strip()
