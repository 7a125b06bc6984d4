"""The ways to try a plot. The dice are worked out exactly, and the evaluator weighs each failure."""

from collections.abc import Iterator
from typing import NamedTuple

from blacktable.engine import Move, Seeded, Turn
from blacktable.engine.copying import copier_for

from ..model.state import Attempt, Conspirator, State
from ..model.terms import HITLER
from ..model.view import Boost
from ..rules.attempts import Outcome
from ..rules.hands import spend
from ..rules.odds import odds
from ..rules.plots import boosts, eagle_limit
from .evaluator import Evaluator
from .roll_values import best_reaction, roll_worth

_HOPELESS = 0.01


def copy(state: State) -> State:
    twin: State = copier_for(State)(state)
    return twin


class FailureCosts:
    """What failing would leave, once all that goes into the roll is spent."""

    def __init__(self, evaluator: Evaluator, state: State, who: str, card: str) -> None:
        moment = "acting" if state.phase == "acting" else "event over"
        held = [card for member in state.free() for card in member.cards]
        self.rerolls, self.ignores = (held.count(state.content.card_with[p]) for p in ("reroll", "ignore"))
        self.quiet = self._poorer = evaluator.position(state, moment)

        caught = copy(state)
        caught.attempt = Attempt(who, card, HITLER, state.support, limit=0)
        Outcome().run(caught, Turn(0, Seeded(0)))
        self._detected = evaluator.position(caught, moment)

        poorer = copy(state)
        if holder := poorer.holder("reroll" if self.rerolls else "ignore"):
            spend(poorer, holder, state.content.card_with["reroll" if self.rerolls else "ignore"])
            self._poorer = evaluator.position(poorer, moment)

    def terms(self) -> tuple[int, int, float, float]:
        """The cards, and the prices of a detection and of a card. Rounded, so that sums can be reused."""
        quiet = self.quiet.chance()
        to_gain = max(1 - quiet, 0.01)
        detection = max(0, round(50 * (quiet - self._detected.chance()) / to_gain)) / 50
        card = max(1, round(100 * (quiet - self._poorer.chance()) / to_gain)) / 100
        return self.rerolls, self.ignores, detection, card


class RollOption(NamedTuple):
    use: list[str]
    dice: int
    needed: int
    limit: int
    costs: FailureCosts

    def chance(self) -> float:
        quiet = self.costs.quiet.chance()
        return quiet + (1 - quiet) * roll_worth(self.dice, self.needed, self.limit, *self.costs.terms())


def roll_options(
    evaluator: Evaluator, state: State, plotter: Conspirator, card: str, offered: list[str] | None = None
) -> Iterator[RollOption]:
    """Spending ever more, with the Badges and without."""
    found = boosts(state, plotter, state.content.plots[card])
    reactions = [boost for boost in found if boost.kind == "reaction"]
    rerolls, ignores = sum(b.rerolls for b in reactions), sum(b.cancels for b in reactions)
    usable = [b for b in found if b.kind != "reaction" and (offered is None or b.id in offered)]
    elements = [boost for boost in usable if boost.kind == "element"]
    paid = sorted((boost for boost in usable if boost.dice and boost not in elements), key=lambda b: b.dice)
    badges = [boost for boost in usable if boost.cancels]
    for count in range(len(paid) + 1):
        for shown in ([], badges) if badges else ([],):
            spent: list[Boost] = paid[:count] + shown
            dice = min(state.free_dice, 1 + sum(boost.dice for boost in elements + spent))
            limit = eagle_limit(state, plotter) + len(shown)
            if odds(dice, state.support, limit + ignores, rerolls).success >= _HOPELESS:
                after = copy(state)
                for boost in spent:
                    spend(after, after.team[boost.owner], boost.id)
                costs = FailureCosts(evaluator, after, plotter.id, card)
                yield RollOption([boost.id for boost in elements + spent], dice, state.support, limit, costs)


def react_to_roll(evaluator: Evaluator, state: State) -> Move:
    """What to do about the dice on the table, were every card the mover's."""
    attempt, card_with = state.attempt, state.content.card_with
    assert attempt
    eagles, blanks = attempt.faces.count("eagle"), [face for face in attempt.faces if face.isdigit()]
    short = attempt.needed - attempt.faces.count("target")
    terms = FailureCosts(evaluator, state, attempt.who, attempt.card).terms()
    match best_reaction(short, attempt.limit - eagles, eagles, len(blanks), *terms)[1]:
        case "pass":
            return {"verb": "pass"}
        case "ignore":
            return {"verb": "react", "card": card_with["ignore"]}
        case die:
            face = blanks[0] if die == "blank" else "eagle"
            return {"verb": "reroll", "card": card_with["reroll"], "face": face}
