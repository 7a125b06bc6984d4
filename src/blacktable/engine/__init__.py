"""What a game is: steps, offers, chance, events, views and `Match`. No I/O, and no game by name."""

from .chance import Chance, Scripted, Seeded, derive_seed
from .dealing import deal, prepare
from .errors import BadCard, BadSave, BadSetup, BlacktableError, IllegalMove
from .fields import Field, OneOf, Range, SomeOf, Split, Text, just, one_of, some_of
from .game import Game, Part, Setup
from .match import Match, advance, make_move
from .messages import Event, Message, Translated, localized, quote
from .offers import Move, Offer, Prompt, Prompts, may, must, offer, repeatable
from .options import HOUSE, SEAT, Options
from .parts import Cards, Deck, Decks, Lobby
from .pile import EVERYONE, Pile, PileView, redeal
from .posts import POST_TEXT, Post, PostKind, Posts
from .state import Ask, Result, State, Step, Turn

__all__ = [
    "EVERYONE",
    "HOUSE",
    "POST_TEXT",
    "SEAT",
    "Ask",
    "BadCard",
    "BadSave",
    "BadSetup",
    "BlacktableError",
    "Cards",
    "Chance",
    "Deck",
    "Decks",
    "Event",
    "Field",
    "Game",
    "IllegalMove",
    "Lobby",
    "Match",
    "Message",
    "Move",
    "Offer",
    "OneOf",
    "Options",
    "Part",
    "Pile",
    "PileView",
    "Post",
    "PostKind",
    "Posts",
    "Prompt",
    "Prompts",
    "Range",
    "Result",
    "Scripted",
    "Seeded",
    "Setup",
    "SomeOf",
    "Split",
    "State",
    "Step",
    "Text",
    "Translated",
    "Turn",
    "advance",
    "deal",
    "derive_seed",
    "just",
    "localized",
    "make_move",
    "may",
    "must",
    "offer",
    "one_of",
    "prepare",
    "quote",
    "redeal",
    "repeatable",
    "some_of",
]
