"""`blacktable simulate` and `blacktable join`: the lab's commands."""

import json
import os
import shlex
from collections.abc import Iterable
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from blacktable.engine import BadSetup
from blacktable.games import find
from blacktable.lab import workers
from blacktable.lab.csv_report import Sheet
from blacktable.lab.entrants import load_own
from blacktable.lab.report import label, report
from blacktable.lab.simulation import make_plan
from blacktable.lab.tally import Tally, wilson
from blacktable.packs import read_preset

from .common import AsJson, GameId, OptionPairs, print_json, read_pairs, usual_bot, without_language_models

Output = Annotated[
    Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Write the results there too.")
]


def simulate(
    game_id: GameId,
    seats: Annotated[int, typer.Option(help="How many seats.")],
    games: Annotated[int, typer.Option(min=1, help="How many games, for each point of a sweep.")],
    bots: Annotated[
        str | None,
        typer.Option(
            help="One bot, or one for each seat: a,b,… Your own is module:Class.", show_default="normal"
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    option: OptionPairs = None,
    preset: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Options from a preset. --option overrides them.")
    ] = None,
    sweep: Annotated[
        list[str] | None, typer.Option(metavar="NAME=A,B,…", help="Try each value. May be repeated.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=1024, help="Processes.", show_default="every core")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")
    ] = None,
    csv: Output = None,
    html: Output = None,
    replay: Annotated[
        int | None, typer.Option(min=0, metavar="NUMBER", help="Only write that game, as a file to watch.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, with the seats rotating, and count the wins."""
    without_language_models()
    bots = bots or usual_bot(find(game_id))
    entrants, options = [name.strip() for name in bots.split(",")], read_pairs(option)
    if preset:
        options = read_preset(game_id, preset) | options
    tallies = [
        Tally(make_plan(game_id, seats, entrants, options | swept, seed), swept) for swept in _points(sweep)
    ]
    if replay is not None:
        _write_replay(tallies, replay)
        return
    errors = Console(stderr=True)
    with ExitStack() as stack:
        # Opened first, so that a bad path is refused before the games rather than after them.
        sheet = csv and Sheet(stack.enter_context(csv.open("w", encoding="utf-8", newline="")))
        page = html and stack.enter_context(html.open("w", encoding="utf-8"))
        processes = min(jobs or os.cpu_count() or 1, games)
        pool = stack.enter_context(workers.cluster(cluster) if cluster else workers.local(processes))
        progress = stack.enter_context(
            Progress(console=errors, transient=True, disable=not errors.is_terminal)
        )
        task = progress.add_task("Playing", total=games * len(tallies))
        for tally in tallies:
            for played in pool.play(tally.plan, games):
                tally.add(played)
                progress.advance(task)
                if sheet:
                    sheet.add(tally, played)
        if page:
            words = [
                "simulate",
                game_id,
                f"--seats={seats}",
                f"--games={games}",
                f"--bots={bots}",
                f"--seed={seed}",
            ]
            words += [f"--option={pair}" for pair in option or ()] + [
                f"--sweep={pair}" for pair in sweep or ()
            ]
            words += [f"--preset={preset}"] if preset else []
            page.write(report(tallies, shlex.join(["blacktable", *words])))
    if as_json:
        print_json(_summary(tallies))
    else:
        _print_tallies(tallies)


def join(
    invitation: Annotated[str, typer.Argument(metavar="LINK", help="The table's invitation link.")],
    bot: Annotated[str, typer.Option(metavar="MODULE:CLASS", help="Your own bot.")],
    name: Annotated[
        str | None, typer.Option(help="Its name at the table.", show_default="the class's")
    ] = None,
) -> None:
    """Seat a bot of your own at a live table, and play until the game ends."""
    from blacktable.lab import live_bot

    player, api = load_own(bot), live_bot.table_api(invitation)
    token = live_bot.take_seat(api, name or type(player).__name__)
    print("Joined. Waiting for the host to start.", flush=True)
    table = live_bot.play_seat(api, token, player)
    print(f"Seat {table['seat']}; winners {table['result']['winners']}; scores {table['result']['scores']}.")


def _write_replay(tallies: list[Tally], number: int) -> None:
    from blacktable.lab import replay

    if tallies[1:]:
        raise BadSetup("A replay is of one game: give --option in place of --sweep.")
    plan = tallies[0].plan
    path = Path(f"{plan.game}-{plan.seed}-{number}.blacktable")
    path.write_bytes(replay.export_game(plan, number))
    print(f"Wrote {path}. Open it from the home page of any Blacktable server.")


def _points(sweeps: Iterable[str] | None) -> list[dict[str, Any]]:
    """Every combination. Values that hold commas themselves come as one JSON list."""
    axes = {}
    for name, values in read_pairs(sweeps).items():
        try:
            axes[name] = (
                json.loads(values) if values.startswith("[") else [v.strip() for v in values.split(",")]
            )
        except ValueError as error:
            raise BadSetup(f"The sweep of {name!r} is not a JSON list: {error}.") from None
        if not axes[name]:
            raise BadSetup(f"The sweep of {name!r} has no values.")
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]


def _summary(tallies: list[Tally]) -> dict[str, Any]:
    if not tallies[0].swept:
        return tallies[0].summary()
    games = sum(tally.games for tally in tallies)
    return {
        "games": games,
        "moves": sum(tally.moves for tally in tallies),
        "cpu_seconds": sum(tally.cpu_seconds for tally in tallies),
        "win_rate": [
            sum(wins) / games for wins in zip(*(tally.entrant_wins for tally in tallies), strict=True)
        ],
        "sweep": [{"options": tally.swept, **tally.summary()} for tally in tallies],
    }


def _print_tallies(tallies: list[Tally]) -> None:
    console = Console(markup=False, highlight=False)
    for tally in tallies:
        heading = f"{tally.games:,} games, {tally.moves:,} moves, {tally.cpu_seconds:.1f} CPU-seconds"
        console.print(": ".join(filter(None, [label(tally.swept), heading])))
        table = Table("Bot", "Wins", "95% interval")
        for name, wins in zip(tally.plan.bots, tally.entrant_wins, strict=True):
            table.add_row(
                name, f"{wins / tally.games:.1%}", "{:.1%} to {:.1%}".format(*wilson(wins, tally.games))
            )
        console.print(table)
        for name, value in tally.summary()["figures"].items():
            said = (
                ", ".join(f"{k} {v:.0%}" for k, v in value.items())
                if isinstance(value, dict)
                else f"mean {value:.2f}"
            )
            console.print(f"{name}: {said}")
