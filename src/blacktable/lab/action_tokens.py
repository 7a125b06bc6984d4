"""A move as a short run of tokens from a fixed list, which is what a discrete action space needs.

A move is spelled as its verb, then each field's name and value, then END. The tokens that may come next are
worked out from the prompt's offers, so every spelling is a legal move, and every legal move has a spelling.
"""

import inspect
from collections.abc import Collection, Generator, Iterable, Sequence
from random import Random
from typing import Any

from blacktable.engine import Field, Game, Move, Offer, OneOf, Prompt, Range, SomeOf, Split, Text
from blacktable.engine.saving import steps_of

PASS = "pass"
END = "end"
MORE = "+20"
"""Adds twenty to the number being spelled, so that no price is out of reach."""
_NUMBERS = 20

Speller = Generator[Iterable[str], str, Any]
"""Yields the tokens that may come next, is sent the one chosen, and returns what was spelled."""


def value_token(value: Any) -> str:
    return f"={value}"


def vocabulary(game: Game[Any, Any], values: Iterable[Any], unused_verbs: Collection[str] = ()) -> list[str]:
    """Verbs and fields are read off the game's handlers."""
    handlers = [
        (name.removeprefix("on_"), handler)
        for step in steps_of(game.state_type)
        for name, handler in inspect.getmembers(step, inspect.isfunction)
        if name.startswith("on_") and name.removeprefix("on_") not in unused_verbs
    ]
    verbs = sorted({f"verb:{verb}" for verb, _ in handlers})
    fields = sorted(
        {f"field:{name}" for _, on in handlers for name in list(inspect.signature(on).parameters)[3:]}
    )
    constants = [*range(_NUMBERS), True, False, None]
    return list(dict.fromkeys([PASS, END, MORE, *verbs, *fields, *map(value_token, [*constants, *values])]))


class Spelling:
    """One move in the making. Tokens that leave no choice are filled in, except for the first."""

    def __init__(self, prompt: Prompt) -> None:
        self.tokens: list[str] = []
        self.move: Move | None = None
        self._spellers = [(speller, set(next(speller))) for speller in map(_spell, prompt.offers)]
        self.prompt = prompt
        self._chosen: list[str] = []

    def __reduce__(self) -> tuple[Any, ...]:
        """Generators can't be copied or pickled, so a copy makes the same choices again."""
        return Spelling, (self.prompt,), self._chosen

    def __setstate__(self, chosen: list[str]) -> None:
        for token in chosen:
            self.add(token)

    def choices(self) -> set[str]:
        passing = {PASS} if not self.prompt.required and not self.tokens else set()
        return passing.union(*(allowed for _, allowed in self._spellers))

    def add(self, token: str) -> bool:
        """True once the move is whole; after PASS, `move` is None."""
        self._chosen.append(token)
        while True:
            self.tokens.append(token)
            going = []
            for speller, allowed in self._spellers:
                if token in allowed:
                    try:
                        going.append((speller, set(speller.send(token))))
                    except StopIteration as finished:
                        self.move = finished.value
                        return True
            self._spellers = going
            if len(choices := self.choices()) != 1:
                return not choices
            (token,) = choices


def _spell(offer: Offer) -> Speller:
    move: Move = {"verb": offer.verb}
    yield [f"verb:{offer.verb}"]
    for name, field in offer.fields.items():
        yield [f"field:{name}"]
        move[name] = yield from _spell_field(field)
    yield [END]
    return move


def _spell_field(field: Field) -> Speller:
    match field:
        case OneOf():
            return (yield from _pick(field.values))
        case Range():
            passed = min(0, field.min)
            while True:
                here = range(max(field.min - passed, 0), min(field.max - passed + 1, _NUMBERS))
                token = yield [*map(value_token, here), *([MORE] if field.max - passed >= _NUMBERS else [])]
                if token != MORE:
                    return passed + int(token[1:])
                passed += _NUMBERS
        case SomeOf():
            left, chosen = list(field.values), list[Any]()
            while True:
                by_token = {value_token(value): value for value in left} if len(chosen) < field.max else {}
                token = yield [*by_token, *([END] if len(chosen) >= field.min else [])]
                if token == END:
                    return chosen
                chosen.append(by_token[token])
                left.remove(by_token[token])
        case Split():
            parts = dict.fromkeys(field.values, 0)
            for _ in range(field.total):
                open_ = [
                    value for value, cap in zip(field.values, field.caps, strict=True) if parts[value] < cap
                ]
                parts[(yield from _pick(open_))] += 1
            return list(parts.values())
        case Text():
            return field.sample(Random(0))


def _pick(values: Sequence[Any]) -> Speller:
    by_token = {value_token(value): value for value in values}
    return by_token[(yield by_token)]
