"""An attempt on a life, from the decision to the outcome (O21 to O25)."""

from msgspec.structs import replace

from blacktable.engine import Ask, Offer, Prompts, Range, Step, Turn, just, offer, one_of, some_of

from ..model.state import Attempt, Conspirator, State, distinct
from ..model.terms import CHANCELLERY, COMMITTED, FACES, HITLER, Face
from ..model.view import Boost
from .hands import discard, spend
from .plots import OVERCONFIDENT, boosts, eagle_limit, needed, targets
from .prompting import PASS, Window, ask, pick
from .tracks import arrest, deputies, finish, motivate, move_leader


def begin(state: State, turn: Turn, member: Conspirator, card: str, target: str) -> None:
    state.attempt = Attempt(member.id, card, target, needed(state, target), eagle_limit(state, member))
    turn.log("plot-begins", who=member.id, card=card, target=target)
    turn.then(MayLend(passed=(member.seat,)), Roll(), MayMend(), Outcome())


def _attempt(state: State) -> Attempt:
    assert state.attempt
    return state.attempt


class MayLend(Window, frozen=True):
    """Another seat's card is spent only with its consent."""

    def _lender(self, state: State) -> Conspirator | None:
        return state.holder("any-die", self.passed) if state.support >= OVERCONFIDENT else None

    def prompts(self, state: State) -> Prompts:
        lender = self._lender(state)
        offers = [*pick("react", "card", (state.content.card_with["any-die"],)), PASS]
        return ask(lender, "ask-lend", offers, plotter=_attempt(state).who) if lender else {}

    def on_react(self, state: State, turn: Turn, card: str) -> None:
        lender = self._lender(state)
        assert lender
        state.attempt = replace(_attempt(state), lent=(lender.id,))
        turn.log("lent", who=lender.id, card=card)


class Roll(Ask[State], frozen=True):
    def _usable(self, state: State) -> list[Boost]:
        attempt = _attempt(state)
        plotter = state.team[attempt.who]
        return [
            boost
            for boost in boosts(state, plotter, state.content.plots[attempt.card])
            if boost.kind != "reaction"
            and (
                boost.kind != "card"
                or state.team[boost.owner].seat == plotter.seat
                or boost.owner in attempt.lent
            )
        ]

    def prompts(self, state: State) -> Prompts:
        attempt = _attempt(state)
        usable = self._usable(state)
        most = min(state.free_dice, 1 + sum(boost.dice for boost in usable))
        use = [boost.id for boost in usable]
        roll = offer("roll", use=some_of(use), dice=Range(1, most))
        default = {"verb": "roll", "use": use, "dice": most}
        return ask(state.team[attempt.who], "ask-roll", [roll], default, card=attempt.card)

    def on_roll(self, state: State, turn: Turn, use: list[str], dice: int) -> None:
        attempt = _attempt(state)
        left = list(use)
        gathered, limit = 1, attempt.limit
        for boost in self._usable(state):
            if boost.id in left:
                left.remove(boost.id)
                gathered += boost.dice
                limit += boost.cancels
                if boost.kind != "element":
                    discard(state, turn, state.team[boost.owner], [boost.id], "plot")
        faces = tuple(turn.pick(FACES) for _ in range(min(dice, gathered)))
        state.attempt = replace(attempt, used=tuple(use), limit=limit, faces=faces)
        state.plots_tried += 1
        turn.log(
            "plot-rolled", who=attempt.who, card=attempt.card, faces=faces, needed=attempt.needed, limit=limit
        )


def _detected(attempt: Attempt) -> bool:
    return attempt.faces.count("eagle") >= attempt.limit


def _succeeds(attempt: Attempt) -> bool:
    return not _detected(attempt) and attempt.faces.count("target") >= attempt.needed


