"""The two shapes that most questions take: one conspirator decides, or a window opens for a reaction."""

from typing import Any

from msgspec.structs import replace

from blacktable.engine import Ask, Move, Offer, OneOf, Prompt, Prompts, Turn, offer

from ..model.state import Conspirator, State

PASS = offer("pass")


def ask(
    member: Conspirator, about: str, offers: list[Offer], default: Move | None = None, **args: Any
) -> Prompts:
    """With no offers, nobody is asked. The default is to pass, or else the first thing offered."""
    if not offers:
        return {}
    default = default or _least(offers[-1] if offers[-1] is PASS else offers[0])
    return {member.seat: Prompt(0, True, offers, about, {"name": member.id, **args}, default)}


def pick(verb: str, field: str, values: tuple[str, ...]) -> list[Offer]:
    """An offer of one of the values, if there are any."""
    return [Offer(verb, {field: OneOf(values)})] if values else []


def _least(first: Offer) -> Move:
    move: Move = {"verb": first.verb}
    for name, field in first.fields.items():
        move[name] = field.first()
    return move


class Window(Ask[State], frozen=True, kw_only=True):
    """O17: one seat after another may react, if it holds something to react with."""

    passed: tuple[int, ...] = ()

    def on_pass(self, state: State, turn: Turn) -> None:
        turn.then(replace(self, passed=(*self.passed, turn.seat)))
