"""A Cloudflare Quick Tunnel, which needs no account, run by the host's own `cloudflared`."""

import asyncio
import os
import re
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

from blacktable.engine import BlacktableError
from blacktable.store import default_database

PATIENCE = 45.0
SETTLING = 4.0
"""Seconds from its first connection until the address works. A phone that asks sooner remembers the miss."""

# Its errors mention api.trycloudflare.com, which is no tunnel's address.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_LOGGED = re.compile(r"(?:\S+ )?(DBG|INF|WRN|ERR|FTL) (.*)")
# Its other variables would choose another tunnel or origin, or silence the lines that are waited for.
_KEPT_VARIABLES = ("TUNNEL_TRANSPORT_PROTOCOL", "TUNNEL_EDGE_IP_VERSION")
# An app that was opened by a double click has neither on its PATH.
_HOMEBREW = ("/opt/homebrew/bin", "/usr/local/bin")


class TunnelError(BlacktableError):
    def __init__(self, what: str, last_error: str) -> None:
        super().__init__(f"cloudflared {what}: {last_error or 'it said nothing'}")
        self.last_error = last_error


class NotInstalled(BlacktableError):
    def __init__(self) -> None:
        super().__init__(
            "--share needs cloudflared, which is not installed. Get it with `brew install cloudflared` on "
            "macOS, `winget install --id Cloudflare.cloudflared` on Windows, or from "
            "https://github.com/cloudflare/cloudflared/releases."
        )


def find_cloudflared() -> str:
    """On the PATH, or else in the data folder, where a host with no terminal can put it."""
    folders = [str(default_database().parent), *(_HOMEBREW if sys.platform == "darwin" else ())]
    if program := shutil.which("cloudflared") or shutil.which("cloudflared", path=os.pathsep.join(folders)):
        return program
    raise NotInstalled


async def run(port: int, opened: Callable[[str], None]) -> NoReturn:
    """Keeps a tunnel to this port until it is cancelled or fails. `opened` gets its working address."""
    program = find_cloudflared()
    env = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("TUNNEL_") or name in _KEPT_VARIABLES
    }
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # The rules in the host's own config.yml would answer 404. A file with no bytes is logged as an error.
        config = Path(folder, "config.yml")
        config.write_text("{}\n", encoding="utf-8")
        try:
            process = await asyncio.create_subprocess_exec(
                program,
                *("tunnel", "--config", str(config), "--no-autoupdate", "--url", f"http://127.0.0.1:{port}"),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
                env=env,
            )
        except OSError as error:
            raise TunnelError("can't be started", error.strerror or str(error)) from None
        try:
            assert process.stdout
            await _follow(_Output(process.stdout), opened)
        finally:
            # Asked nicely, it would wait half a minute for requests that can no longer be answered.
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def _follow(output: "_Output", opened: Callable[[str], None]) -> NoReturn:
    address = await output.wait_for(_ADDRESS, PATIENCE)
    if not address:
        raise TunnelError("gave no address", output.last_error)
    if not await output.wait_for(_CONNECTED, PATIENCE):
        raise TunnelError("could not connect", output.last_error)
    await output.wait_for(None, SETTLING)
    if not output.ended:
        opened(address)
        await output.wait_for(None, None)
    raise TunnelError("has stopped", output.last_error)


class _Output:
    """It must be read all the time, or cloudflared stops at a full pipe."""

    def __init__(self, stream: asyncio.StreamReader) -> None:
        self._stream = stream
        self.last_error = ""
        self.ended = False

    async def wait_for(self, wanted: re.Pattern[str] | None, seconds: float | None) -> str | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while (line := await self._line()) is not None:
                    if wanted and (found := wanted.search(line)):
                        return found.group()
        return None

    async def _line(self) -> str | None:
        try:
            raw = await self._stream.readline()
        except ValueError:
            # Too long a line, which has been dropped.
            return ""
        self.ended = not raw
        line = raw.decode(errors="replace").strip()
        # What it dies of has no level.
        logged = _LOGGED.fullmatch(line)
        if line and (not logged or logged[1] in ("ERR", "FTL")):
            self.last_error = (logged[2] if logged else line)[:300]
        return None if self.ended else line
