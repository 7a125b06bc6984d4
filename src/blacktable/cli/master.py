"""`blacktable master`: fetch the machine Master's model, and score it."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import DownloadColumn, Progress, track

from blacktable.language import scoring
from blacktable.language.endpoint import endpoint
from blacktable.language.master import Master, best_judge
from blacktable.language.models import acceleration, local_models
from blacktable.language.models import download as models

from .common import AsJson, print_json

app = typer.Typer(help="The machine that answers questions about riddles.")


@app.command()
def fetch() -> None:
    """Download the model, and use it from now on. BLACKTABLE_MODEL=base picks the smaller one."""
    size = models.chosen_size()
    if size is None:
        raise models.ModelError("BLACKTABLE_MODEL is none, so there is nothing to fetch.")
    models.remember_consent(True)
    _download(size)
    print(f"The {size} model is ready, in {models.JUDGES[size].folder()}")
    _say_if_slow()


@app.command("eval")
def evaluate(
    file: Annotated[Path, typer.Argument(help="JSON Lines of riddle, solution, guess and label.")],
    as_json: AsJson = False,
    download: Annotated[bool, typer.Option("--download", help="Fetch the model if it is missing.")] = False,
) -> None:
    """Score the Master on guesses labelled yes, no or irrelevant."""
    cases = scoring.read_cases(file)
    size, remote = models.chosen_size(), endpoint()
    if size and not models.is_here(size):
        if download or models.consent() or (remote is None and _agrees(size)):
            _download(size)
        elif remote:
            size = None
        else:
            raise models.ModelError(
                f"The {size} model ({_megabytes(size)} MB) is not on this machine. Add --download, "
                "or set BLACKTABLE_MODEL=none to score the Master without it."
            )
    if size:
        _say_if_slow()
    master = Master(best_judge(local_models.load(size) if size else None))
    console = Console(stderr=True)
    tracked = track(cases, "Judging", console=console, transient=True, disable=not console.is_terminal)
    score = scoring.score(master, tracked)
    if as_json:
        print_json(score)
        return
    print(f"Cases                    {score.cases}")
    print(f"Yes against the rest     {score.accuracy:.1%}")
    print(f"Yes, no or irrelevant    {score.three_way_accuracy:.1%}")
    print(f"Asked for other wording  {score.rephrase_rate:.1%}")
    print(f"Median answer            {score.median_seconds:.2f} s")
    print(f"Answered by              {', '.join(f'{judge} {n}' for judge, n in score.judges.items())}")


def _say_if_slow() -> None:
    if notice := acceleration.notice():
        print(notice, file=sys.stderr)


def _megabytes(size: str) -> int:
    return round(models.download_size(size) / 1e6)


def _agrees(size: str) -> bool:
    if models.consent() is False or not sys.stdin.isatty():
        return False
    agreed = typer.confirm(
        f"Download the Master's model ({_megabytes(size)} MB) from Hugging Face?", err=True
    )
    models.remember_consent(agreed)
    return agreed


def _download(size: str) -> None:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), DownloadColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Downloading", total=models.download_size(size))
        models.fetch(size, lambda done: progress.update(task, completed=done))
