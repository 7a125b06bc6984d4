"""The four decks. A pack's card needs only a name; docs/games/mekhane.md explains the other columns."""

import tomllib
from functools import cache, cached_property
from pathlib import Path
from typing import Any, ClassVar, Literal

import msgspec
from msgspec import Struct

from blacktable.engine import Translated

FOLDER = Path(__file__).parents[1] / "content"
"""The English cards, and a folder of translations for each other language."""


class Card(Translated, frozen=True, omit_defaults=True, dict=True):
    """A field that ends in `_again` is a second wording, for a table that last had the first."""

    DECK: ClassVar[str]
    LINES: ClassVar[tuple[str, ...]]
    """The fields that the narrator builds sentences from."""

    id: str
    name: str
    description: str = ""
    """What the picture shows, for those who can't see it."""
    picture: str = ""
    """A PNG, JPEG, GIF or WebP as a data URI. It takes the place of `scene`."""
    scene: str = ""
    """A recipe for the illustration: see art/scene.py."""

    @property
    def key(self) -> str:
        """Unlike its id, it differs from those of the other decks."""
        return f"{self.DECK}-{self.id}"

    @cached_property
    def written(self) -> str:
        """All its lines, in the original's first wording."""
        lines = (getattr(self, name) for name in self.LINES)
        return " ".join(line if isinstance(line, str) else " ".join(line) for line in lines if line)

    @cached_property
    def wordings(self) -> dict[tuple[str, bool], Any]:
        """The narrator's cache, by language and wording. Kept here, it goes when the deck does."""
        return {}


class Character(Card, frozen=True):
    DECK = "characters"
    LINES = ("called", "enters", "manners", "epitaph", "epilogue")

    trade: str = ""
    wish: str = ""
    """Begins with "to"."""
    pronoun: Literal["she", "he", "they"] = "they"
    enters: str = ""
    manners: tuple[str, ...] = ()
    """Phrases that can lead any sentence about this Character."""
    epitaph: str = ""
    epilogue: str = ""
    called: str = ""
    """Its name within a sentence, where that differs."""
    never_in: tuple[str, ...] = ()
    """The ids of Locations that its story would contradict."""
    enters_again: str = ""
    manners_again: tuple[str, ...] = ()
    epitaph_again: str = ""
    epilogue_again: str = ""


class Location(Card, frozen=True):
    DECK = "locations"
    LINES = ("opening", "spots", "whence", "outlook", "drop")

    opening: str = ""
    spots: tuple[str, ...] = ()
    """Where things happen. Like the next three, each has its preposition."""
    whence: tuple[str, ...] = ()
    """Where a stranger can come from, though the place is cut off."""
    outlook: str = ""
    """How the sky can be seen."""
    drop: str = ""
    """Where one can fall to one's death."""
    opening_again: str = ""


class Danger(Card, frozen=True):
    DECK = "dangers"
    LINES = ("called", "opening", "stages", "ending")

    called: str = ""
    """Its name within a sentence."""
    opening: str = ""
    stages: tuple[str, ...] = ()
    """How it grows: one sentence before each death."""
    ending: str = ""
    never_in: tuple[str, ...] = ()
    opening_again: str = ""
    stages_again: tuple[str, ...] = ()
    ending_again: str = ""


class Tale(Card, frozen=True):
    DECK = "tales"
    LINES = ("meets", "boon", "bane", "after_boon", "after_bane", "death")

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
    """It follows from the bane, and is told only after that."""
    meets_again: str = ""
    boon_again: str = ""
    bane_again: str = ""
    after_boon_again: str = ""
    after_bane_again: str = ""
    death_again: str = ""


class Content(Struct, frozen=True):
    characters: dict[str, Character]
    locations: dict[str, Location]
    dangers: dict[str, Danger]
    tales: dict[str, Tale]

    def decks(self) -> dict[str, dict[str, Card]]:
        return msgspec.structs.asdict(self)


KINDS: dict[str, type[Card]] = {kind.DECK: kind for kind in (Character, Location, Danger, Tale)}


@cache
def ours(deck: str) -> tuple[Card, ...]:
    translated = {folder.name: _read(folder, deck) for folder in sorted(FOLDER.iterdir()) if folder.is_dir()}
    cards = []
    for card_id, fields in _read(FOLDER, deck).items():
        translations = {
            language: found[card_id] for language, found in translated.items() if card_id in found
        }
        cards.append(msgspec.convert({"id": card_id, **fields, "translations": translations}, KINDS[deck]))
    return tuple(cards)


def _read(folder: Path, deck: str) -> dict[str, Any]:
    texts = (file.read_text(encoding="utf-8") for file in sorted(folder.glob(f"{deck}*.toml")))
    return {card_id: fields for text in texts for card_id, fields in tomllib.loads(text).items()}
