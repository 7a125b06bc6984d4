"""`blacktable games`."""

from typing import Any

from rich.console import Console
from rich.table import Table

from blacktable import games
from blacktable.engine import Game
from blacktable.engine.options import OptionInfo, describe_options
from blacktable.llm import bot_names
from blacktable.text import Speaker

from .common import AsJson, print_json


def list_games(as_json: AsJson = False) -> None:
    """List the installed games, with their options and bots."""
    listed = [_describe(game) for game in games.installed().values()]
    if as_json:
        print_json({"games": listed})
        return
    table = Table("Game", "Seats", "Bots", "Options", show_lines=True)
    for game in listed:
        table.add_row(
            f"{game['id']}\n{game['title']}",
            f"{game['min_seats']}–{game['max_seats']}",
            "\n".join(game["bots"]),
            "\n".join(f"{name}: {_choices(info)}" for name, info in game["options"].items()),
        )
    Console(markup=False).print(table)


def _describe(game: Game[Any, Any]) -> dict[str, Any]:
    return {
        "id": game.id,
        "title": Speaker(game)("title"),
        "min_seats": game.min_seats,
        "max_seats": game.max_seats,
        "options": describe_options(game.options_type),
        "bots": bot_names(game),
    }


def _choices(info: OptionInfo) -> str:
    match info.kind:
        case "choice":
            return ", ".join(
                f"{value}*" if value == info.default else str(value) for value in info.values or ()
            )
        case "number":
            return f"{info.default}* ({info.min}–{info.max})"
        case "switch":
            return "on*, off" if info.default else "on, off*"
        case "seat":
            return "a seat, from 0"
        case "data":
            return "JSON"
