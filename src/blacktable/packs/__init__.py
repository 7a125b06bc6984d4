"""Decks to and from files. It knows a game only through `Cards.decks` and the game's catalogue."""

from . import saved
from .columns.grid import Choices
from .layout import Layout, find_layout, label
from .limits import BadPack, TooLarge
from .presets import read_preset
from .printing import Paper, sheets
from .reading import NoCards, Pack, pack_name, read_files, read_path
from .writing import as_json, export, in_language, template

__all__ = [
    "BadPack",
    "Choices",
    "Layout",
    "NoCards",
    "Pack",
    "Paper",
    "TooLarge",
    "as_json",
    "export",
    "find_layout",
    "in_language",
    "label",
    "pack_name",
    "read_files",
    "read_path",
    "read_preset",
    "saved",
    "sheets",
    "template",
]
