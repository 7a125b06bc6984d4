"""One game in progress: it runs steps until a seat is needed, and lets only offered moves in."""

import sys
from collections import deque
from collections.abc import Callable, Container, Iterable
from functools import cache
from importlib import import_module
from typing import Any

from . import saving
from .chance import Chance
from .copying import copier_for
from .errors import IllegalMove
from .game import Game
from .messages import Event, Message
from .offers import Move, Offer, Prompts, only_move, refusal
from .state import NOBODY, Ask, Result, State, Step, Turn

Stops = tuple[type[Step[Any]], ...]

KEPT_EVENTS = 64


class Match:
    """Public: `prompts`, `play`, `view`, `describe`, `rules`, `result`, `clone` and `save`, and no more."""

    __slots__ = ("_ids", "_prompts", "chance", "game", "last", "recent", "seats", "state")

    def __init__(
        self, game: Game[Any, Any], state: State, seats: int, chance: Chance, ids: Iterable[int] = ()
    ) -> None:
        """Runs the state on until someone is asked. Given `ids`, the prompts keep them."""
        self.game = game
        self.state: Any = state
        self.seats = seats
        self.chance = chance
        self.last = Turn(NOBODY, chance)
        """The record of the latest move, or of the deal."""
        self._ids = list(ids)
        kept = range(len(self._ids))
        self._ids += [0] * (seats + game.officers(state) - len(self._ids))
        self._prompts = advance(state, self.last)
        self._number(kept)
        self.recent = deque(self.last.events, KEPT_EVENTS)
        """The latest events, for every audience."""

    @property
    def result(self) -> Result | None:
        """None until the end."""
        result: Result | None = self.state.result
        return result

    def prompts(self) -> Prompts:
        """What each seat is asked now. Treat the prompts as read-only."""
        return self._prompts.copy()

    def view(self, seat: int | None = None) -> Any:
        """What this seat may see; None is a spectator."""
        if seat is not None and (type(seat) is not int or not 0 <= seat < len(self._ids)):
            raise ValueError(f"There is no seat {seat!r}: seats count from 0 to {self.seats - 1}.")
        return self.game.view(self.state, seat)

    def describe(self, seat: int | None = None, language: str = "en") -> str:
        """In words: what this seat may see, what has happened lately, and its legal moves."""
        # The words are in a layer above the engine, and most programs need none.
        return str(import_module("blacktable.describing").describe_match(self, seat, language))

    def rules(self, language: str = "en") -> str:
        """The rules as Markdown, with the options that this match has changed."""
        describing = import_module("blacktable.describing")
        return str(describing.rules_text(describing.situation_of(self, None, language)))

    def play(self, seat: int, move: Move) -> list[Event]:
        """Make a move, and return all that followed. Each event names its audience."""
        before = self._prompts
        if type(seat) is not int or seat not in before:
            if self.result:
                raise IllegalMove("The game is over.", wording=Message("error-over"))
            raise IllegalMove("It is not your move.", wording=Message("illegal.turn"))
        taken = before[seat].match(move) if isinstance(move, dict) else None
        if taken is None:
            raise refusal(before[seat].offers, move)

        turn = self.last = Turn(seat, self.chance)
        prompts = self._prompts = make_move(self.state, turn, move, taken.standing)
        ids = self._ids
        # `_number`, spelled out: this runs for every move.
        for asked in prompts:
            if not turn.depth or (asked == seat and not taken.repeatable) or asked not in before:
                ids[asked] += 1
            prompts[asked].id = ids[asked]
        self.recent.extend(turn.events)
        return turn.events

    def clone(self) -> "Match":
        """An independent copy. If this match is seeded, the copy's luck is the same."""
        twin = Match.__new__(Match)
        twin.game = self.game
        twin.state = copier_for(self.state.__class__)(self.state)
        twin.seats = self.seats
        twin.chance = self.chance.copy()
        twin.last = self.last
        twin.recent = self.recent.copy()
        twin._ids = self._ids.copy()
        twin._prompts = self._prompts
        return twin

    def __copy__(self) -> "Match":
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Match":
        return self.clone()

    def save(self) -> bytes:
        """Everything, secrets and content included, for `blacktable.load`."""
        snapshot = saving.pack_snapshot(
            self.game, self.state, self.seats, self.chance, self._ids, self.recent
        )
        return saving.bundle(snapshot, saving.pack_content(self.game, self.state.content))

    def snapshot(self) -> bytes:
        """The match without its content and events, which a table stores apart."""
        return saving.pack_snapshot(self.game, self.state, self.seats, self.chance, self._ids)

    def asides(self, seat: int) -> list[Offer]:
        prompt = self.game.asides.prompts(self.state).get(seat) if self.game.asides else None
        return prompt.offers if prompt else []

    def play_aside(self, seat: int, move: Move) -> list[Event]:
        offers = self.asides(seat)
        if not offers:
            raise IllegalMove("There is nothing of the kind to do now.", wording=Message("illegal.aside"))
        if not isinstance(move, dict) or not any(
            o.verb == move.get("verb") and o.allows(move) for o in offers
        ):
            raise refusal(offers, move)
        turn = self.last = Turn(seat, self.chance)
        _handle(self.game.asides, self.state, turn, move)
        return turn.events

    def seat_people(self, people: Iterable[int]) -> list[Event]:
        """The table's input when a person takes or leaves a seat."""
        self.state.people = tuple(sorted(people))
        turn = self.last = Turn(NOBODY, self.chance)
        turn.depth = len(self.state.steps)
        before, self._prompts = self._prompts, advance(self.state, turn)
        self._number(before if turn.depth else ())
        return turn.events

    def replace(self, later: "Match") -> None:
        """Take the place of a later state, as undo does, reusing none of its prompt ids."""
        self._ids = later._ids.copy()
        self._prompts = advance(self.state, Turn(NOBODY, self.chance))
        self._number(())

    def _number(self, kept: Container[int]) -> None:
        """Give each prompt a new id, except those of the `kept` seats."""
        ids, prompts = self._ids, self._prompts
        for seat in prompts:
            if seat not in kept:
                ids[seat] += 1
            prompts[seat].id = ids[seat]


