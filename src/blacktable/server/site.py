"""What every route needs: the tables, the settings, and the limits on each address."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable

from starlette.requests import HTTPConnection

from blacktable.store import store_at
from blacktable.tables.limits import RateLimit
from blacktable.tables.model.draft import Draft
from blacktable.tables.model.record import Person
from blacktable.tables.model.tokens import hashed
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime.registry import Registry
from blacktable.tables.runtime.services import Services
from blacktable.tables.runtime.table import Table

from . import owner_key
from .controls import Controls
from .messages import Address
from .settings import Settings
from .visitors import Visitors

_LONG_HISTORY = 1000


class Site:
    controls: Controls
    """Set by whatever runs the server."""

    def __init__(self, settings: Settings) -> None:
        limits = self.limits = settings.limits
        self.settings = settings
        self.registry = Registry(
            Services(store_at(settings.database), limits, settings.bot_delay), settings.expiry_days
        )
        self.visitors = Visitors(settings)
        self.owner_key = owner_key.OwnerKey()
        self.port = settings.port
        self.lan: list[Address] = []
        self.sockets: Counter[str] = Counter()
        self.heavy_work = asyncio.Semaphore(1)
        """Exports and imports take turns, since each may need much memory."""
        self._guesses = RateLimit(limits.guesses_per_minute, reason="codes")
        self._passwords = RateLimit(limits.passwords_per_minute, reason="passwords")
        self._keys = RateLimit(limits.passwords_per_minute, reason="keys")
        self._tables = RateLimit(limits.tables_per_hour, 3600, "tables")
        self._joins = RateLimit(limits.joins_per_minute)
        self._files = RateLimit(limits.files_per_minute)

    def addresses(self) -> list[Address]:
        public = self.visitors.public_url
        return [Address(public, ""), *self.lan] if public else self.lan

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

    async def table(self, connection: HTTPConnection, token: str | None = None) -> Table:
        """The table in the path. Too many wrong codes hide every table, but not from its own people."""
        try:
            table = await self.registry.open(connection.path_params["table"])
        except Refusal as refusal:
            if refusal.code == "no_table":
                self._guesses.spend(self.visitors.address(connection))
            raise
        if token is None or not table.snapshot.record.knows(token):
            self._guesses.check(self.visitors.address(connection))
        return table

    async def visit(self, connection: HTTPConnection) -> tuple[Table, Person | None]:
        """A table and its reader, who counts as present."""
        token = bearer(connection)
        table = await self.table(connection, token)
        reader = table.snapshot.record.reader(token)
        if reader:
            table.presence.touched(reader.id)
        return table, reader

    async def visit_with_token(self, connection: HTTPConnection) -> tuple[Table, Person]:
        table, reader = await self.visit(connection)
        if reader is None:
            raise Refusal("bad_token", "header")
        return table, reader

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

    def count_join(self, connection: HTTPConnection) -> None:
        self._count(self._joins, connection)

    def count_file(self, connection: HTTPConnection) -> None:
        self._count(self._files, connection)

    def count_history(self, connection: HTTPConnection, events: int) -> None:
        """A long log costs as much as a file."""
        if events > _LONG_HISTORY:
            self.count_file(connection)

    def _count(self, limit: RateLimit, connection: HTTPConnection) -> None:
        if not (self.is_owner(connection) or self.visitors.seems_local(connection)):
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
