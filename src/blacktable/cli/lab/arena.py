"""`blacktable tournament` and `blacktable riddles`."""

import math
import os
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table

from blacktable.engine import BadSetup
from blacktable.lab import workers

from ..common import AsJson, GameId, OptionPairs, print_json, read_pairs, without_language_models

if TYPE_CHECKING:
    from blacktable.lab.tournament.journal import Journal
    from blacktable.lab.tournament.running import Contest

TIMEOUT = 10.0
LONGEST_TIMEOUT = 86_400

Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Timeout = Annotated[
    float | None, typer.Option(metavar="SECONDS", help="For each move.", show_default=f"{TIMEOUT:g}")
]
Jobs = Annotated[int | None, typer.Option(min=1, max=1024, help="Games at once.", show_default="every core")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")]
Resume = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        dir_okay=False,
        help="Keep each game's result there, and go on from those that it holds.",
        show_default="a file in the data folder, until the end",
    ),
]
Decisions = Annotated[
    Path | None,
    typer.Option(metavar="FILE", dir_okay=False, help="Write every decision there, as JSON Lines."),
]


def tournament(
    game_id: GameId,
    seats: Annotated[int, typer.Option(help="How many seats each game has.")],
    bots: Annotated[
        str,
        typer.Option(metavar="A,B,…", help="Any number of the game's bots, llm, llm:MODEL or module:Class."),
    ],
    games: Annotated[int, typer.Option(min=1, help="How many games in all.")],
    seed: Seed = 0,
    option: OptionPairs = None,
    timeout: Timeout = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    resume: Resume = None,
    decisions: Decisions = None,
    as_json: AsJson = False,
) -> None:
    """Rate bots against each other. After a kill, the same command goes on where it stopped."""
    from blacktable.lab.tournament.tournament import make_tournament

    contest = make_tournament(game_id, seats, _names(bots), read_pairs(option), seed, _seconds(timeout))
    result = _run(contest, games, jobs, cluster, resume, decisions)
    if as_json:
        print_json(result)
        return
    table = Table(Column("Bot", overflow="fold"), "Rating", "95% interval", "Games", "Wins", "Faults")
    for row in result["standings"]:
        interval = "{:.1f} to {:.1f}".format(*row.interval)
        table.add_row(
            row.bot, f"{row.rating:.1f}", interval, f"{row.games:,}", f"{row.win_rate:.1%}", f"{row.faults:,}"
        )
    console = _console(f"{game_id}, {games:,} games", result)
    console.print(table)
    for row in result["standings"]:
        _print_first_fault(console, row)
        if not row.games:
            console.print(f"{row.bot} has not played, so its rating means nothing.", soft_wrap=True)


def riddles(
    bots: Annotated[str, typer.Option(metavar="A,B,…", help="Any number of llm, llm:MODEL or module:Class.")],
    judge: Annotated[
        str, typer.Option(help="card, the local model base or large, or the endpoint as llm or llm:MODEL.")
    ] = "card",
    stories: Annotated[int | None, typer.Option(min=1, help="Only so many.", show_default="all")] = None,
    seed: Seed = 0,
    timeout: Timeout = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    resume: Resume = None,
    decisions: Decisions = None,
    as_json: AsJson = False,
) -> None:
    """Score bots on the riddles of Black Stories, under a strict Master."""
    from blacktable.lab.tournament.riddles import RiddleBenchmark, stories_in_order

    names, most = tuple(dict.fromkeys(_names(bots))), len(stories_in_order(seed))
    if stories and stories > most:
        raise BadSetup(f"There are only {most} stories.")
    contest = RiddleBenchmark(names, judge, seed, _seconds(timeout))
    # Each process would load a local model of its own.
    jobs = jobs or (1 if judge in ("base", "large") else None)
    result = _run(contest, (stories or most) * len(names), jobs, cluster, resume, decisions)
    if as_json:
        print_json(result)
        return
    console = _console(f"Judge: {result['judge']}, with 95% intervals in brackets", result)
    for row in result["results"]:
        table = Table("Stories", "Solved", "Score", "Questions", "Hints", title=row.bot, title_justify="left")
        for origin, marks in row.origins.items():
            solved = "{} of {} ({:.0%} to {:.0%})".format(marks.solved, marks.stories, *marks.solved_interval)
            score = "{:.1f} ({:.0f} to {:.0f})".format(marks.score, *marks.score_interval)
            table.add_row(origin, solved, score, f"{marks.questions:.1f}", f"{marks.hints:.1f}")
        console.print(table)
        judged = f"Answered by: {_counts(row.answered_by)}. Declared solved by: {_counts(row.solved_by)}."
        console.print(f"{judged} Faults: {row.faults:,}.", soft_wrap=True)
        _print_first_fault(console, row)


def _names(bots: str) -> list[str]:
    names = [name.strip() for name in bots.split(",")]
    if not all(names):
        raise BadSetup("Name the bots with a comma between them, as in --bots normal,random.")
    return names


def _seconds(timeout: float | None) -> float:
    if timeout is None:
        return TIMEOUT
    if math.isnan(timeout) or not 0 < timeout <= LONGEST_TIMEOUT:
        raise BadSetup(f"--timeout takes more than 0 and at most {LONGEST_TIMEOUT:,} seconds.")
    os.environ["BLACKTABLE_LLM_TIMEOUT"] = str(timeout)
    return timeout


def _run(
    contest: "Contest",
    games: int,
    jobs: int | None,
    cluster: str | None,
    resume: Path | None,
    decisions: Path | None,
) -> dict[str, Any]:
    from blacktable.lab.tournament.running import Files, run

    without_language_models()
    errors = Console(stderr=True)
    with ExitStack() as stack:
        processes = min(jobs or os.cpu_count() or 1, games)
        pool = stack.enter_context(workers.cluster(cluster) if cluster else workers.local(processes))
        progress = stack.enter_context(
            Progress(console=errors, transient=True, disable=not errors.is_terminal)
        )

        def report(journal: "Journal") -> None:
            if not progress.tasks:
                progress.add_task("Playing", total=games)
                if journal.games:
                    found = f"Resuming after {min(journal.games, games):,} of {games:,} games"
                    print(f"{found}. To start again, delete {journal.path}", file=sys.stderr)
            progress.update(progress.task_ids[0], completed=journal.games)

        return run(contest, games, pool, Files(resume, decisions), report)


def _console(heading: str, result: dict[str, Any]) -> Console:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"{heading}. Seed {result['seed']}, Blacktable {result['version']}.", soft_wrap=True)
    return console


def _print_first_fault(console: Console, row: Any) -> None:
    if row.first_fault:
        console.print(f"The first fault of {row.bot}: {row.first_fault}", soft_wrap=True)


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items()) or "nobody"
