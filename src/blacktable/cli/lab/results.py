"""What `simulate` prints."""

from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.table import Table

from blacktable.lab.comparison import Comparison, level, worded
from blacktable.lab.experiment import Run
from blacktable.lab.report import label

_LLM_COUNTS = (
    "{name}: {decisions:,} decisions, of which {defaults:,} fell to the default move. "
    "Bad replies: {bad_replies:,}. Time-outs: {timeouts:,}. Errors: {errors:,}."
)


def summary(runs: Sequence[Run]) -> dict[str, Any]:
    tallies = [run.tally for run in runs]
    points = [tally.summary() | ({"against": each.summary()} if each else {}) for tally, each in runs]
    if not tallies[0].swept:
        return points[0]
    games = sum(tally.games for tally in tallies)
    return {
        "games": games,
        "moves": sum(tally.moves for tally in tallies),
        "cpu_seconds": sum(tally.cpu_seconds for tally in tallies),
        "win_rate": [
            sum(wins) / games for wins in zip(*(each.entrant_wins for each in tallies), strict=False)
        ],
        "sweep": [{"options": tally.swept, **point} for tally, point in zip(tallies, points, strict=True)],
    }


def print_runs(runs: Sequence[Run]) -> None:
    console = Console(markup=False, highlight=False)
    for tally, comparison in runs:
        heading = f"{tally.games:,} games, {tally.moves:,} moves, {tally.cpu_seconds:.1f} CPU-seconds"
        console.print(": ".join(filter(None, [label(tally.swept), heading])))
        for name, counts in tally.llm.items():
            console.print(_LLM_COUNTS.format(name=name, **counts), soft_wrap=True)
        if comparison:
            _print_comparison(console, comparison)
            continue
        alike = tally.plan.cooperative or tally.plan.by_seat
        table = Table(", ".join(dict.fromkeys(tally.plan.bots)) if alike else "Bot", "Wins", "95% interval")
        for name, share, low, high in tally.rates():
            table.add_row(name, f"{share:.1%}", f"{low:.1%} to {high:.1%}")
        console.print(table)
        for name, value in tally.summary()["figures"].items():
            said = (
                ", ".join(f"{k} {v:.0%}" for k, v in value.items())
                if isinstance(value, dict)
                else f"mean {value:.2f}"
            )
            console.print(f"{name}: {said}")


def _print_comparison(console: Console, comparison: Comparison) -> None:
    wins = [change._replace(name=f"wins of {change.name}") for change in comparison.wins()]
    table = Table("", "Baseline", "Variant", "Difference", "95% interval")
    for name, baseline, variant, difference, share in wins + comparison.means():
        value, interval = worded(difference, share)
        table.add_row(
            name, level(baseline, share), level(variant, share), value + " points" * share, interval
        )
    console.print(table)
    console.print(f"Who won differed in {comparison.differing:,} of {comparison.variant.games:,} seeds.")
    if clear := [change.name for change in wins if change.difference.clear]:
        console.print(f"The interval leaves out zero for the {' and the '.join(clear)}.")
        if wins[2:]:
            console.print("Where nothing has changed, one interval in twenty does so. Try another --seed.")
    else:
        console.print("These games show no clear difference in wins. More games narrow the interval.")
