"""The page's routes for what is made from a table: its documents, its replay, and its exported file."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from starlette.requests import Request
from starlette.responses import Response

from blacktable.engine import localized, saving
from blacktable.presentation import Document, Presentation
from blacktable.store import Store
from blacktable.tables.commands import lobby
from blacktable.tables.history import export, replay
from blacktable.tables.history.replay import History
from blacktable.tables.limits import Limits
from blacktable.tables.model.record import Record
from blacktable.tables.model.snapshot import Snapshot, encode
from blacktable.tables.model.tokens import new_token
from blacktable.tables.refusals import Refusal
from blacktable.text import Speaker

from ..heavy.worker import Worker
from ..heavy_requests import Call, document_reply, uploaded, with_worker
from ..replies import number, reply
from ..site import site_of
from .encoder import room_of
from .messages import Admission, Replay


async def document(request: Request) -> Response:
    site = site_of(request)
    table, reader = await site.visit(request)
    site.count_file(request)
    snapshot = table.snapshot
    if snapshot.content is None or snapshot.record.status == "lobby":
        raise Refusal("not_started")
    view = snapshot.view(reader.seat if reader else None)
    asked = request.path_params["name"], request.query_params.get("language", "en")
    call = _document, snapshot.record, snapshot.content.packed, view, *asked
    return await document_reply(request, call, download="download" in request.query_params)


async def frames(request: Request) -> Response:
    seat, start = number(request, "seat"), number(request, "start") or 0
    store, snapshot = await _finished(request)
    if seat is not None:
        lobby.check_seat(snapshot.record, seat)

    async def prepare(worker: Worker) -> Call:
        history, revisions = await _history(store, snapshot, worker)
        saved = await store.snapshots(snapshot.record.code, revisions[start : start + replay.FRAMES_AT_ONCE])
        return _frames, history, saved, seat, start, len(revisions)

    return await document_reply(request, prepare)


async def export_table(request: Request) -> Response:
    store, snapshot = await _finished(request)

    async def prepare(worker: Worker) -> Call:
        history, revisions = await _history(store, snapshot, worker)
        return _export, history, await store.snapshots(snapshot.record.code, revisions)

    return await document_reply(request, prepare, download=True)


async def import_table(request: Request) -> Response:
    site, token = site_of(request), new_token()
    site.check_password(request, unquote(request.headers.get("x-password", "")))
    site.count_table(request)
    async with uploaded(request, site.limits.import_bytes) as file:
        read = await with_worker(request, lambda worker: worker.run(_read, file, site.limits))
        code = await site.registry.create(lambda: asyncio.to_thread(export.commits_for, read, token))
    return reply(Admission(code, token, 0))


async def _finished(request: Request) -> tuple[Store, Snapshot]:
    site = site_of(request)
    table, _ = await site.visit(request)
    site.count_file(request)
    if table.snapshot.record.status != "over":
        raise Refusal("not_over")
    return table.services.store, table.snapshot


async def _history(store: Store, snapshot: Snapshot, worker: Worker) -> tuple[History, list[int]]:
    assert snapshot.content
    rows = await store.entries(snapshot.record.code, 0, snapshot.revision)
    return History(snapshot.record, snapshot.content.packed, rows), await worker.run(replay.revisions, rows)


# These run in a worker.


def _document(record: Record, packed: bytes, view: Any, name: str, language: str) -> Document:
    game = record.rules
    content = saving.unpack_content(game, packed)
    try:
        say = Speaker(game, content, record.seat_names(), language)
        made = Presentation.of(game).document(say.content, localized(view, say.language), name, say)
    except Exception:
        # The views of an imported table have the right shape, but may be nonsense to the game.
        if not record.imported:
            raise
        made = None
    if made is None:
        raise Refusal("not_found")
    return made


def _frames(history: History, saved: Sequence[bytes], seat: int | None, start: int, total: int) -> Document:
    assert history.record.result
    room, shown = room_of(Snapshot(0, history.record)), replay.frames(history, saved, seat, start)
    return Document("application/json", encode(Replay(room, history.record.result, total, start, shown)))


def _export(history: History, saved: Sequence[bytes]) -> Document:
    name = f"{history.record.game}-{history.record.code}.blacktable"
    return Document("application/gzip", export.export(history, saved), name)


def _read(file: Path, limits: Limits) -> export.Imported:
    return export.read(file.read_bytes(), limits)
