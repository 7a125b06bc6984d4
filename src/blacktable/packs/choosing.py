"""Packs as a program or the command line names them: a file, a kept pack or rows, each for one deck."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from blacktable.engine import BadSetup, Cards, Game

from . import saved
from .layout import Layout, find_layout
from .limits import BadPack
from .reading import read_files, read_path

Source = str | PathLike[str] | Sequence[Mapping[str, Any]]


def _choose(game: Game[Any, Any], deck: str | None, source: Source, mix: bool) -> tuple[str, tuple[Any, ...]]:
    """The deck's name and its cards. In a mix, a card takes the place of ours with the same id."""
    path = Path(source) if isinstance(source, str | PathLike) else None
    try:
        layout = find_layout(game, deck, path.stem if path else "")
    except BadPack:
        if deck is not None or not (decks := Cards.of(game).decks):
            raise
        raise BadPack(
            f"{path}: name its deck, as DECK={path}, or in the file's name. Decks: {', '.join(decks)}."
        ) from None
    try:
        cards = _from_file(layout, path) if path else _from_rows(layout, source)
    except BadPack as error:
        raise BadPack(f"{path or layout.name}: {error}") from None
    ours = layout.deck.ours() if mix else ()
    return layout.name, tuple({card.id: card for card in (*ours, *cards)}.values())


def choose_all(
    game: Game[Any, Any], sources: Sequence[tuple[str | None, Source]], mix: bool = False
) -> dict[str, tuple[Any, ...]]:
    decks = {}
    for deck, source in sources:
        name, cards = _choose(game, deck, source, mix)
        if name in decks:
            raise BadPack(f"Two packs are for the deck '{name}'. Give one.")
        decks[name] = cards
    return decks


def for_a_match(game: Game[Any, Any], packs: Any) -> dict[str, tuple[Any, ...]]:
    """`packs` is by deck, or else files whose names say which deck each is for."""
    listed = [packs] if isinstance(packs, str | PathLike) else packs
    try:
        return choose_all(
            game, [*listed.items()] if isinstance(listed, Mapping) else [(None, f) for f in listed]
        )
    except BadPack as error:
        raise BadSetup(str(error)) from None


def _from_file(layout: Layout, path: Path) -> tuple[Any, ...]:
    if path.exists():
        return read_path(layout, path).cards
    if any(pack.name.casefold() == str(path).casefold() for pack in saved.kept(layout)):
        return saved.take(layout, str(path)).cards
    raise BadPack("There is no such file, and no pack is kept under that name.")


def _from_rows(layout: Layout, rows: Any) -> tuple[Any, ...]:
    try:
        data = msgspec.json.encode(rows)
    except TypeError as error:
        raise BadPack(f"Give a file's path, or a list of cards as dictionaries. {error}.") from None
    pack = read_files(layout, {f"{layout.name}.json": data})
    if pack.skipped:
        raise BadPack(pack.faults())
    return pack.cards
