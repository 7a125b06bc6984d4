"""The routes by which a browser asks for Web Push. `messages.py` lists them."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from blacktable.groups.model import Group
from blacktable.tables.commands import recovery
from blacktable.tables.model import identity
from blacktable.tables.model.identity import Subscription

from ...replies import body, reply
from ...site import site_of
from .messages import NewSubscription, PushKey, Unsubscribe


async def key(request: Request) -> Response:
    site = site_of(request)
    site.count_file(request)
    return reply(PushKey(await site.alerts.public_key()))


async def subscribe(request: Request) -> Response:
    site, wanted = site_of(request), None
    site.count_file(request)
    if request.method == "PUT":
        asked = await body(request, NewSubscription)
        endpoint, wanted = (
            asked.endpoint,
            Subscription(asked.endpoint, asked.p256dh, asked.auth, asked.language),
        )
        await site.alerts.check_subscription(wanted)
    else:
        endpoint = (await body(request, Unsubscribe)).endpoint

    if "group" in request.path_params:
        group, caller = await site.visit_group(request)

        def edit(group: Group) -> None:
            member = group.require(caller.id)
            member.push = identity.subscribed(member.push, endpoint, wanted)

        await site.groups.change(group.code, edit)
    else:
        table, person = await site.visit_with_token(request)
        await table.change(lambda draft: recovery.subscribe(draft, person.id, endpoint, wanted))
    return reply({})


ROUTES = [
    Route("/push-key", key),
    Route("/tables/{table}/push", subscribe, methods=["PUT", "DELETE"]),
    Route("/groups/{group}/push", subscribe, methods=["PUT", "DELETE"]),
]
