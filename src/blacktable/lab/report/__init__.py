"""A simulation as one HTML file that needs nothing else."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Any

from blacktable import games, packs
from blacktable.engine import Cards
from blacktable.text import Speaker

from ..card_effects import FEWEST_GAMES
from ..comparison import Change, Comparison, Difference, level
from ..experiment import Run
from ..tally import Tally, mean, numeric, rate
from . import charts
from .charts import Shift


def report(runs: Sequence[Run], command: str) -> str:
    title = escape(Speaker(games.find(runs[0].tally.plan.game))("title"))
    style = Path(__file__).with_name("report.css").read_text("utf-8")
    swept = len(runs) > 1
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}: simulation</title><style>{style}</style><main><h1>{title}</h1>"
        f"<p><code>{escape(command)}</code></p>"
        "<p>Whiskers are 95% intervals. To watch any game, add <code>--replay NUMBER</code> to the command"
        f"{', with one value in place of the sweep' if swept else ''}.</p>"
        f"{_sweep(runs) if swept else ''}{''.join(_run(run, swept) for run in runs)}</main></html>"
    )


def label(swept: dict[str, Any]) -> str:
    return ", ".join(f"{name}={value}" for name, value in swept.items())


def _sweep(runs: Sequence[Run]) -> str:
    tallies = [run.tally for run in runs]
    # Where every seat is a side, the points share one chart.
    alike, rows = tallies[0].plan.by_seat, defaultdict(list)
    for tally in tallies:
        for each in tally.rates():
            name = f"{label(tally.swept)}: {each.name}" if alike else label(tally.swept)
            rows["Wins by seat" if alike else f"Wins of {each.name}"].append(each._replace(name=name))
    drawn = [charts.rates(title, rates) for title, rates in rows.items()]
    changes = [
        _shift(change._replace(name=f"{label(tally.swept)}: {change.name}"))
        for tally, comparison in runs
        for change in (comparison.wins() if comparison else ())
    ]
    drawn += [charts.shifts("Wins against the baseline", changes)] if changes else []
    series: dict[str, list[Counter[Any]]] = {"moves": [tally.lengths for tally in tallies]}
    series |= {name: [tally.figures[name] for tally in tallies] for name in tallies[0].figures}
    for name, counts in series.items():
        if all(each and numeric(each) for each in counts):
            means = [(label(tally.swept), mean(each)) for tally, each in zip(tallies, counts, strict=True)]
            drawn.append(charts.means(f"Mean {name}", means))
    return f"<h2>Across the sweep</h2>{charts.grid(drawn)}"


def _run(run: Run, swept: bool) -> str:
    tally, plan = run.tally, run.tally.plan
    seats = [rate(f"seat {seat}", wins, tally.games) for seat, wins in enumerate(tally.seat_wins)]
    if plan.cooperative:
        drawn = [charts.rates("Wins", tally.rates(), ", ".join(plan.bots))]
    elif plan.by_seat:
        drawn = [charts.rates("Wins by seat", seats, f"every bot is {plan.bots[0]}")]
    else:
        drawn = [
            charts.rates("Wins by bot", tally.rates(), "for each seat"),
            charts.rates("Wins by seat", seats),
        ]
    drawn.append(charts.spread("Game length in moves", tally.lengths))
    drawn += [charts.spread(name, counts) for name, counts in tally.figures.items() if counts]
    notable = "; ".join(f"{title.lower()}, game {played.number}" for title, played in tally.notable.items())
    totals = f"{tally.games:,} games, {tally.moves:,} moves, {tally.cpu_seconds:.1f} CPU-seconds"
    point = escape(label(tally.swept))
    return (
        (_against(run.comparison, point) if run.comparison else "")
        + f"<h2>{': '.join(filter(None, [point, 'The variant' if run.comparison else ''])) or 'Results'}</h2>"
        + f"<p>{totals}. Worth a look: {notable}.</p>{charts.grid(drawn)}{_cards(tally, not swept)}"
    )


def _against(comparison: Comparison, point: str) -> str:
    groups = {"Wins": comparison.wins(), "Means": comparison.means()}
    for change in comparison.shares():
        figure, _, value = change.name.partition(": ")
        groups.setdefault(figure, []).append(change._replace(name=value))
    drawn = [charts.shifts(title, [*map(_shift, rows)], rows[0].share) for title, rows in groups.items()]
    return (
        f"<h2>{point}{': ' * bool(point)}The variant against the baseline</h2>"
        f"<p>Both played the same {comparison.variant.games:,} seeds, and who won differed in "
        f"{comparison.differing:,}. Each row is the variant less the baseline. It is bold where its interval "
        "leaves out zero, as one in twenty does by chance. Elsewhere these games do not show a "
        f"difference.</p>{charts.grid(drawn)}"
    )


def _shift(change: Change) -> Shift:
    levels = f"{level(change.baseline, change.share)} → {level(change.variant, change.share)}"
    return Shift(change.name, change.difference, levels)


def _cards(tally: Tally, unfolded: bool) -> str:
    game, content = games.find(tally.plan.game), tally.plan.setup().content
    say, effects = Speaker(game, content), list(tally.cards.effects())
    piles: defaultdict[str, list[Shift]] = defaultdict(list)
    for deck in Cards.of(game).decks:
        heading = packs.find_layout(game, deck).heading.name
        titles = {card.id: str(getattr(card, heading)) for card in Cards.of(game).in_deck(content, deck)}
        ranked = sorted(effects, key=lambda each: (each.pile, not each.interval, -(each.difference or 0)))
        for each in (each for each in ranked if each.deck == deck):
            shift = Difference(each.difference or 0, *each.interval) if each.interval else None
            title = ", ".join(filter(None, [packs.label(say, f"deck-{deck}"), each.pile]))
            piles[title].append(Shift(titles[each.card], shift, f"×{each.draws:,}"))
    if not piles:
        return ""
    measured = [row.difference for rows in piles.values() for row in rows if row.difference]
    who = "the team" if game.cooperative else "the seat that it came to"
    return (
        f"<details{' open' * unfolded}><summary>Each card's effect on winning</summary>"
        f"<p>A row shows how much more often {who} won after this card was drawn than after another card "
        "from the same pile, and how many draws that rests on. So it ranks a card within its pile, in these "
        "bots' hands: a card that they play badly looks weak. Where a game draws most of a pile, every "
        "card of it looks closer to zero than it is.</p>"
        f"<p>Of {len(measured)} intervals, {sum(each.clear for each in measured)} leave out zero, "
        f"and are bold. Chance alone would give about {len(measured) / 20:.0f}. To get an interval, a card "
        f"needs {FEWEST_GAMES} games, and its pile some wins and losses. To test one card, change it and use "
        f"<code>--against</code>.</p>{charts.grid(charts.shifts(*pile) for pile in piles.items())}</details>"
    )
