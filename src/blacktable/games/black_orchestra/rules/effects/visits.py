"""A leader calls on the nearest conspirator, and may have something to offer one who is alone (O15)."""

from collections.abc import Sequence
from typing import Literal

from blacktable.engine import Ask, Offer, OneOf, Prompts, Step, Turn, just, offer, one_of, some_of

from ...model.effect import Effect
from ...model.state import Conspirator, State
from ...model.terms import FACES, HIGH, MEDIUM, TIMID
from ..hands import discard
from ..prompting import PASS, ask
from ..tracks import arrest, enter, motivate, suspect, suspect_at_least
from .common import send_leader

Terms = Literal["none", "speech", "gamble", "flight", "favour", "audience", "gifts", "arrest"]


class Visit(Effect, Ask[State], frozen=True):
    leader: str
    terms: Terms = "none"

    obvious = True

    def prompts(self, state: State) -> Prompts:
        start = state.leaders.get(self.leader)
        elsewhere = [member.space for member in state.free() if member.space != start]
        if start is None or not elsewhere:
            return {}
        send = Offer("send", {"who": just(self.leader), "to": OneOf(state.atlas.nearest(start, elsewhere))})
        return ask(state.you, "ask-nearest", [send], piece=self.leader)

    def on_send(self, state: State, turn: Turn, who: str, to: str) -> None:
        send_leader(state, turn, who, to)
        if self.terms != "none":
            turn.then(Arrive(who, to, self.terms))


class Arrive(Step[State], frozen=True):
    leader: str
    space: str
    terms: Terms

    def run(self, state: State, turn: Turn) -> None:
        if state.leaders[self.leader] != self.space:
            return
        host, *company = state.at(self.space)
        if company:
            turn.log("not-alone", leader=self.leader)
            return
        turn.log("alone", who=host.id, leader=self.leader)
        if self.terms == "arrest":
            arrest(state, turn, host)
        else:
            turn.then(Bargain(host.id, self.leader, self.terms))


class Bargain(Ask[State], frozen=True):
    who: str
    leader: str
    terms: Terms

    def prompts(self, state: State) -> Prompts:
        host = state.team[self.who]
        accept = self._offer(state, host)
        return (
            ask(host, "ask-bargain", [accept, PASS], leader=self.leader, terms=self.terms) if accept else {}
        )

    def _offer(self, state: State, host: Conspirator) -> Offer | None:
        """None where the host can't pay."""
        match self.terms:
            case "flight":
                return offer("accept", to=one_of(state.atlas.open)) if host.motivation > TIMID else None
            case "favour":
                things = host.cards + host.items
                return offer("accept", what=some_of(things, 1, 1)) if things else None
            case "gifts":
                return offer("accept", what=some_of(host.items, 1)) if host.items else None
        return offer("accept")

    def on_pass(self, state: State, turn: Turn) -> None:
        turn.log("declined", who=self.who, leader=self.leader)

    def on_accept(self, state: State, turn: Turn, to: str = "", what: Sequence[str] = ()) -> None:
        host = state.team[self.who]
        turn.log("accepted", who=self.who, leader=self.leader)
        discard(state, turn, host, what)
        match self.terms:
            case "speech":
                suspect_at_least(turn, host, HIGH)
                motivate(state, turn, host, 2)
            case "gamble":
                _gamble(state, turn, host)
            case "flight":
                motivate(state, turn, host, -1)
                enter(state, turn, host, to)
                suspect(turn, host, -1)
            case "favour":
                suspect(turn, host, -2)
            case "gifts":
                suspect(turn, host, -len(what))
            case "audience":
                motivate(state, turn, host, TIMID - host.motivation)
                suspect(turn, host, min(0, MEDIUM - host.suspicion))


def _gamble(state: State, turn: Turn, host: Conspirator) -> None:
    face = turn.pick(FACES)
    turn.log("gambled", who=host.id, face=face)
    if face == "eagle":
        suspect(turn, host, 2)
    elif face != "target":
        motivate(state, turn, host, int(face))
