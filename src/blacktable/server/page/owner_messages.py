"""The routes of the owner's page, under `api/page/owner`. Each needs the key, in the header `X-Owner-Key`.

GET    /                                OwnerState
POST   /network              Switch     OwnerState
POST   /sharing              Switch     OwnerState, while the tunnel is still opening
GET    /tables?start=                   TablePage
POST   /tables/{table}/host  TakeOver   Admission
GET    /backup                          an SQLite file, also from PostgreSQL
POST   /quit                            {}
"""

from typing import Literal

from msgspec import Struct

from blacktable.tables.commands.kinds import Name

from ..controls import Network
from ..messages import Address, Secret, Sharing


class EndpointState(Struct):
    name: str
    """Its model and host, without any secret."""
    state: Literal["untried", "loading", "ready", "failed"]
    cause: str | None
    seconds: float | None
    changed: list[str]
    """The settings of a request that it has made us change."""


class MasterState(Struct):
    """What answers for the machine Master."""

    state: Literal["unasked", "declined", "off", "absent", "downloading", "failed", "ready"]
    model: str | None
    done: int
    total: int
    """Bytes of the download."""
    error: str | None
    slow: bool
    """It runs on NumPy alone."""
    endpoint: EndpointState | None


class OwnerState(Struct):
    network: Network
    home_addresses: list[Address]
    sharing: Sharing
    public_url: str | None
    system: Literal["windows", "macos", "linux"]
    port: int
    data_folder: str
    shared_store: bool
    """Other servers may have the same tables. The switches and quitting are this one's alone."""
    master: MasterState


class Switch(Struct):
    on: bool


class ListedTable(Struct):
    table: str
    status: str
    changed: int
    game: str | None = None
    """None if the table is damaged."""
    names: list[str] = []
    host: str | None = None


class TablePage(Struct):
    tables: list[ListedTable]
    """The latest first."""
    total: int
    page_size: int


class TakeOver(Struct):
    name: Name
    token: Secret | None = None
    """The owner's own at this table, if any. That person then becomes host."""
