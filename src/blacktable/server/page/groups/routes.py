"""The page's routes for groups. `messages.py` lists them."""

from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from blacktable import games
from blacktable.groups import chat, library, results
from blacktable.groups.model import Group
from blacktable.tables.commands.lobby import checked_language
from blacktable.tables.model import identity, names, nights
from blacktable.tables.model.record import now
from blacktable.tables.model.tokens import new_token
from blacktable.tables.refusals import Refusal

from ...replies import body, number, parse, raw_body, reply
from ...site import Site, bearer, site_of
from ..messages import Admission
from ..socket_messages import ClaimInfo
from ..summaries import summary_of
from . import commands
from .messages import (
    ChannelInfo,
    GroupCommand,
    GroupPage,
    Invited,
    JoinGroup,
    KeepGroup,
    Library,
    MemberInfo,
    Membership,
    NewGroup,
    NewGroupTable,
    Results,
    StandingInfo,
    Welcome,
)

_RESULTS = 30


async def create(request: Request) -> Response:
    asked, token = await body(request, NewGroup), new_token()
    group = await site_of(request).new_group(request, asked.password, asked.group_name, asked.name, token)
    return reply(Membership(group.code, token))


async def keep(request: Request) -> Response:
    site, asked = site_of(request), await body(request, KeepGroup)
    table, person = await site.visit_with_token(request)
    site.count_table(request)
    group = await site.group_tables.keep(table, person.id, names.among(asked.group_name, ()))
    return reply(Membership(group.code, bearer(request) or ""))


async def welcome(request: Request) -> Response:
    asked = await body(request, Invited)
    group = await site_of(request).invited_group(request, asked.invitation)
    return reply(Welcome(group.name, [member.name for member in group.members]))


async def join(request: Request) -> Response:
    asked, token = await body(request, JoinGroup), new_token()
    group = await site_of(request).join_group(request, asked.invitation, asked.name, token)
    return reply(Membership(group.code, token))


async def page(request: Request) -> Response:
    site = site_of(request)
    group, you = await site.visit_group(request)
    group, records = await site.group_tables.under_way(group)
    here = await chat.here(site.groups.store, group, you) | site.group_tables.present(group)
    channel = group.channel
    return reply(
        GroupPage(
            group=group.code,
            name=group.name,
            now=now(),
            you=you.id,
            organiser=group.organiser,
            invitation=group.invitation,
            has_words=you.words is not None,
            members=[MemberInfo(m.id, m.name, m.id in here, bool(m.push)) for m in group.members],
            claims=[
                ClaimInfo(claim.who, claim.number) for claim in identity.open_claims(group.claims, now())
            ],
            call=group.call,
            channel=ChannelInfo(_service(channel.url), channel.failing) if channel else None,
            tables=[summary_of(record, record.member(you.id)) for record in records],
            history=await _results(site, group),
            standings=[
                StandingInfo(game, name, s.played, s.wins, s.best)
                for game, name, s in results.standings(group)
            ],
            best_wins=group.best_wins,
            chat=await chat.lines(site.groups.store, group),
        )
    )


async def older_results(request: Request) -> Response:
    site, game = site_of(request), request.query_params.get("game")
    group, _ = await site.visit_group(request)
    if game is not None and game not in games.installed():
        raise Refusal("not_found")
    return reply(await _results(site, group, game, number(request, "before")))


async def kept_things(request: Request) -> Response:
    site = site_of(request)
    group, _ = await site.visit_group(request)
    store = site.groups.store
    return reply(
        Library(await library.entries(store, group, "deck"), await library.entries(store, group, "preset"))
    )


async def new_table(request: Request) -> Response:
    site, asked = site_of(request), await body(request, NewGroupTable)
    group, member = await site.visit_group(request)
    site.count_table(request)
    if asked.zone:
        nights.check_zone(asked.zone)
    table = await site.group_tables.create(
        group,
        member,
        asked.game,
        asked.options,
        over_days=asked.over_days,
        timer=asked.timer,
        zone=asked.zone,
        language=checked_language(asked.language),
    )
    return reply(Admission(table.code, bearer(request) or "", table.snapshot.record.host))


async def command(request: Request) -> Response:
    site = site_of(request)
    asked = parse(await raw_body(request, site.limits.message_bytes), GroupCommand)
    await commands.apply(site, *await site.visit_group(request), asked)
    return reply({})


async def _results(site: Site, group: Group, game: str | None = None, before: int | None = None) -> Results:
    found = await results.newest(site.groups.store, group, _RESULTS + 1, game, before)
    more = len(found) > _RESULTS
    evenings = results.evenings(group, found)
    if more:
        # The oldest evening may go on past this page, and its winner would be wrong.
        whole = len(found) - len(evenings[-1].tables)
        found = found[: whole or _RESULTS]
        evenings = results.evenings(group, found)
    return Results(found, evenings, more)


def _service(url: str) -> str:
    parts = urlsplit(url)
    return parts.hostname or "" if parts.scheme == "https" else parts.scheme


ROUTES = [
    Route("/groups", create, methods=["POST"]),
    Route("/tables/{table}/group", keep, methods=["POST"]),
    Route("/groups/{group}", page),
    Route("/groups/{group}/invitation", welcome, methods=["POST"]),
    Route("/groups/{group}/join", join, methods=["POST"]),
    Route("/groups/{group}/results", older_results),
    Route("/groups/{group}/library", kept_things),
    Route("/groups/{group}/tables", new_table, methods=["POST"]),
    Route("/groups/{group}/commands", command, methods=["POST"]),
]
