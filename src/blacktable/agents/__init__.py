"""What a bot is, and how a learning agent sees a game. Each game's own bots are in its folder."""

from .bots import Advice, Bot, RandomBot, Workload, next_bot_move
from .features import Encoding, Features
from .part import Agents, Draw, coach_of, make_bot, seat_bots

__all__ = [
    "Advice",
    "Agents",
    "Bot",
    "Draw",
    "Encoding",
    "Features",
    "RandomBot",
    "Workload",
    "coach_of",
    "make_bot",
    "next_bot_move",
    "seat_bots",
]
