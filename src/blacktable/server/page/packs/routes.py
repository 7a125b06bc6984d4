"""The page's routes for decks. `messages.py` lists them, and `jobs.py` does their work."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from blacktable import games
from blacktable.engine import Cards, Game
from blacktable.groups import library
from blacktable.packs import Pack
from blacktable.packs.limits import FILE_BYTES
from blacktable.tables.commands import lobby
from blacktable.tables.commands.dispatch import check_host
from blacktable.tables.model.draft import Draft
from blacktable.tables.model.record import PackInfo, Record
from blacktable.tables.model.snapshot import Snapshot
from blacktable.tables.refusals import Refusal

from ...heavy_requests import document_reply, uploaded, with_worker
from ...replies import parse, reply
from ...site import Site, site_of
from . import jobs
from .jobs import Chosen, DeckRequest
from .messages import KeptPack, Source

_BODY_BYTES = FILE_BYTES * 4 // 3 + 1_000_000
"""The files come in base 64."""


async def template(request: Request) -> Response:
    site_of(request).count_file(request)
    game = games.installed().get(request.path_params["game"])
    if game is None:
        raise Refusal("not_found")
    asked = _deck(request, game), request.path_params["kind"], request.query_params.get("language", "en")
    return await document_reply(request, (jobs.template, game.id, *asked), download=True)


async def kept(request: Request) -> Response:
    snapshot, deck, _ = await _hosted(request)
    game, groups = snapshot.record.game, site_of(request).groups
    own = await with_worker(request, lambda worker: worker.run(jobs.kept, game, deck))
    listed = {pack.name.casefold(): KeptPack(pack.name, pack.cards) for pack in own}
    if group := await groups.find(snapshot.record.group):
        for entry in await library.entries(groups.store, group, "deck"):
            if (entry.game, entry.deck) == (game, deck):
                listed[entry.name.casefold()] = KeptPack(entry.name, entry.cards)
    return reply([listed[name] for name in sorted(listed)])


async def preview(request: Request) -> Response:
    async with _upload(request, *await _hosted(request)) as upload:
        return await document_reply(request, (jobs.preview, upload, request.query_params.get("language")))


async def choose(request: Request) -> Response:
    site = site_of(request)
    snapshot, deck, host = await _hosted(request)
    record, pack, info = snapshot.record, Pack("", ()), None
    if request.method == "PUT":
        async with _upload(request, snapshot, deck, host) as upload:
            chosen = await with_worker(
                request, lambda worker: worker.run(jobs.choose, upload, bool(record.group))
            )
        await _keep_for_group(site, record, deck, chosen)
        pack = chosen.pack
        info = PackInfo(pack.name, len(pack.cards), chosen.mixed, host if chosen.from_files else None)

    # Packing and hashing a large deck would hold up every table.
    trial = Draft(snapshot)
    await asyncio.to_thread(lobby.choose_cards, trial, deck, pack.cards, info)

    def edit(draft: Draft) -> None:
        check_host(draft.record, draft.record.require(host))
        if draft.record.game != record.game:
            raise Refusal("stale", "game")
        if (draft.content, draft.record.packs) != (snapshot.content, record.packs):
            lobby.choose_cards(draft, deck, pack.cards, info)
            return
        draft.in_lobby()
        draft.content, draft.record.content = trial.content, trial.record.content
        draft.record.packs = dict(trial.record.packs)

    # Reading took time, in which the table may have changed, or left memory.
    await (await site.registry.open(record.code)).change(edit)
    return reply({})


async def export(request: Request) -> Response:
    async with _upload(request, *await _hosted(request)) as upload:
        return await document_reply(
            request, (jobs.export, upload, request.path_params["kind"]), download=True
        )


async def sheets(request: Request) -> Response:
    paper, language = request.path_params["paper"], request.query_params.get("language", "en")
    if paper not in ("a4", "letter"):
        raise Refusal("not_found")
    async with _upload(request, *await _hosted(request)) as upload:
        return await document_reply(request, (jobs.sheets, upload, paper, language), download=True)


async def _hosted(request: Request) -> tuple[Snapshot, str, int]:
    """The table, the deck in the path, and the host's id."""
    site = site_of(request)
    table, person = await site.visit_with_token(request)
    check_host(table.snapshot.record, person)
    site.count_file(request)
    return table.snapshot, _deck(request, table.snapshot.record.rules), person.id


def _deck(request: Request, game: Game[Any, Any]) -> str:
    deck: str = request.path_params["deck"]
    if deck not in Cards.of(game).decks:
        raise Refusal("not_found")
    return deck


@asynccontextmanager
async def _upload(request: Request, snapshot: Snapshot, deck: str, host: int) -> AsyncIterator[DeckRequest]:
    site, record, groups_pack = site_of(request), snapshot.record, None
    content = snapshot.content.packed if snapshot.content and request.method == "POST" else None
    async with uploaded(request, _BODY_BYTES) as body:
        # A body that only names a kept pack is small.
        if body.stat().st_size <= site.limits.message_bytes and (
            group := await site.groups.find(record.group)
        ):
            name = parse(body.read_bytes() or b"{}", Source).kept or ""
            groups_pack = await library.cards(
                site.groups.store, group, library.entry_id(record.game, name, deck)
            )
        yield DeckRequest(record.game, deck, body, site.is_owner(request), groups_pack, record, content, host)


async def _keep_for_group(site: Site, record: Record, deck: str, chosen: Chosen) -> None:
    """If the group has no room for it, the table still gets it."""
    if chosen.encoded and (group := await site.groups.find(record.group)):
        name, count = chosen.pack.name, len(chosen.pack.cards)
        entry = library.Entry(
            library.entry_id(record.game, name, deck), record.game, name, deck=deck, cards=count
        )
        with suppress(Refusal):
            await library.add(
                site.groups.store, group, "deck", entry, site.limits.decks_per_group, chosen.encoded
            )


_DECK = "/tables/{table}/decks/{deck}"
ROUTES = [
    Route("/games/{game}/decks/{deck}/template.{kind}", template),
    Route(_DECK, kept),
    Route(_DECK, choose, methods=["PUT", "DELETE"]),
    Route(_DECK + "/preview", preview, methods=["POST"]),
    Route(_DECK + "/export.{kind}", export, methods=["POST"]),
    Route(_DECK + "/print.{paper}", sheets, methods=["POST"]),
]
