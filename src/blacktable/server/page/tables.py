"""The page's routes for tables. `messages.py` lists them."""

from starlette.requests import Request
from starlette.responses import Response

from blacktable.tables.commands import lobby, people
from blacktable.tables.commands.kinds import Command, Delete, PlayAgain
from blacktable.tables.model.draft import Draft
from blacktable.tables.model.snapshot import Snapshot, encode
from blacktable.tables.model.tokens import new_token
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime import coach
from blacktable.tables.runtime.registry import REMATCHES_FOLLOWED

from ..heavy_requests import unless_gone
from ..messages import Ack
from ..replies import body, parse, raw_body, reply
from ..site import Site, bearer, site_of
from .encoder import PageEncoder
from .messages import Admission, CoachAdvice, Held, Join, Mine, MyTables, NewTable, Summary, Transfer
from .summaries import summary_of


async def create(request: Request) -> Response:
    asked, token = await body(request, NewTable), new_token()

    def make() -> Draft:
        draft = people.host_table(asked.game, asked.options, asked.name, token, asked.role)
        draft.record.language = lobby.checked_language(asked.language)
        if asked.memory:
            draft.record.memory[draft.record.game] = encode(asked.memory)
        for bot in asked.bots:
            lobby.add_bot(draft.record, bot)
        if asked.start:
            lobby.start(draft, draft.record.holder(token))
        return draft

    table = await site_of(request).new_table(request, asked.password, make)
    return _admission(table.snapshot, token)


async def join(request: Request) -> Response:
    site = site_of(request)
    asked, token = await body(request, Join), new_token()
    if asked.role != "screen" and (as_member := await site.join_as_member(request, asked.role)):
        return reply(Admission(*as_member))
    table = await site.table(request)
    site.count_join(request)
    most = site.limits.people_per_table
    after = await table.change(lambda draft: people.admit(draft, asked.name, token, asked.role, most))
    return _admission(after, token)


async def state(request: Request) -> Response:
    table, reader = await site_of(request).visit(request)
    return reply(PageEncoder().update(table.snapshot, reader, []))


async def command(request: Request) -> Response:
    site = site_of(request)
    asked = parse(await raw_body(request, site.limits.message_bytes), Command)
    table, person = await site.visit_with_token(request)
    if isinstance(asked, PlayAgain):
        site.count_table(request)
    return reply(Ack(asked.key, await table.command(person.id, asked)))


async def delete(request: Request) -> Response:
    site = site_of(request)
    try:
        table, person = await site.visit_with_token(request)
    except Refusal as refusal:
        if refusal.code != "damaged":
            raise
        await site.registry.delete_damaged(request.path_params["table"], bearer(request) or "")
    else:
        await table.command(person.id, Delete(new_token()))
    return reply({})


async def transfer(request: Request) -> Response:
    table, person = await site_of(request).visit_with_token(request)
    table.services.rates.commands.spend((table.code, person.id))
    secret = new_token()
    await table.change(lambda draft: people.offer_transfer(draft, person.id, secret))
    return reply(Transfer(secret))


async def claim(request: Request) -> Response:
    asked, token = await body(request, Transfer), new_token()
    table = await site_of(request).table(request)
    after = await table.change(lambda draft: people.claim_transfer(draft, asked.secret, token))
    return _admission(after, token)


async def advice(request: Request) -> Response:
    prompt, advised = await unless_gone(
        request, coach.advise(*await site_of(request).visit_with_token(request))
    )
    return reply(CoachAdvice(prompt, advised.move, advised.reason))


async def mine(request: Request) -> Response:
    site = site_of(request)
    asked = await body(request, Mine)
    return reply(MyTables([await _summary(site, held) for held in asked.tables]))


async def stream(request: Request) -> Response:
    site = site_of(request)
    table, _ = await site.visit(request)
    name = request.path_params["stream"]
    if not name.isprintable():
        raise Refusal("not_found")
    site.count_bytes(request)
    marks = PageEncoder().marks(name, await table.streams.stored(name), reset=True)
    site.count_bytes(request, len(marks))
    return reply(marks)


def _admission(snapshot: Snapshot, token: str) -> Response:
    return reply(Admission(snapshot.record.code, token, snapshot.record.holder(token).id))


async def _summary(site: Site, held: Held) -> Summary | None:
    summary, code = None, held.table
    for _ in range(REMATCHES_FOLLOWED):
        try:
            record = await site.registry.peek(code)
            person, _member = await site.group_tables.identify(record, held.token)
        except Refusal:
            break
        summary = summary_of(record, person)
        if not record.next:
            break
        code = record.next
    return summary
