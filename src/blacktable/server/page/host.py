"""The page's routes about the server itself."""

import asyncio
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

import blacktable
from blacktable import language
from blacktable.language.models import download
from blacktable.tables.model.record import now

from ..replies import body, reply
from ..site import site_of
from .messages import Consent, ModelInfo, ServerInfo

_MODEL_STATES: dict[str, Any] = {"unasked": "missing", "absent": "missing", "off": "declined"}


async def health(request: Request) -> Response:
    await site_of(request).registry.services.store.check()
    return reply({"status": "ok"})


async def server(request: Request) -> Response:
    site = site_of(request)
    owner, public = site.is_owner(request), site.visitors.public_url
    return reply(
        ServerInfo(
            version=blacktable.__version__,
            now=now(),
            # Anyone else invites to the public address, or to the one that let them in.
            addresses=site.addresses() if owner else site.addresses()[: bool(public)],
            owner=owner,
            password=bool(site.settings.password),
        )
    )


async def model(request: Request) -> Response:
    site = site_of(request)
    if request.method == "POST":
        site.check_owner(request)
        await asyncio.to_thread(language.consent_to_download, (await body(request, Consent)).agree)
    status = await asyncio.to_thread(language.model_status)
    state: Any = "endpoint" if status.endpoint else _MODEL_STATES.get(status.state, status.state)
    may_consent = site.is_owner(request) and status.state != "off" and not download.forbidden()
    return reply(ModelInfo(state, status.done, status.total, may_consent))
