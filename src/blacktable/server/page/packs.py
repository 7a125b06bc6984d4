"""The page's routes for decks. `pack_messages.py` lists them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from blacktable import games, packs
from blacktable.engine import BadSetup, Cards, Game, prepare
from blacktable.groups import library
from blacktable.packs import BadPack, Layout, Pack, TooLarge, saved
from blacktable.packs.limits import FILE_BYTES
from blacktable.tables.commands import lobby
from blacktable.tables.commands.dispatch import check_host
from blacktable.tables.model.draft import Draft
from blacktable.tables.model.record import PackInfo
from blacktable.tables.model.setup import chosen_options
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime.table import Table

from ..replies import file_reply, parse, raw_body, reply
from ..site import site_of
from .pack_messages import CardPreview, Choice, KeptPack, Preview, Source

T = TypeVar("T")

_BODY_BYTES = FILE_BYTES * 4 // 3 + 1_000_000
"""The files come in base 64."""


async def template(request: Request) -> Response:
    site_of(request).count_file(request)
    game = games.installed().get(request.path_params["game"])
    if game is None:
        raise Refusal("not_found")
    layout, language = await _layout(request, game), request.query_params.get("language", "en")
    made = await _work(request, lambda: packs.template(layout, request.path_params["kind"], language))
    return file_reply(made, "no-store", download=True)


async def kept(request: Request) -> Response:
    table, layout, _ = await _hosted(request)
    groups = site_of(request).groups
    listed = {
        pack.name.casefold(): KeptPack(pack.name, pack.cards)
        for pack in await _work(request, lambda: saved.kept(layout))
    }
    if group := await groups.find(table.snapshot.record.group):
        for entry in await library.entries(groups.store, group, "deck"):
            if (entry.game, entry.deck) == (layout.game.id, layout.name):
                listed[entry.name.casefold()] = KeptPack(entry.name, entry.cards)
    return reply([listed[name] for name in sorted(listed)])


async def preview(request: Request) -> Response:
    table, layout, _ = await _hosted(request)
    source, pack = await _read(request, table, layout, Source)
    shown = _may_see_all(request, layout, source)

    def make() -> Preview:
        cards = [_card_preview(layout, card, shown) for card in pack.cards]
        secret = bool(layout.deck.secret)
        return Preview(pack.name, cards, list(pack.ignored), secret, shown, _too_few(table, layout, pack))

    return reply(await _work(request, make))


async def choose(request: Request) -> Response:
    table, layout, host = await _hosted(request)
    pack, info = Pack("", ()), None
    if request.method == "PUT":
        choice, pack = await _read(request, table, layout, Choice)
        if not choice.files and choice.kept is None:
            raise Refusal("bad_request", "no-files")
        if choice.keep:
            site_of(request).check_owner(request)
            await _work(request, lambda: saved.keep(layout, pack))
        if choice.files:
            await _keep_for_group(request, table, layout, pack)
        info = PackInfo(pack.name, len(pack.cards), choice.mixed)

    def edit(draft: Draft) -> None:
        # Reading took time, in which the host or the game may have changed.
        check_host(draft.record, draft.record.require(host))
        if draft.record.game != layout.game.id:
            raise Refusal("stale", "game")
        lobby.choose_cards(draft, layout.name, pack.cards, info)

    await table.change(edit)
    return reply({})


async def export(request: Request) -> Response:
    layout, pack = await _whole(request)
    made = await _work(request, lambda: packs.export(layout, pack.cards, request.path_params["kind"]))
    return file_reply(made, "no-store", download=True)


async def sheets(request: Request) -> Response:
    paper, language = request.path_params["paper"], request.query_params.get("language", "en")
    if paper not in ("a4", "letter"):
        raise Refusal("not_found")
    layout, pack = await _whole(request)
    made = await _work(request, lambda: packs.sheets(layout, pack.cards, paper, language))
    return file_reply(made, "no-store", download=True)


async def _hosted(request: Request) -> tuple[Table, Layout, int]:
    site = site_of(request)
    table, person = await site.visit_with_token(request)
    check_host(table.snapshot.record, person)
    site.count_file(request)
    return table, await _layout(request, table.snapshot.record.rules), person.id


async def _layout(request: Request, game: Game[Any, Any]) -> Layout:
    if request.path_params["deck"] not in Cards.of(game).decks:
        raise Refusal("not_found")
    return await asyncio.to_thread(packs.find_layout, game, request.path_params["deck"])


async def _read(request: Request, table: Table, layout: Layout, kind: type[Source]) -> tuple[Any, Pack]:
    body = await raw_body(request, _BODY_BYTES)

    source: Source = await _work(request, lambda: parse(body or b"{}", kind))
    groups, stored = site_of(request).groups, None
    if source.kept is not None and (group := await groups.find(table.snapshot.record.group)):
        stored = await library.cards(
            groups.store, group, library.entry_id(layout.game.id, source.kept, layout.name)
        )

    def read() -> tuple[Source, Pack]:
        if source.files:
            return source, packs.read_files(layout, {file.name: file.data for file in source.files})
        if stored:
            return source, saved.decode(layout, stored)
        if source.kept is not None:
            return source, saved.take(layout, source.kept)
        return source, Pack("", tuple(layout.deck.ours()))

    return await _work(request, read)


async def _keep_for_group(request: Request, table: Table, layout: Layout, pack: Pack) -> None:
    """If the group has no room for it, the table still gets it."""
    site = site_of(request)
    if group := await site.groups.find(table.snapshot.record.group):
        entry_id = library.entry_id(layout.game.id, pack.name, layout.name)
        entry = library.Entry(entry_id, layout.game.id, pack.name, deck=layout.name, cards=len(pack.cards))
        cards = await _work(request, lambda: saved.encode(pack))
        with suppress(Refusal):
            await library.add(site.groups.store, group, "deck", entry, site.limits.decks_per_group, cards)


async def _whole(request: Request) -> tuple[Layout, Pack]:
    """A pack that is about to be handed out, secrets and all."""
    table, layout, _ = await _hosted(request)
    source, pack = await _read(request, table, layout, Source)
    if not _may_see_all(request, layout, source):
        raise Refusal("not_owner")
    return layout, pack


def _may_see_all(request: Request, layout: Layout, source: Source) -> bool:
    return not layout.deck.secret or bool(source.files) or site_of(request).is_owner(request)


async def _work(request: Request, job: Callable[[], T]) -> T:
    async with site_of(request).heavy_work:
        try:
            return await asyncio.to_thread(job)
        except BadPack as error:
            raise Refusal(
                "too_large" if isinstance(error, TooLarge) else "bad_file", "detail", detail=str(error)
            ) from None


def _card_preview(layout: Layout, card: Any, with_back: bool) -> CardPreview:
    values = msgspec.structs.asdict(card)
    front = [str(values[column.name]) for column in layout.required if not column.secret]
    pictures = (values[c.name] for c in layout.columns.values() if c.kind == "picture" and not c.secret)
    back = {c.name: values[c.name] for c in layout.required if c.secret and with_back}
    return CardPreview(front[0], front[1:], next(pictures, None) or None, back)


def _too_few(table: Table, layout: Layout, pack: Pack) -> str | None:
    draft, game = Draft(table.snapshot), layout.game
    try:
        setup = prepare(game, max(len(draft.record.seats), game.min_seats), chosen_options(draft.record))
        game.start(setup)
    except BadSetup:
        return None  # Whatever is in the way, it is not the pack.
    try:
        game.start(msgspec.structs.replace(setup, content=lobby.content_with(draft, layout.name, pack.cards)))
    except BadSetup as error:
        return str(error)
    return None


_DECK = "/tables/{table}/decks/{deck}"
ROUTES = [
    Route("/games/{game}/decks/{deck}/template.{kind}", template),
    Route(_DECK, kept),
    Route(_DECK, choose, methods=["PUT", "DELETE"]),
    Route(_DECK + "/preview", preview, methods=["POST"]),
    Route(_DECK + "/export.{kind}", export, methods=["POST"]),
    Route(_DECK + "/print.{paper}", sheets, methods=["POST"]),
]
