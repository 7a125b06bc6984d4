"""Fails when the rules, or the words, have outgrown a game's lesson."""

from collections.abc import Iterator
from typing import Any

from blacktable import text
from blacktable.engine import Game
from blacktable.engine.options import describe_options

from .playing import BrokenLesson
from .scenes import practice, speaker, tips, tour
from .script import Lesson, lesson_of

LONGEST_TOUR_MS = 120_000


def check(game: Game[Any, Any]) -> None:
    """Plays the lesson both ways, in every language. A game need not have one."""
    lesson = lesson_of(game)
    if lesson is None:
        return
    for language in text.LANGUAGES:
        say = speaker(game, lesson, language)
        if not practice(game, lesson, [None] * len(lesson.steps), say).match.result:
            raise BrokenLesson("The script stops before the end of the game.")
        for options in _tables(game):
            shown = tour(game, lesson, options, say)
            if (length := sum(scene.duration for scene in shown.scenes)) > LONGEST_TOUR_MS:
                raise BrokenLesson(f"In {language!r}, the tour takes {length / 1000} s with {options}.")
            _check_options_were_kept(game, lesson, options, shown.options)
        tips(lesson, say)
        for tip in lesson.tips:
            for key in (
                tip.asked and f"{tip.asked}.you",
                tip.offered and f"verb-{tip.offered}",
                tip.event.get("key"),
            ):
                if key and not say.has(key):
                    raise BrokenLesson(f"Tip {tip.id!r} waits for {key!r}, which the game does not know.")
        if say.problems:
            raise BrokenLesson(f"In {language!r}: {'; '.join(say.problems)}")


def _tables(game: Game[Any, Any]) -> Iterator[dict[str, Any]]:
    """The usual options, and then each choice and switch changed."""
    described = describe_options(game.options_type)
    usual = {name: info.default for name, info in described.items()}
    yield usual
    for name, info in described.items():
        values = [False, True] if info.kind == "switch" else info.values or []
        yield from ({**usual, name: value} for value in values if value != info.default)


def _check_options_were_kept(
    game: Game[Any, Any], lesson: Lesson, wanted: dict[str, Any], dealt: dict[str, Any]
) -> None:
    for name, info in describe_options(game.options_type).items():
        if info.kind in ("choice", "switch") and name not in lesson.options and dealt[name] != wanted[name]:
            raise BrokenLesson(f"The script can't be played with {name} = {wanted[name]!r}.")
