"""Stand-ins for a model, which know of a game only what they are sent."""

import json
import re
from contextlib import contextmanager
from random import Random

import pytest

from blacktable import new_match
from blacktable.agents import next_bot_move
from blacktable.cli.common import without_language_models
from blacktable.lab.entrants import seat_entrants
from tests.language.small_server import completion, serving

WORDS = "Did the rope break?"
_VALUE = r'("(?:[^"\\]|\\.)*"|-?\d+|true|false|null)'


def listed_moves(description):
    """A move for each pattern in a description, with the first value that each gap allows."""
    patterns = re.findall(r'\{"verb".*\}', description)
    return [json.loads(re.sub(r"<([^>]*)>", lambda gap: _filled(gap[1]), pattern)) for pattern in patterns]


def _filled(gap):
    if found := re.match(r"(?:a list with|eine Liste mit) (\d+)[^:]*: (.*)", gap):
        values = re.findall(_VALUE, re.sub(r" \([^)]*\)", "", found[2]))
        return f"[{', '.join(values[: int(found[1])])}]"
    if found := re.match(r"(?:a list of|eine Liste von)\D+(\d+)", gap):
        left, shares = int(found[1]), []
        for most in re.findall(r"(\d+)\)", gap):
            shares.append(min(left, int(most)))
            left -= shares[-1]
        return json.dumps(shares)
    found = re.match(rf"{_VALUE}|\[\]", gap)
    return found[0] if found else json.dumps(WORDS)


def reader(rng):
    """It fills in one of the patterns."""
    return lambda request: completion(
        json.dumps(rng.choice(listed_moves(request["messages"][-1]["content"])))
    )


def saying(*texts):
    """These in turn, and the last for ever."""
    left = list(texts)
    return lambda request: completion(left.pop(0) if left[1:] else left[0])


@contextmanager
def endpoint_of(respond, **variables):
    """Yields the requests so far."""
    with serving(respond) as (url, requests), pytest.MonkeyPatch.context() as patch:
        for name, value in {"URL": url, "MODEL": "owners-choice", **variables}.items():
            patch.setenv(f"BLACKTABLE_LLM_{name}", value)
        # So that `reserve_for_players` is undone too.
        patch.setenv("_BLACKTABLE_LLM_RESERVED", "")
        yield requests


def play(game, names, options=None):
    """The bot in seat 0 and its moves, once the game is over. Only `llm` uses the endpoint."""
    without_language_models()
    match, rng, moves = new_match(game, len(names), 1, options), Random(1), []
    bots = seat_entrants(match, dict(enumerate(names)))
    while not match.result:
        moves.append(next_bot_move(match, bots, rng))
        match.play(*moves[-1])
    return bots[0], [move for seat, move in moves if seat == 0]
