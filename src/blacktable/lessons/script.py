"""The form of `lesson.toml`, which lies beside the module that defines a game."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from blacktable import text
from blacktable.engine import Game

LEARNER = 0
"""The learner's seat, except during a task that is `by` another."""
NAMES = ("Ada", "Ben", "Cy", "Di", "Eli", "Flo", "Gus", "Hal")
ANY = "*"
"""In `luck`: an outcome that the lesson does not care about."""


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class ScriptedMove(Entry, frozen=True):
    move: dict[str, Any]
    """Fields that are left out come from the prompt's default move."""
    by: int = LEARNER
    words: dict[str, str] = {}
    """Fields whose text is a message, so that it is in the reader's language."""
    luck: tuple[Any, ...] = ()
    """The outcomes of chance that follow."""
    free: tuple[str, ...] = ()
    """In a task: the fields that the learner may choose."""
    skip: bool = False
    """Until this move is on offer, every awaited seat plays its default."""


class Step(Entry, frozen=True):
    """Its moves are played, its words are shown, and then its task is awaited."""

    id: str = ""
    """Its words are `lesson-<id>.table` and `lesson-<id>.alone`. Where it has none, it is not shown."""
    when: dict[str, tuple[Any, ...]] = {}
    """By option, the values with which the step is taken."""
    moves: tuple[ScriptedMove, ...] = ()
    expect: tuple[dict[str, Any], ...] = ()
    """Events since the step before, which its words rely on: a `key`, and any of the arguments."""
    task: ScriptedMove | None = None
    point: str = ""
    """A CSS selector for what to mark on the board. By default, the buttons that play the task's verb."""

    def applies(self, options: Mapping[str, Any]) -> bool:
        return all(options[name] in values for name, values in self.when.items())


class Tip(Entry, frozen=True, omit_defaults=True):
    """Due at a real table when all that it names holds. Its words are `tip-<id>`."""

    id: str
    asked: str = ""
    """What the reader's prompt is about."""
    offered: str = ""
    """A verb that the reader may play."""
    event: dict[str, Any] = {}
    """One that has happened in this match: a `key`, and any of the arguments."""


class Lesson(Entry, frozen=True):
    seats: int
    steps: tuple[Step, ...]
    options: dict[str, Any] = {}
    """Those that the script depends on. The others are the table's."""
    decks: dict[str, list[dict[str, Any]]] = {}
    """Cards of its own, where the game's would be spoiled."""
    luck: tuple[Any, ...] = ()
    """Of the deal."""
    tips: tuple[Tip, ...] = ()


def lesson_file(game: Game[Any, Any]) -> Path:
    return text.folder_of(game).with_name("lesson.toml")


@cache
def lesson_of(game: Game[Any, Any]) -> Lesson | None:
    path = lesson_file(game)
    return msgspec.toml.decode(path.read_bytes(), type=Lesson) if path.is_file() else None
