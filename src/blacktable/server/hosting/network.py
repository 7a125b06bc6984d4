"""This machine's own addresses, found by listing its adapters, and listening on them."""

import errno
import os
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, ip_network

import psutil

from blacktable.engine import BlacktableError

from ..messages import Address
from ..visitors import is_loopback, parse_ip

_WIRELESS = re.compile(r"^wl|wi-?fi|wlan|wireless|^en0$", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|tun|tap|utun|ppp|ipsec|wg|zt|awdl|llw)"
    r"|vpn|virtual|vmware|vethernet|wsl|tailscale|zerotier|wireguard|nordlynx|hamachi|bluetooth|\*",
    re.IGNORECASE,
)
_CARRIER = ip_network("100.64.0.0/10")
_FORBIDDEN = (errno.EACCES, 10013)
"""The second is Windows' own number, for the blocks of ports that Hyper-V and WSL take."""


def adapters() -> list[tuple[str, str]]:
    """The name and IPv4 address of each adapter that is up."""
    states = psutil.net_if_stats()
    return [
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and (name not in states or states[name].isup)
    ]


def best_first(found: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """Those that a phone might reach: Wi-Fi, then cable, then VPNs and virtual machines."""

    def rank(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter[0], IPv4Address(adapter[1])
        virtual = bool(_VIRTUAL.search(name)) or address in _CARRIER
        return (
            virtual,
            not _WIRELESS.search(name),
            not address.is_private,
            not adapter[1].startswith("192.168."),
        )

    usable = [
        (name, ip) for name, ip in found if not (IPv4Address(ip).is_loopback or IPv4Address(ip).is_link_local)
    ]
    return sorted(usable, key=rank)


def listens_everywhere(host: str) -> bool:
    address = parse_ip(host)
    return not host or bool(address and address.is_unspecified)


def home_url(host: str, port: int, base_path: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{base_path}/"


def lan_addresses(host: str, port: int, base_path: str) -> list[Address]:
    if listens_everywhere(host):
        return [Address(home_url(ip, port, base_path), name) for name, ip in best_first(adapters())]
    return [] if is_loopback(host) else [Address(home_url(host, port, base_path), host)]


def free_port(first: int) -> int:
    """The first port from there on that a server could have, or else 0, which lets the system choose."""
    for port in range(max(first, 1024), 65536)[:2000]:
        with suppress(OSError):
            # Windows and macOS let one program have a port on loopback, and another on every address.
            for host in ("127.0.0.1", "0.0.0.0"):
                with socket.socket() as trial:
                    # As `listen` does, so that the closed connections of the last run don't count.
                    trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
                    trial.bind((host, port))
            return port
    return 0


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise BlacktableError(
                f"Port {port} is in use. If that is not Blacktable already, try --port {free_port(port + 1)}."
            ) from None
        if code in _FORBIDDEN:
            raise BlacktableError(
                f"Port {port} is reserved by the system. Try --port {free_port(port + 1)}."
            ) from None
        reason = os.strerror(code) if code and code > 0 else "it is no address of this machine"
        raise BlacktableError(f"Can't listen on {host}, port {port}: {reason}.") from None
    # Connections inherit this. Without it, a small update can wait 40 ms for the one before it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
