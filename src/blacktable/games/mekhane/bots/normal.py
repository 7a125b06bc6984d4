"""The `normal` God, who works by stealth, and the `normal` Fate, who follows the story."""

import math
from random import Random
from typing import NamedTuple

from blacktable.agents import Advice, Bot
from blacktable.engine import Message, Move, Prompt

from ..narration.tone import OMENS
from ..presentation.view import View
from .assessment import FATE_NOISE, favour, peril
from .writer import Writer

BLUFF_RATE = 0.5
"""How often an early turn goes on muddying the trail."""
OPEN_FROM_CHAPTER = 5
"""The chapter from which so few are left that a God no longer hides its side."""
DOOMED = 1.8
"""The peril at which a Character looks as good as dead."""
INTERJECTION_RATE = 0.75
"""How often a God answers the last call when its favourite looks the likeliest to die."""


class Plan(NamedTuple):
    position: int
    kind: bool
    """Whether the telling helps."""
    reason: str


def favourites(view: View) -> list[int]:
    """The living positions on this God's Destiny card, the first one first."""
    destiny = None if view.seat is None else view.seats[view.seat].destiny
    return [position for position in destiny or () if position not in view.dead]


class Normal(Bot[View]):
    def choose(self, view: View, prompt: Prompt, rng: Random) -> Move | None:
        return self.advise(view, prompt, rng).move

    def advise(self, view: View, prompt: Prompt, rng: Random) -> Advice:
        match prompt.offers[0].verb:
            case "open":
                return Advice({"verb": "open", "text": self.writer(view).opening()}, Message("why-open"))
            case "tell":
                return self.fill_gap(view, rng) if view.seat == view.fate else self.tell(view, rng)
            case "kill":
                position = self.victim(view, rng)
                move = {"verb": "kill", "character": position, "text": self.writer(view).death(position)}
                return Advice(move, _reason(view, "why-kill", position))
            case "finish":
                return Advice({"verb": "finish", "outcome": "unsaid"}, Message("why-finish"))
            case "close" | "pass_shared" as verb:
                return Advice({"verb": verb}, Message("why-close"))
        if view.phase != "call":
            return Advice(None, Message("why-wait"))
        if self.interjects(view, rng):
            return Advice({"verb": "interject"}, Message("why-interject"))
        return Advice({"verb": "pass"}, Message("why-pass"))

    def writer(self, view: View) -> Writer:
        return Writer(self.content, view)

    # Fate

    def fill_gap(self, view: View, rng: Random) -> Advice:
        """Fate takes no side: a card mostly means what it looks like."""
        card, position = rng.choice(view.hand), rng.choice(view.gaps)
        kind = rng.random() < 0.5 + OMENS[self.content.tales[card].omen] / 2
        return self._told(view, card, Plan(position, kind, "why-gap"))

    def victim(self, view: View, rng: Random) -> int:
        perils = peril(view, self.content)
        worst = max(perils.values())
        return rng.choices(list(perils), [math.exp((p - worst) / FATE_NOISE) for p in perils.values()])[0]

    # A God

    def tell(self, view: View, rng: Random) -> Advice:
        plan = self.plan(view, rng)
        side = 1 if plan.kind else -1
        card = max(view.hand, key=lambda card: side * OMENS[self.content.tales[card].omen] + rng.random())
        return self._told(view, card, plan)

    def plan(self, view: View, rng: Random) -> Plan:
        perils = peril(view, self.content)
        mine = favourites(view)
        rivals = [position for position in perils if position not in mine] or mine[1:]
        if not mine:
            # M15: a God who has lost must look as busy as the rest.
            return Plan(rng.choice(rivals), rng.random() < 0.4, "why-bluff")
        wards = [position for position in mine if position not in rivals]
        hidden = [position for position in wards if not self.would_show(view, position, kind=True)]
        if threatened := [position for position in hidden if perils[position] > 0]:
            return Plan(threatened[0], True, "why-help")
        if feint := self.feint(view, perils, rng):
            return feint
        if hidden and rng.random() < 0.3:
            return Plan(hidden[0], True, "why-help")
        # One who is doomed already needs no more harm.
        undecided = [position for position in rivals if perils[position] < DOOMED] or rivals
        return Plan(max(undecided, key=lambda position: perils[position] + rng.random()), False, "why-harm")

    def would_show(self, view: View, position: int, *, kind: bool) -> bool:
        """Whether this telling would leave the God's favourite as the one whom it has treated best."""
        if view.chapter >= OPEN_FROM_CHAPTER:
            return False
        trail = favour(view, self.content, view.seat)
        trail[position] += 1 if kind else -1
        return trail.pop(favourites(view)[0]) > max(trail.values())

    def feint(self, view: View, perils: dict[int, float], rng: Random) -> Plan | None:
        """Lay a false trail in a turn that can be spared."""
        mine = favourites(view)
        if view.interjector is not None or view.chapter >= OPEN_FROM_CHAPTER - 1 or rng.random() > BLUFF_RATE:
            return None
        if perils[mine[0]] < min(perils.values()) + 0.1 and perils[mine[0]] < 0:
            return Plan(mine[0], False, "why-disown")
        strangers = [position for position in perils if position not in mine]
        decoy = min(strangers, key=lambda position: perils[position] + rng.random())
        return Plan(decoy, True, "why-feint")

    def interjects(self, view: View, rng: Random) -> bool:
        perils = peril(view, self.content)
        mine = favourites(view)
        if not mine:
            return rng.random() < 0.15
        return perils[mine[0]] >= max(perils.values()) - 0.2 and rng.random() < INTERJECTION_RATE

    def _told(self, view: View, card: str, plan: Plan) -> Advice:
        text = self.writer(view).tale(card, plan.position, plan.kind)
        move = {"verb": "tell", "card": card, "character": plan.position, "text": text}
        return Advice(move, _reason(view, plan.reason, plan.position))


def _reason(view: View, key: str, position: int) -> Message:
    return Message(key, {"who": view.stage.cast[position - 1]})
