"""The wheel, the number cards and the variants."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from blacktable import engine
from blacktable.engine import HOUSE, SEAT, BadSetup, Message

from .cards import Story, Theme

StoryKind = Literal["question", "sketch", "pantomime"]
FieldKind = Literal["question", "sketch", "pantomime", "blood", "prison", "thirteen"]
Face = Literal["1/10", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "garlic"]

FIELDS = 13
NUMBER_CARDS = 20
STRICT_QUESTIONS = 25
"""B37: for each seat, in each story."""
STRICT_HINTS = 3
STRICT_LENGTH = 200
# For the lobby's editor. `__post_init__` does the checking, in plainer words.
_EVERY_FIELD = Meta(extra_json_schema={"minItems": FIELDS, "maxItems": FIELDS})


class WheelField(Struct, frozen=True, forbid_unknown_fields=True):
    kind: FieldKind
    red: Annotated[int, Meta(ge=0, le=9)]


class NumberCards(Struct, frozen=True, forbid_unknown_fields=True):
    face: Face
    copies: Annotated[int, Meta(ge=1, le=NUMBER_CARDS)] = 1


WHEEL = (
    WheelField("question", 1),
    WheelField("blood", 2),
    WheelField("sketch", 3),
    WheelField("thirteen", 1),
    WheelField("prison", 2),
    WheelField("pantomime", 3),
    WheelField("question", 1),
    WheelField("blood", 2),
    WheelField("sketch", 3),
    WheelField("question", 1),
    WheelField("thirteen", 2),
    WheelField("prison", 3),
    WheelField("pantomime", 1),
)
NUMBERS = (
    NumberCards("1/10", 3),
    NumberCards("2", 3),
    NumberCards("3", 3),
    NumberCards("4", 2),
    NumberCards("5", 2),
    NumberCards("6", 2),
    NumberCards("7"),
    NumberCards("8"),
    NumberCards("garlic", 3),
)


class Options(engine.Options, frozen=True):
    mode: Literal["wheel", "riddles"] = "wheel"
    master: Literal["spinner", "machine", "first", "strict"] = "spinner"
    rounds: Annotated[int, Meta(ge=1, le=10)] = 2
    first: Annotated[int | None, SEAT] = None
    silent_fields: Literal["on", "off"] = "on"
    difficulty: Literal["any", "easy", "medium", "hard"] = "any"
    avoid: Annotated[tuple[Theme, ...], Meta(max_length=20)] = ()
    wheel: Annotated[tuple[WheelField, ...], _EVERY_FIELD, HOUSE] = WHEEL
    numbers: Annotated[tuple[NumberCards, ...], HOUSE] = NUMBERS
    cards: Literal["table", "own"] = "table"

    def __post_init__(self) -> None:
        if len(self.wheel) != FIELDS:
            raise BadSetup(
                f"Option 'wheel': the wheel has {FIELDS} fields, not {len(self.wheel)}.",
                wording=Message("setup-wheel", {"wanted": FIELDS, "given": len(self.wheel)}),
            )
        if (count := sum(cards.copies for cards in self.numbers)) != NUMBER_CARDS:
            raise BadSetup(
                f"Option 'numbers': there are {NUMBER_CARDS} number cards, not {count}.",
                wording=Message("setup-numbers", {"wanted": NUMBER_CARDS, "given": count}),
            )

    @property
    def strict(self) -> bool:
        """B37."""
        return self.master == "strict"

    @property
    def machine_presides(self) -> bool:
        """B32, B37."""
        return self.master in ("machine", "strict")

    def number_cards(self) -> list[str]:
        return [cards.face for cards in self.numbers for _ in range(cards.copies)]

    def admits(self, story: Story) -> bool:
        return self.difficulty in ("any", story.difficulty) and not set(self.avoid) & set(story.warnings)
