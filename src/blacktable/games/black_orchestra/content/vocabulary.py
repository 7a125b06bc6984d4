"""Effects as a designer writes them in a cell: a word, then its values. See docs/orchestra-decks.md."""

import re
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple, get_args

from blacktable.engine import BadCard, Message

from ..model.effect import Effect
from ..model.state import Group
from ..model.terms import DEPUTIES, LEADERS, MAX_SUPPORT, STAGES, Affiliation
from ..rules.effects import common, conspirator_cards, event_cards, interrogations, raid, visits
from ..rules.hands import Kind
from .spaces import SPACES


class Slot(NamedTuple):
    """One value of an effect."""

    name: str
    values: Collection[Any]
    many: bool = False
    """It takes all the words that the other slots leave."""
    default: Any = None


class Form(NamedTuple):
    effect: type[Effect]
    slots: tuple[Slot, ...]
    """In the order of the effect's fields."""
    fixed: dict[str, Any]

    @property
    def usage(self) -> str:
        names = [f"[{s.name}]" if s.default else s.name + "…" * s.many for s in self.slots]
        return " ".join([self.effect.word(), *names])


def _form(effect: type[Effect], *slots: Slot, **fixed: Any) -> Form:
    return Form(effect, slots, fixed)


def _by(least: int, most: int) -> Slot:
    return Slot("CHANGE", [number for number in range(least, most + 1) if number])


def _count(least: int, most: int) -> Slot:
    return Slot("NUMBER", range(least, most + 1))


def _by_word(*forms: Form) -> dict[str, Form]:
    return {form.effect.word(): form for form in forms}


SPACE = Slot("SPACE", [space.id for space in SPACES])
_GROUP = Slot("GROUP", get_args(Group))

_COMMON = (
    _form(common.Support, _by(-5, 5)),
    _form(common.Motivate, _GROUP, _by(-4, 4)),
    _form(common.Suspect, _GROUP, _by(-3, 3)),
    _form(common.Burn, _count(1, 9)),
)
FOR_EVENTS = _by_word(
    *_COMMON,
    _form(event_cards.ResetSupport),
    _form(event_cards.SupportAtLeast, _count(3, MAX_SUPPORT)),
    _form(common.MoveLeaders, Slot("LEADER", LEADERS, many=True), SPACE),
    _form(event_cards.LeadersHome),
    _form(event_cards.Leave, Slot("DEPUTY", DEPUTIES)),
    _form(visits.Visit, Slot("LEADER", LEADERS), Slot("TERMS", get_args(visits.Terms), default="none")),
    _form(event_cards.Show, SPACE),
    _form(event_cards.Post, _GROUP, SPACE),
    _form(event_cards.Crackdown),
    _form(event_cards.Roundup, SPACE),
    _form(raid.Raid),
    _form(event_cards.AllDiscard),
    _form(event_cards.AllMayDraw, _count(1, 5)),
    _form(event_cards.Silence, Slot("AFFILIATION", get_args(Affiliation))),
    _form(event_cards.Retreat),
    _form(event_cards.Defeat),
)
FOR_CARDS = _by_word(
    *_COMMON,
    _form(event_cards.ResetSupport),
    _form(conspirator_cards.SowDoubt),
    _form(conspirator_cards.Redirect, _count(1, 9)),
    _form(conspirator_cards.Travel),
    _form(conspirator_cards.Foresee, _count(2, 3), may_remove=True),
    _form(conspirator_cards.FreePrisoner),
    _form(conspirator_cards.Dig),
    _form(conspirator_cards.Recover, Slot("KIND", ("card", "item"))),
    _form(conspirator_cards.DrawUpTo, _count(1, 5)),
    _form(conspirator_cards.Fetch),
    _form(conspirator_cards.Reshuffle),
)
FOR_INTERROGATIONS = _by_word(
    *_COMMON,
    _form(interrogations.SomeoneSuspected, _by(1, 3)),
    _form(interrogations.SomeoneExposed),
    _form(interrogations.SomeoneDoubts, _by(-4, -1)),
    _form(
        interrogations.SomeoneDiscards,
        Slot("KIND", [k for k in get_args(Kind) if k != "not-plot"]),
        _count(1, 6),
    ),
    _form(interrogations.ArrestSomeone),
    _form(interrogations.DeputiesClose),
    _form(interrogations.SecondEvent),
    _form(interrogations.EmptyDissent, _count(1, 2)),
    _form(interrogations.RemoveTiles, _count(1, 9)),
    _form(interrogations.SweepTiles, Slot("STAGE", range(1, STAGES + 1), many=True)),
    _form(interrogations.PurgeRestricted, _count(1, 9)),
)
_ALL = FOR_EVENTS | FOR_CARDS | FOR_INTERROGATIONS


def write(effect: Effect) -> str:
    words = [effect.word()]
    for slot, field in zip(_ALL[effect.word()].slots, effect.__struct_fields__, strict=False):
        if (value := getattr(effect, field)) != slot.default:
            words += [_written(slot, each) for each in (value if slot.many else [value])]
    return " ".join(words)


def read(lines: Iterable[str], forms: dict[str, Form], column: str) -> tuple[Effect, ...]:
    """A semicolon parts effects, as a new line does."""
    parts = [part.strip() for line in lines for part in re.split("[;\n]", line)]
    return tuple(_effect(part, forms, column) for part in parts if words_of(part))


def words_of(text: str) -> list[str]:
    """A word processor or a spreadsheet may have changed the case and the minus sign."""
    return re.findall(r"[^\s,]+", re.sub("[−–_]", "-", text.lower()))


def value_of(slot: Slot, word: str, line: str, column: str) -> Any:
    value = int(word) if re.fullmatch(r"[-+]?[0-9]{1,9}", word) else word
    if value in slot.values:
        return value
    choices = [_written(slot, each) for each in slot.values]
    raise _unknown(column, "bad-value", line, word, choices)


def _effect(line: str, forms: dict[str, Form], column: str) -> Effect:
    verb, *words = words_of(line)
    if verb not in forms:
        raise _unknown(column, "bad-other-deck" if verb in _ALL else "bad-effect", line, verb, list(forms))
    form = forms[verb]
    spare = len(words) - len(form.slots)
    if spare == -1 and form.slots[-1].default:
        words.append(form.slots[-1].default)
    elif spare < 0 or (spare and not any(slot.many for slot in form.slots)):
        raise BadCard(column, Message("bad-form", {"line": _short(line), "usage": form.usage}))
    values = []
    for slot in form.slots:
        size = 1 + spare if slot.many else 1
        taken, words = [value_of(slot, word, line, column) for word in words[:size]], words[size:]
        values.append(tuple(dict.fromkeys(taken)) if slot.many else taken[0])
    return form.effect(*values, **form.fixed)


def _written(slot: Slot, value: Any) -> str:
    return f"{value:+}" if slot.name == "CHANGE" else str(value)


def _unknown(column: str, key: str, line: str, word: str, choices: Sequence[str]) -> BadCard:
    close = get_close_matches(word, choices, 1, 0.8) if key != "bad-other-deck" and word[0].isalpha() else []
    args = {"line": _short(line), "word": _short(word), "choices": ", ".join(close or choices)}
    return BadCard(column, Message(key, {**args, "close": bool(close)}))


def _short(text: str) -> str:
    return text[:60] + "…" * (len(text) > 60)
