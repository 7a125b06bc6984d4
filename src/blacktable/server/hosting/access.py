"""Letting others in while the server runs, and shutting them out again."""

import asyncio
import logging
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address

import uvicorn

from blacktable.engine import BlacktableError
from blacktable.tables.refusals import Refusal

from ..controls import Network
from ..messages import Address, Sharing
from ..site import Site
from ..visitors import is_loopback
from . import network, tunnel

log = logging.getLogger(__name__)

ADAPTER_SECONDS = 5.0
"""How often it looks whether the machine has joined another network."""


class _Listener(uvicorn.Server):
    """A server of its own for one socket, so that closing it also drops the visitors who came that way."""

    def __init__(self, config: uvicorn.Config, listening: socket.socket) -> None:
        super().__init__(config)
        self._serving = asyncio.create_task(self.serve([listening]))

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def close(self) -> None:
        while not (self.started or self._serving.done()):
            await asyncio.sleep(0.01)
        self.should_exit = True
        await asyncio.shield(self._serving)


class Access:
    def __init__(self, site: Site, config: uvicorn.Config, quit: Callable[[], None]) -> None:
        self._site, self._config, self.quit = site, config, quit
        self.network: Network = "off" if is_loopback(site.settings.host) else "fixed"
        self.sharing = Sharing("needless" if site.settings.public_url else "off")
        self._listeners: dict[str, _Listener] = {}
        self._tunnel: asyncio.Task[BlacktableError] | None = None
        self._lock = asyncio.Lock()
        self._watching = asyncio.create_task(self._watch_adapters())

    async def close(self) -> None:
        async with self._lock:
            self._watching.cancel()
        await self.share(False)
        await self.let_network_in(False)

    # The home network

    async def let_network_in(self, wanted: bool) -> None:
        async with self._lock:
            if self.network == "fixed":
                return
            self.network = "on" if wanted else "off"
            failure = await self._match_adapters()
            if failure and not self._listeners:
                self.network = "off"
                raise Refusal("not_now", "listen", detail=str(failure))

    async def _watch_adapters(self) -> None:
        while True:
            await asyncio.sleep(ADAPTER_SECONDS)
            async with self._lock:
                if self.network != "off":
                    await self._match_adapters()

    async def _match_adapters(self) -> BlacktableError | None:
        """Each adapter gets a listener of its own, since loopback has the port already."""
        site, base, failure = self._site, self._site.settings.base_path, None
        if self.network == "fixed":
            site.lan = await asyncio.to_thread(network.lan_addresses, site.settings.host, site.port, base)
            return None
        found = network.best_first(await asyncio.to_thread(network.adapters)) if self.network == "on" else []
        # An address on the open internet is no home network.
        wanted = {ip: name for name, ip in found if not IPv4Address(ip).is_global}
        gone = [self._listeners.pop(ip) for ip in list(self._listeners) if ip not in wanted]
        for ip in wanted.keys() - self._listeners.keys():
            try:
                self._listeners[ip] = _Listener(self._config, network.listen(ip, site.port))
            except BlacktableError as error:
                failure = error
        site.lan = [
            Address(network.home_url(ip, site.port, base), name)
            for ip, name in wanted.items()
            if ip in self._listeners
        ]
        await asyncio.gather(*(listener.close() for listener in gone))
        return failure

    # The tunnel

    async def share(self, wanted: bool) -> None:
        async with self._lock:
            if self.sharing.state == "needless" or (wanted and self.sharing.state in ("opening", "open")):
                return
            if self._tunnel:
                if self.sharing.state in ("opening", "open"):
                    self._tunnel.cancel()
                await asyncio.wait([self._tunnel])
            self.sharing = Sharing("opening" if wanted else "off")
            self._tunnel = asyncio.create_task(self._keep_tunnel()) if wanted else None

    async def share_or_fail(self, give_up: Callable[[], bool]) -> None:
        """Waits until the address works."""
        await self.share(True)
        assert self._tunnel
        while self.sharing.state == "opening" and not give_up():
            await asyncio.wait([self._tunnel], timeout=0.05)
        if self.sharing.state in ("failed", "missing"):
            raise await self._tunnel

    async def _keep_tunnel(self) -> BlacktableError:
        visitors, listening = self._site.visitors, network.listen("127.0.0.1", 0)
        port = visitors.tunnel_port = listening.getsockname()[1]
        listener = _Listener(self._config, listening)

        def opened(address: str) -> None:
            visitors.public_url = f"{address}{self._site.settings.base_path}/"
            self.sharing = Sharing("open")

        try:
            await tunnel.run(port, opened)
        except tunnel.NotInstalled as error:
            self.sharing = Sharing("missing")
            return error
        except tunnel.TunnelError as error:
            if self.sharing.state == "open":
                log.warning("Friends outside can't get in until you share again. %s", error)
            self.sharing = Sharing("failed", error.last_error)
            return error
        finally:
            visitors.public_url = None
            await listener.close()
            visitors.tunnel_port = None
