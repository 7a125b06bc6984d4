"""The `expert` God: it works out how Fate will judge, and spends its cards where they move the odds most."""

import math
from random import Random

from ..model.state import CHAPTERS
from ..presentation.view import View
from .assessment import CHAPTER_DECAY, FATE_NOISE, peril
from .normal import Normal, Plan, favourites

NOISE = 0.25
"""How much each God who has yet to play blurs the outlook."""
NOISE_PER_CHAPTER = 0.9
"""The blur on a death one chapter away."""
PRICE = 0.16
"""The share of its chances that a reserve card must add, for each chapter that it could wait."""

_REASONS = {
    (True, True): "why-help",
    (True, False): "why-disown",
    (False, True): "why-feint",
    (False, False): "why-harm",
}
"""By whether the Character is a favourite, and whether the telling is kind."""


class Expert(Normal):
    """As Fate it is `normal`, for Fate has nothing to play for but the story."""

    def plan(self, view: View, rng: Random) -> Plan:
        outlook = Outlook(view, peril(view, self.content))
        if not outlook.worth:
            return super().plan(view, rng)
        return outlook.best(self.discreet_plans(view, rng))[1]

    def interjects(self, view: View, rng: Random) -> bool:
        outlook = Outlook(view, peril(view, self.content))
        if not outlook.worth:
            return super().interjects(view, rng)
        gain, _ = outlook.best(self.discreet_plans(view, rng))
        return gain > PRICE * (CHAPTERS - view.chapter) * outlook.now + 0.03

    def discreet_plans(self, view: View, rng: Random) -> list[Plan]:
        mine = favourites(view)
        plans = [
            Plan(position, kind, _REASONS[position in mine, kind])
            for position in view.living()
            for kind in (True, False)
        ]
        rng.shuffle(plans)
        return [plan for plan in plans if not self.would_show(view, plan.position, kind=plan.kind)] or plans


class Outlook:
    def __init__(self, view: View, perils: dict[int, float]) -> None:
        assert view.seat is not None
        self.perils = perils
        seats = len(view.seats)
        first, second = view.seats[view.seat].destiny or (0, 0)
        # A second number wins only if none of the other Gods holds it as a first.
        unclaimed = 1 - (seats - 2) / 6
        self.worth = {
            at: worth for at, worth in ((first, 1.0), (second, unclaimed)) if at in perils and worth
        }
        to_come = (view.fate - view.turn - 1) % seats if view.phase == "gods" else 0
        self.blur = FATE_NOISE + NOISE * math.sqrt(to_come)
        self.now = self.chances(perils)

    def best(self, plans: list[Plan]) -> tuple[float, Plan]:
        """How much the best of these tellings adds to this God's chances, and which it is."""

        def gain(plan: Plan) -> float:
            after = self.perils[plan.position] + (-1 if plan.kind else 1)
            return self.chances({**self.perils, plan.position: after}) - self.now

        best = max(plans, key=gain)
        return gain(best), best

    def chances(self, perils: dict[int, float]) -> float:
        """Of winning: a favourite must outlast this death, and then the later ones."""
        doom = {at: math.exp(danger / self.blur) for at, danger in perils.items()}
        safety = {at: math.exp(-CHAPTER_DECAY * danger / NOISE_PER_CHAPTER) for at, danger in perils.items()}
        all_doom, all_safety = sum(doom.values()), sum(safety.values())
        return sum(
            worth * doom[victim] / all_doom * safety[mine] / max(all_safety - safety[victim], safety[mine])
            for mine, worth in self.worth.items()
            for victim in perils
            if victim != mine
        )
