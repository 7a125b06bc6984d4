"""Scripted matches and golden transcripts, for the tests of every game."""

import os
from pathlib import Path
from random import Random

from blacktable import agents, games
from blacktable.agents import next_bot_move
from blacktable.engine import Match, Scripted, Seeded, dealing
from blacktable.text import Speaker

NAMES = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def scripted(game_id, seats, luck=(), options=None, seed=0, **table):
    """A match whose chance gives the outcomes in `luck` first. `table` is `people`, `memory` or `decks`."""
    game = games.find(game_id)
    return dealing.deal(game, dealing.prepare(game, seats, options, **table), Scripted(luck, Seeded(seed)))


def arrange(match, *luck):
    """The match again, after a test has edited `match.state`, with these outcomes to come."""
    return Match(match.game, match.state, match.seats, Scripted(luck, Seeded(0)))


def rig(match, *luck):
    """The next outcomes of chance."""
    match.chance = Scripted(luck, Seeded(0))


def play(match, seat, verb, /, **fields):
    return match.play(seat, {"verb": verb, **fields})


def verbs(match, seat):
    prompt = match.prompts().get(seat)
    return {offer.verb for offer in prompt.offers} if prompt else set()


def awaited(match):
    return {seat for seat, prompt in match.prompts().items() if prompt.required}


def seat_bots(match, name="normal"):
    return agents.seat_bots(match, dict.fromkeys(range(match.seats), name))


def assert_golden(path: Path, game_id, seats, seed, options=None):
    """A game between `normal` bots reads as it did. BLACKTABLE_REWRITE_GOLDEN=1 accepts a change."""
    match, rng = scripted(game_id, seats, options=options, seed=seed), Random(seed)
    players = seat_bots(match)
    events = list(match.last.events)
    while not match.result:
        events += match.play(*next_bot_move(match, players, rng))
    say = Speaker(match.game, match.state.content, NAMES[:seats])
    lines = [
        ("" if event.audience is None else f"(to {list(event.audience)}) ") + say(event.key, **event.args)
        for event in events
    ]
    assert not say.problems
    if os.environ.get("BLACKTABLE_REWRITE_GOLDEN"):
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert "\n".join(lines) + "\n" == path.read_text(encoding="utf-8")
