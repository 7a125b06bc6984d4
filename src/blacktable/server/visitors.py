"""Who is calling: from which address, from which page, and whether it seems to be this machine."""

from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from blacktable.tables.refusals import Refusal

from .settings import Settings

_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "cf-connecting-ip", "via")


@lru_cache(4096)
def parse_ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    address = parse_ip(host)
    return address.is_loopback if address else host == "localhost" or host.endswith(".localhost")


class Visitors:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.public_url = settings.public_url
        self.tunnel_port: int | None = None
        """The tunnel has a port of its own, so that only its word on who is calling is believed."""

    def address(self, connection: HTTPConnection) -> str:
        """What limits count against. One home has a whole /64 of IPv6."""
        address = _peer(connection)
        if self._tunnelled(connection):
            address = parse_ip(connection.headers.get("cf-connecting-ip", "")[:64]) or address
        elif self._trusted(address):
            # Each proxy appends whom it saw; all left of the last stranger is that stranger's own word.
            for hop in reversed(",".join(connection.headers.getlist("x-forwarded-for")).split(",")):
                address = parse_ip(hop[:64]) or _peer(connection)
                if not self._trusted(address) or not parse_ip(hop[:64]):
                    break
        if isinstance(address, IPv6Address):
            return str(ip_network((int(address), 64), strict=False))
        return str(address)

    def seems_local(self, connection: HTTPConnection) -> bool:
        """Spares the host's own programs some limits. It proves nothing, so it must never grant more.

        A proxy on this machine also calls from loopback, so any sign of one settles it.
        """
        settings, peer, headers = self._settings, _peer(connection), connection.headers
        named = (f"//{headers.get('host', '')}", headers.get("origin"), headers.get("referer"))
        return (
            peer is not None
            and peer.is_loopback
            and not (settings.public_url or settings.proxies or self._tunnelled(connection))
            and not any(name in headers for name in _FORWARDING)
            # As nginx speaks unless it is told otherwise.
            and connection.scope.get("http_version") != "1.0"
            and all(is_loopback(_host_and_port(url)[0]) for url in named if url)
        )

    def check_origin(self, connection: HTTPConnection) -> None:
        """A browser names the page that calls. Programs name none, and have no visitor to misuse."""
        origin = connection.headers.get("origin")
        if origin is None or connection.headers.get("sec-fetch-site") == "same-origin":
            return
        host, port = _host_and_port(origin)
        ours = [f"//{connection.headers.get('host', '')}", self.public_url or ""]
        if self._trusted(_peer(connection)):
            ours.append(f"//{connection.headers.get('x-forwarded-host', '')}")
        for address in ours:
            our_host, our_port = _host_and_port(address)
            # A proxy's Host header often lacks the port.
            if host and host == our_host and our_port in (port, None):
                return
        raise Refusal("bad_origin")

    def _tunnelled(self, connection: HTTPConnection) -> bool:
        server = connection.scope.get("server")
        return bool(server and server[1] == self.tunnel_port)

    def _trusted(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self._settings.proxies)


def _peer(connection: HTTPConnection) -> IPv4Address | IPv6Address | None:
    return parse_ip(connection.client.host) if connection.client else None


def _host_and_port(url: str) -> tuple[str, int | None]:
    with suppress(ValueError):
        parts = urlsplit(url)
        return parts.hostname or "", parts.port or {"http": 80, "https": 443}.get(parts.scheme)
    return "", None
