"""How a server is set up, and the checks on that."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from blacktable.engine import BlacktableError
from blacktable.groups.alerts import addresses
from blacktable.tables.limits import Limits


class Settings(Struct, kw_only=True):
    host: str
    port: int
    database: str | None = None
    base_path: str = ""
    """Empty, or with a slash before and none after."""
    bot_delay: float
    public_url: str | None = None
    """Ends in a slash."""
    share: bool = False
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    password: str | None = None
    expiry_days: float | None = None
    metrics: str | None = None
    alerts_to: frozenset[str] = frozenset()
    """Origins that alerts may go to, besides the known services."""
    limits: Limits = Limits()


def read_base_path(typed: str) -> str:
    parts = [part for part in typed.split("/") if part]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
        raise BlacktableError("A base path has letters, digits, dashes and slashes, as in /games/table.")
    return "".join(f"/{part}" for part in parts)


def read_public_url(typed: str, base_path: str) -> tuple[str, str]:
    """The address of the home page, and the base path, which either of the two may give."""
    complaint = BlacktableError("--public-url is a whole address, such as https://table.example.org.")
    try:
        url = urlsplit(typed)
        if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
            raise complaint
    except ValueError:
        raise complaint from None
    if url.query or url.fragment or url.username:
        raise complaint
    path = read_base_path(url.path)
    if path and base_path and path != base_path:
        raise BlacktableError(f"--public-url ends in {path}, but --base-path is {base_path}.")
    return f"{url.scheme}://{url.netloc.lower()}{path or base_path}/", path or base_path


def read_proxies(typed: list[str]) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(part.strip(), strict=False) for item in typed for part in item.split(","))
    except ValueError as error:
        raise BlacktableError(f"--trusted-proxy takes an IP address or a network: {error}.") from None


def read_alert_origins(typed: list[str]) -> frozenset[str]:
    if wrong := [address for address in typed if addresses.origin(address) != address.lower().rstrip("/")]:
        raise BlacktableError(
            f"--allow-alerts-to takes a scheme and a host, as in ntfys://example.org, not {wrong[0][:80]!r}."
        )
    return frozenset(address.lower().rstrip("/") for address in typed)


def read_limits(typed: list[str]) -> Limits:
    values = {}
    for item in typed:
        name, _, value = item.partition("=")
        name = name.replace("-", "_")
        if name not in Limits.__struct_fields__:
            raise BlacktableError(
                f"There is no limit {name[:40]!r}. Limits: {', '.join(Limits.__struct_fields__)}."
            )
        if not re.fullmatch(r"[1-9][0-9]{0,11}", value):
            raise BlacktableError(f"The limit {name} takes a whole number above 0, as in {name}=100.")
        values[name] = int(value)
    return msgspec.convert(values, Limits)
