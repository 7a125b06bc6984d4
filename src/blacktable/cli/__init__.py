"""The `blacktable` command."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

import blacktable
from blacktable.engine import BlacktableError

from . import database, languages, list_games, master, pack, serve, terminal
from .lab import arena, simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(serve.owner_link)
app.command()(terminal.play)
app.command()(terminal.demo)
app.command("games")(list_games.list_games)
app.command()(languages.languages)
app.command()(simulate.simulate)
app.command()(arena.tournament)
app.command()(arena.riddles)
app.command()(database.backup)
app.command()(database.restore)
app.command()(database.prune)
app.command()(database.copy)
app.command()(simulate.join)
app.add_typer(pack.app, name="pack")
app.add_typer(master.app, name="master")

_OWN_FLAGS = ("--help", "--version")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"blacktable {blacktable.__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A tabletop for four dark board games. With no command, it serves."""


def main(arguments: Sequence[str] | None = None) -> int:
    """A mistake ends with one line on stderr, never a traceback."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in _OWN_FLAGS):
        words.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe is rarely UTF-8, and a die face is not worth a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = app(words, prog_name="blacktable", standalone_mode=False)
    except typer.Abort:
        return 130
    except typer.TyperException as error:
        return _fail(error.format_message(), error.exit_code)
    except BlacktableError as error:
        return _fail(str(error), 1)
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), 1)
    return status if isinstance(status, int) else 0


def _fail(message: str, status: int) -> int:
    print(f"blacktable: {' '.join(message.split())}", file=sys.stderr)
    return status
