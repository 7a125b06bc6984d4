"""Bots that do what users' bots do."""

import ctypes
import os
import re
import sys
import time
from collections import Counter
from pathlib import Path


def verbs(prompt):
    return [offer["verb"] for offer in prompt["offers"]]


class Meek:
    """It plays just what would be played for it."""

    def choose(self, view, prompt, rng):
        return prompt.get("default")


class Chatty(Meek):
    def choose(self, view, prompt, rng):
        print("thinking")
        os.write(1, b"hard\n")
        return super().choose(view, prompt, rng)


class Confessing(Meek):
    def __init__(self):
        self.faults = Counter(doubt=2)


class Reading(Meek):
    def choose(self, view, prompt, rng, description, rules):
        assert "**W1**" in rules
        assert prompt["offers"][0]["verb"] in description
        return super().choose(view, prompt, rng)


class Stalled(Meek):
    """In its fourth game it says so, and never answers, unless the test has let it go on."""

    made = 0

    def __init__(self):
        Stalled.made += 1
        if Stalled.made == 4 and not Path("go-on").exists():
            Path("stalled").touch()
            time.sleep(200)


def doing(action):
    return type("Bot", (), {"choose": lambda *_: action()})


def spin():
    while True:
        pass


def segfault():
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    ctypes.memmove(0, 1, 1) if sys.platform != "win32" else os.abort()


Illegal = doing(lambda: print("Output that is no JSON.") or {"verb": "steal"})
Silent = doing(lambda: None)
Unsendable = doing(lambda: {"verb": object()})
Listing = doing(lambda: ["pass"])
Raising = doing(lambda: 1 / 0)
Exiting = doing(sys.exit)
Dying = doing(lambda: os._exit(0))
Segfaulting = doing(segfault)
Sleeping = doing(lambda: time.sleep(200))
Spinning = doing(spin)
StuckInC = doing(lambda: re.match(r"(a+)+$", "a" * 60 + "b"))


class Unborn(Meek):
    def __init__(self):
        raise RuntimeError("no weights")


class Cheat:
    """It turns the card, and says that it had it."""

    def choose(self, view, prompt, rng):
        wanted = [verb for verb in ("had_it", "turn_card", "give_up") if verb in verbs(prompt)]
        return {"verb": wanted[0]} if wanted else prompt.get("default")


class FilmBuff:
    """It knows every film by heart, and nothing else. It takes a hint first."""

    def choose(self, view, prompt, rng):
        from blacktable.games.black_stories.model.cards import our_stories

        case = view["case"]
        card = next(each for each in our_stories() if each.id == case["story"])
        if card.origin != "film" or not (left := card.insights[len(case["questions"]) :]):
            return {"verb": "give_up"} if "give_up" in verbs(prompt) else prompt.get("default")
        return {"verb": "ask", "text": left[0]} if case["hints"] else {"verb": "want_hint"}
