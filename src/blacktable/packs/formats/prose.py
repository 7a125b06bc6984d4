"""From the headings, labels and paragraphs of a text to its cards."""

import re
import tomllib

from blacktable.engine import Message

from ..columns.guessing import is_label
from ..columns.headers import Header, key_of
from ..layout import Layout
from ..limits import BadPack, fault, note, quoted
from ..rows import Cell, Table
from . import records, yaml_cards
from .markdown import Block, blocks_of
from .outline import Outline, bare_title
from .records import Record

FRONT_MATTER = re.compile(r"\s*+---+ *+\n(.*?\n)(?:---+|\.\.\.) *+(?:\n|\Z)", re.DOTALL)
_TOML_MATTER = re.compile(r"\s*+\+\+\+ *+\n(.*?\n)\+\+\+ *+(?:\n|\Z)", re.DOTALL)
_UNLABELLED = ""
_AFTER_A_FOLD = "(…)"


class _Card:
    def __init__(self, title: str = "", level: int = 0) -> None:
        self.title, self.level = title, level
        self.parts: dict[str, list[str]] = {}
        """By column, its paragraphs."""
        self.labels: set[str] = set()


def read(layout: Layout, text: str) -> Table:
    matter, text = _front_matter(layout, text)
    reader = _Reader(layout, blocks_of(text))
    cards, notes = reader.cards, reader.notes
    if matter and sum(reader.back in card.parts for card in cards) <= 1 and (layout.sides or len(cards) < 2):
        return records.table_of([Record(fault("card", number="1"), reader.with_matter(matter))], notes)
    whole = [card for card in cards if reader.back in card.parts or not layout.sides]
    levels = {card.level for card in whole}
    kept = [card for card in cards if card.level in levels and (card.title or card in whole)]
    if left := [
        quoted(card.title) for card in cards if card.title and card.parts and card.level not in levels
    ]:
        notes.append(note("sections", names=", ".join(left[:10])))
    places = (fault("card", number=str(number)) for number in range(1, len(kept) + 1))
    found = [
        Record(fault("titled", name=quoted(card.title)) if card.title else place, reader.fields(card))
        for place, card in zip(places, kept, strict=True)
    ]
    return records.table_of(found, notes)


def _front_matter(layout: Layout, text: str) -> tuple[dict[str, Cell], str]:
    if found := FRONT_MATTER.match(text):
        try:
            value = yaml_cards.parse(found[1])
        except BadPack:  # Such as a colon within a sentence.
            lines = [line.partition(": ") for line in found[1].splitlines()]
            if not all(colon and key.isidentifier() for key, colon, _ in lines):
                raise
            value = {key: words for key, _, words in lines}
    elif found := _TOML_MATTER.match(text):
        try:
            given = tomllib.loads(found[1])
        except (ValueError, RecursionError):
            raise BadPack(fault("damaged")) from None
        value = {key: item if isinstance(item, list | dict) else str(item) for key, item in given.items()}
    if not found or not isinstance(value, dict):
        return {}, text
    return records.flat(layout, value), text[found.end() :]


