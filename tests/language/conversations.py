"""Exchanges that the Master once got wrong in play. Each ends with what its last reply must show."""

from blacktable.games.black_stories import riddle_master

SLIPPED = [
    ("milk-run", ["did anyone die"], {"verdict": "yes"}),
    ("milk-run", ["is anyone dead"], {"verdict": "yes"}),
    ("milk-run", ["did anybody get killed"], {"verdict": "yes"}),
    (
        "milk-run",
        ["was her family murdered", "and the girl?"],
        {"verdict": "no", "understood": "Was the girl murdered?", "filled_in": True},
    ),
    ("milk-run", ["did she leave the door open", "on purpose?"], {"verdict": "no"}),
    ("luck-of-the-draw", ["did he show the paper", "and the other one?"], {"verdict": "yes"}),
    (
        "luck-of-the-draw",
        ["he ate his lot so they had to look at the other one wich said death"],
        {"verdict": "yes", "solved": True},
    ),
    ("runs-in-the-family", ["was he bitten", "and the sons?"], {"insights": (), "solved": False}),
    ("the-night-train", ["is it ww2"], {"verdict": "yes"}),
    (
        {
            "riddle": "Two sisters drink a toast, and one of them dies.",
            "solution": "The elder sister poisoned the younger sister's glass.",
        },
        ["Was the elder sister poisoned?"],
        {"verdict": "no", "solved": False},
    ),
]


def last_reply(card, questions, fields):
    master = riddle_master(**card) if isinstance(card, dict) else riddle_master(card)
    replies = [master.ask(question) for question in questions]
    return {field: getattr(replies[-1], field) for field in fields}
