"""Turn a prompt's offers into numbered questions at a terminal, and the answers into a move."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from rich.columns import Columns
from rich.console import Console
from rich.text import Text as Styled

from blacktable.engine import Field, Move, Offer, OneOf, Prompt, Range, SomeOf, Split, Text
from blacktable.engine.fields import wanted
from blacktable.text import Speaker, server


class _Back(Exception):
    """The player typed `b`, to start the move again."""


class _Words(Exception):
    """The player typed words where a number was asked for."""


class Chooser:
    def __init__(self, console: Console, say: Speaker) -> None:
        self.console = console
        self.say = say

    def move(self, prompt: Prompt) -> Move | None:
        """None lets an optional prompt go by."""
        kinds: dict[tuple[str, ...], list[Offer]] = {}
        for offer in prompt.offers:
            kinds.setdefault((offer.verb, *offer.fields), []).append(offer)
        groups = list(kinds.values())
        spoken = [offer for offer in prompt.offers if list(map(type, offer.fields.values())) == [Text]]
        while True:
            self.console.print(Styled(self.say(f"{prompt.about}.you", **prompt.args or {}), "bold yellow"))
            try:
                if prompt.required and len(groups) == 1 and groups[0][0].fields:
                    return self._fill(groups[0])
                self._list([self._describe(group) for group in groups])
                question = (
                    self._own("choose")
                    + self._own("choose.typing") * bool(spoken)
                    + self._own("choose.passing") * (not prompt.required)
                )
                picked = self._numbers(question, 1, len(groups), int(prompt.required), 1, bool(spoken))
                return self._fill(groups[picked[0] - 1]) if picked else None
            except _Back:
                continue
            except _Words as words:
                ((name, field),) = spoken[0].fields.items()
                if field.allows(str(words)):
                    return {"verb": spoken[0].verb, name: str(words)}
                self.console.print(Styled(server.word(wanted(field), self.say.language), "red"))

    def _own(self, key: str, **arguments: str | int) -> str:
        return server.say(key, arguments, self.say.language)

    def _describe(self, offers: list[Offer]) -> str:
        """The verb, with whatever is already settled."""
        settled = [
            self._value(name, values[0])
            for name in offers[0].fields
            if len(values := _values(offers, name)) == 1
        ]
        return ": ".join(
            filter(None, [self._label(f"verb-{offers[0].verb}", offers[0].verb), ", ".join(settled)])
        )

    def _fill(self, offers: list[Offer]) -> Move:
        """Lists first, since each pick narrows the offers; the one that is left gives the other fields."""
        move: Move = {"verb": offers[0].verb}
        for name in offers[0].fields:
            if values := _values(offers, name):
                move[name] = self._one(name, values)
                offers = [offer for offer in offers if offer.fields[name].allows(move[name])]
        for name, field in offers[0].fields.items():
            if name not in move:
                move[name] = self._field(name, field)
        return move

    def _one(self, name: str, values: Sequence[Any]) -> Any:
        if len(values) == 1:
            return values[0]
        # A position or a quantity is its own number, so that 4 never means "No. 5".
        counted = all(type(value) is int and value > 0 for value in values)
        numbered = {value: value for value in values} if counted else dict(enumerate(values, 1))
        self._list([self._value(name, value) for value in values], numbered)
        while True:
            (number,) = self._numbers(self._label(f"field-{name}", name), min(numbered), max(numbered), 1, 1)
            if number in numbered:
                return numbered[number]

    def _field(self, name: str, field: Field) -> Any:
        label = self._label(f"field-{name}", name)
        while True:
            value = self._ask(name, label, field)
            if field.allows(value):
                return value
            self.console.print(Styled(server.word(wanted(field), self.say.language), "red"))

    def _ask(self, name: str, label: str, field: Field) -> Any:
        match field:
            case OneOf():
                return self._one(name, field.values)
            case Range():
                return (
                    field.min
                    if field.min == field.max
                    else self._numbers(label, field.min, field.max, 1, 1)[0]
                )
            case SomeOf():
                self._list([self._value(name, value) for value in field.values])
                question = self._own("choose.some", field=label, min=field.min, max=field.max)
                picked = self._numbers(question, 1, len(field.values), field.min, field.max)
                return [field.values[number - 1] for number in picked]
            case Split():
                among = ", ".join(self._value(name, value) for value in field.values)
                question = self._own("choose.split", field=label, total=field.total, among=among)
                return self._numbers(question, 0, max(field.caps), len(field.caps), len(field.caps))
            case Text():
                return self.console.input(Styled(f"{label}: ")).strip()

    def _numbers(
        self, question: str, low: int, high: int, fewest: int, most: int, or_words: bool = False
    ) -> list[int]:
        while True:
            line = self.console.input(Styled(f"{question} [{low}-{high}]: "))
            words = line.replace(",", " ").split()
            if words == ["b"]:
                raise _Back
            if words == ["q"]:
                raise EOFError
            if or_words and any(map(str.isalpha, line)):
                raise _Words(line.strip())
            numbers = [int(word) for word in words if word.removeprefix("-").isdecimal() and len(word) < 10]
            if fewest <= len(numbers) == len(words) <= most and all(low <= n <= high for n in numbers):
                return numbers
            self.console.print(Styled(self._own("choose.numbers", low=low, high=high), "red"))

    def _list(self, labels: list[str], numbers: Iterable[int] = ()) -> None:
        numbered = zip(numbers or count(1), labels, strict=False)
        entries = [Styled.assemble((f"{number:>2} ", "cyan"), label) for number, label in numbered]
        self.console.print(Columns(entries, column_first=True, padding=(0, 3)))

    def _label(self, key: str, fallback: str, **args: Any) -> str:
        return self.say(key, **args) if self.say.has(key) else fallback

    def _value(self, name: str, value: Any) -> str:
        return self._label(f"field-{name}.value", str(value), value=value)


def _values(offers: list[Offer], name: str) -> list[Any]:
    """All that these offers list for a field; empty if it is not a list."""
    fields = [offer.fields[name] for offer in offers]
    return list(
        dict.fromkeys(value for field in fields if isinstance(field, OneOf) for value in field.values)
    )
