"""The inks that a card is printed in."""

from typing import NamedTuple

GOLD = ("#ffe9a8", "#d9952f")
RED = ("#f2705a", "#a51f2a")
PAPER = "#efe2c2"
FRAME = "#17110f"


class Palette(NamedTuple):
    zenith: str
    horizon: str
    glow: str
    far: str
    near: str
    ink: str
    shade: str
    """The darker end of whatever is lit."""


PALETTES = {
    "night": Palette("#0d1436", "#3b5596", "#f1edcf", "#26386e", "#172248", "#090d22", "#9db2e0"),
    "dusk": Palette("#35204f", "#e5824a", "#ffdf9e", "#7c3f55", "#48233f", "#1d0f20", "#f0ad7a"),
    "dawn": Palette("#47759e", "#f6c99a", "#fff3cf", "#8a7f9c", "#4f5573", "#1f2138", "#f0bf9c"),
    "blood": Palette("#2b0810", "#b5301f", "#ffc477", "#711a1c", "#420e15", "#190508", "#e8a184"),
    "moss": Palette("#11291f", "#86a052", "#f0f0b8", "#436236", "#243f28", "#0b180f", "#b9c885"),
    "teal": Palette("#082630", "#3a948e", "#e3f7dc", "#1f6066", "#113f48", "#05171d", "#93d2c4"),
    "amber": Palette("#57260f", "#e5a745", "#fff0bd", "#a5642a", "#69381a", "#26120a", "#edbf7a"),
    "violet": Palette("#1b0f38", "#8450a3", "#f8e0ee", "#503079", "#301b52", "#120923", "#c5a3df"),
    "rose": Palette("#54203f", "#ea9490", "#ffedd8", "#a9546a", "#6b2c4b", "#280e20", "#f2b3ad"),
    "frost": Palette("#1c3a5e", "#a9d0e2", "#ffffff", "#6693b6", "#426b92", "#0e1f36", "#b4d5ea"),
    "slate": Palette("#1d2129", "#7f8a94", "#eeeadb", "#4d5661", "#2f353f", "#0f1116", "#aeb6bd"),
    "storm": Palette("#171f2c", "#5f8088", "#e9f0d0", "#3b535f", "#243540", "#0b1117", "#a3c0c0"),
}
