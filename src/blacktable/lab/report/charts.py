"""The report's charts. Each is a table, so it reads aloud too."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any, NamedTuple

from ..comparison import Difference, worded
from ..tally import Rate, mean, numeric, rate

BINS = 10


class Shift(NamedTuple):
    name: str
    difference: Difference | None
    note: str


def rates(title: str, rows: Iterable[Rate], note: str = "") -> str:
    lines = []
    for name, share, low, high in rows:
        whisker = f'<span class="interval" style="left:{low:.1%};width:{high - low:.1%}"></span>'
        lines.append(_bar(name, share, f"{share:.1%} <small>({low:.0%}–{high:.0%})</small>", whisker))
    return _chart(title, lines, note)


def means(title: str, values: Sequence[tuple[str, float]]) -> str:
    top = max(value for _, value in values) or 1
    return _chart(title, (_bar(name, value / top, f"{value:.1f}") for name, value in values))


def spread(title: str, counts: Counter[Any]) -> str:
    total = counts.total()
    if not numeric(counts):
        return rates(title, [rate(str(value), hits, total) for value, hits in counts.most_common()])
    width = math.ceil((max(counts) - min(counts) + 1) / BINS) if len(counts) > BINS else 0
    bins: Counter[float] = Counter()
    for value, hits in counts.items():
        bins[value // width * width if width else value] += hits
    rows = (
        _bar(
            f"{low:g} to {low + width - 1:g}" if width > 1 else f"{low:g}",
            hits / max(bins.values()),
            f"{hits / total:.1%}",
        )
        for low, hits in sorted(bins.items())
    )
    return _chart(title, rows, f"mean {mean(counts):.2f}")


def shifts(title: str, rows: Sequence[Shift], share: bool = True) -> str:
    """Differences on either side of a line at zero. Shares have one scale; each mean has its own."""
    widest = max((abs(end) for row in rows for end in row.difference or ()), default=0)
    lines = []
    for name, difference, note in rows:
        marks, figure = "", "<small>too few games</small>"
        if difference:
            reach = (widest if share else max(map(abs, difference))) or 1
            dot, low, high = (0.5 + 0.48 * each / reach for each in difference)
            marks = f'<span class="interval" style="left:{low:.1%};width:{high - low:.1%}"></span>'
            marks += f'<span class="dot" style="left:{dot:.1%}"></span>'
            figure = "{} <small>({})</small>".format(*worded(difference, share))
        lines.append(
            f'<tr class="{"clear" if difference and difference.clear else "unclear"}">'
            f'<th scope="row">{escape(name)} <small>{escape(note)}</small></th>'
            f'<td class="track signed"><div>{marks}</div></td><td>{figure}</td></tr>'
        )
    return _chart(title, lines, "percentage points" if share else "")


def grid(charts: Iterable[str]) -> str:
    return f'<div class="charts">{"".join(charts)}</div>'


def _bar(name: str, length: float, figure: str, whisker: str = "") -> str:
    bar = f'<div><span class="bar" style="width:{max(0, length):.1%}"></span>{whisker}</div>'
    return f'<tr><th scope="row">{escape(name)}</th><td class="track">{bar}</td><td>{figure}</td></tr>'


def _chart(title: str, rows: Iterable[str], note: str = "") -> str:
    heading = f"<h3>{escape(title)} <small>{escape(note)}</small></h3>"
    return f"<section>{heading}<table>{''.join(rows)}</table></section>"
