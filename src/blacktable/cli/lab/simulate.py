"""`blacktable simulate` and `blacktable join`: the lab's commands."""

import os
import shlex
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress

from blacktable.engine import BadSetup
from blacktable.games import find
from blacktable.lab import workers
from blacktable.lab.csv_report import Sheet
from blacktable.lab.entrants import load_own, model_of
from blacktable.lab.experiment import Experiment, Run
from blacktable.lab.report import report
from blacktable.packs import read_preset

from ..common import AsJson, GameId, OptionPairs, print_json, read_pairs, usual_bot, without_language_models
from .results import print_runs, summary

Output = Annotated[
    Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Write the results there too.")
]


def simulate(
    game_id: GameId,
    seats: Annotated[str, typer.Option(metavar="N[,N…]", help="How many seats. Several are swept.")],
    games: Annotated[int, typer.Option(min=1, help="How many games, for each point of a sweep.")],
    bots: Annotated[
        str | None,
        typer.Option(
            help="One bot, or one for each seat: a,b,… A model is llm[:MODEL]. Your own is module:Class.",
            show_default="normal",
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
    pack: Annotated[
        list[str] | None,
        typer.Option(metavar="[DECK=]FILE", help="Play with these cards in place of ours. May be repeated."),
    ] = None,
    mix: Annotated[
        bool,
        typer.Option("--mix", help="Add each pack to ours. A card with one of our ids replaces that card."),
    ] = False,
    against: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BASELINE",
            help="Compare, on the same seeds, with 'ours' (our cards), 'defaults' (our cards and options), "
            "an option's NAME=VALUE, or another pack. May be repeated.",
        ),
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
    runs = Experiment(
        game_id,
        entrants,
        seed,
        options,
        pack or (),
        mix,
        read_pairs(sweep),
        against or (),
        bool(html or as_json),
    ).runs(seats)
    _note_endpoint(game_id, entrants)
    if replay is not None:
        _write_replay(runs, replay)
        return
    errors = Console(stderr=True)
    with ExitStack() as stack:
        # Opened first, so that a bad path is refused before the games rather than after them.
        sheet = csv and Sheet(stack.enter_context(csv.open("w", encoding="utf-8", newline="")))
        if sheet:
            stack.callback(sheet.finish)
        page = html and stack.enter_context(html.open("w", encoding="utf-8"))
        processes = min(jobs or os.cpu_count() or 1, games)
        pool = stack.enter_context(workers.cluster(cluster) if cluster else workers.local(processes))
        progress = stack.enter_context(
            Progress(console=errors, transient=True, disable=not errors.is_terminal)
        )
        task = progress.add_task("Playing", total=games * len(runs))
        for run in runs:
            tallies = (
                {"variant": run.tally, "baseline": run.comparison.baseline}
                if run.comparison
                else {"": run.tally}
            )
            for pair in zip(*(pool.play(tally.plan, games) for tally in tallies.values()), strict=True):
                for (name, tally), played in zip(tallies.items(), pair, strict=True):
                    tally.add(played)
                    if sheet:
                        sheet.add(tally, played, name)
                if run.comparison:
                    run.comparison.add(*pair)
                progress.advance(task)
        if page:
            flags: dict[str, list[Any] | None] = {
                "seats": [seats],
                "games": [games],
                "bots": [bots],
                "seed": [seed],
            }
            flags |= {"option": option, "sweep": sweep, "pack": pack, "against": against}
            words = [f"--{flag}={value}" for flag, values in flags.items() for value in values or ()]
            words += [f"--preset={preset}"] * bool(preset) + ["--mix"] * mix
            page.write(report(runs, shlex.join(["blacktable", "simulate", game_id, *words])))
    if as_json:
        print_json(summary(runs))
    else:
        print_runs(runs)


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


def _note_endpoint(game_id: str, entrants: list[str]) -> None:
    asks_a_model = any(model_of(find(game_id), name) is not None for name in entrants)
    if os.environ.get("BLACKTABLE_LLM_URL") and not asks_a_model:
        note = "BLACKTABLE_LLM_URL is set, but these bots will not use the endpoint. Only the bot 'llm' does."
        print(note, file=sys.stderr)


def _write_replay(runs: list[Run], number: int) -> None:
    from blacktable.lab import replay

    if runs[1:]:
        raise BadSetup(
            "A replay is of one game: give one number of --seats, and --option in place of --sweep."
        )
    plan = runs[0].tally.plan
    path = Path(f"{plan.game}-{plan.seed}-{number}.blacktable")
    path.write_bytes(replay.export_game(plan, number))
    print(f"Wrote {path}. Open it from the home page of any Blacktable server.")
