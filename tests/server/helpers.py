"""Tables brought to a point of interest, and small words for the tests."""

import pytest

from tests.serving import Refused


def refused(code):
    return pytest.raises(Refused, match=f"^{code}:")


def say(text):
    return {"verb": "say", "text": text}


def verbs(state):
    return {offer["verb"] for offer in state["prompt"]["offers"]} if state["prompt"] else set()


def keys(events):
    return [event["key"] for event in events]


def seat_names(guest):
    return [seat["name"] for seat in guest.state()["room"]["seats"]]


def on_field(server, kind, names=("Ann", "Bob", "Cem"), spin=True, **options):
    """Black Stories with a wheel that always stops at this kind of field. The first name has spun."""
    wheel = [{"kind": kind, "red": 1}] * 13
    options = {"wheel": wheel, "first": 0, "rounds": 1, "master": "spinner", **options}
    guests = server.table("black-stories", names, options=options)
    if spin:
        guests[0].move({"verb": "spin"})
    return guests


def every_card(face):
    return [{"face": face, "copies": 20}]
