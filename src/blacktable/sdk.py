"""All that a game of your own imports. What docs/new-game.md and docs/kit.md say of these names is public."""

from importlib import import_module
from typing import Any

from blacktable.agents import Advice, Agents, Bot, Encoding, Features, RandomBot
from blacktable.art import is_icon
from blacktable.engine import (
    HOUSE,
    POST_TEXT,
    Ask,
    BadSetup,
    Cards,
    Deck,
    Game,
    Lobby,
    Match,
    Message,
    Move,
    Offer,
    OneOf,
    Options,
    Pile,
    Post,
    PostKind,
    Posts,
    Prompt,
    Prompts,
    Range,
    Result,
    Setup,
    SomeOf,
    Split,
    State,
    Step,
    Text,
    Translated,
    Turn,
    just,
    may,
    must,
    offer,
    one_of,
    quote,
    redeal,
    some_of,
)
from blacktable.pieces import PLAYING_CARDS, RANKS, SUITS, Card, Die, Hand, Stack, Token, Track, playing_card
from blacktable.presentation import Presentation, Say

__all__ = [
    "HOUSE",
    "PLAYING_CARDS",
    "POST_TEXT",
    "RANKS",
    "SUITS",
    "Advice",
    "Agents",
    "Ask",
    "BadSetup",
    "Bot",
    "Card",
    "Cards",
    "Deck",
    "Die",
    "Encoding",
    "Features",
    "Game",
    "Hand",
    "Lobby",
    "Match",
    "Message",
    "Move",
    "Offer",
    "OneOf",
    "Options",
    "Pile",
    "Post",
    "PostKind",
    "Posts",
    "Presentation",
    "Prompt",
    "Prompts",
    "RandomBot",
    "Range",
    "Result",
    "Say",
    "Setup",
    "SomeOf",
    "Split",
    "Stack",
    "State",
    "Step",
    "Text",
    "Token",
    "Track",
    "Translated",
    "Turn",
    "check_game",
    "is_icon",
    "just",
    "may",
    "must",
    "offer",
    "one_of",
    "playing_card",
    "quote",
    "redeal",
    "some_of",
]


def check_game(game: Game[Any, Any], matches: int = 3) -> None:
    """The conformance suite, on this many random matches at each seat count and option, and its lesson.

    It raises at the first fault, with notes that name the seed and a file with the saved match. The game
    need not be installed.
    """
    # The suite knows of every game, and games import this module.
    import_module("blacktable.conformance.plug_in").check_game(game, matches)
