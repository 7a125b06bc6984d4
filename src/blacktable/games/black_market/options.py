"""The market's goods and options."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from blacktable import sdk
from blacktable.sdk import HOUSE, BadSetup, Message

Name = Annotated[str, Meta(min_length=1, max_length=24, pattern=r"^[^\x00-\x1f]+$")]
Colour = Literal["black", "yellow", "green", "red", "white", "blue", "orange", "purple"]


class Good(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    die: Colour
    units: Annotated[int, Meta(ge=1, le=50)] = 12
    icon: Annotated[str, Meta(max_length=60, pattern=r"^[a-z0-9-]+$")] = "wooden-crate"


GOODS = (
    Good("cow", "black", icon="cow"),
    Good("bread", "yellow", icon="bread"),
    Good("potatoes", "green", icon="potato"),
    Good("fuel", "red", icon="jerrycan"),
    Good("medicine", "white", icon="medicines"),
    Good("vodka", "blue", icon="square-bottle"),
)


class Options(sdk.Options, frozen=True, cache_hash=True, gc=False):
    turns: Annotated[int, Meta(ge=1, le=12)] = 12
    coins: Annotated[int, Meta(ge=1, le=200)] = 15
    ending: Literal["armistice", "coins"] = "armistice"
    goods: Annotated[tuple[Good, ...], Meta(min_length=1, max_length=8), HOUSE] = GOODS
    limits: bool = False
    stock: Annotated[int, Meta(ge=1, le=20), HOUSE] = 10
    """The units drawn from the bag each turn (W4)."""
    sides: Annotated[int, Meta(ge=2, le=20), HOUSE] = 6
    """Of each price die (W1)."""
    famine: Annotated[int, Meta(ge=1, le=9), HOUSE] = 3
    """The 1s that bring one (W6). More than there are goods means never."""

    def __post_init__(self) -> None:
        if len({good.name for good in self.goods}) < len(self.goods):
            raise BadSetup("Option 'goods': two goods have the same name.", wording=Message("setup-goods"))
