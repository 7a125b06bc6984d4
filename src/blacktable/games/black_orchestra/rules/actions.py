"""What each action does (O11). `legal_actions` says when it can be taken."""

from msgspec.structs import replace

from blacktable.engine import Ask, Prompts, Split, Step, Turn, offer

from ..model.state import Conspirator, State, distinct, without
from ..model.terms import EXTREME, FACES, LOW, Power
from . import attempts
from .conspire import conspire
from .effects.conspirator_cards import Foresee
from .hands import discard, draw, gain, lose, spend, take_tile, top_card, turn_up
from .legal_actions import turn_prompts
from .prompting import ask, pick
from .talk import announce, settle_requests
from .tracks import arrest, blend, motivate, move_leader, release, suspect, walk

FORESIGHT = 3


def _act(state: State, turn: Turn, cost: int = 1) -> Conspirator:
    """Pay for an action, after which the turn goes on."""
    state.actions -= cost
    turn.stay()
    return state.team[state.active]


class Act(Ask[State], frozen=True):
    prompts = staticmethod(turn_prompts)

    def on_end(self, state: State, turn: Turn) -> None:
        blend(state, turn)
        if state.requests:
            settle_requests(state, turn)

    def on_plan(self, state: State, turn: Turn, aim: str, what: str) -> None:
        self.on_end(state, turn)
        announce(state, turn, aim, what)

    def on_conspire(self, state: State, turn: Turn, dice: int) -> None:
        _act(state, turn, dice)
        conspire(state, turn, dice)

    def on_move(self, state: State, turn: Turn, to: str) -> None:
        _act(state, turn, walk(state, turn, state.team[state.active], to))

    def on_draw(self, state: State, turn: Turn) -> None:
        you = _act(state, turn)
        if state.can(you, "sift"):
            state.offered = (top_card(state, turn), top_card(state, turn))
            turn.reveal("sifted", who=you.id, cards=state.offered)
            turn.then(KeepOne())
        else:
            draw(state, turn, you)

    def on_play(self, state: State, turn: Turn, card: str) -> None:
        you = _act(state, turn)
        lose(you, card)
        state.playing = card
        turn.log("played", who=you.id, card=card)
        turn.then(*state.content.cards[card].effects, Played())

    def on_attempt(self, state: State, turn: Turn, card: str, target: str) -> None:
        attempts.begin(state, turn, _act(state, turn), card, target)

    def on_drop(self, state: State, turn: Turn, card: str) -> None:
        discard(state, turn, _act(state, turn), [card])

    def on_search(self, state: State, turn: Turn) -> None:
        turn_up(state, turn, _act(state, turn).space)

    def on_procure(self, state: State, turn: Turn) -> None:
        you = _act(state, turn)
        take_tile(state, turn, you, you.space)

    def on_deliver(self, state: State, turn: Turn, item: str) -> None:
        you = _act(state, turn)
        delivery = state.content.spaces[you.space].delivery
        assert delivery
        spend(state, you, item)
        turn.log("delivered", who=you.id, item=item, space=you.space)
        if delivery.team:
            turn.then(Relieve(delivery.relief))
        else:
            suspect(turn, you, -delivery.relief)

    def on_give(self, state: State, turn: Turn, who: str, what: str) -> None:
        _hand_over(state, turn, _act(state, turn), state.team[who], what)

    def on_take(self, state: State, turn: Turn, who: str, what: str) -> None:
        _hand_over(state, turn, state.team[who], _act(state, turn), what)

    def on_release(self, state: State, turn: Turn, who: str) -> None:
        you = _act(state, turn)
        face = turn.pick(FACES)
        turn.log("release-roll", who=you.id, prisoner=who, face=face)
        if face == "eagle":
            arrest(state, turn, you)
        else:
            suspect(turn, you, 1)
            release(turn, state.team[who], EXTREME)

    # Abilities

    def on_march(self, state: State, turn: Turn, to: str) -> None:
        walk(state, turn, _use_ability(state, turn), to)

    def on_order(self, state: State, turn: Turn, who: str, to: str) -> None:
        _use_ability(state, turn)
        walk(state, turn, state.team[who], to)

    def on_seize(self, state: State, turn: Turn) -> None:
        you = _use_ability(state, turn)
        take_tile(state, turn, you, you.space)

    def on_scout(self, state: State, turn: Turn, space: str) -> None:
        _use_ability(state, turn)
        turn_up(state, turn, space)

    def on_inspire(self, state: State, turn: Turn) -> None:
        you = _use_ability(state, turn)
        state.clock = replace(state.clock, inspired=True)
        for member in state.at(you.space):
            if member is not you:
                motivate(state, turn, member, 1)

    def on_cover(self, state: State, turn: Turn, item: str, who: str) -> None:
        discard(state, turn, _use_ability(state, turn), [item])
        suspect(turn, state.team[who], -1)

    def on_foresee(self, state: State, turn: Turn) -> None:
        _use_ability(state, turn)
        turn.then(Foresee(FORESIGHT))

    # What costs no action

    def on_blend(self, state: State, turn: Turn) -> None:
        turn.stay()
        blend(state, turn)

    def on_hurry(self, state: State, turn: Turn, card: str) -> None:
        _play_free(state, turn, "hurry")
        state.actions += 1
        turn.log("extra-actions", who=state.active, count=1)

    def on_summon(self, state: State, turn: Turn, card: str, deputies: list[str], to: str) -> None:
        _play_free(state, turn, "summon")
        for deputy in deputies:
            move_leader(state, turn, deputy, to)


