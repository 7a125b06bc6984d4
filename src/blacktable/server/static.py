"""The built client's files, compressed once and cached."""

import asyncio
import gzip
import hashlib
import mimetypes
import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from blacktable.tables.refusals import Refusal

from .replies import FOR_EVER
from .site import site_of

CLIENT = Path(__file__).with_name("client")

# Windows takes types from its registry, where these are often wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_FILE_NAME = re.compile(r"(?:[\w@-][\w.@-]{0,99}/){0,4}[\w@-][\w.@-]{0,199}", re.ASCII)
_NOT_BUILT = "The page is not built. Run `npm ci && npm run build` in web/, or install Blacktable again."


class Asset:
    def __init__(self, body: bytes, media_type: str, caching: str = "no-cache") -> None:
        self._body = body
        self._media_type = media_type
        self._tag = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'
        self._headers = {"etag": self._tag, "cache-control": caching, "vary": "accept-encoding"}
        packed = gzip.compress(body, 9, mtime=0)
        self._packed = packed if len(packed) < 0.9 * len(body) else None

    def reply(self, request: Request) -> Response:
        if self._tag in request.headers.get("if-none-match", ""):
            return Response(None, 304, self._headers)
        if self._packed and "gzip" in request.headers.get("accept-encoding", ""):
            return Response(
                self._packed, 200, {**self._headers, "content-encoding": "gzip"}, self._media_type
            )
        return Response(self._body, 200, self._headers, self._media_type)


class Client:
    def __init__(self) -> None:
        self._assets: dict[Path, tuple[int, Asset]] = {}

    async def serve(self, request: Request) -> Response:
        """An address whose last part has no dot is one of the page's own."""
        name = request.path_params["name"]
        is_page = "." not in name.rpartition("/")[2] or name == "index.html"
        if not (is_page or _FILE_NAME.fullmatch(name)):
            raise Refusal("not_found")
        path = CLIENT / ("index.html" if is_page else name)
        if not path.is_file():
            if is_page:
                return PlainTextResponse(_NOT_BUILT, 404)
            raise Refusal("not_found")
        changed = path.stat().st_mtime_ns
        if path not in self._assets or self._assets[path][0] != changed:
            base = site_of(request).settings.base_path
            self._assets[path] = (changed, await asyncio.to_thread(_read, path, base))
        return self._assets[path][1].reply(request)


def _read(path: Path, base_path: str) -> Asset:
    body = path.read_bytes()
    if path == CLIENT / "index.html":
        body = re.sub(rb"<base [^>]*>", b"", body)
        body = body.replace(b"<head>", f'<head><base href="{base_path}/">'.encode(), 1)
    media_type = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
    # Vite names the files in assets/ after their contents.
    return Asset(body, media_type, FOR_EVER if path.parent.name == "assets" else "no-cache")
