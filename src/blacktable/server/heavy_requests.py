"""Heavy work for an HTTP request. Large bodies and replies pass through files, never the server's memory."""

import asyncio
import shutil
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from blacktable.presentation import Document
from blacktable.store import default_database
from blacktable.tables.refusals import Refusal

from .heavy.worker import Worker
from .replies import chunks_of, file_reply
from .site import site_of

T = TypeVar("T")

_UPLOADS = 16
"""At once, from everyone."""
_CHUNK = 2**18
"""Starlette compresses a chunk of this size on a thread, and a smaller one on the event loop."""


class _Written(Struct):
    media_type: str
    filename: str | None


@asynccontextmanager
async def uploaded(request: Request, most: int) -> AsyncIterator[Path]:
    """The body, in a file. A visitor's further uploads are not read until this one is dealt with."""
    site = site_of(request)
    chunks = chunks_of(request, most)
    async with site.uploaders.turn(site.visitors.address(request)):
        if site.uploads >= _UPLOADS:
            raise Refusal("too_many")
        site.uploads += 1
        try:
            with _scratch() as folder, (path := Path(folder, "body")).open("wb") as file:
                async for chunk in chunks:
                    await asyncio.to_thread(file.write, chunk)
                file.close()
                yield path
        finally:
            site.uploads -= 1


async def with_worker(request: Request, work: Callable[[Worker], Awaitable[T]]) -> T:
    """The request's body must have been read."""
    site = site_of(request)

    async def in_turn() -> T:
        async with site.heavy_work.worker(site.visitors.address(request), site.is_counted(request)) as worker:
            return await work(worker)

    return await unless_gone(request, in_turn())


async def unless_gone(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """Cancels the work if the caller hangs up."""

    async def gone() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, watching = asyncio.create_task(work), asyncio.create_task(gone())
    try:
        await asyncio.wait([working, watching], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        watching.cancel()
        await asyncio.wait([working])


Call = tuple[Any, ...]
"""A module's function that returns a Document, and its arguments."""


async def document_reply(
    request: Request, prepare: Callable[[Worker], Awaitable[Call]] | Call, download: bool = False
) -> Response:
    """Streams the document that a worker makes. `prepare` runs when its turn has come."""
    folder = _scratch()
    path = Path(folder.name, "reply")

    async def make(worker: Worker) -> _Written:
        return await worker.run(_write, path, *(await prepare(worker) if callable(prepare) else prepare))

    try:
        written = await with_worker(request, make)
    except BaseException:
        folder.cleanup()
        raise
    headers = file_reply(Document(written.media_type, b"", written.filename), "no-store", download).headers
    return _FromFile(folder, path, {**headers, "content-length": str(path.stat().st_size)})


def clear_leftovers() -> None:
    """Of servers that were killed. Another may be running, so only old ones go."""
    day_ago = time.time() - 86_400
    for folder in _scratch_folder().glob("*"):
        if folder.stat().st_mtime < day_ago:
            shutil.rmtree(folder, ignore_errors=True)


class _FromFile(StreamingResponse):
    def __init__(self, folder: tempfile.TemporaryDirectory[str], path: Path, headers: dict[str, str]) -> None:
        self._folder, self._file = folder, path.open("rb")
        super().__init__(iter(lambda: self._file.read(_CHUNK), b""), headers=headers)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._folder, self._file:
            await super().__call__(scope, receive, send)


def _write(path: Path, job: Callable[..., Document], *arguments: Any) -> _Written:
    document = job(*arguments)
    path.write_bytes(document.body)
    return _Written(document.media_type, document.filename)


def _scratch() -> tempfile.TemporaryDirectory[str]:
    _scratch_folder().mkdir(parents=True, exist_ok=True)
    return tempfile.TemporaryDirectory(dir=_scratch_folder(), ignore_cleanup_errors=True)


def _scratch_folder() -> Path:
    """Not the system's, which may be in memory."""
    return default_database().with_name("scratch")
