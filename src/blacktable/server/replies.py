"""Reading requests and writing replies."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator
from functools import cache
from typing import Any, TypeVar
from urllib.parse import quote

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from blacktable.presentation import Document
from blacktable.store import Unavailable
from blacktable.tables.model.snapshot import encode
from blacktable.tables.refusals import Refusal

from .site import site_of
from .statuses import STATUS

T = TypeVar("T")

log = logging.getLogger(__name__)

FOR_EVER = "public, max-age=31536000, immutable"
_BODY_SECONDS = 120
_SLOWEST = 50_000
"""Bytes a second, after that time."""
# A game's file may hold players' words, or come from a stranger's pack. It runs nothing and loads nothing.
_SANDBOX = (
    "sandbox allow-modals; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
)


def reply(thing: Any, status: int = 200) -> Response:
    """Bytes are JSON already."""
    body = thing if isinstance(thing, bytes) else encode(thing)
    return Response(body, status, {"cache-control": "no-store"}, "application/json")


def as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Unavailable():
            return Refusal("unavailable", "detail", detail=str(error))
        case HTTPException(status_code=405):
            return Refusal("bad_method")
        case HTTPException():
            return Refusal("not_found")
        case RecursionError():
            return Refusal("bad_request", "nested")
    log.error("A request failed.", exc_info=error)
    return Refusal("broken")


def failure(refusal: Refusal, problem: msgspec.Struct) -> Response:
    """`problem` is the refusal as the route's protocol words it."""
    response = reply({"error": problem}, STATUS[refusal.code])
    if response.status_code == 401:
        response.headers["www-authenticate"] = "Bearer"
    elif response.status_code in (429, 503):
        response.headers["retry-after"] = "2"
    return response


def file_reply(document: Document, caching: str, download: bool = False) -> Response:
    headers = {"content-security-policy": _SANDBOX, "cache-control": caching}
    if download:
        name = document.filename or "download"
        plain = re.sub(r"[^\w .-]", "_", name, flags=re.ASCII)
        headers["content-disposition"] = (
            f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name, safe='')}"
        )
    return Response(document.body, 200, headers, document.media_type)


async def raw_body(request: Request, most: int) -> bytes:
    return b"".join([chunk async for chunk in chunks_of(request, most)])


def chunks_of(request: Request, most: int) -> AsyncIterator[bytes]:
    """A body that says that it is too large is refused at once, before any is asked for."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared[:20]) > most:
        raise Refusal("too_large", "bytes", most=most)
    return _chunks(request.stream(), most)


async def _chunks(stream: AsyncIterator[bytes], most: int) -> AsyncIterator[bytes]:
    size, started = 0, asyncio.get_running_loop().time()
    while True:
        try:
            async with asyncio.timeout_at(started + _BODY_SECONDS + size / _SLOWEST):
                chunk = await anext(stream, None)
        except TimeoutError:
            raise Refusal("bad_request", "slow") from None
        if chunk is None:
            return
        if (size := size + len(chunk)) > most:
            raise Refusal("too_large", "bytes", most=most)
        yield chunk


async def body(request: Request, kind: type[T]) -> T:
    """No body is an empty object."""
    parsed: T = parse(await raw_body(request, site_of(request).limits.message_bytes) or b"{}", kind)
    return parsed


def parse(text: bytes | str, kind: Any) -> Any:
    try:
        return _decoder(kind).decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad_request", "detail", detail=str(error)[:200]) from None
    except RecursionError:
        raise Refusal("bad_request", "nested") from None


def number(request: Request, name: str) -> int | None:
    typed = request.query_params.get(name)
    if typed is None:
        return None
    if not re.fullmatch(r"[0-9]{1,16}", typed):
        raise Refusal("bad_request", "number", name=name)
    return int(typed)


@cache
def _decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind)
