"""`blacktable pack`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from blacktable import games, packs
from blacktable.engine import Cards
from blacktable.packs import BadPack, Layout, Pack, saved
from blacktable.presentation import Document
from blacktable.text import server

from .common import AsJson, GameId, Language, language_option, print_json

app = typer.Typer(help="Your own decks: check, keep, export and print them.")

Source = Annotated[
    Path,
    typer.Argument(metavar="FILE", help="A spreadsheet, CSV, JSON, YAML or Markdown; or a folder or ZIP."),
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="NAME=COLUMN",
        help="Read NAME from the file's column of this header or number, as in riddle=2. "
        "none=COLUMN leaves one out. May be repeated.",
    ),
]
HasHeader = Annotated[
    bool | None,
    typer.Option("--header/--no-header", help="Whether a row names the columns.", show_default="found out"),
]
Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="Of text that is not Unicode.", show_default="found out")
]
Target = Annotated[
    Path | None,
    typer.Argument(metavar="[FILE]", help="A .csv, .tsv, .xlsx or .json to write.", show_default="stdout"),
]
DeckName = Annotated[str | None, typer.Option("--deck", metavar="NAME", help="Which of the game's decks.")]
KeptName = Annotated[
    str | None, typer.Option("--name", metavar="NAME", help="A kept pack.", show_default="our own cards")
]
OnlyLanguage = Annotated[str | None, language_option("Write the cards in this language alone.")]


@app.command()
def check(
    game_id: GameId,
    file: Source,
    deck: DeckName = None,
    column: Columns = None,
    header: HasHeader = None,
    encoding: Encoding = None,
    strict: Annotated[bool, typer.Option(help="Whether a bad row makes it fail.")] = True,
    as_json: AsJson = False,
) -> None:
    """Read a deck and say what is in it. Only --json shows solutions."""
    layout, pack = _read(game_id, file, deck, column, header, encoding)
    _report(layout, pack, as_json, f"{_count(pack.cards)} for the deck '{layout.name}'.")
    if strict and pack.skipped:
        raise BadPack(pack.faults())


@app.command("import")
def keep(
    game_id: GameId,
    file: Source,
    deck: DeckName = None,
    name: Annotated[str | None, typer.Option(help="What to keep it as.", show_default="the file's")] = None,
    column: Columns = None,
    header: HasHeader = None,
    encoding: Encoding = None,
    skip_bad: Annotated[bool, typer.Option("--skip-bad", help="Keep the rest if some rows are bad.")] = False,
    as_json: AsJson = False,
) -> None:
    """Read a deck and keep it, for every lobby on this machine to offer."""
    layout, pack = _read(game_id, file, deck, column, header, encoding)
    if pack.skipped and not skip_bad:
        raise BadPack(f"{server.word(pack.faults())} Add --skip-bad to keep the other {_count(pack.cards)}.")
    pack = msgspec.structs.replace(pack, name=packs.pack_name(name or pack.name))
    replaced = ", in place of the earlier pack of that name" if saved.keep(layout, pack) else ""
    _report(layout, pack, as_json, f"Kept {_count(pack.cards)} as '{pack.name}'{replaced}.")


@app.command()
def export(
    game_id: GameId,
    file: Target = None,
    deck: DeckName = None,
    name: KeptName = None,
    language: OnlyLanguage = None,
    as_json: AsJson = False,
) -> None:
    """Write our cards, or a kept pack, solutions and all."""
    layout = packs.find_layout(games.find(game_id), deck, file.stem if file else "")
    cards = packs.in_language(_cards(layout, name), language)
    if file or not as_json:
        _write(packs.export(layout, cards, _kind(file, "json" if as_json else "csv")), file)
    if as_json:
        print_json(packs.as_json(layout, cards))
    elif file:
        print(f"Wrote {_count(cards)} to {file}.")


@app.command()
def template(game_id: GameId, file: Target = None, deck: DeckName = None, language: Language = "en") -> None:
    """Write a table to fill in, with one card as an example."""
    layout = packs.find_layout(games.find(game_id), deck, file.stem if file else "")
    if file and file.exists():
        raise BadPack(f"{file} exists already. Choose another name.")
    _write(packs.template(layout, _kind(file, "csv"), language), file)


@app.command("print")
def print_sheets(
    game_id: GameId,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The .html to write.")],
    deck: DeckName = None,
    name: KeptName = None,
    paper: Annotated[packs.Paper, typer.Option(case_sensitive=False, help="Its size.")] = "a4",
    language: Language = "en",
) -> None:
    """Write sheets of cards, to print from a browser on both sides of the paper."""
    if file.suffix.lower() not in (".html", ".htm"):
        raise BadPack("Name an .html file to write. A browser prints it, or saves it as PDF.")
    layout = packs.find_layout(games.find(game_id), deck, file.stem)
    cards = _cards(layout, name)
    _write(packs.sheets(layout, cards, paper, language), file)
    print(f"Wrote {_count(cards)} to {file}. Open it in a browser, and print on both sides.")


@app.command("list")
def list_kept(game_id: GameId) -> None:
    """List the kept packs."""
    game = games.find(game_id)
    kept = [
        (deck, pack) for deck in Cards.of(game).decks for pack in saved.kept(packs.find_layout(game, deck))
    ]
    print("\n".join(f"{deck}\t{pack.cards}\t{pack.name}" for deck, pack in kept) or "No pack is kept.")


@app.command()
def remove(game_id: GameId, name: str, deck: DeckName = None) -> None:
    """Stop keeping a pack. Tables that use it keep their own copy."""
    saved.remove(packs.find_layout(games.find(game_id), deck, name), name)


def _read(
    game_id: str,
    file: Path,
    deck: str | None,
    pairs: list[str] | None,
    header: bool | None,
    encoding: str | None,
) -> tuple[Layout, Pack]:
    layout = packs.find_layout(games.find(game_id), deck, file.stem)
    columns = []
    for pair in pairs or ():
        name, _, source = pair.partition("=")
        if not source:
            raise BadPack(f"Write --column as NAME=COLUMN, such as {layout.needed[0].name}=2.")
        columns.append(("" if name == "none" else name, source))
    try:
        return layout, packs.read_path(layout, file, packs.Choices(tuple(columns), header, encoding))
    except packs.NoCards as error:
        found = {column.meaning for column in error.pack.columns}
        if found and (lacking := [column.name for column in layout.needed if column.name not in found]):
            raise BadPack(f"{error} To name its column: --column {lacking[0]}=NUMBER.") from None
        raise


def _cards(layout: Layout, name: str | None) -> Sequence[Any]:
    return layout.deck.ours() if name is None else saved.take(layout, packs.pack_name(name)).cards


def _report(layout: Layout, pack: Pack, as_json: bool, summary: str) -> None:
    skipped, notes = ([server.word(line) for line in lines] for lines in (pack.skipped, pack.notes))
    if as_json:
        report = {"ignored": pack.ignored, "skipped": skipped, "notes": notes}
        print_json({**packs.as_json(layout, pack.cards), **report})
        return
    for card in pack.cards:
        print(" ", *str(getattr(card, layout.heading.name)).split())
    print(summary)
    if pack.ignored:
        print(f"Columns left out: {', '.join(map(repr, pack.ignored))}.")
    if skipped:
        print(f"Bad rows, which are left out: {len(skipped)}.", *skipped, sep="\n  ")
    for line in notes:
        print(line)
    if any(column.guessed for column in pack.columns):
        print("To correct a guess: --column NAME=NUMBER, --header or --no-header.")


def _count(cards: Sequence[Any]) -> str:
    return f"{len(cards)} card{'' if len(cards) == 1 else 's'}"


def _kind(file: Path | None, otherwise: str) -> str:
    return (file.suffix.lower().lstrip(".") if file else "") or otherwise


def _write(document: Document, file: Path | None) -> None:
    if file:
        file.write_bytes(document.body)
    else:
        sys.stdout.buffer.write(document.body)
