"""Where alerts may go. Visitors give these addresses, so the server must not call just anywhere for them."""

import re
from collections.abc import Collection
from urllib.parse import urlsplit

from blacktable.tables.refusals import Refusal

_PUSH_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com))/[\w/.~%=&?:+-]*",
    re.ASCII,
)
# Apprise sends each of these to its service's own host, over HTTPS. None has room for another host or option.
_CHAT_SERVICES = re.compile(
    r"(discord://|https://discord(app)?\.com/api/webhooks/)\d+/[\w-]+/?"
    r"|tgram://\d+:[\w-]+/(-?\d+|@\w+)(:\d+)?/?"
    r"|(ntfy://|https://ntfy\.sh/|ntfys://ntfy\.sh/)[\w-]+/?",
    re.ASCII,
)
_PLAIN = re.compile(r"[\w/.~%=&?:+@\[\]-]+", re.ASCII)
_HARMLESS_OPTIONS = {"to", "from"}
"""Others can name a second host, or a file to read."""


def check_push(endpoint: str, allowed: Collection[str]) -> None:
    if not _PUSH_SERVICES.fullmatch(endpoint) and ("@" in endpoint or origin(endpoint) not in allowed):
        raise Refusal("bad_address", "push")


def check_channel(url: str, allowed: Collection[str]) -> None:
    if _CHAT_SERVICES.fullmatch(url):
        return
    if origin(url) not in allowed:
        raise Refusal("bad_address", "channel")
    if {option.partition("=")[0] for option in urlsplit(url).query.split("&") if option} - _HARMLESS_OPTIONS:
        raise Refusal("bad_address", "options")


def origin(url: str) -> str | None:
    """The scheme, host and port, as the owner allows them. None for whatever two parsers might read apart."""
    try:
        parts = urlsplit(url)
        host, port = parts.hostname, parts.port
    except ValueError:
        return None
    if (
        not (_PLAIN.fullmatch(url) and parts.scheme and host)
        or parts.netloc.count("@") > 1
        or "@" in parts.path
    ):
        return None
    return f"{parts.scheme}://{host}" + (f":{port}" if port else "")
