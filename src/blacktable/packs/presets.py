"""A named set of options, as the lobby saves it to a file."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from blacktable.engine import BadSetup

from .formats.decoding import decode
from .limits import MEGABYTE, quoted

FORMAT = 1


class _Preset(Struct):
    options: dict[str, Any]
    game: str | None = None
    blacktable_preset: int = FORMAT


def read_preset(game_id: str, path: Path) -> dict[str, Any]:
    """Its options, for the game to check. A file may also hold the options alone."""
    with path.open("rb") as file:
        data = file.read(MEGABYTE + 1)
    if len(data) > MEGABYTE:
        raise BadSetup(f"{path} is not a preset: it is over the limit of 1 MB.")
    try:
        given = msgspec.json.decode(decode(data)[0], type=dict[str, Any])
        preset = msgspec.convert(given, _Preset) if "options" in given else _Preset(given)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise BadSetup(f"{path} is not a preset: {error}") from None
    if preset.blacktable_preset > FORMAT:
        raise BadSetup(f"{path} was saved by a newer release. Upgrade to use it.")
    if preset.game not in (None, game_id):
        raise BadSetup(f"{path} is a preset for {quoted(preset.game)}, not {game_id}.")
    return preset.options
