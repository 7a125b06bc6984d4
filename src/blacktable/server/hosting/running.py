"""Running a server until it is told to stop."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

import uvicorn

from blacktable import __version__, language

from ..app import App
from ..page import games
from ..settings import Settings
from ..site import Site
from ..websocket_protocol import BatchingProtocol
from . import event_loop, garbage_collection, monitoring, network, tunnel

log = logging.getLogger(__name__)

_PING_SECONDS = 20
"""Well within the minute after which proxies cut an idle connection."""


def run(settings: Settings, ready: Callable[[Site], None]) -> None:
    _raise_file_limit()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=event_loop.new) as runner:
        runner.run(_serve(settings, ready))


async def _serve(settings: Settings, ready: Callable[[Site], None]) -> None:
    async with AsyncExitStack() as stack:
        cloudflared = tunnel.find_cloudflared() if settings.share else None
        listeners = [stack.enter_context(network.listen(settings.host, settings.port))]
        site = Site(settings)
        site.port = listeners[0].getsockname()[1]
        site.lan = network.lan_addresses(settings.host, site.port, settings.base_path)
        await site.registry.start()
        stack.push_async_callback(site.registry.stop)
        if settings.metrics:
            stack.enter_context(monitoring.serving_metrics(site, settings.metrics))
        if cloudflared:
            listeners.append(await _share(site, cloudflared, stack))
        stack.callback(asyncio.create_task(garbage_collection.collect()).cancel)
        warming = asyncio.create_task(asyncio.to_thread(_warm_up))
        stack.callback(warming.cancel)
        ready(site)
        # uvicorn raises these again once it has stopped, when the store is yet to be closed.
        server = uvicorn.Server(_config(site))
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        log.info("Serving.", extra={"port": site.port, "version": __version__})
        await server.serve(listeners)
    log.info("Stopped.")


async def _share(site: Site, cloudflared: str, stack: AsyncExitStack) -> socket.socket:
    listener = stack.enter_context(network.listen("127.0.0.1", 0))
    port = site.visitors.tunnel_port = listener.getsockname()[1]
    opened = tunnel.Tunnel(cloudflared)
    stack.push_async_callback(opened.close)
    site.visitors.public_url = f"{await opened.open(port)}{site.settings.base_path}/"
    return listener


def _config(site: Site) -> uvicorn.Config:
    return uvicorn.Config(
        App(site),
        interface="asgi3",
        lifespan="off",
        ws=BatchingProtocol,
        # Somewhat more than the limit, so that a message just past it gets a clear answer.
        ws_max_size=16 * site.limits.message_bytes,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        ws_per_message_deflate=False,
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
