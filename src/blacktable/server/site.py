"""What every route needs: the tables, the settings, and the limits on each address."""

import asyncio
import secrets
from collections import Counter

from starlette.requests import HTTPConnection

from blacktable.store import store_at
from blacktable.tables.limits import Allowance
from blacktable.tables.model.record import Person
from blacktable.tables.model.tokens import hashed
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime.registry import Registry
from blacktable.tables.runtime.services import Services
from blacktable.tables.runtime.table import Table

from .page.messages import Address
from .settings import Settings
from .visitors import Visitors

_LONG_HISTORY = 1000


class Site:
    def __init__(self, settings: Settings) -> None:
        limits = self.limits = settings.limits
        self.settings = settings
        self.registry = Registry(
            Services(store_at(settings.database), limits, settings.bot_delay), settings.expiry_days
        )
        self.visitors = Visitors(settings)
        self.port = settings.port
        self.lan: list[Address] = []
        self.sockets: Counter[str] = Counter()
        self.heavy_work = asyncio.Semaphore(1)
        """Exports and imports take turns, since each may need much memory."""
        self._guesses = Allowance(limits.guesses_per_minute, 60, "Too many wrong table codes. Wait a minute.")
        self._passwords = Allowance(
            limits.passwords_per_minute, 60, "Too many wrong passwords. Wait a minute."
        )
        self._tables = Allowance(
            limits.tables_per_hour, 3600, "Too many new tables from here. Try again later."
        )
        self._joins = Allowance(limits.joins_per_minute, 60, "Too many people at once. Wait a moment.")
        self._files = Allowance(limits.files_per_minute, 60, "Too many downloads at once. Wait a moment.")

    def addresses(self) -> list[Address]:
        public = self.visitors.public_url
        return [Address(public, ""), *self.lan] if public else self.lan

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
            raise Refusal("bad_token", "This needs a token, in the header `Authorization: Bearer`.")
        return table, reader

    def check_password(self, connection: HTTPConnection, given: str | None) -> None:
        """Of the host too: a proxy that adds no header looks just like the host."""
        if not self.settings.password:
            return
        address = self.visitors.address(connection)
        self._passwords.check(address)
        if not secrets.compare_digest(hashed(given or ""), hashed(self.settings.password)):
            if given:
                self._passwords.spend(address)
            raise Refusal("bad_password", "Making a table on this server needs its password.")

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

    def _count(self, allowance: Allowance, connection: HTTPConnection) -> None:
        if not self.visitors.is_local(connection):
            allowance.spend(self.visitors.address(connection))


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.scope["blacktable"]
    return site


def bearer(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("bad_token", "A token goes in the header `Authorization: Bearer`.")
    return token.strip()
