"""Plays a lesson's moves on a real match, and notices when the rules no longer do what the script says."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import msgspec

from blacktable.engine import Cards, Chance, Event, Game, IllegalMove, Move, Seeded, deal, prepare
from blacktable.text import Speaker

from .script import ANY, Lesson, ScriptedMove, Step

T = TypeVar("T")

MOST_SKIPPED = 500


class BrokenLesson(Exception):
    """The script does not fit the rules, or these options."""


class Luck(Chance):
    """The script's outcomes, and otherwise the same ones each time."""

    __slots__ = ("outcomes", "seeded")

    def __init__(self, outcomes: Sequence[Any]) -> None:
        self.outcomes = list(outcomes)
        self.seeded = Seeded(0)

    def pick(self, options: Sequence[T]) -> T:
        outcome = self.outcomes.pop(0) if self.outcomes else ANY
        if outcome == ANY:
            return self.seeded.pick(options)
        if outcome not in options:
            raise BrokenLesson(f"Chance can't give {outcome!r}, only one of {list(options)}.")
        return options[options.index(outcome)]

    def check_used(self) -> None:
        if self.outcomes:
            raise BrokenLesson(f"Chance was not asked for {self.outcomes}.")


class ScriptedMatch:
    def __init__(
        self, game: Game[Any, Any], lesson: Lesson, options: Mapping[str, Any], say: Speaker
    ) -> None:
        boxes = Cards.of(game).decks
        decks = {
            name: [msgspec.convert(card, boxes[name].card) for card in cards]
            for name, cards in lesson.decks.items()
        }
        seats = lesson.seats
        chosen = {**options, **lesson.options}
        setup = prepare(game, seats, chosen, people=range(seats), decks=decks, language=say.language)
        self.options: dict[str, Any] = msgspec.to_builtins(setup.options)
        self._say = say
        self._luck = Luck(lesson.luck)
        self.match = deal(game, setup, self._luck)
        self._luck.check_used()
        self.events: list[Event] = list(self.match.last.events)
        self._checked = self._shown = 0

    def begin(self, step: Step) -> None:
        """Play the step's moves, and check that what it expects has happened."""
        for scripted in step.moves:
            self.play(scripted)
        fresh, self._checked = self.events[self._checked :], len(self.events)
        happened = [{**msgspec.to_builtins(event.args), "key": event.key} for event in fresh]
        for wanted in step.expect:
            if not any(wanted.items() <= event.items() for event in happened):
                raise BrokenLesson(f"Step {step.id!r} expects {wanted}, but what happened is {happened}.")

    def take_unshown(self) -> list[Event]:
        """The events since the last call."""
        fresh, self._shown = self.events[self._shown :], len(self.events)
        return fresh

    def play(self, scripted: ScriptedMove, chosen: Move | None = None) -> None:
        """`chosen` is the learner's own, which `fits`."""
        if scripted.skip:
            self._skip_to(scripted)
        self._luck.outcomes = list(scripted.luck)
        self._make(scripted.by, chosen or self._spelled_out(scripted))
        self._luck.check_used()

    def fits(self, task: ScriptedMove, chosen: Move) -> bool:
        wanted, prompt = self._spelled_out(task), self.match.prompts().get(task.by)
        if not prompt or not prompt.match(chosen):
            return False
        return all(name in task.free or _same(value, chosen.get(name)) for name, value in wanted.items())

    def _spelled_out(self, scripted: ScriptedMove) -> Move:
        prompt = self.match.prompts().get(scripted.by)
        default = prompt.default if prompt and prompt.default else {}
        move = default if default.get("verb") == scripted.move["verb"] else {}
        return {**move, **scripted.move, **{name: self._say(key) for name, key in scripted.words.items()}}

    def _skip_to(self, scripted: ScriptedMove) -> None:
        for _ in range(MOST_SKIPPED):
            prompts = self.match.prompts()
            if scripted.by in prompts and prompts[scripted.by].match(self._spelled_out(scripted)):
                return
            defaults = [(seat, p.default) for seat, p in prompts.items() if p.required and p.default]
            if not defaults:
                break
            self._make(*defaults[0])
        raise BrokenLesson(f"Default moves never lead to {scripted.move}.")

    def _make(self, seat: int, move: Move) -> None:
        try:
            self.events += self.match.play(seat, move)
        except IllegalMove as error:
            raise BrokenLesson(f"Seat {seat} can't play {move}: {error}") from None


def _same(wanted: Any, given: Any) -> bool:
    """The order of a list of names does not count; that of a list of shares does."""
    if isinstance(wanted, list) and isinstance(given, list) and all(isinstance(item, str) for item in wanted):
        return sorted(wanted) == sorted(given, key=str)
    return bool(wanted == given)
