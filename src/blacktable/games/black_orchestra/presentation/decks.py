"""The five decks that a table may replace, and the content that they make."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from typing import Any

from msgspec.structs import replace

from blacktable.engine import Cards, Deck, Decks, Message

from ..content import CONTENT
from ..content.rows import CardRow, EventRow, InterrogationRow, PlotRow, Row, SheetRow
from ..model.cards import Content
from ..rules.effects import AnyEffect
from .card_text import card_rule, event_rule, optional_elements, plot_rule


def _event_text(row: EventRow) -> list[Message]:
    event = row.card()
    head = Message("face-event", {"stage": event.stage, "kind": event.kind, "copies": event.copies})
    return [head, *event_rule(event)]


def _card_text(row: CardRow) -> list[Message]:
    return [
        Message("face-card", {"restricted": row.restricted, "copies": row.copies}),
        *card_rule(row.card()),
    ]


def _plot_text(row: PlotRow) -> list[Message]:
    return [*plot_rule(row.card()), *optional_elements(row.card()).values()]


def _interrogation_text(row: InterrogationRow) -> list[Message]:
    return [effect.rule() for effect in row.card().options.values()]


def _sheet_text(row: SheetRow) -> list[Message]:
    return [Message(f"group-{row.affiliation}"), Message(f"ability-{row.ability}")]


_DECKS: dict[str, tuple[str, type[Row], Callable[[Any], list[Message]]]] = {
    "events": ("events", EventRow, _event_text),
    "plots": ("plots", PlotRow, _plot_text),
    "interrogations": ("interrogations", InterrogationRow, _interrogation_text),
    "sheets": ("people", SheetRow, _sheet_text),
    "cards": ("cards", CardRow, _card_text),
}
"""Each one's field of `Content`, its row, and what its face says."""


def _rows(content: Content, deck: str) -> tuple[Row, ...]:
    field, row, _ = _DECKS[deck]
    return tuple(map(row.of, getattr(content, field).values()))


class OrchestraCards(Cards):
    content_type = Content[AnyEffect]
    decks = {
        name: Deck(row, cache(partial(_rows, CONTENT, name)), rules=text)
        for name, (_, row, text) in _DECKS.items()
    }

    def content(self, decks: Decks) -> Content:
        fields = {_DECKS[name][0]: {row.id: row.card() for row in rows} for name, rows in decks.items()}
        return replace(CONTENT, **fields)

    @cached_property
    def our_content(self) -> Content:
        return CONTENT

    def in_deck(self, content: Content, deck: str) -> Sequence[Row]:
        return _rows(content, deck)