class MayMend(Window, frozen=True):
    """Rerolls, and ignoring an eagle. Whoever has passed is asked again once the dice have changed."""

    def prompts(self, state: State) -> Prompts:
        attempt = _attempt(state)
        if _succeeds(attempt):
            return {}
        reroll, ignore = state.content.card_with["reroll"], state.content.card_with["ignore"]
        for member in state.free():
            cards = [card for other in state.free() if other.seat == member.seat for card in other.cards]
            offers: list[Offer] = []
            if reroll in cards:
                offers.append(offer("reroll", card=just(reroll), face=one_of(distinct(attempt.faces))))
            if ignore in cards and _detected(attempt):
                offers.append(offer("react", card=just(ignore)))
            if offers and member.seat not in self.passed:
                return ask(member, "ask-rolled", [*offers, PASS], detected=_detected(attempt))
        return {}

    def _play(self, state: State, turn: Turn, card: str) -> str:
        holder = next(member for member in state.free() if member.seat == turn.seat and card in member.cards)
        spend(state, holder, card)
        turn.then(MayMend())
        return holder.id

    def on_reroll(self, state: State, turn: Turn, card: str, face: Face) -> None:
        attempt = _attempt(state)
        faces = list(attempt.faces)
        new = faces[faces.index(face)] = turn.pick(FACES)
        state.attempt = replace(attempt, faces=tuple(faces))
        turn.log("rerolled", who=self._play(state, turn, card), card=card, old=face, face=new)

    def on_react(self, state: State, turn: Turn, card: str) -> None:
        state.attempt = replace(_attempt(state), limit=_attempt(state).limit + 1)
        turn.log("eagle-ignored", who=self._play(state, turn, card), card=card)


class Outcome(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        attempt = _attempt(state)
        plotter = state.team[attempt.who]
        if _detected(attempt):
            state.attempt = replace(attempt, outcome="detected")
            turn.log("plot-detected", who=plotter.id, card=attempt.card)
            spend(state, plotter, attempt.card)
            move_leader(state, turn, HITLER, CHANCELLERY)
            for member in state.free():
                motivate(state, turn, member, -1)
            arrest(state, turn, plotter)
        elif _succeeds(attempt):
            state.attempt = replace(attempt, outcome="success")
            turn.log("plot-success", who=plotter.id, card=attempt.card, target=attempt.target)
            spend(state, plotter, attempt.card)
            _remove(state, turn, attempt)
        else:
            state.attempt = replace(attempt, outcome="quiet")
            hits = attempt.faces.count("target")
            turn.log("plot-quiet", who=plotter.id, card=attempt.card, targets=hits, needed=attempt.needed)


def _remove(state: State, turn: Turn, attempt: Attempt) -> None:
    """A deputy is removed. Hitler dies with every deputy in his space, and the team wins (O23, O28)."""
    if attempt.target != HITLER:
        del state.leaders[attempt.target]
        return
    for deputy in deputies(state):
        if state.leaders[deputy] == state.leaders[HITLER]:
            del state.leaders[deputy]
            turn.log("deputy-taken" if attempt.card == "abduction" else "deputy-dies", leader=deputy)
    finish(state, turn, "killed")


class MayFollow(Window, frozen=True):
    """O25: one try for each plot that follows a move of Hitler."""

    tried: tuple[str, ...] = ()

    def _ready(self, state: State) -> dict[str, Conspirator]:
        ready = {}
        for member in state.team.values():
            if member.motivation >= COMMITTED and member.seat not in self.passed:
                for card in member.cards:
                    plot = state.content.plots.get(card)
                    if (
                        plot
                        and plot.reach == "follow"
                        and card not in self.tried
                        and targets(state, member, plot)
                    ):
                        ready[card] = member
        return ready

    def prompts(self, state: State) -> Prompts:
        ready = self._ready(state)
        for first in ready.values():
            cards = one_of(card for card, member in ready.items() if member.seat == first.seat)
            return ask(first, "ask-follow", [offer("attempt", card=cards, target=just(HITLER)), PASS])
        return {}

    def on_attempt(self, state: State, turn: Turn, card: str, target: str) -> None:
        begin(state, turn, self._ready(state)[card], card, target)
        turn.then(MayFollow((*self.tried, card)))
