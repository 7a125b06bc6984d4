"""The promised routes for groups."""

from starlette.requests import Request
from starlette.responses import Response

from blacktable.groups import results
from blacktable.tables.model.tokens import new_token

from ..replies import body, number, reply
from ..site import site_of
from .messages import (
    GroupJoinRequest,
    GroupReply,
    GroupRequest,
    GroupResult,
    GroupStanding,
    GroupState,
    GroupTable,
    GroupTableReply,
    GroupTableRequest,
    JoinReply,
)

_RESULTS = 100


async def create_group(request: Request) -> Response:
    """Make a group. Its creator is the organiser."""
    asked, token = await body(request, GroupRequest), new_token()
    group = await site_of(request).new_group(request, asked.password, asked.group_name, asked.name, token)
    return reply(GroupReply(group.code, token, group.invitation))


async def join_group(request: Request) -> Response:
    """Become a member, with the group's invitation."""
    asked, token = await body(request, GroupJoinRequest), new_token()
    await site_of(request).join_group(request, asked.invitation, asked.name, token)
    return reply(JoinReply(token))


async def create_group_table(request: Request) -> Response:
    """Make a table for the group. The member is its host, and is seated."""
    site, asked = site_of(request), await body(request, GroupTableRequest)
    group, member = await site.visit_group(request)
    site.count_table(request)
    table = await site.group_tables.create(group, member, asked.game, asked.options or {})
    return reply(GroupTableReply(table.code))


async def group_state(request: Request) -> Response:
    """The group, for its members alone, with the 100 newest results that ended before `before`."""
    site, before = site_of(request), number(request, "before")
    group, records = await site.group_tables.under_way((await site.visit_group(request))[0])
    newest = await results.newest(site.groups.store, group, _RESULTS, before=before)
    return reply(
        GroupState(
            group_name=group.name,
            members=[member.name for member in group.members],
            tables=[GroupTable(r.code, r.game, r.status, r.awaited_names()) for r in records],
            results=[GroupResult(r.table, r.game, r.at, r.players, r.winners, r.scores) for r in newest],
            standings=[
                GroupStanding(game, name, s.played, s.wins) for game, name, s in results.standings(group)
            ],
        )
    )
