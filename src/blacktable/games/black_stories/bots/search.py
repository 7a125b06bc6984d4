"""Black 13 by looking ahead: each choice is played out on the same shuffles, until one is clearly best."""

from math import sqrt
from operator import sub
from random import Random

from blacktable.agents import Advice
from blacktable.engine import Message

from ..presentation.view import View
from ..rules.thirteen import total, vampires, without
from .betting import survival
from .playout import Choice, Playout, code

BATCH = 80
MOST_PLAYOUTS = 5000
SURE = 2.7
"""A choice is dropped once it trails the best by this many standard errors."""


def advise(view: View, rng: Random) -> Advice:
    bet = view.bet
    assert bet
    if view.phase == "garlic":
        targets = {(seat, code(card)): card for seat, faces in vampires(bet).items() for card in faces}
        choice, _ = _best_of(list(targets), view, rng)
        assert isinstance(choice, tuple)
        seat, card = choice[0], targets[choice]
        reason = Message("why-destroy", {"seat": seat, "total": total(without(bet.hands[seat], card))})
        return Advice({"verb": "destroy", "seat": seat, "card": card}, reason)
    draws, lead = _best_of([False, True], view, rng)
    lives, gain = round(100 * survival(view)), round(lead, 1)
    if draws:
        return Advice({"verb": "draw"}, Message("why-draw", {"survival": lives, "gain": gain}))
    return Advice({"verb": "step_out"}, Message("why-step-out", {"death": 100 - lives, "gain": gain}))


def _best_of(choices: list[Choice], view: View, rng: Random) -> tuple[Choice, float]:
    """The best choice, and the chips by which it beat the last rival standing."""
    assert view.stack
    playout = Playout(view)
    loose = [code(card) for card in view.stack.unplaced]
    under = [code(card) for _, card in sorted(view.stack.placed.items(), reverse=True)]
    gains: dict[Choice, list[int]] = {choice: [] for choice in choices}
    leader, lead, spent = choices[0], 0.0, 0
    while len(gains) > 1 and spent < MOST_PLAYOUTS:
        for _ in range(BATCH):
            rng.shuffle(loose)
            for choice, results in gains.items():
                results.append(playout.gain(choice, under + loose))
        spent += BATCH * len(gains)
        leader = max(gains, key=lambda choice: sum(gains[choice]))
        margins = {choice: _margin(gains[leader], gains[choice]) for choice in gains if choice != leader}
        lead = min(mean for mean, _ in margins.values())
        for choice, (mean, error) in margins.items():
            if mean >= SURE * error:
                del gains[choice]
    return leader, lead


def _margin(ahead: list[int], behind: list[int]) -> tuple[float, float]:
    """The mean difference, and its standard error."""
    differences = list(map(sub, ahead, behind))
    mean = sum(differences) / len(differences)
    return mean, sqrt(sum((each - mean) ** 2 for each in differences)) / len(differences)
