"""`blacktable play` and `blacktable demo`: games in the terminal, from the same offers as the page."""

import secrets
import time
from collections.abc import Iterable, Iterator
from random import Random
from typing import Annotated, Any

import typer
from rich.console import Console, RenderableType
from rich.markdown import Markdown
from rich.pretty import Pretty
from rich.rule import Rule
from rich.text import Text

from blacktable import games, text, to_json
from blacktable.agents import next_bot_move, seat_bots
from blacktable.engine import BadSetup, BlacktableError, Event, Game, Match, Seeded, dealing, localized
from blacktable.lab.entrants import seat_entrants
from blacktable.pieces import in_short
from blacktable.presentation import Presentation
from blacktable.text import server

from .common import GameId, Language, OptionPairs, Seed, read_pairs, usual_bot, without_language_models
from .menus import Chooser

BOT_NAMES = ["Ada", "Boris", "Clara", "Dmitri", "Elsa", "Felix", "Greta", "Hugo"]
YOU = 0
DEMO_SECONDS = 10
"""For each game, so that all four fit in a minute."""

Seats = Annotated[int | None, typer.Option(help="How many seats. The default suits the game.")]


def play(
    game_id: GameId,
    seats: Seats = None,
    bot: Annotated[
        str | None, typer.Option(help="The bot in the other seats.", show_default="normal")
    ] = None,
    name: Annotated[str, typer.Option(help="Your name in the log.")] = "Player",
    seed: Seed = None,
    option: OptionPairs = None,
    language: Language = "en",
) -> None:
    """Play a game against bots, in the terminal."""
    game, console = games.find(game_id), Console()
    match, rng = _deal(game, seats, seed, read_pairs(option), language, people=[YOU])
    bots = seat_entrants(match, {seat: bot or usual_bot(game) for seat in range(1, match.seats)}, language)
    say = text.Speaker(game, match.state.content, [name, *_bot_names(match.seats - 1)], language)
    console.print(Rule(Text(say("title"))), Markdown(text.read(game, "howto.md", language) or ""), "")
    _print(console, _lines(match.last.events, say, YOU))

    offered, waited = None, 0
    while not match.result:
        prompt = match.prompts().get(YOU)
        # Bots go first, but a player is shown each new chance to act, and is never talked over for long.
        due = prompt and (waited > 2 * match.seats or (not prompt.required and prompt.id != offered))
        chosen = None if due else next_bot_move(match, bots, rng)
        waited += 1
        if not chosen:
            if not prompt:
                raise BlacktableError("The bots have no move, so the game can't go on.")
            if prompt.required or prompt.id == offered:
                console.print("", _table(match, say, YOU))
            offered, waited = prompt.id, 0
            try:
                move = Chooser(console, say).move(prompt)
            except EOFError:
                console.print("\n" + server.say("you-leave", {}, language))
                return
            chosen = (YOU, move) if move else None
        if chosen:
            _print(console, _lines(match.play(*chosen), say, YOU), pause=0.15)
    console.print("", _table(match, say, YOU), _standings(match, say))


def demo(
    game_id: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="The default is each in turn.")
    ] = None,
    seats: Seats = None,
    seed: Seed = None,
    option: OptionPairs = None,
    language: Language = "en",
) -> None:
    """Watch bots play a whole game."""
    without_language_models()
    if option and not game_id:
        raise BadSetup("Options belong to one game: name it.")
    for game in [games.find(game_id)] if game_id else games.installed().values():
        match, rng = _deal(game, seats, seed, read_pairs(option), language)
        bots = seat_bots(match, dict.fromkeys(range(match.seats), usual_bot(game)))
        say = text.Speaker(game, match.state.content, _bot_names(match.seats), language)
        show: list[RenderableType] = [Rule(Text(say("title"))), *_lines(match.last.events, say, None)]
        drawn = 0
        while chosen := next_bot_move(match, bots, rng):
            show += _lines(match.play(*chosen), say, None)
            if len(show) > drawn + 80 or match.result:
                show.append(_table(match, say, None))
                drawn = len(show)
        _print(Console(), [*show, _standings(match, say), ""], pause=min(0.3, DEMO_SECONDS / len(show)))


def _deal(
    game: Game[Any, Any],
    seats: int | None,
    seed: int | None,
    options: dict[str, Any],
    language: str,
    people: Iterable[int] = (),
) -> tuple[Match, Random]:
    count = min(max(3, game.min_seats + 1), game.max_seats) if seats is None else seats
    seed = secrets.randbits(64) if seed is None else seed
    chosen = {**Presentation.of(game).terminal_options, **options}
    setup = dealing.prepare(game, count, chosen, people=people, language=language)
    return dealing.deal(game, setup, Seeded(seed)), Random(seed)


def _bot_names(count: int) -> list[str]:
    return [BOT_NAMES[index] if index < len(BOT_NAMES) else f"Bot {index}" for index in range(count)]


def _lines(events: Iterable[Event], say: text.Speaker, seat: int | None) -> Iterator[Text]:
    for event in events:
        if event.visible_to(seat):
            yield Text(say(event.key, **event.args), "italic magenta" if event.audience else "")


def _table(match: Match, say: text.Speaker, seat: int | None) -> RenderableType:
    view = localized(match.view(seat), say.language)
    return Presentation.of(match.game).draw(say.content, view, say) or Pretty(in_short(to_json(view)))


def _standings(match: Match, say: text.Speaker) -> Text:
    assert match.result
    return Text("   ").join(
        Text(f"★ {say.seat(seat)} {score}", "bold green")
        if seat in match.result.winners
        else Text(f"{say.seat(seat)} {score}")
        for seat, score in enumerate(match.result.scores)
    )


def _print(console: Console, things: Iterable[RenderableType], pause: float = 0) -> None:
    for thing in things:
        console.print(thing)
        if console.is_terminal:
            time.sleep(pause)
