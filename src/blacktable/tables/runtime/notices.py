"""What nodes tell each other about a table through a shared store, besides that it has changed."""

import secrets

import msgspec
from msgspec import Raw, Struct

from ..commands.kinds import Reaction

NODE = secrets.token_hex(8)
"""This process."""


class Here(Struct, tag=True):
    node: str
    people: list[int]
    curious: bool = False
    """The sender has just opened the table, and wants to hear from the others."""
    hidden: list[int | None] = []
    """Those of `people` who have it open only in tabs that are out of sight."""


class Drawn(Struct, tag=True):
    stream: str
    mark: Raw


class Reacted(Struct, tag=True):
    person: int
    reaction: Reaction


decode = msgspec.json.Decoder(Here | Drawn | Reacted).decode
