"""The four decks. A pack's card needs only a name; docs/games/mekhane.md explains the other columns."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct


class Card(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    description: str = ""
    """What the picture shows, for those who can't see it."""
    picture: str = ""
    """A PNG, JPEG, GIF or WebP as a data URI. It takes the place of `scene`."""
    scene: str = ""
    """A recipe for the illustration: see art/scene.py."""


class Character(Card, frozen=True):
    trade: str = ""
    wish: str = ""
    """Begins with "to"."""
    pronoun: Literal["she", "he", "they"] = "they"
    enters: str = ""
    manners: tuple[str, ...] = ()
    """Phrases that can lead any sentence about this Character."""
    epitaph: str = ""
    epilogue: str = ""


class Location(Card, frozen=True):
    opening: str = ""
    spots: tuple[str, ...] = ()
    """Where things happen, each with its preposition."""


class Danger(Card, frozen=True):
    called: str = ""
    """Its name within a sentence."""
    opening: str = ""
    stages: tuple[str, ...] = ()
    """How it grows: one sentence before each death."""
    ending: str = ""


class Tale(Card, frozen=True):
    omen: Literal["good", "ill", "either"] = "either"
    """How it looks before anyone has told it."""
    meets: str = ""
    """How it enters a Character's story, for better or worse. `boon` or `bane` follows."""
    boon: str = ""
    bane: str = ""
    after_boon: str = ""
    """A phrase that recalls the boon, to lead a later sentence about the same Character."""
    after_bane: str = ""
    death: str = ""


class Content(Struct, frozen=True):
    characters: dict[str, Character]
    locations: dict[str, Location]
    dangers: dict[str, Danger]
    tales: dict[str, Tale]

    def decks(self) -> dict[str, dict[str, Card]]:
        return msgspec.structs.asdict(self)


KINDS: dict[str, type[Card]] = {
    "characters": Character,
    "locations": Location,
    "dangers": Danger,
    "tales": Tale,
}


@cache
def ours(deck: str) -> tuple[Card, ...]:
    files = sorted((Path(__file__).parents[1] / "content").glob(f"{deck}*.toml"))
    return tuple(
        msgspec.convert({"id": card_id, **fields}, KINDS[deck])
        for file in files
        for card_id, fields in tomllib.loads(file.read_text(encoding="utf-8")).items()
    )
