"""What a column holds, judged by its cells, where its name doesn't say."""

import re
from collections.abc import Sequence
from statistics import median

from msgspec import Struct

from ..rows import Row
from .headers import Header, key_of, means

_SAMPLED_ROWS = 200
_SENTENCE_END = re.compile(r"[.?!…。？！][\"'”“»」』)）]*$")
_NOT_WORDS = re.compile(r"[\W\d_]*|https?://\S+|[\w./-]*[\d_/][\w./-]*|\S+@\S+|true|false", re.ASCII | re.I)


class Profile(Struct, frozen=True):
    index: int
    width: float
    """Of its usual cell."""
    wordy: bool
    """Most rows have words here, and different ones."""
    sentences: bool
    questions: bool

    @property
    def prose(self) -> bool:
        return self.sentences or self.width >= 45


def width(text: str) -> int:
    """A Chinese character says about as much as three letters."""
    return sum(3 if char > "\u2e7f" else 1 for char in text[:1000])


def is_label(text: str) -> bool:
    """As short as a title or a column's name, and no sentence."""
    return width(text) <= 40 and not _SENTENCE_END.search(text)


def profile(rows: Sequence[Row], index: int) -> Profile:
    rows = rows[:: len(rows) // _SAMPLED_ROWS + 1]
    cells = [row.cells[index] for row in rows if index < len(row.cells)]
    texts = [text for cell in cells if isinstance(cell, str) and (text := cell.strip())]
    words = {text for text in texts if not (text.isascii() and _NOT_WORDS.fullmatch(text[:200]))}
    usual = median(map(width, texts)) if texts else 0
    return Profile(
        index,
        usual,
        wordy=2 * len(texts) >= len(rows) and 3 * len(words) >= (1 if usual >= 45 else len(texts) or 1),
        sentences=2 * sum(bool(_SENTENCE_END.search(text[-9:])) for text in texts) >= max(len(texts), 1),
        questions=2 * sum(text.endswith(("?", "？")) for text in texts) > len(texts),
    )


def unknown_header(rows: Sequence[Row]) -> int | None:
    """The first full row, if it has labels where the rows below it have sentences."""
    start = next((index for index, row in enumerate(rows) if row.filled > 1), None)
    if start is None or not (body := rows[start + 1 :]):
        return None
    titles = [cell.strip() if isinstance(cell, str) else "" for cell in rows[start].cells]
    over_prose = [(titles[i], each) for i in range(len(titles)) if (each := profile(body, i)).prose]
    labelled = all(is_label(title) and 2 * width(title) <= each.width for title, each in over_prose)
    return start if over_prose and labelled else None


def settle(header: Header, rows: Sequence[Row]) -> set[int]:
    """Choose among columns whose names mean the same. Returns those that this was a guess for."""
    layout, places = header.layout, header.places
    if not layout.sides:
        return set()
    (front, back), heading = layout.sides, layout.heading
    keys = [key_of(title) for title in header.titles]
    # "Story" may be a title, or the whole story with its end.
    for index in places.get(heading.name, []):
        if means(layout, keys[index], back) and profile(rows, index).prose:
            header.release(index)
    if not (fronts := header.places.get(front.name)):
        return set()
    if not means(layout, keys[fronts[0]], front, exact=True) or profile(rows, fronts[0]).width < 20:
        unused = (i for i in range(fronts[0]) if not header.meaning(i) and means(layout, keys[i], front))
        fronts = sorted([*fronts, *unused])
    found = [each for index in fronts if (each := profile(rows, index)).width]
    if len(found) < 2:
        return set()
    end = min(header.places.get(back.name, [len(keys)]))
    found = [each for each in found if each.index < end] or found
    # A scene, and then a question about it.
    if not (found[-1].questions and len(found) == 2 and found[0].prose and not found[0].questions):
        found = [max(found, key=lambda each: each.width)]
    header.places[front.name] = [each.index for each in found]
    return set(header.places[front.name])


def guess(header: Header, rows: Sequence[Row], barred: set[int]) -> set[int]:
    """Find the columns that a card needs among those that have no meaning yet. Returns those found."""
    layout = header.layout
    free = [i for i in range(len(header.titles)) if not header.meaning(i) and i not in barred]
    found = [each for index in free if (each := profile(rows, index)).wordy]
    picked: dict[str, Profile] = {}
    if layout.sides:
        picked = _sides(header, rows, found)
    elif header.missing == [layout.heading.name] and not layout.exact and found:
        picked = {layout.heading.name: min(found, key=lambda each: each.prose)}
    for name, each in picked.items():
        header.release(each.index)
        header.places[name] = [each.index]
    return {each.index for each in picked.values()}


def _sides(header: Header, rows: Sequence[Row], found: list[Profile]) -> dict[str, Profile]:
    """People write the riddle before its solution, and a title before both."""
    assert header.layout.sides
    front, back = (column.name for column in header.layout.sides)
    heading, missing = header.layout.heading.name, header.missing
    if front in missing and len(found) < len(missing):
        titles = (profile(rows, index) for index in header.places.get(heading, []))
        found = sorted([*found, *(each for each in titles if each.prose)], key=lambda each: each.index)
    if len(found) < len(missing) or max(each.width for each in found) < 10:
        return {}
    picked = {}
    if front in missing:
        picked[front] = min(found, key=lambda each: (not each.questions, not each.prose))
        # Of two columns, only a question or a bare term such as "A towel" overrules their order.
        if len(found) == 2 and not found[1].questions and (found[0].width >= 20 or not found[1].prose):
            picked[front] = found[0]
        found = [each for each in found if each is not picked[front]]
    start = picked[front].index if picked else header.places[front][0]
    if back in missing:
        picked[back] = max(found, key=lambda each: (each.index > start, each.width))
    if len(picked) == 2 and heading not in header.places:
        before = [each for each in found if each.index < start and each is not picked[back]]
        if titles_found := [each for each in before if not each.prose]:
            picked[heading] = titles_found[-1]
    return picked