def _use_ability(state: State, turn: Turn) -> Conspirator:
    turn.log("ability", who=state.active)
    return _act(state, turn)


def _play_free(state: State, turn: Turn, power: Power) -> None:
    others = tuple(seat for seat in range(state.seats) if seat != turn.seat)
    holder, card = state.holder(power, but=others), state.content.card_with[power]
    assert holder
    spend(state, holder, card)
    turn.log("played", who=holder.id, card=card)
    turn.stay()


def _hand_over(state: State, turn: Turn, giver: Conspirator, receiver: Conspirator, what: str) -> None:
    lose(giver, what)
    gain(state, turn, receiver, what)
    turn.log("shared", who=giver.id, receiver=receiver.id, what=what)


class Played(Step[State], frozen=True):
    """A card is discarded last, so that it can't fetch itself back."""

    def run(self, state: State, turn: Turn) -> None:
        assert state.playing
        state.discards += (state.playing,)
        state.playing = None


class KeepOne(Ask[State], frozen=True):
    obvious = True

    def prompts(self, state: State) -> Prompts:
        return ask(state.you, "ask-keep", pick("keep", "what", distinct(state.offered)))

    def on_keep(self, state: State, turn: Turn, what: str) -> None:
        state.discards += without(state.offered, what)
        state.offered = ()
        turn.log("kept", who=state.active, card=what)
        gain(state, turn, state.you, what)


class Relieve(Ask[State], frozen=True):
    """A delivery for the team."""

    steps: int

    obvious = True

    def _suspects(self, state: State) -> list[Conspirator]:
        return [member for member in state.free() if member.suspicion > LOW]

    def prompts(self, state: State) -> Prompts:
        suspects = self._suspects(state)
        caps = tuple(member.suspicion - LOW for member in suspects)
        total = min(self.steps, sum(caps))
        if not total:
            return {}
        worst_first = [0] * len(caps)
        for _ in range(total):
            worst_first[max(range(len(caps)), key=lambda index: caps[index] - worst_first[index])] += 1
        relieve = offer("relieve", shares=Split(total, tuple(member.id for member in suspects), caps))
        return ask(
            state.you, "ask-relief", [relieve], {"verb": "relieve", "shares": worst_first}, count=total
        )

    def on_relieve(self, state: State, turn: Turn, shares: list[int]) -> None:
        for member, share in zip(self._suspects(state), shares, strict=True):
            if share:
                suspect(turn, member, -share)
