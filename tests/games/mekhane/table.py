"""Shorthand for playing Mekhane in tests. Seat 0 is Fate unless a test says otherwise."""

from random import Random

from blacktable.agents import next_bot_move
from tests.harness import awaited, play, scripted, seat_bots, verbs

FATE = 0


def dealt(seats=4, seed=0, people=(), decks=None, memory=None, language="en", **options):
    table = {"people": people, "decks": decks, "memory": memory, "language": language}
    return scripted("mekhane", seats, options={"fate": FATE, **options}, seed=seed, **table)


def opened(seats=4, **table):
    match = dealt(seats, **table)
    play(match, FATE, "open", text="Once, seven people.")
    return match


def tell(match, seat, position, text="Something happened.", card=None):
    return play(match, seat, "tell", card=card or match.view(seat).hand[0], character=position, text=text)


def speak(match, seat, position, text=""):
    return play(match, seat, "speak", card=match.view(seat).hand[0], character=position, text=text)


def to_last_call(match, position=None, text="Something happened."):
    """Every God plays under one Character, and Fate fills the gaps."""
    while (view := match.view(None)).phase in ("gods", "gaps"):
        if view.phase == "gods":
            tell(match, view.turn, position or view.living()[0], text)
        else:
            tell(match, view.fate, view.gaps[0], text)
    return match


def to_death(match):
    to_last_call(match)
    while "kill" not in verbs(match, FATE):
        play(match, min(awaited(match)), "pass")
    return match


def finish(match, survivor):
    while not match.result:
        to_death(match)
        victim = next(position for position in match.view(None).living() if position != survivor)
        play(match, FATE, "kill", character=victim, text="")
    return match


def by_bots(seats=4, seed=0, name="normal", until=None, **table):
    match, rng = dealt(seats, seed, **table), Random(seed)
    bots = seat_bots(match, name)
    while not match.result and not (until and until(match.view(None))):
        match.play(*next_bot_move(match, bots, rng))
    return match
