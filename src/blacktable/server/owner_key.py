"""The key that proves who owns a server. It is a file in the data folder that only its user can read."""

import logging
import os
import secrets
from contextlib import suppress
from pathlib import Path

from blacktable.store import default_database

log = logging.getLogger(__name__)

HEADER = "x-owner-key"
_SHORTEST = 22


def path() -> Path:
    return default_database().with_name("owner-key")


def read() -> str | None:
    """None if the file is missing, or holds nothing that is hard to guess."""
    with suppress(OSError, ValueError):
        key = path().read_text(encoding="ascii").strip()
        if len(key) >= _SHORTEST:
            return key
    return None


def replace() -> str:
    """Every older link stops working, at a running server too."""
    key = secrets.token_urlsafe(24)
    path().parent.mkdir(parents=True, exist_ok=True)
    with open(path(), "w", encoding="ascii", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        _make_private()
        file.write(f"{key}\n")
    return key


def link(home: str, key: str) -> str:
    """A browser never sends what follows the `#`, so the key reaches no proxy's log."""
    return f"{home}#owner={key}"


def _make_private() -> None:
    # Some file systems have no permissions.
    with suppress(OSError):
        path().chmod(0o600)


class OwnerKey:
    """A running server's key."""

    def __init__(self) -> None:
        self._unsaved: str | None = None
        _make_private()
        try:
            read() or replace()
        except OSError as error:
            log.warning("The owner's key can't be saved, so it lasts until the server stops: %s", error)
            self._unsaved = secrets.token_urlsafe(24)

    def current(self) -> str | None:
        return self._unsaved or read()

    def matches(self, given: str) -> bool:
        key = self.current()
        return key is not None and secrets.compare_digest(given.encode(), key.encode())
