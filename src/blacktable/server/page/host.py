"""The page's routes about the server itself."""

import asyncio
import sys
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

import blacktable
from blacktable import language
from blacktable.tables.model.record import now
from blacktable.tables.refusals import Refusal

from ..replies import body, reply
from ..site import site_of
from .messages import Consent, ModelInfo, ServerInfo

_SYSTEMS: dict[str, Any] = {"win32": "windows", "darwin": "macos"}
_MODEL_STATES: dict[str, Any] = {"unasked": "missing", "absent": "missing", "off": "declined"}


async def health(request: Request) -> Response:
    await site_of(request).registry.services.store.check()
    return reply({"status": "ok"})


async def server(request: Request) -> Response:
    site = site_of(request)
    local = site.visitors.is_local(request)
    # A stranger from outside has no use for the home network's addresses.
    outside = site.visitors.public_url and not local
    return reply(
        ServerInfo(
            version=blacktable.__version__,
            now=now(),
            addresses=site.addresses()[:1] if outside else site.addresses(),
            lan=bool(site.lan),
            system=_SYSTEMS.get(sys.platform, "linux") if local else None,
            port=site.port,
            local=local,
            password=bool(site.settings.password),
        )
    )


async def model(request: Request) -> Response:
    local = site_of(request).visitors.is_local(request)
    if request.method == "POST":
        if not local:
            raise Refusal("not_local")
        await asyncio.to_thread(language.consent_to_download, (await body(request, Consent)).agree)
    status = await asyncio.to_thread(language.model_status)
    state: Any = "endpoint" if status.endpoint else _MODEL_STATES.get(status.state, status.state)
    may_consent = local and status.state != "off"
    return reply(ModelInfo(state, status.done, status.total, may_consent, status.error if local else None))