class _Reader:
    def __init__(self, layout: Layout, blocks: list[Block]) -> None:
        self.layout = layout
        self.front, self.back = (c.name for c in layout.sides) if layout.sides else (_UNLABELLED, "\0")
        self.cards = [_Card()]
        self.notes: list[Message] = []
        self.column = self._interrupted = _UNLABELLED
        outline = Outline(layout, blocks, self.front, self.back)
        self._meant, self.marked, self.level = outline.meant, outline.marked, outline.level
        for block in outline.blocks:
            self._take(block)
        self.cards = [card for card in self.cards if card.parts or card.title]
        if not layout.sides and any(card.level == self.level for card in self.cards):
            self.cards = [card for card in self.cards if card.level == self.level]

    def fields(self, card: _Card) -> dict[str, Cell]:
        parts = dict(card.parts)
        loose = parts.pop(_UNLABELLED, [])
        if self.layout.sides:
            if self.front in parts and not card.title and loose and is_label(loose[-1]):
                card.title = bare_title(loose[-1])
            elif self.front in parts and (card.title or card is not self.cards[0] or not self.cards[1:]):
                # A scene, before "Question: Why?".
                parts[self.front] = [*(text for text in loose if not is_label(text)), *parts[self.front]]
            parts = {self.front: parts.pop(self.front, loose), self.back: [], **parts}
        texts = {name: "\n\n".join(paragraphs) for name, paragraphs in parts.items()}
        return {self.layout.heading.name: card.title, **texts}

    def with_matter(self, matter: dict[str, Cell]) -> dict[str, Cell]:
        """One card. Its text is whichever side the front matter lacks."""
        card = next((card for card in self.cards if self.back in card.parts), (self.cards or [_Card()])[0])
        header = Header(self.layout, list(matter))
        fields = {name: cell for name, cell in self.fields(card).items() if cell}
        one_text = self.front in header.places and self.back not in fields
        if one_text and (text := fields.pop(self.front, None)) and self.back not in header.places:
            fields[self.back] = text
            self.notes.append(note("body"))
        if self.layout.heading.name in header.places:
            fields.pop(self.layout.heading.name, None)
        named = {header.meaning(index): key for index, key in enumerate(matter)}
        for name in fields:
            matter.pop(named.get(name, ""), None)
        return matter | fields

    def _take(self, block: Block) -> None:
        card = self.cards[-1]
        match block.kind:
            case "heading" if block.level <= self.level:
                self._begin(block.text, block.level)
            case "heading":
                self.column = f"({block.text[:40]})" if card.parts else self.column
            case "paragraph" if self._takes_one_line():
                line, _, rest = block.text.partition("\n")
                card.parts.setdefault(self.column, []).append(line)
                self.column = self._interrupted
                if rest:
                    card.parts.setdefault(self.column, []).append(rest)
            case "paragraph":
                card.parts.setdefault(self.column, []).append(block.text)
            case "rule" if self.back in card.parts:
                self._begin("", card.level)
            case "rule" if card.parts and not self.marked and self.layout.sides:
                self.column = self.back
                self.notes += [] if self.notes else [note("rule")]
            case "close":
                self.column = _AFTER_A_FOLD if card.title else _UNLABELLED
                card.labels.add("closed")
            case "open" if not block.text and self.column not in (_UNLABELLED, self.front, _AFTER_A_FOLD):
                pass  # As in: Hint: ||…||
            case "open" | "comment":
                self._label(block.text)

    def _takes_one_line(self) -> bool:
        column = self.layout.columns.get(self.column)
        return column is not None and not column.many and column not in (self.layout.sides or ())

    def _begin(self, title: str, level: int) -> _Card:
        self.cards.append(_Card(title, level))
        self.column = _UNLABELLED
        return self.cards[-1]

    def _label(self, label: str) -> None:
        card, meant = self.cards[-1], self._meant(label) or [self.back]
        heading, key = self.layout.heading.name, key_of(label[:60]).rstrip("0123456789")
        column = meant[0]
        if len(meant) > 1 and self.front in meant:
            told = self.front in card.parts and not self.marked and key not in card.labels
            column = self.back if told and self.back in meant else self.front
        done = self.back in card.parts
        if column == heading and (card.parts or card.title):
            card = self._begin("", card.level if done or not self.layout.sides else 0)
        elif (
            (column == self.front and done)
            or (column == self.back and done and key in card.labels)
            or (column == self.back and done and "closed" in card.labels and self.column == _UNLABELLED)
        ):
            card = self._split_off(card, column)
        card.labels.add(key)
        self._interrupted, self.column = self.column, column

    def _split_off(self, card: _Card, column: str) -> _Card:
        """A card with no heading began a paragraph earlier, with its title or its unlabelled riddle."""
        texts = card.parts.get(self.column, [])
        if self.column == self.back and len(texts) == 1 and column == self.back:
            texts[:] = texts[0].rsplit("\n", 1)
        own = len(texts) > (
            self.column not in (_UNLABELLED, _AFTER_A_FOLD)
            or (self.column == _UNLABELLED and self.front not in card.parts)
        )
        fresh = self._begin("", card.level)
        if own and (column == self.back or is_label(texts[-1])):
            fresh.parts[_UNLABELLED] = [texts.pop()]
        return fresh
