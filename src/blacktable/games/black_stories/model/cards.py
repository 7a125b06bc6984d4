"""The story cards (B1)."""

import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from blacktable.engine import Translated

STORIES = Path(__file__).parents[1] / "content" / "stories"
"""The English cards, and a folder of translations for each other language."""
PICTOGRAMS = STORIES.with_name("pictograms")
"""For each other language, a word for each icon."""

OWN_CARD = "own card"
"""No pack's id has a space in it."""

Origin = Literal["film", "original", "folk"]
Difficulty = Literal["easy", "medium", "hard"]
Theme = Literal[
    "murder",
    "suicide",
    "child",
    "animal",
    "gore",
    "cannibalism",
    "war",
    "illness",
    "drugs",
    "execution",
    "torture",
    "kidnapping",
    "burial",
]

Line = Annotated[str, Meta(min_length=1, max_length=2000)]
Lines = Annotated[tuple[Line, ...], Meta(max_length=100)]
Icon = Annotated[str, Meta(max_length=60, pattern=r"^[a-z0-9-]+$")]


class Story(Translated, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Everyone learns the id of a story that is drawn, so it must not come from the solution's words."""

    id: str
    title: Annotated[str, Meta(min_length=1, max_length=200)]
    riddle: Annotated[str, Meta(min_length=1, max_length=10_000)]
    solution: Annotated[str, Meta(min_length=1, max_length=20_000)]
    origin: Origin = "original"
    film: Annotated[str, Meta(max_length=200)] = ""
    year: Annotated[int, Meta(ge=1880, le=2200)] | None = None
    difficulty: Difficulty = "medium"
    warnings: tuple[Theme, ...] = ()
    picture: Icon = "magnifying-glass"
    pictograms: Annotated[tuple[Icon, ...], Meta(max_length=10)] = ()
    """Icons that tell the solution, in order."""
    hints: Annotated[tuple[Line, ...], Meta(max_length=50)] = ()
    """The gentlest first."""
    insights: Annotated[tuple[Line, ...], Meta(max_length=10)] = ()
    """Together they mean "solved"."""
    facts: Lines = ()
    false_assumptions: Lines = ()
    dead_ends: Lines = ()
    irrelevant: Lines = ()
    captions: Annotated[tuple[Line, ...], Meta(max_length=10)] = ()
    """What each pictogram shows, for the log and for screen readers."""

    def caption(self, place: int) -> str:
        """Without one, the icon's own name."""
        return (
            self.captions[place] if place < len(self.captions) else self.pictograms[place].replace("-", " ")
        )


FRONT = ("id", "title", "riddle", "difficulty", "picture")
BACK = tuple(field for field in Story.__struct_fields__ if field not in FRONT)
PRINTED = ("picture", "difficulty", "pictograms", "film", "hints")
ALIGNED = ("hints", "insights")


class Content(Struct, frozen=True):
    stories: dict[str, Story]


@cache
def our_stories() -> tuple[Story, ...]:
    """In the order of the box: films, then blood stains, then folk tales."""
    translations: dict[str, dict[str, Any]] = defaultdict(dict)
    for path in sorted(STORIES.glob("*/*.toml")):
        translations[path.stem][path.parent.name] = _read(path)
    captions = {path.stem: _read(path) for path in PICTOGRAMS.glob("*.toml")}
    stories = []
    for path in STORIES.glob("*.toml"):
        card, translated = _read(path), translations[path.stem]
        icons = card.get("pictograms", ())
        for language, words in captions.items():
            if language in translated and icons and all(icon in words for icon in icons):
                translated[language]["captions"] = [words[icon] for icon in icons]
        stories.append(msgspec.convert({"id": path.stem, **card, "translations": translated}, Story))
    return tuple(
        sorted(stories, key=lambda story: (("film", "original", "folk").index(story.origin), story.id))
    )


@cache
def own_card() -> Story:
    """B36: what the table shows in place of a card that only the Master holds."""
    return msgspec.convert({"id": OWN_CARD, **_read(STORIES.with_name("own-card.toml"))}, Story)


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
