"""The ways to try a plot. The dice are worked out exactly, and the evaluator weighs each failure."""

from collections.abc import Iterator
from typing import NamedTuple

from blacktable.engine import Move, Seeded, Turn

from ...model.state import Attempt, Conspirator, State
from ...model.terms import HITLER
from ...model.view import Boost
from ...rules.attempts import Outcome
from ...rules.hands import spend
from ...rules.odds import Odds, odds
from ...rules.plots import boosts, eagle_limit, needed
from .evaluator import Evaluator
from .luck import copy
from .roll_values import best_reaction, roll_worth
from .worth import Worth

_HOPELESS = 0.01


def _moment(state: State) -> str:
    return "acting" if state.phase == "acting" else "event over"


def _ended(evaluator: Evaluator, before: State, attempt: Attempt) -> Worth:
    """With no dice, a limit of 0 detects the attempt, and one that needs no targets succeeds."""
    state = copy(before)
    state.attempt = attempt
    Outcome().run(state, Turn(0, Seeded(0)))
    return evaluator.position(state, _moment(before))


class FailureCosts:
    """What failing would leave, once all that goes into the roll is spent."""

    def __init__(self, evaluator: Evaluator, state: State, who: str, card: str) -> None:
        moment = _moment(state)
        held = [card for member in state.free() for card in member.cards]
        self.rerolls, self.ignores = (held.count(state.content.card_with[p]) for p in ("reroll", "ignore"))
        self.quiet = self._poorer = evaluator.position(state, moment)
        self._detected = _ended(evaluator, state, Attempt(who, card, HITLER, needed=1, limit=0))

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

    def position(self) -> None:
        return None


class RollAtDeputy(NamedTuple):
    """Success does not end the game, so the network weighs that too."""

    use: list[str]
    dice: int
    odds: Odds
    ends: tuple[Worth, Worth, Worth]

    def chance(self) -> float:
        return sum(share * end.chance() for share, end in zip(self.odds, self.ends, strict=True))

    def position(self) -> None:
        return None


def roll_options(
    evaluator: Evaluator,
    state: State,
    plotter: Conspirator,
    card: str,
    target: str,
    offered: list[str] | None = None,
) -> Iterator[RollOption | RollAtDeputy]:
    """Spending ever more, with the Badges and without."""
    found = boosts(state, plotter, state.content.plots[card])
    reactions = [boost for boost in found if boost.kind == "reaction"]
    rerolls, ignores = sum(b.rerolls for b in reactions), sum(b.cancels for b in reactions)
    usable = [b for b in found if b.kind != "reaction" and (offered is None or b.id in offered)]
    elements = [boost for boost in usable if boost.kind == "element"]
    paid = sorted((boost for boost in usable if boost.dice and boost not in elements), key=lambda b: b.dice)
    badges = [boost for boost in usable if boost.cancels]
    targets = needed(state, target)
    for count in range(len(paid) + 1):
        for shown in ([], badges) if badges else ([],):
            spent: list[Boost] = paid[:count] + shown
            dice = min(state.free_dice, 1 + sum(boost.dice for boost in elements + spent))
            limit = eagle_limit(state, plotter) + len(shown)
            if odds(dice, targets, limit + ignores, rerolls).success < _HOPELESS:
                continue
            after, use = copy(state), [boost.id for boost in elements + spent]
            for boost in spent:
                spend(after, after.team[boost.owner], boost.id)
            if target == HITLER:
                yield RollOption(use, dice, targets, limit, FailureCosts(evaluator, after, plotter.id, card))
                continue
            removed = _ended(evaluator, after, Attempt(plotter.id, card, target, needed=0, limit=1))
            caught = _ended(evaluator, after, Attempt(plotter.id, card, target, needed=1, limit=0))
            ends = removed, evaluator.position(after, _moment(state)), caught
            yield RollAtDeputy(use, dice, odds(dice, targets, limit), ends)


class Rolled:
    """The dice on the table in an attempt on Hitler, were every card that can mend them the mover's."""

    def __init__(self, evaluator: Evaluator, state: State) -> None:
        assert state.attempt
        self._attempt, self._card_with = state.attempt, state.content.card_with
        self._costs = FailureCosts(evaluator, state, state.attempt.who, state.attempt.card)
        self._blanks = [face for face in state.attempt.faces if face.isdigit()]

    def _best(self) -> tuple[float, str]:
        attempt = self._attempt
        eagles, short = attempt.faces.count("eagle"), attempt.needed - attempt.faces.count("target")
        return best_reaction(short, attempt.limit - eagles, eagles, len(self._blanks), *self._costs.terms())

    def chance(self) -> float:
        quiet = self._costs.quiet.chance()
        return quiet + (1 - quiet) * self._best()[0]

    def position(self) -> None:
        return None

    def reaction(self) -> Move:
        match self._best()[1]:
            case "pass":
                return {"verb": "pass"}
            case "ignore":
                return {"verb": "react", "card": self._card_with["ignore"]}
            case die:
                face = self._blanks[0] if die == "blank" else "eagle"
                return {"verb": "reroll", "card": self._card_with["reroll"], "face": face}
