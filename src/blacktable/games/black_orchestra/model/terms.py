"""The game's fixed words and numbers. Every id is unique in the game, and `name-<id>` is its name."""

from typing import Literal

Affiliation = Literal["wehrmacht", "abwehr", "civilian"]
Face = Literal["1", "2", "3", "target", "eagle"]
Ending = Literal["killed", "prison", "documents", "time"]
Phase = Literal["choosing", "acting", "prison", "event", "over"]

Ability = Literal["command", "logistics", "drive", "supply", "inspire", "cover", "sift", "network", "foresee"]
Power = Literal[
    "own-dice",
    "any-die",
    "reroll",
    "ignore",
    "detain",
    "skip",
    "summon",
    "hurry",
    "weapons",
    "listen",
    "safe",
]
"""What a free or ongoing card does."""

ITEMS = ("badge", "explosives", "intel", "keys", "map", "poison", "signature", "weapons")
TILES = ITEMS * 3

HITLER = "hitler"
DEPUTIES = ("himmler", "hess", "goering", "goebbels", "bormann")
LEADERS = (HITLER, *DEPUTIES)
"""In the order of their penalties (O10)."""

TIMID, SKEPTICAL, POSITIVE, COMMITTED, ZEALOUS = range(5)
LOW, MEDIUM, HIGH, EXTREME = range(4)

DICE = 10
FACES: tuple[Face, ...] = ("1", "2", "3", "target", "target", "eagle")
EAGLE_LIMIT = (3, 2, 1, 1)
"""By Suspicion (O3)."""
RESISTS: tuple[tuple[Face, ...], ...] = (
    (),
    ("target",),
    ("target", "3"),
    ("target", "3", "2"),
    ("target", "3", "2", "1"),
)
"""By Motivation (O19)."""

ACTIONS = 3
DISSENT_FULL = 3
MAX_SUPPORT = 7
DEPUTY_TARGETS = 2
STAGES = 7
LIVES_SAVED = (36, 35, 34, 26, 20, 12, 5)
"""Millions, by stage (O27)."""

PRISON = "prison"
"""Where a prisoner is: on no space."""
START = "train-station"
CHANCELLERY = "chancellery"
GESTAPO_HQ = "gestapo-hq"
NUREMBERG = "nuremberg"
