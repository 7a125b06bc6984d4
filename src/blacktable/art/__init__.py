"""Icons from game-icons.net (CC BY 3.0), which the build copies in. Each fills a square of 512."""

from functools import cache
from pathlib import Path

import msgspec

SIZE = 512


class _Icon(msgspec.Struct):
    body: str


class _IconSet(msgspec.Struct):
    icons: dict[str, _Icon]


def icon_body(name: str) -> str | None:
    """SVG elements, drawn in `currentColor`."""
    icon = _icons().get(name)
    return icon.body if icon else None


def icon_outline(name: str) -> str | None:
    """The data of the one path that an icon is."""
    body = icon_body(name)
    return body.partition(' d="')[2].partition('"')[0] if body else None


def is_icon(name: str) -> bool:
    return name in _icons()


def icon_file(name: str) -> str | None:
    """A whole SVG file, for an `img`, a CSS mask or `<use href="…#icon">`."""
    body = icon_body(name)
    if body is None:
        return None
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIZE} {SIZE}"><g id="icon">{body}</g></svg>'
    )


@cache
def _icons() -> dict[str, _Icon]:
    return msgspec.json.decode(Path(__file__).with_name("icons.json").read_bytes(), type=_IconSet).icons
