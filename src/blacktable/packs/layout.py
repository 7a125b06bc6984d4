"""A deck's columns, from its card's annotations, and what people call them, from the game's catalogue.

deck-tales = Tales            the deck's name
pack-riddle = Riddle          a column's name
    .also = Puzzle, Question  other headers that mean it
    .easy = easy, simple      the words for one of its choices
    .scale = easy, hard       its choices from low to high, if a file may give numbers for them
    .example = …              its cell in the template
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, Literal

from msgspec import Struct, inspect

from blacktable.engine import Cards, Deck, Game, Translated
from blacktable.text import LANGUAGES, Speaker, locale_of

from .limits import BadPack, quoted


class Column(Struct, frozen=True, eq=False):
    name: str
    required: bool
    secret: bool
    kind: Literal["text", "number", "switch", "choice", "icon", "picture"]
    item: Any
    """msgspec's description of one value."""
    many: bool
    most: int | None
    """How many values, if there are many."""
    names: frozenset[str]
    synonyms: frozenset[str]
    choices: Mapping[str, Any]
    """These three are keyed by `folded` words, in every language."""
    scale: tuple[Any, ...] = ()

    @property
    def translatable(self) -> bool:
        return self.kind in ("text", "choice") and self.name not in ("id", "language")


class Layout(Struct, frozen=True, eq=False):
    game: Game[Any, Any]
    name: str
    names: frozenset[str]
    columns: dict[str, Column]

    @property
    def deck(self) -> Deck:
        return Cards.of(self.game).decks[self.name]

    @property
    def translated(self) -> bool:
        return issubclass(self.deck.card, Translated)

    @property
    def required(self) -> list[Column]:
        return [column for column in self.columns.values() if column.required]

    @property
    def heading(self) -> Column:
        """The column that names a card."""
        return self.required[0]

    @property
    def sides(self) -> tuple[Column, Column] | None:
        """The front and the back, if a card is a title, a text and a secret text, as a riddle is."""
        shape = [(column.kind, column.secret) for column in self.required]
        fits = shape == [("text", False), ("text", False), ("text", True)]
        return (self.required[1], self.required[2]) if fits else None

    @property
    def needed(self) -> list[Column]:
        """What a file must have. A riddle's title can be made up."""
        return list(self.sides or self.required)

    @property
    def exact(self) -> bool:
        """The cards are rules, so a file is read whole and as it stands, or not at all."""
        return self.deck.rules is not None


def folded(words: str) -> str:
    """The same for `Lösung`, ` LOESUNG: ` and `losung`."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", words.casefold())))
    return re.sub(r"(?<=[aou])e", "", letters)


@cache
def language_words() -> dict[str, str]:
    """Each language's code, by that code and by its `folded` name in every language."""
    names = {
        folded(locale_of(say).languages.get(code, code)): code for say in LANGUAGES for code in LANGUAGES
    }
    return names | {code: code for code in LANGUAGES}


def label(say: Speaker, key: str) -> str:
    """A catalogue's name for a deck or a column, or else its id."""
    return say(key) if say.has(key) else key.partition("-")[2].replace("_", " ").capitalize()


def find_layout(game: Game[Any, Any], deck: str | None, hint: str = "") -> Layout:
    """With no deck named, the game's only one, or the one that `hint`, such as a file's name, mentions."""
    if not Cards.of(game).decks:
        raise BadPack(f"{game.id} has no deck that a pack could replace.")
    layouts = [_layout(game, name) for name in Cards.of(game).decks]
    if deck is not None:
        found = [layout for layout in layouts if folded(deck) in layout.names]
    else:
        words = {folded(word) for word in re.split(r"[\W_]+", hint)}
        found = layouts if len(layouts) == 1 else [layout for layout in layouts if words & layout.names]
    if len(found) == 1:
        return found[0]
    problem = "Say which deck, with --deck" if deck is None else f"There is no deck {quoted(deck)}"
    raise BadPack(f"{problem}. Decks of {game.id}: {', '.join(Cards.of(game).decks)}.")


@cache
def _layout(game: Game[Any, Any], name: str) -> Layout:
    deck = Cards.of(game).decks[name]
    speakers = [Speaker(game, language=language) for language in LANGUAGES]

    def words(key: str) -> Iterator[str]:
        return (folded(word) for say in speakers if say.has(key) for word in say(key).split(","))

    card = inspect.type_info(deck.card)
    assert isinstance(card, inspect.StructType)
    columns = {}
    for field in card.fields:
        if issubclass(deck.card, Translated) and field.name == "translations":
            continue
        key, whole = f"pack-{field.name}", _bare(field.type)
        many = isinstance(whole, inspect.VarTupleType)
        item = _bare(whole.item_type) if many else whole
        values = item.values if isinstance(item, inspect.LiteralType) else ()
        choices = {word: v for v in values for word in [*words(f"{key}.{v}"), folded(str(v))]}
        columns[field.name] = Column(
            name=field.name,
            required=field.required and field.name != "id",
            secret=field.name in deck.secret,
            kind=_kind(field.name, item),
            item=item,
            many=many,
            most=whole.max_length if many else None,
            names=frozenset([folded(field.name), *words(key)]),
            synonyms=frozenset(words(f"{key}.also")),
            choices=choices,
            scale=tuple(dict.fromkeys(choices[word] for word in words(f"{key}.scale"))),
        )
    names = frozenset([folded(name), *words(f"deck-{name}"), *words(f"deck-{name}.also")])
    return Layout(game, name, names, columns)


def _bare(info: Any) -> Any:
    """Without its metadata, and without the None that an empty cell stands for."""
    if isinstance(info, inspect.Metadata):
        return _bare(info.type)
    if isinstance(info, inspect.UnionType):
        return _bare(next(member for member in info.types if not isinstance(member, inspect.NoneType)))
    return info


def _kind(name: str, item: Any) -> Any:
    match item:
        case inspect.LiteralType():
            return "choice"
        case inspect.IntType():
            return "number"
        case inspect.BoolType():
            return "switch"
        case inspect.StrType() if name.startswith("pict"):
            # An icon is named by a pattern of letters and dashes; a picture is the image itself.
            return "icon" if item.pattern and not re.search("data:", item.pattern) else "picture"
        case inspect.StrType():
            return "text"
    raise TypeError(f"A card's field {name!r} must be text, a number, a choice, or a tuple of them.")
