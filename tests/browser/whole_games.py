"""A short match of each game, for a page to follow from its deal to its end."""

SHORT_GAMES = [
    ("black-market", 2, {"turns": 3}),
    ("black-orchestra", 2, {}),
    ("black-stories", 2, {"rounds": 1}),
    ("mekhane", 3, {}),
]


def play_through(table, caught_up):
    """A bot makes everyone's moves. After each, `caught_up(version)` waits for the page."""
    table.autoplay(lambda _: caught_up(table.state()["version"]) and False, seconds=600)
