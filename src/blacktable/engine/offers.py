"""What a seat is asked, and whether a move answers it."""

from collections.abc import Sequence
from math import floor
from random import Random
from typing import Any

from msgspec import Struct

from .errors import IllegalMove
from .fields import Field, OneOf, Range, SomeOf, Split, wanted
from .messages import Message

Move = dict[str, Any]


class Offer(Struct, omit_defaults=True, gc=False):
    """A verb with independent fields: any values that they allow make a legal move."""

    verb: str
    fields: dict[str, Field]
    repeatable: bool = False
    """Taking it keeps the prompt's id, so that a seat can send several in a row."""
    standing: bool = False
    """Set by the engine on offers that interrupt the current step rather than answer it."""

    def allows(self, move: Move) -> bool:
        fields = self.fields
        if len(move) != len(fields) + 1:
            return False
        for name in fields:  # noqa: SIM110 (all() takes twice as long, on every move)
            if name not in move or not fields[name].allows(move[name]):
                return False
        return True

    def sample(self, rng: Random) -> Move:
        move: Move = {"verb": self.verb}
        fields = self.fields
        for name in fields:
            move[name] = fields[name].sample(rng)
        return move


def only_move(prompts: "Prompts") -> Move | None:
    """The one move that these prompts allow, if there is no other. The order of a list does not count."""
    only = None
    for prompt in prompts.values():
        for candidate in prompt.offers:
            if only is not None:
                return None
            only = candidate
    if only is None:
        return None
    move: Move = {"verb": only.verb}
    for name, field in only.fields.items():
        if not field.is_fixed():
            return None
        move[name] = field.first()
    return move


class Prompt(Struct, omit_defaults=True, gc=False):
    id: int
    required: bool
    """Play waits for this seat."""
    offers: list[Offer]
    about: str
    """A message with the attributes `.you` and `.wait`. Everyone learns it of a required prompt."""
    args: dict[str, Any] | None = None
    default: Move | None = None
    """What a timer plays."""
    seconds: int | None = None
    """The rules' own time limit, which runs even at a table without timers."""
    stream: str | None = None
    """The stream that this seat may write to, as `kind:serial`."""
    silent: bool = False
    """The rules forbid this seat to speak, so the table refuses its chat."""

    def match(self, move: Move) -> Offer | None:
        verb = move.get("verb")
        for candidate in self.offers:
            if candidate.verb == verb and (candidate.allows(move) if candidate.fields else len(move) == 1):
                return candidate
        return None

    def values_of(self, verb: str, name: str) -> list[Any]:
        """Every value that this field may take, over all the offers of this verb."""
        found: list[Any] = []
        for field in (candidate.fields.get(name) for candidate in self.offers if candidate.verb == verb):
            if isinstance(field, Range):
                found += range(field.min, field.max + 1)
            elif isinstance(field, OneOf | SomeOf | Split):
                found += field.values
        return list(dict.fromkeys(found))

    def sample(self, rng: Random) -> Move:
        """A random legal move: first an offer, then a value for each field."""
        chosen = self.offers[floor(rng.random() * len(self.offers))]
        return chosen.sample(rng) if chosen.fields else {"verb": chosen.verb}


Prompts = dict[int, Prompt]


def offer(verb: str, /, **fields: Field) -> Offer:
    return Offer(verb, fields)


def repeatable(verb: str, /, **fields: Field) -> Offer:
    return Offer(verb, fields, repeatable=True)


def must(about: str, offers: list[Offer], **extras: Any) -> Prompt:
    """A prompt that play waits for. `extras` are `Prompt`'s optional fields."""
    return Prompt(0, True, offers, about, **extras)


def may(about: str, offers: list[Offer], **extras: Any) -> Prompt:
    """A prompt that a seat is free to ignore."""
    return Prompt(0, False, offers, about, **extras)


def refusal(offers: Sequence[Offer], move: object) -> IllegalMove:
    """Why no offer matches. It speaks only of the mover's own offers, so it can't leak a secret."""
    if not isinstance(move, dict) or not isinstance(move.get("verb"), str):
        return IllegalMove("A move is an object with a verb.", wording=Message("illegal.form"))
    verb = move["verb"]
    same_verb = [candidate for candidate in offers if candidate.verb == verb]
    if not same_verb:
        verbs = ", ".join(dict.fromkeys(candidate.verb for candidate in offers))
        wording = Message("illegal.verb", {"verb": Message(f"verb-{verb[:40]}")})
        return IllegalMove(f"You can't {verb[:40]!r} now. You can: {verbs}.", wording=wording)
    nearest = min(same_verb, key=lambda candidate: _misfits(candidate, move))
    for name, field in nearest.fields.items():
        if name not in move or not field.allows(move[name]):
            wording = Message("illegal.field", {"field": Message(f"field-{name}"), "wanted": wanted(field)})
            return IllegalMove(f"To {verb} here, {name!r} must be {field.describe()}.", wording=wording)
    names = ", ".join(["verb", *nearest.fields])
    return IllegalMove(f"To {verb}, give only: {names}.", wording=Message("illegal.form"))


def _misfits(candidate: Offer, move: Move) -> list[bool]:
    return [name not in move or not field.allows(move[name]) for name, field in candidate.fields.items()]
