"""Running a server until it is told to stop."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any

import uvicorn

from blacktable import __version__, language
from blacktable.groups.pruning import prune_tables
from blacktable.store import Unavailable

from ..app import App
from ..heartbeat import Heartbeat
from ..heavy_requests import clear_leftovers
from ..page import games
from ..settings import Settings
from ..site import Site
from ..websocket_protocol import WebSocket
from . import event_loop, garbage_collection, monitoring, network
from .access import Access

log = logging.getLogger(__name__)

_STOPS = (signal.SIGINT, signal.SIGTERM)
_EXPIRY_SECONDS = 3600
_SWITCH_SECONDS = 0.0005
"""The event loop lets go of Python's lock for each update, and waits this long if a bot's thread took it."""


def run(settings: Settings, ready: Callable[[Site], None]) -> None:
    _raise_file_limit()
    sys.setswitchinterval(_SWITCH_SECONDS)
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=event_loop.new) as runner:
        runner.run(_serve(settings, ready))


async def _serve(settings: Settings, ready: Callable[[Site], None]) -> None:
    async with AsyncExitStack() as stack:
        for stop in _STOPS:
            stack.callback(signal.signal, stop, signal.getsignal(stop))
        listener = stack.enter_context(network.listen(settings.host, settings.port))
        site = Site(settings)
        server = await start(site, listener, stack)
        # uvicorn raises these again once it has stopped, when the store is yet to be closed.
        for stop in _STOPS:
            signal.signal(stop, server.handle_exit)
        if settings.metrics:
            stack.enter_context(monitoring.serving_metrics(site, settings.metrics))
        if settings.share:
            assert isinstance(site.controls, Access)
            await site.controls.share_or_fail(give_up=lambda: server.should_exit)
        if not server.should_exit:
            stack.callback(asyncio.create_task(garbage_collection.collect()).cancel)
            stack.callback(asyncio.create_task(asyncio.to_thread(_warm_up)).cancel)
            ready(site)
            log.info("Serving.", extra={"port": site.port, "version": __version__})
            await server.serve([listener])
    log.info("Stopped.")


async def start(site: Site, listener: socket.socket, stack: AsyncExitStack) -> uvicorn.Server:
    """Opens the tables, until the stack is closed. The server that it returns is yet to serve."""
    site.port = listener.getsockname()[1]
    site.lan = network.lan_addresses(site.settings.host, site.port, site.settings.base_path)
    await site.registry.start()
    stack.push_async_callback(site.registry.stop)
    if site.settings.expiry_days is not None:
        stack.callback(asyncio.create_task(_expire(site, site.settings.expiry_days)).cancel)
    stack.callback(site.heavy_work.close)
    server = uvicorn.Server(_config(site))
    access = site.controls = Access(site, server.config, quit=lambda: setattr(server, "should_exit", True))
    stack.push_async_callback(access.close)
    return server


async def _expire(site: Site, days: float) -> None:
    while True:
        try:
            for code in await prune_tables(site.registry.services.store, days, unfinished=True):
                site.registry.changed(code, None)
        except Unavailable as error:
            log.warning("Old tables could not be deleted: %s", error)
        await asyncio.sleep(_EXPIRY_SECONDS)


def _config(site: Site) -> uvicorn.Config:
    app = App(site)
    # Somewhat more than the limit, so that a message just past it gets a clear answer.
    sockets: Any = partial(WebSocket, app.accept, Heartbeat(), 16 * site.limits.message_bytes)
    return uvicorn.Config(
        app,
        interface="asgi3",
        lifespan="off",
        ws=sockets,
        timeout_keep_alive=65,
        timeout_graceful_shutdown=3,
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="warning",
    )


def _warm_up() -> None:
    try:
        games.warm_up()
        garbage_collection.exempt_what_is_loaded()
        clear_leftovers()
        language.start_download()
    except Exception as error:
        log.warning("%s", error)


def _raise_file_limit() -> None:
    """Each socket is a file, and macOS starts a process with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536 if hard < 0 else min(hard, 65_536), 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
