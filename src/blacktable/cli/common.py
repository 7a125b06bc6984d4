"""Arguments and output that several commands share."""

import json
import os
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
import typer

from blacktable.agents import Agents
from blacktable.engine import BadSetup, Game
from blacktable.text import LANGUAGES


def _language(code: str | None) -> str | None:
    if code is not None and code not in LANGUAGES:
        raise typer.BadParameter(f"{code!r} is not one of {', '.join(map(repr, LANGUAGES))}.")
    return code


def language_option(help: str) -> Any:
    return typer.Option(help=help, metavar=f"[{'|'.join(LANGUAGES)}]", callback=_language)


Language = Annotated[str, language_option("The language of the cards and of all other text.")]
GameId = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, as `blacktable games` lists it.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same games.")]
OptionPairs = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="Set an option. May be repeated.")
]


def read_pairs(pairs: Iterable[str] | None) -> dict[str, Any]:
    options = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise BadSetup(f"Write an option as NAME=VALUE, not {pair[:40]!r}.")
        options[name.strip()] = value.strip()
    return options


def without_language_models() -> None:
    """Bots other than `llm` must be quick, free and repeatable, here and in processes started from here."""
    os.environ["BLACKTABLE_MODEL"] = "none"
    from blacktable.language.endpoint import reserve_for_players

    reserve_for_players()


def print_json(thing: Any) -> None:
    """In ASCII, so that it survives any console's encoding."""
    print(json.dumps(msgspec.to_builtins(thing), indent=2))


def usual_bot(game: Game[Any, Any]) -> str:
    return "normal" if "normal" in Agents.of(game).bots() else "random"
