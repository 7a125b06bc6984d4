"""What a view can hold so that the page draws it as a card, die, token or track. See docs/kit.md."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from msgspec import Struct, inspect

from blacktable.engine import Translated

Colour = Literal["black", "white", "red", "orange", "yellow", "green", "blue", "purple"]

SUITS = ("clubs", "diamonds", "spades", "hearts")
"""Black and red by turns, so that a sorted hand is easy to read."""
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
PLAYING_CARDS = tuple(f"{rank}-{suit}" for suit in SUITS for rank in RANKS)

_SUIT_SIGNS = dict(zip(SUITS, "♣♦♠♥", strict=True))


class Piece(Struct, frozen=True, omit_defaults=True, tag_field="piece", tag=str.lower):
    pass


class Card(Translated, frozen=True, omit_defaults=True, tag_field="piece", tag="card"):
    id: str | None = None
    """None for a card that lies face down."""
    rank: str = ""
    suit: str = ""
    title: str = ""
    text: str = ""
    icon: str = ""
    colour: Colour | None = None
    seat: int | None = None
    """Whose it is, as in a trick."""


class Hand(Piece, frozen=True):
    cards: list[Card] = []
    hidden: int = 0
    """How many more it holds, whose backs are all that the viewer sees."""


class Stack(Piece, frozen=True):
    size: int
    top: Card | None = None
    verb: str = ""
    """What a tap on it plays."""


class Die(Piece, frozen=True):
    value: int | None
    sides: int = 6
    colour: Colour | None = None
    id: str | None = None


class Token(Piece, frozen=True):
    id: str
    count: int | None = None
    icon: str = ""
    colour: Colour | None = None


class Track(Piece, frozen=True):
    value: int | list[int]
    """A list holds one for each seat."""
    max: int
    min: int = 0


_FACES = {
    f"{rank}-{suit}": Card(
        f"{rank}-{suit}", rank, suit, colour="red" if suit in ("diamonds", "hearts") else "black"
    )
    for suit in SUITS
    for rank in RANKS
} | {"joker": Card("joker", icon="jester-hat", colour="purple")}


def playing_card(id: str, seat: int | None = None) -> Card:
    """One of `PLAYING_CARDS`, or "joker"."""
    if id not in _FACES:
        raise ValueError(f'{id!r} is no playing card. Give an id such as "Q-hearts", "10-clubs" or "joker".')
    face = _FACES[id]
    return face if seat is None else Card(id, face.rank, face.suit, "", "", face.icon, face.colour, seat)


def pieces_in(view: Any) -> Iterator[Card | Piece]:
    if isinstance(view, Card | Piece):
        yield view
    if isinstance(view, Struct):
        view = [getattr(view, name) for name in view.__struct_fields__]
    if isinstance(view, dict | list | tuple):
        for item in view.values() if isinstance(view, dict) else view:
            yield from pieces_in(item)


@cache
def shows_cards(view_type: type) -> bool:
    """Whether a view of this type can hold a `Card`."""
    waiting: list[Any] = [inspect.type_info(view_type)]
    seen = set()
    while waiting:
        info = waiting.pop()
        if isinstance(info, inspect.StructType) and info.cls is Card:
            return True
        if isinstance(info, tuple):
            waiting += info
        elif isinstance(info, inspect.Type | inspect.Field) and id(info) not in seen:
            seen.add(id(info))
            waiting += [getattr(info, name) for name in info.__struct_fields__]
    return False


def in_short(view: Any) -> Any:
    """A view's JSON with each piece as a few characters, for a terminal."""
    match view:
        case {"piece": "card", "seat": seat}:
            return {"seat": seat, "card": in_short({k: v for k, v in view.items() if k != "seat"})}
        case {"piece": "card", "rank": rank, "suit": suit} if suit in _SUIT_SIGNS:
            return rank + _SUIT_SIGNS[suit]
        case {"piece": "card"}:
            return view.get("title") or view.get("id") or "?"
        case {"piece": "hand"}:
            return " ".join([*map(str, in_short(view.get("cards", []))), *"?" * view.get("hidden", 0)])
        case {"piece": "stack", "size": size}:
            return f"{in_short(view['top'])} ({size})" if "top" in view else size
        case {"piece": "token", "id": name}:
            return f"{view['count']} × {name}" if "count" in view else name
        case {"piece": "die" | "track", "value": value}:
            return value
        case dict():
            return {key: in_short(item) for key, item in view.items()}
        case list():
            return list(map(in_short, view))
    return view
