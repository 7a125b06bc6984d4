"""Cards' own pictures: found, checked, and made small enough for a phone."""

import base64
import io
import math
import warnings
from collections.abc import Callable
from urllib.parse import unquote

from PIL import Image, ImageOps

from .limits import (
    ALL_PIXELS,
    MEGABYTE,
    PICTURE_BYTES,
    PICTURE_PIXELS,
    PICTURES,
    BadPack,
    TooLarge,
    fault,
    quoted,
)

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")

_SIDE = 720
_KEPT_BYTES = 70_000
_STRIP_PIXELS = 1_000_000
_PAPER = "#efe6d2"

Finder = Callable[[str], bytes | None]
"""The picture that came with the pack under this name, with or without its suffix."""


class Gallery:
    """The pictures of one pack. What is wrong with one is a BadPack."""

    def __init__(self, find: Finder) -> None:
        self.find = find
        self._made: dict[bytes, str] = {}
        self._pixels = 0

    def from_cell(self, cell: str) -> str:
        if cell.startswith("data:"):
            try:
                data = bytes_of(cell)
            except ValueError:
                raise BadPack(fault("picture-data")) from None
            return self.uri(data)
        if "://" in cell:
            raise BadPack(fault("picture-link"))
        found = self.find(cell) or self.find(unquote(cell))
        if found is None:
            raise BadPack(fault("no-picture", name=quoted(cell)))
        return self.uri(found)

    def uri(self, data: bytes) -> str:
        """A picture that this made goes through it unchanged, so an export reads back exactly."""
        if data not in self._made:
            if len(self._made) >= PICTURES:
                raise TooLarge("pack", PICTURES, "pictures")
            kind, small = self._fitted(data)
            self._made[data] = f"data:image/{kind};base64,{base64.b64encode(small).decode()}"
        return self._made[data]

    def _fitted(self, data: bytes) -> tuple[str, bytes]:
        image = _opened(data)
        self._pixels += image.width * image.height
        if self._pixels > ALL_PIXELS:
            raise TooLarge("pictures", ALL_PIXELS // MEGABYTE, "megapixels")
        try:
            small = max(image.size) <= _SIDE and len(data) <= _KEPT_BYTES
            image.draft("RGB", (_SIDE, _SIDE))
            image.load()
            # A photograph's tags can say where it was taken.
            if small and image.format in ("PNG", "JPEG") and not image.getexif() and "xmp" not in image.info:
                return image.format.lower(), data
            return "jpeg", _shrunk(image)
        except (OSError, SyntaxError, ValueError):
            raise BadPack(fault("picture-damaged")) from None


def bytes_of(uri: str) -> bytes:
    return base64.b64decode("".join(uri.partition(";base64,")[2].split()), validate=True)


def _opened(data: bytes) -> Image.Image:
    if len(data) > PICTURE_BYTES:
        raise BadPack(fault("picture-bytes", limit=PICTURE_BYTES // MEGABYTE))
    too_large = BadPack(fault("picture-pixels", limit=PICTURE_PIXELS // MEGABYTE))
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP"))
    except Image.DecompressionBombError:
        raise too_large from None
    except OSError:
        raise BadPack(fault("picture-kind")) from None
    if image.width * image.height > PICTURE_PIXELS:
        raise too_large
    return image


def _reduced(image: Image.Image) -> Image.Image:
    """To about twice the size that is kept, a strip at a time: a whole copy would double the memory."""
    factor = max(image.size) // (2 * _SIDE)
    if factor < 2:
        return image
    small = Image.new("RGBA", (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    rows = factor * max(1, _STRIP_PIXELS // (image.width * factor))
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(image.height, top + rows)))
        small.paste(strip.convert("RGBA").reduce(factor), (0, top // factor))
    small.info["exif"] = image.getexif().tobytes()
    return small


def _shrunk(image: Image.Image) -> bytes:
    upright = ImageOps.exif_transpose(_reduced(image)).convert("RGBA")
    side = _SIDE
    while True:
        upright.thumbnail((side, side))
        flat = Image.new("RGB", upright.size, _PAPER)
        flat.paste(upright, mask=upright)
        file = io.BytesIO()
        flat.save(file, "JPEG", quality=80, optimize=True)
        if file.tell() <= _KEPT_BYTES:
            return file.getvalue()
        side = max(upright.size) * 4 // 5
