"""Plays whichever games of a contest are not in its journal yet."""

import secrets
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import blacktable

from ..workers import Workers
from .bot_process import end_idle
from .journal import Journal, open_journal
from .outcome import Outcome
from .schedule import Fixture


class Contest(Protocol):
    """A tournament, or the riddle benchmark. It is sent to the workers."""

    def describe(self, run: str, workers: Workers) -> dict[str, Any]:
        """All that its games depend on. Refuses a bot that the workers can't find."""

    def fixtures(self) -> Iterator[Fixture]: ...

    def play(self, run: str, record: bool, fixture: Fixture) -> tuple[Outcome, bytes]:
        """With the game's decisions, if they are recorded."""

    def summary(self, outcomes: Iterator[Outcome]) -> dict[str, Any]: ...


class Files(NamedTuple):
    resume: Path | None = None
    decisions: Path | None = None


def run(
    contest: Contest, games: int, workers: Workers, files: Files, report: Callable[[Journal], None]
) -> dict[str, Any]:
    """`report` is called before the first game, and after each."""
    this_run = secrets.token_hex(8)
    play = partial(contest.play, this_run, bool(files.decisions))
    try:
        identity = contest.describe(this_run, workers) | {"version": blacktable.__version__}
        with open_journal(identity, games, *files) as journal:
            report(journal)
            for played in workers.map(play, islice(contest.fixtures(), journal.games, games)):
                journal.add(*played)
                report(journal)
            return identity | {"games": games} | contest.summary(islice(journal.outcomes(), games))
    finally:
        end_idle()
