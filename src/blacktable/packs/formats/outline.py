"""Which of a text's headings are cards' titles, and which of its words are labels."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ..columns.guessing import is_label
from ..columns.headers import key_of, means
from ..layout import Layout
from .markdown import Block

_LABELLED = re.compile(
    r"(?:\d+[.、)] *)?(?:[【\[]([^\n】\]]{1,30})[】\]][:：]?|([^\n:：]{1,30})[:：])\s*(.*)"
)
_NUMBER = re.compile(r"(?:#|No\.? ?)?\d{1,3}(?:[.):] +|[、．] *| [-–—] )(?=\D)")
_BEFORE_A_LABEL = re.compile(
    "^(?:点击)?查看|^(?:click(?:to|for))?(?:se+|show|reve?al)?(?:the|die|das|la|el)?(?=..)"
)


class Outline:
    def __init__(self, layout: Layout, blocks: list[Block], front: str, back: str) -> None:
        self.layout, self.front, self.back = layout, front, back
        self._meanings: dict[str, list[str]] = {}
        # Without a "Q:", an "A:" is someone speaking.
        self._has_q = any(re.search(r"(?m)^Q\d*[:：]", block.text) for block in blocks)
        self.blocks = list(self._with_labels_apart(blocks))
        self.marked = any(map(self._opens_back, self.blocks))
        """Something in the text says where a solution begins."""
        self.level = self._card_level(self.blocks)

    def meant(self, label: str) -> list[str]:
        """The columns that a label may stand for."""
        if label not in self._meanings:
            key = key_of(label[:60]).rstrip("0123456789")
            key = key if self._columns(key) else _BEFORE_A_LABEL.sub("", key)
            self._meanings[label] = self._columns(key) if key[1:] or (key and self._has_q) else []
        return self._meanings[label]

    def _columns(self, key: str) -> list[str]:
        return [
            name for name, c in self.layout.columns.items() if name != "id" and means(self.layout, key, c)
        ]

    def _titles_like_labels(self, blocks: list[Block]) -> set[Block]:
        """A card may be called "The Secret": such a heading comes once, among titles or above all others."""
        headings = [block for block in blocks if block.kind == "heading"]
        texts, levels = Counter(block.text for block in headings), Counter(block.level for block in headings)
        titles = Counter(block.level for block in headings if self._is_plainly_a_title(block.text))
        # Where no label marks a solution, one of the headings must.
        marked = any(self._marks_back(block) for block in blocks if block.kind != "heading")
        backs = sum(self.meant(block.text) == [self.back] for block in headings)
        top = headings[:1] if headings and levels[min(levels)] == 1 and (len(levels) > 1 or marked) else []
        among = headings if marked or backs != 1 else []
        found = [block for block in top if block.level == min(levels)]
        found += [b for b in among if texts[b.text] == 1 and 2 * titles[b.level] >= levels[b.level]]
        return {block for block in found if self.meant(block.text) and not _LABELLED.match(block.text)}

    def _is_plainly_a_title(self, heading: str) -> bool:
        label = heading.partition(":")[0]
        return not (meant := self.meant(label)) or (label[-1:].isdigit() and self.back not in meant)

    def _marks_back(self, block: Block) -> bool:
        labels = (found[1] or found[2] for line in block.text.split("\n") if (found := _LABELLED.match(line)))
        return self._opens_back(block) or any(self.meant(label) == [self.back] for label in labels)

    def _with_labels_apart(self, blocks: list[Block]) -> Iterator[Block]:
        """A label becomes a block of its own: a comment, which is what `<!-- solution -->` is already."""
        titles = self._titles_like_labels(blocks)
        for block in blocks:
            if block in titles:
                yield block
                continue
            if block.kind == "comment" and not self.meant(block.text):
                if block.text in ("more", "spoiler") and self.layout.sides:
                    yield Block("comment", block.line, self.back)
                continue
            if block.kind not in ("heading", "paragraph"):
                yield block
                continue
            lines: list[str] = []
            for line in block.text.split("\n"):
                found = _LABELLED.fullmatch(line)
                label, rest = (found[1] or found[2], found[3]) if found else (line, "")
                meant = self.meant(label) if found or is_label(line) else []
                numbered = label.rstrip()[-1:].isdigit() and {self.front, self.layout.heading.name} & {*meant}
                if block.kind == "heading" and (numbered or not meant):
                    yield Block("heading", block.line, (numbered and rest) or bare_title(line), block.level)
                elif meant and (found or block.kind == "heading" or {self.front, self.back} & {*meant}):
                    yield from [Block("paragraph", block.line, "\n".join(lines))] if lines else []
                    yield Block("comment", block.line, label)
                    lines = [rest] if rest else []
                else:
                    lines.append(line)
            yield from [Block("paragraph", block.line, "\n".join(lines))] if lines else []

    def _opens_back(self, block: Block) -> bool:
        meant = self.meant(block.text) if block.kind in ("open", "comment") else []
        return meant == [self.back] or (block.kind == "open" and not meant)

    def _card_level(self, blocks: list[Block]) -> int:
        """The highest level of heading under which no section holds two cards."""
        levels = Counter(block.level for block in blocks if block.kind == "heading")
        pairs = [(a, b) for a, b in pairwise(blocks) if a.kind == b.kind == "heading" and a.level < b.level]
        for level in sorted(levels):
            # A chapter opens with a card's title, and a card with a word that every card has.
            first = [below.text for above, below in pairs if above.level == level]
            if len(set(first)) == len(first) == levels[level] > 1:
                continue
            if not self.marked:
                if levels[level] > 1 or len(levels) == 1:
                    return level
                continue
            seen: set[str] = set()
            for block in blocks:
                if block.kind == "heading" and block.level <= level:
                    seen = set()
                elif self._opens_back(block):
                    if (label := f"{block.kind} {key_of(block.text[:60])}".rstrip("0123456789")) in seen:
                        break
                    seen.add(label)
            else:
                return level
        return max(levels, default=0)


def bare_title(line: str) -> str:
    numbered = _NUMBER.match(line)
    return (line[numbered.end() :] if numbered else line).strip("《》【】")
