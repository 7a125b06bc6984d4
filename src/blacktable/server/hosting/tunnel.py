"""`--share`: a Cloudflare Quick Tunnel, which needs no account, run by the host's own `cloudflared`."""

import asyncio
import logging
import re
import shutil
from contextlib import suppress

from blacktable.engine import BlacktableError

log = logging.getLogger(__name__)

_PATIENCE = 45
# Its errors mention api.trycloudflare.com, which is no tunnel's address.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_MISSING = (
    "--share needs cloudflared, which is not installed. Get it with `brew install cloudflared` on macOS, "
    "`winget install --id Cloudflare.cloudflared` on Windows, or from "
    "https://github.com/cloudflare/cloudflared/releases."
)


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    raise BlacktableError(_MISSING)


class Tunnel:
    def __init__(self, program: str) -> None:
        self._program = program
        self._process: asyncio.subprocess.Process | None = None
        self._draining: asyncio.Task[None] | None = None

    async def open(self, port: int) -> str:
        """Returns the public address, with no slash after it."""
        process = self._process = await asyncio.create_subprocess_exec(
            self._program,
            *("tunnel", "--no-autoupdate", "--url", f"http://127.0.0.1:{port}"),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        assert process.stdout
        last = "it said nothing"
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                async for line in process.stdout:
                    last = line.decode(errors="replace").strip() or last
                    if found := _ADDRESS.search(last):
                        self._draining = asyncio.create_task(_drain(process.stdout))
                        return found.group()
        raise BlacktableError(f"cloudflared gave no address: {last[:300]}")

    async def close(self) -> None:
        if self._draining:
            self._draining.cancel()
        if self._process and self._process.returncode is None:
            # Asked nicely, it would wait half a minute for requests that can no longer be answered.
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.wait()


async def _drain(output: asyncio.StreamReader) -> None:
    """It would stop at a full pipe."""
    while await output.read(4096):
        pass
    log.warning("The tunnel has closed, so friends outside can't get in. Start again for a new address.")
