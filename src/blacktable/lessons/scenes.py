"""The two ways to go through a lesson: a table watches a tour, or one person practises its moves."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from blacktable.engine import BadSetup, Event, Game, Match, Move, Prompt, Result
from blacktable.engine.options import describe_options
from blacktable.text import Speaker

from .playing import BrokenLesson, ScriptedMatch
from .script import LEARNER, NAMES, Lesson, Step, Tip

PAUSE_MS = 1000
LETTER_MS = 62
"""Sixteen letters a second, which a browser's voice keeps up with."""


class Scene(Struct):
    """A caption, and the match as one reader sees it then."""

    id: str
    caption: str
    point: str
    task: bool
    """It waits for the learner's move."""
    duration: int
    """Milliseconds, in a tour."""
    seat: int | None
    view: Any
    prompts: dict[int, Prompt]
    """The reader's own, and what everyone knows of the others that play waits for."""
    events: list[Event]
    """Since the scene before."""
    result: Result | None


class Showing(Struct):
    scenes: list[Scene]
    """In practice, up to the first task that is still open."""
    total: int
    taken: int
    """How many of the learner's moves were what the script asks for."""
    options: dict[str, Any]
    match: Match


def speaker(game: Game[Any, Any], lesson: Lesson, language: str) -> Speaker:
    return Speaker(game, names=NAMES[: lesson.seats], language=language)


def tour(
    game: Game[Any, Any],
    lesson: Lesson,
    options: Mapping[str, Any],
    say: Speaker,
    seat: int | None = None,
    pace: Speaker | None = None,
) -> Showing:
    """`options` are all of a table's. Captions are timed in `pace`'s words, so all readers keep step."""
    kinds = describe_options(game.options_type)
    shared = {name: value for name, value in options.items() if kinds[name].kind != "seat"}
    try:
        played = ScriptedMatch(game, lesson, shared, say)
        return _toured(played, lesson, options, say, seat, pace or say)
    except (BrokenLesson, BadSetup):
        # Too few coins, say. The example is then the usual game, but the words are still the table's.
        return _toured(ScriptedMatch(game, lesson, {}, say), lesson, options, say, seat, pace or say)


def _toured(
    played: ScriptedMatch,
    lesson: Lesson,
    options: Mapping[str, Any],
    say: Speaker,
    seat: int | None,
    pace: Speaker,
) -> Showing:
    scenes: list[Scene] = []
    for step in lesson.steps:
        if not step.applies(played.options):
            continue
        played.begin(step)
        if say.has(key := f"lesson-{step.id}.table"):
            scene = _scene(played, step, say(key, **options), seat)
            scene.duration = PAUSE_MS + LETTER_MS * len(pace(key, **options))
            # Nobody is to tap anything in a tour.
            scene.point = "" if step.task else scene.point
            scenes.append(scene)
        if step.task:
            played.play(step.task)
    return Showing(scenes, len(scenes), 0, played.options, played.match)


def practice(game: Game[Any, Any], lesson: Lesson, moves: Sequence[Move | None], say: Speaker) -> Showing:
    """As far as the learner's moves lead. None stands for the script's own move."""
    played = ScriptedMatch(game, lesson, {}, say)
    usual = {name: info.default for name, info in describe_options(game.options_type).items()}
    steps = [step for step in lesson.steps if step.applies(played.options)]
    scenes: list[Scene] = []
    taken = 0
    for step in steps:
        played.begin(step)
        if say.has(key := f"lesson-{step.id}.alone"):
            scenes.append(_scene(played, step, say(key, **usual), step.task.by if step.task else LEARNER))
            scenes[-1].task = bool(step.task)
        elif step.task:
            raise BrokenLesson(f"Step {step.id!r} has a task, but no {key}.")
        if step.task:
            if taken == len(moves) or (
                (move := moves[taken]) is not None and not played.fits(step.task, move)
            ):
                break
            played.play(step.task, move)
            taken += 1
    total = sum(say.has(f"lesson-{step.id}.alone") for step in steps)
    return Showing(scenes, total, taken, played.options, played.match)


def tips(lesson: Lesson, say: Speaker) -> list[tuple[Tip, str]]:
    return [(tip, say(f"tip-{tip.id}")) for tip in lesson.tips]


def _scene(played: ScriptedMatch, step: Step, caption: str, seat: int | None) -> Scene:
    match = played.match
    prompts = {
        other: prompt if other == seat else Prompt(0, True, [], prompt.about, prompt.args)
        for other, prompt in match.prompts().items()
        if other == seat or prompt.required
    }
    events = [event for event in played.take_unshown() if event.visible_to(seat)]
    point = step.point or (f"[data-verb={step.task.move['verb']}]" if step.task else "")
    return Scene(step.id, caption, point, False, 0, seat, match.view(seat), prompts, events, match.result)
