"""The routes of the owner's page. `owner_messages.py` lists them."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from blacktable import language
from blacktable.language.dialect import Dialect
from blacktable.language.endpoint import Endpoint, endpoint
from blacktable.language.models import download
from blacktable.store import Listing, StoreError, default_database
from blacktable.tables.commands import takeover
from blacktable.tables.model.tokens import new_token
from blacktable.tables.refusals import Refusal

from ..replies import body, number, reply
from ..site import Site, site_of
from .messages import Admission
from .owner_messages import EndpointState, ListedTable, MasterState, OwnerState, Switch, TablePage, TakeOver

_SYSTEMS: dict[str, Any] = {"win32": "windows", "darwin": "macos"}
_PAGE_SIZE = 20
_END_OF_TIME = 2**62


async def state(site: Site, _: Request) -> Response:
    master = await asyncio.to_thread(_master)
    return reply(
        OwnerState(
            network=site.controls.network,
            home_addresses=site.lan,
            sharing=site.controls.sharing,
            public_url=site.visitors.public_url,
            system=_SYSTEMS.get(sys.platform, "linux"),
            port=site.port,
            data_folder=str(default_database().parent),
            shared_store=site.registry.services.store.shared,
            master=master,
        )
    )


async def network(site: Site, request: Request) -> Response:
    await site.controls.let_network_in((await body(request, Switch)).on)
    return await state(site, request)


async def sharing(site: Site, request: Request) -> Response:
    await site.controls.share((await body(request, Switch)).on)
    return await state(site, request)


async def tables(site: Site, request: Request) -> Response:
    start = number(request, "start") or 0
    listings = await site.registry.services.store.idle(_END_OF_TIME)
    listings.sort(key=lambda listing: (-listing.changed, listing.table))
    listed = [await _listed(site, listing) for listing in listings[start : start + _PAGE_SIZE]]
    return reply(TablePage(listed, len(listings), _PAGE_SIZE))


async def take_over(site: Site, request: Request) -> Response:
    asked = await body(request, TakeOver)
    table = await site.registry.open(request.path_params["table"])
    token = asked.token if asked.token and table.snapshot.record.knows(asked.token) else new_token()
    after = await table.change(lambda draft: takeover.take_over(draft, asked.name, token))
    table.presence.touched(after.record.host)
    return reply(Admission(table.code, token, after.record.host))


class _Backup(FileResponse):
    """Its folder is deleted once it is sent, or the download is broken off."""

    def __init__(self, folder: TemporaryDirectory[str], file: Path) -> None:
        super().__init__(file, 200, {"cache-control": "no-store"}, "application/vnd.sqlite3", None, file.name)
        self._folder = folder

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._folder:
            await super().__call__(scope, receive, send)


async def backup(site: Site, _: Request) -> Response:
    folder = TemporaryDirectory(prefix="blacktable-", ignore_cleanup_errors=True)
    file = Path(folder.name, time.strftime("blacktable-%Y-%m-%d-%H%M%S.db"))
    try:
        async with site.backing_up:
            await site.registry.services.store.backup(file)
    except StoreError as error:
        folder.cleanup()
        raise Refusal("unavailable", "detail", detail=str(error)) from None
    return _Backup(folder, file)


async def stop(site: Site, _: Request) -> Response:
    site.controls.quit()
    return reply({})


def _master() -> MasterState:
    status, size, remote = language.model_status(), download.chosen_size(), endpoint()
    return MasterState(
        state="off" if status.state != "ready" and download.forbidden() else status.state,
        model=download.JUDGES[size].name if size else None,
        done=status.done,
        total=status.total,
        error=status.error,
        slow=status.slow,
        endpoint=_endpoint(remote) if remote else None,
    )


def _endpoint(remote: Endpoint) -> EndpointState:
    status, usual = remote.status, asdict(Dialect())
    changed = [f"{name}={value}" for name, value in asdict(status.dialect).items() if value != usual[name]]
    return EndpointState(remote.name, status.state, status.cause, status.seconds, changed)


async def _listed(site: Site, listing: Listing) -> ListedTable:
    try:
        record = await site.registry.peek(listing.table)
    except Refusal:
        return ListedTable(listing.table, listing.status, listing.changed)
    host = record.person(record.host)
    return ListedTable(
        record.code,
        record.status,
        listing.changed,
        record.game,
        record.seat_names(),
        host.name if host else None,
    )


def _route(path: str, method: str, answer: Callable[[Site, Request], Awaitable[Response]]) -> Route:
    async def for_the_owner(request: Request) -> Response:
        site = site_of(request)
        site.check_owner(request)
        return await answer(site, request)

    return Route(f"/owner{path}", for_the_owner, methods=[method])


ROUTES = [
    _route("", "GET", state),
    _route("/network", "POST", network),
    _route("/sharing", "POST", sharing),
    _route("/tables", "GET", tables),
    _route("/tables/{table}/host", "POST", take_over),
    _route("/backup", "GET", backup),
    _route("/quit", "POST", stop),
]
