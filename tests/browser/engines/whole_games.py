"""A short match of each game, for a page to follow from its deal to its end."""

from itertools import count

SHORT_GAMES = [
    ("black-market", 2, {"turns": 3}),
    ("black-orchestra", 2, {}),
    ("black-stories", 2, {"rounds": 1}),
    ("mekhane", 3, {}),
]


def play_through(table, caught_up):
    """A bot makes everyone's moves. After every few, `caught_up(version)` waits for the page."""
    moves = count()

    def until(_):
        if next(moves) % 8 == 0:
            caught_up(table.state()["version"])

    # Nobody is required to ask about a riddle.
    table.autoplay(until, seconds=900, optional=table.match.game.id == "black-stories")
