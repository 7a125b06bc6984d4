"""`sdk.check_game`: the suite, and checks for the mistakes of a first game, each with what to do about it."""

from random import Random
from typing import Any

from fluent.syntax import ast, parse

from blacktable import art, lessons, text
from blacktable.agents import Agents, Bot, seat_bots
from blacktable.engine import Game, IllegalMove, Match, Part, Seeded, dealing
from blacktable.engine.saving import steps_of
from blacktable.pieces import Card, Stack, Track, pieces_in

from . import MOST_MOVES, check_match, setups

_REQUIRED = ("id", "min_seats", "max_seats", "state_type", "view_type")
_NO_ICON = "game-icons.net has no icon called {!r}. Give the end of its address, such as 'card-joker'."


def check_game(game: Game[Any, Any], matches: int) -> None:
    _check_definition(game)
    _check_catalogues(game)
    dealt = list(setups(game))
    assert dealt, f"{game.id} can't be dealt at any seat count"
    for seats, options in dealt:
        for seed in range(matches):
            check_match(game, seats, seed, options)
    for seats, options in dealt:
        for name in Agents.of(game).bots():
            match = dealing.deal(game, dealing.prepare(game, seats, options), Seeded(seats))
            try:
                _check_bot(match, name)
            except Exception as error:
                error.add_note(f"{game.id}, {seats} seats, options {options}, all played by the bot {name!r}")
                raise
    lessons.check(game)


def _check_definition(game: Game[Any, Any]) -> None:
    assert isinstance(game, Game), "Give check_game an instance of your Game subclass: `GAME = MyGame()`."
    for name in _REQUIRED:
        assert hasattr(game, name), f"Set `{name}` on {type(game).__name__}."
    assert art.is_icon(game.icon), _NO_ICON.format(game.icon)
    state = game.state_type.__name__
    assert steps_of(game.state_type), f"Name the state in each step's base: `Step[{state}]`, `Ask[{state}]`."
    well_formed = isinstance(game.parts, tuple | list) and all(isinstance(part, Part) for part in game.parts)
    assert well_formed, "`parts` is a tuple of instances: `parts = (MyAgents(),)`."
    bots = Agents.of(game).bots()
    assert {"normal", "random"} & {*bots}, 'Call one of the bots "normal": it takes the free seats.'
    for name, bot in bots.items():
        is_class = isinstance(bot, type) and issubclass(bot, Bot)
        assert is_class, f"In `bots`, give {name!r} a subclass of `Bot` itself, and no instance."


def _check_catalogues(game: Game[Any, Any]) -> None:
    folder = text.folder_of(game)
    assert text.read(game, "messages.ftl", "en"), f"Put the game's words in {folder / 'en' / 'messages.ftl'}."
    for path in sorted(folder.glob("*/*.ftl")):
        source = path.read_text(encoding="utf-8")
        for entry in parse(source).body:
            if isinstance(entry, ast.Junk) and entry.span:
                line = source.count("\n", 0, entry.span.start) + 1
                raise AssertionError(f"{path}, line {line}, is not Fluent: {entry.annotations[0].message}")


def _check_bot(match: Match, name: str) -> None:
    """Play a match with this bot in every seat, looking at the pieces in each view that it gets."""
    bots, rng = seat_bots(match, dict.fromkeys(range(match.seats), name)), Random(0)
    say = text.Speaker(match.game, match.state.content)
    for _ in range(MOST_MOVES):
        if match.result:
            return
        seat, prompt = rng.choice(list(match.prompts().items()))
        view = match.view(seat)
        _check_pieces(view, match.seats, say)
        move = bots[seat].choose(view, prompt, rng)
        if move is None:
            assert not prompt.required, f"The bot gave no move for {prompt.about!r}, which play waits for."
            continue
        try:
            match.play(seat, move)
        except IllegalMove as error:
            raise AssertionError(f"The bot chose {move!r}, which is not on offer. {error}") from None
    raise AssertionError(f"The game runs for ever: it has no result after {MOST_MOVES} moves.")


def _check_pieces(view: Any, seats: int, say: text.Speaker) -> None:
    for piece in pieces_in(view):
        icon = getattr(piece, "icon", "")
        assert not icon or art.is_icon(icon), _NO_ICON.format(icon)
        match piece:
            case Card(id=str(card), title=""):
                named = say.has(f"card-{card}") or say.has(f"card-{card}.title")
                assert named, f"Name the card {card!r}: give it a `title`, or add the message `card-{card}`."
            case Stack(verb=verb) if verb:
                assert say.has(f"verb-{verb}"), f"A stack's verb is {verb!r}. Add the message `verb-{verb}`."
            case Track(value=list(values)):
                assert len(values) == seats, "A track's list has one value for each seat."