def make_move(state: State, turn: Turn, move: Move, standing: bool = False, stop: Stops = ()) -> Prompts:
    """Answer the waiting step, or one of its standing offers, and `advance`. The move is not checked."""
    steps = state.steps
    step: Any = steps[-1]
    # `_handle`, spelled out: this runs for every move.
    handler = getattr(step.standing if standing else step, _handler_name(move["verb"]))
    if len(move) == 1:
        handler(state, turn)
    else:
        fields = move.copy()
        del fields["verb"]
        handler(state, turn, **fields)
    if turn.stays or standing:
        turn.depth = len(steps)
    else:
        steps.pop()
    return advance(state, turn, stop)


def advance(state: State, turn: Turn, stop: Stops = ()) -> Prompts:
    """Run steps until one requires a seat, and return what it asks. Matches and searching bots both use it.

    It returns no prompts at the end of the game, or when the next step is of a kind in `stop`.
    """
    steps = state.steps
    pending = turn.pending
    while state.result is None:
        if turn.cancelled:
            _drop_cancelled(steps, turn)
        if pending:
            pending.reverse()
            steps += pending
            pending.clear()
        try:
            step: Any = steps.pop()
        except IndexError:
            raise RuntimeError(
                "The game ran out of steps without a result. "
                "End each step with `turn.then(…)` or `turn.stay()`, or set `state.result`."
            ) from None
        if stop and _is_among(type(step), stop):
            steps.append(step)
            return {}
        if not step._asks:
            step.run(state, turn)
            continue
        steps.append(step)
        prompts: Prompts = step.prompts(state)
        if prompts and step.obvious and (move := only_move(prompts)):
            turn.stays = False
            _handle(step, state, turn, move)
            if turn.stays:
                continue
            prompts = {}
        for seat in prompts:
            if prompts[seat].required:
                if len(steps) != turn.depth:
                    turn.depth = 0
                return _with_standing(prompts, step.standing, state) if step.standing else prompts
        steps.pop()
        if len(steps) < turn.depth:
            turn.depth = 0
    steps.clear()
    return {}


def _drop_cancelled(steps: list[Step[Any]], turn: Turn) -> None:
    steps[:] = [step for step in steps if not _is_among(type(step), turn.cancelled)]
    turn.cancelled = ()
    turn.depth = 0


_is_among: Callable[[type, Stops], bool] = cache(issubclass)
"""Remembered, because `isinstance` is slow on structs."""


@cache
def _handler_name(verb: str) -> str:
    """Interned, because Python only remembers where it found an attribute under the very same string."""
    return sys.intern("on_" + verb)


def _handle(step: Any, state: State, turn: Turn, move: Move) -> None:
    fields = move.copy()
    getattr(step, _handler_name(fields.pop("verb")))(state, turn, **fields)


def _with_standing(prompts: Prompts, standing: Ask[Any], state: State) -> Prompts:
    for seat, extra in standing.prompts(state).items():
        for offer in extra.offers:
            offer.standing = True
        if seat in prompts:
            prompts[seat].offers = prompts[seat].offers + extra.offers
        else:
            prompts[seat] = extra
    return prompts
