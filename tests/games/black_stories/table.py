"""Black Stories tables, set up at the moment that a test is about."""

from random import Random

from blacktable.agents import next_bot_move, seat_bots
from blacktable.games.black_stories.model.cards import Story, our_stories
from tests.harness import arrange, play, rig, scripted

QUESTION, BLOOD, SKETCH, THIRTEEN, PRISON, PANTOMIME = range(6)
"""Fields of the wheel. Their red numbers are 1, 2, 3, 1, 2 and 3."""

KEEPER = Story(
    "keeper",
    "Lights Out",
    "A man turns off a light and goes to bed. In the morning he sees what he has done.",
    "The man kept a lighthouse at Zanzibarb. Without its light a ship sank on the rocks.",
    pictograms=("lighthouse", "sinking-ship"),
    hints=("It was a quixotically big light.", "Think of the sea."),
    insights=("The man was a lighthouse keeper.", "A ship sank."),
    facts=("People died in the night.", "The man lived alone."),
    dead_ends=("The man was a murderer.",),
    irrelevant=("The man's age",),
)
FILMED = Story("filmed", "Cut", "A shower runs.", "Mother did it.", "film", "Psycho", 1960)
MILK_RUN = next(card for card in our_stories() if card.id == "milk-run")
BARE = Story("bare", "Bare", "A woman waits.", "The bus was cancelled.")


def table(seats=3, *, people=None, stories=(KEEPER, FILMED, BARE), memory=None, **options):
    """Seat 0 is about to spin. People hold every seat, unless told otherwise."""
    people = range(seats) if people is None else people
    options = {"first": 0, "master": "spinner", **options}
    return scripted(
        "black-stories", seats, (), options, people=people, decks={"stories": stories}, memory=memory
    )


def spin(match, *luck):
    rig(match, *luck)
    return play(match, match.state.spinner, "spin")


def story(field=QUESTION, card=KEEPER, seats=3, **setup):
    match = table(seats, **setup)
    spin(match, field, card.id)
    return match


def thirteen(*cards, seats=3, chips=None, **setup):
    """A hand of Black 13 whose cards come in this order."""
    match = table(seats, **setup)
    for purse, amount in zip(match.state.purses, chips or [10] * seats, strict=True):
        purse.chips = amount
    match = arrange(match)
    spin(match, THIRTEEN, *cards)
    return match


def settle(match, bot="normal"):
    """Bots and the machine move until none wants to."""
    seats = [seat for seat in range(match.seats) if seat not in match.state.people]
    bots, rng = seat_bots(match, dict.fromkeys(seats, bot)), Random(0)
    while chosen := next_bot_move(match, bots, rng):
        match.play(*chosen)
    return match.view(None).case


def interpret(match, text, verdict, **remarks):
    """Seat 0 asks, and the machine gives this answer."""
    play(match, 0, "ask", text=text)
    plain = {"insights": [], "solved": False, "understood": "", "unsure": False, "missing": None}
    remarks = {**plain, "corrects": None, "corrected": "no", **remarks}
    play(
        match, match.seats, "interpret", question=len(match.state.case.questions), verdict=verdict, **remarks
    )


def chips(match):
    return [purse.chips for purse in match.view(None).purses]
