"""Each kind of card as a row of a spreadsheet. A row that the rules could not play can't be made."""

from typing import Annotated, Any, Literal, Self, TypeVar

from msgspec import Meta, Struct

from blacktable.engine import BadCard, Message, Translated

from ..model.cards import Card, EventCard, Interrogation, Person, Plot
from ..model.effect import Effect
from ..model.terms import ITEMS, LEADERS, PRISON, STAGES, Ability, Affiliation, Power
from ..rules.effects.common import MoveLeaders
from ..rules.effects.event_cards import Post
from ..rules.effects.raid import Raid
from . import vocabulary
from .spaces import SPACES
from .vocabulary import FOR_CARDS, FOR_EVENTS, FOR_INTERROGATIONS, SPACE

Title = Annotated[str, Meta(max_length=60)]
History = Annotated[str, Meta(max_length=600)]
Icon = Annotated[str, Meta(pattern=r"^[a-z0-9-]+$")]
Stage = Annotated[int, Meta(ge=1, le=STAGES)]
Copies = Annotated[int, Meta(ge=1, le=9)]
Item = Literal["badge", "explosives", "intel", "keys", "map", "poison", "signature", "weapons"]
T = TypeVar("T", bound=Struct)

MOST_EFFECTS = 6
MOST_WITH_A_POWER = 2
"""The planner's table of odds goes no further."""

_TRANSLATED = ("title", "name", "full_name", "years", "history")
_SPACES = {space.id: space for space in SPACES}
# Every object of the page's has a `constructor`.
_RESERVED = {*_SPACES, *ITEMS, *LEADERS, PRISON, "any", "affiliation", "team", "constructor"}


class Row(Translated, frozen=True):
    id: str

    def __post_init__(self) -> None:
        if self.id in _RESERVED:
            raise _bad("id", "reserved", id=self.id)
        self.card()

    @classmethod
    def of(cls, card: Any) -> Self:
        return _made(cls, card)

    def card(self) -> Any:
        """As the rules hold it."""
        raise NotImplementedError


class EventRow(Row, frozen=True):
    title: Title
    stage: Stage
    kind: Literal["plain", "key", "yellow", "raid"] = "plain"
    copies: Copies = 1
    effects: tuple[str, ...] = ()
    eagles: Annotated[int, Meta(ge=-2, le=1)] = 0
    lasting: Literal["rally", "uprising"] | None = None
    history: History = ""

    @classmethod
    def of(cls, card: EventCard) -> Self:
        return _made(cls, card, effects=tuple(map(vocabulary.write, card.effects)))

    def card(self) -> EventCard:
        effects = _effects(self.effects, FOR_EVENTS)
        for effect in effects:
            if isinstance(effect, MoveLeaders | Post) and not _SPACES[effect.to].is_open(self.stage):
                raise _bad("effects", "closed", space=effect.to, stage=self.stage)
        # The page warns of raids by their kind, so the kind follows the effect.
        raids = Raid() in effects
        if raids and self.kind in ("key", "yellow"):
            raise _bad("kind", "raid")
        kind = "raid" if raids else "plain" if self.kind == "raid" else self.kind
        return _made(EventCard, self, effects=effects, kind=kind)


class CardRow(Row, frozen=True):
    title: Title
    copies: Copies = 1
    restricted: bool = False
    effects: tuple[str, ...] = ()
    power: Power | None = None
    only_at: tuple[str, ...] = ()
    picture: Icon = "card-random"

    @classmethod
    def of(cls, card: Card) -> Self:
        effects = tuple(map(vocabulary.write, card.effects))
        return _made(cls, card, effects=effects, only_at=card.at, picture=card.icon)

    def card(self) -> Card:
        effects = _effects(self.effects, FOR_CARDS)
        words = dict.fromkeys(word for line in self.only_at for word in vocabulary.words_of(line))
        at = tuple(vocabulary.value_of(SPACE, word, " ".join(words), "only_at") for word in words)
        if bool(effects) == bool(self.power):
            raise _bad("effects", "effects-or-power")
        if len(at) > (0 if self.power else 2):
            raise _bad("only_at", "only-at")
        if self.power and self.copies > MOST_WITH_A_POWER:
            raise _bad("copies", "power-copies", most=MOST_WITH_A_POWER)
        return _made(Card, self, effects=effects, at=at, icon=self.picture)


class PlotRow(Row, frozen=True):
    title: Title
    reach: Literal["with", "beside", "follow"]
    items: Annotated[tuple[Item, ...], Meta(max_length=4)] = ()
    starred: Item | None = None
    affiliation: Affiliation | None = None
    team: bool = False
    zealous: bool = False
    fortified: bool | None = None
    berlin: bool = False
    stages: tuple[Stage, ...] = ()
    picture: Icon = "crosshair"

    @classmethod
    def of(cls, card: Plot) -> Self:
        return _made(cls, card, picture=card.icon)

    def card(self) -> Plot:
        stages = tuple(sorted(set(self.stages)))
        if self.starred and self.starred not in self.items:
            raise _bad("starred", "starred", item=self.starred)
        if stages and len(stages) != stages[-1] - stages[0] + 1:
            raise _bad("stages", "stages")
        return _made(Plot, self, items=tuple(dict.fromkeys(self.items)), stages=stages, icon=self.picture)


class InterrogationRow(Row, frozen=True):
    title: Title
    option_a: str
    option_b: str = ""
    option_c: str = ""

    @classmethod
    def of(cls, card: Interrogation) -> Self:
        return _made(cls, card, **{f"option_{key}": vocabulary.write(e) for key, e in card.options.items()})

    def card(self) -> Interrogation:
        options = {}
        for letter in "abc":
            column = f"option_{letter}"
            if text := getattr(self, column):
                effects = vocabulary.read([text], FOR_INTERROGATIONS, column)
                if len(effects) != 1:
                    raise _bad(column, "one-effect")
                options[letter] = effects[0]
        return _made(Interrogation, self, options=options)


class SheetRow(Row, frozen=True):
    name: Annotated[str, Meta(max_length=20)]
    affiliation: Affiliation
    ability: Ability
    full_name: Title = ""
    years: Annotated[str, Meta(max_length=20)] = ""
    history: History = ""

    def card(self) -> Person:
        return _made(Person, self, full_name=self.full_name or self.name)


def _made(kind: type[T], source: Translated, /, **fields: Any) -> T:
    """Takes from the source every field of the same name. Effects read alike in every language."""
    shared = {name: getattr(source, name) for name in kind.__struct_fields__ if hasattr(source, name)}
    translations = {
        language: {name: text for name, text in texts.items() if name in _TRANSLATED}
        for language, texts in source.translations.items()
    }
    return kind(**{**shared, "translations": translations, **fields})


def _effects(lines: tuple[str, ...], forms: dict[str, vocabulary.Form]) -> tuple[Effect, ...]:
    effects = vocabulary.read(lines, forms, "effects")
    if len(effects) > MOST_EFFECTS:
        raise _bad("effects", "many-effects", most=MOST_EFFECTS)
    for index, effect in enumerate(effects):
        # A card that recovered two cards could be played for ever.
        if effect in effects[:index]:
            raise _bad("effects", "twice", line=vocabulary.write(effect))
    return effects


def _bad(column: str, key: str, /, **args: Any) -> BadCard:
    return BadCard(column, Message(f"bad-{key}", args))
