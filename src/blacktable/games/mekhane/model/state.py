"""All that there is to know about a tale in the telling."""

from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from blacktable import engine
from blacktable.engine import Translated

from .options import POSITIONS, Destiny, Options

CHAPTERS = 6
HAND = 6
RESERVE = 3
MOST_GAPS = 21
"""Fate draws at most 6 + 5 + … + 1 cards."""
LONGEST_TALE, LONGEST_DEATH, LONGEST_OPENING = 600, 1000, 2000

Kind = Literal["opening", "turn", "interjection", "gap", "death"]
Outcome = Literal["unsaid", "well", "badly", "neither"]
"""How a spoken telling went for its Character, by its teller's own account."""


class Telling(Translated, frozen=True, kw_only=True):
    id: int
    kind: Kind
    chapter: int
    seat: int
    character: int | None
    """A position."""
    card: str | None
    text: str
    aloud: bool
    """It came without text: it was said aloud, or a timer played it."""
    heard: bool = False
    """Play waited while it was spoken."""
    unfinished: bool = False
    """It is being spoken now."""
    outcome: Outcome = "unsaid"
    original: str | None = None
    """What the teller first typed, once it has been rewritten."""
    language: str = ""
    """Known only for the narrator's passages, which alone have translations."""
    lines: tuple[str, ...] = ()
    """What the narrator used: "boon" or "bane", and its own lines by kind and number."""
    other: int | None = None
    """The position of a second Character whom the narrator brought in."""

    @property
    def own_words(self) -> bool:
        """Release 0.1.0 filled in a card's line where nothing was typed, and saved games still hold those."""
        return bool(self.text) and (not self.aloud or self.original is not None)


class Stage(Struct, frozen=True):
    """M3: the cards that lie face up from the start."""

    location: str
    danger: str
    cast: tuple[str, ...]
    """The Character at position 1 comes first."""
    game: int = 0
    """How many games the table has behind it."""
    retold: tuple[str, ...] = ()
    """The keys of the cards that have their second wording."""


class Meeting(NamedTuple):
    """When a table last had a card, and in which wording."""

    game: int
    wording: int


class Public(Protocol):
    """What the state and a view have in common, and everyone knows."""

    @property
    def stage(self) -> Stage: ...
    @property
    def story(self) -> tuple[Telling, ...]: ...
    @property
    def dead(self) -> tuple[int, ...]: ...
    @property
    def chapter(self) -> int: ...
    def living(self) -> list[int]: ...


class State(engine.State, kw_only=True):
    options: Options
    fate: int = 0
    stage: Stage = Stage("", "", ())
    hands: list[list[str]]
    reserves: list[int]
    """Only counts: a card is picked when it is drawn, so nobody can have seen it."""
    destinies: list[Destiny | None]
    chapter: int = 0
    dead: tuple[int, ...] = ()
    """Positions, in the order of their deaths."""
    gaps: tuple[int, ...] = ()
    """The positions that Fate has yet to fill."""
    passed: tuple[int, ...] = ()
    """The Gods who have passed in this last call."""
    story: tuple[Telling, ...] = ()
    sharing: dict[int, tuple[int, ...]] = {}
    """For a seat, the others that it says play on its device."""
    language: str = "en"
    """The table's, in which its bots write."""
    met: dict[str, Meeting] = {}
    """The cards of earlier games, by key, the latest last."""

    def undrawn(self) -> list[str]:
        """The Tale deck. It is worked out and not stored, so a large one makes no snapshot larger."""
        drawn = {telling.card for telling in self.story}.union(*self.hands)
        return [card for card in self.content.tales if card not in drawn]

    def living(self) -> list[int]:
        return [position for position in POSITIONS if position not in self.dead]

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.hands)

    def gods(self) -> list[int]:
        """Clockwise from Fate's left."""
        return [*range(self.fate + 1, len(self.hands)), *range(self.fate)]

    def unfinished(self, seat: int) -> Telling | None:
        """What this seat is speaking about. Only interjections can have come after it."""
        for telling in reversed(self.story):
            if telling.unfinished and telling.seat == seat:
                return telling
            if telling.kind != "interjection":
                break
        return None

    def on_device_of(self, seat: int) -> list[int]:
        """The other people on this seat's device. Both must have said so."""
        return [
            other
            for other in self.sharing.get(seat, ())
            if seat in self.sharing.get(other, ()) and seat in self.people and other in self.people
        ]

    def who(self, position: int) -> str:
        return self.stage.cast[position - 1]
