"""Effects that only events have."""

from blacktable.engine import Ask, Prompts, Step, Turn, just, offer, one_of

from ...model.effect import Effect
from ...model.state import Group, State
from ...model.terms import HIGH, HITLER, STAGES, Affiliation
from ..hands import Discard, trim, turn_up
from ..prompting import ask
from ..tracks import arrest, enter, finish, move_leader, shift_support, suspect_at_least
from .common import send_leader
from .conspirator_cards import MayDraw


class ResetSupport(Effect, Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        shift_support(state, turn, state.support_floor - state.support)


class SupportAtLeast(Effect, Step[State], frozen=True):
    level: int

    def run(self, state: State, turn: Turn) -> None:
        shift_support(state, turn, max(0, self.level - state.support))


class LeadersHome(Effect, Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        for leader, start in state.content.leader_starts.items():
            if state.leaders.get(leader) != start:
                send_leader(state, turn, leader, start)


class Leave(Effect, Step[State], frozen=True):
    leader: str

    def run(self, state: State, turn: Turn) -> None:
        if state.leaders.pop(self.leader, None):
            turn.log("leader-left", leader=self.leader)


class Show(Effect, Step[State], frozen=True):
    space: str

    def run(self, state: State, turn: Turn) -> None:
        if self.space in state.tiles:
            turn_up(state, turn, self.space)


class Post(Effect, Step[State], frozen=True):
    """Conspirators are ordered somewhere."""

    group: Group
    to: str

    def run(self, state: State, turn: Turn) -> None:
        for member in state.group(self.group):
            enter(state, turn, member, self.to)


class Crackdown(Effect, Step[State], frozen=True):
    """All who are equally near Hitler, those in his space included, rise to High."""

    def run(self, state: State, turn: Turn) -> None:
        nearest = state.atlas.nearest(state.leaders[HITLER], [member.space for member in state.free()])
        for member in state.free():
            if member.space in nearest:
                suspect_at_least(turn, member, HIGH)


class Roundup(Effect, Step[State], frozen=True):
    space: str

    def run(self, state: State, turn: Turn) -> None:
        for member in state.at(self.space):
            if member.suspicion >= HIGH:
                arrest(state, turn, member)


class AllDiscard(Effect, Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        turn.then(*(Discard(member.id, "card") for member in state.free()))


class AllMayDraw(Effect, Step[State], frozen=True):
    count: int

    def run(self, state: State, turn: Turn) -> None:
        turn.then(*(MayDraw(member.id, self.count) for member in state.free()))


class Silence(Effect, Step[State], frozen=True):
    group: Affiliation

    def run(self, state: State, turn: Turn) -> None:
        state.silenced += (self.group,)
        turn.log("silenced", group=self.group)
        for member in state.group(self.group):
            trim(state, turn, member)


class Defeat(Effect, Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        finish(state, turn, "documents")


class Retreat(Effect, Step[State], frozen=True):
    """O13: pieces leave the spaces that close. In Slow Retreat, Hitler stays."""

    hitler_too: bool = False

    def run(self, state: State, turn: Turn) -> None:
        places = {member.id: member.space for member in state.free()} | state.leaders
        for who, space in places.items():
            if state.content.spaces[space].closes and (who != HITLER or self.hitler_too):
                turn.then(Evacuate(who))


class Evacuate(Ask[State], frozen=True):
    who: str

    obvious = True

    def prompts(self, state: State) -> Prompts:
        space = state.leaders.get(self.who) or state.team[self.who].space
        nearest = state.content.whole_map.nearest(space, state.content.atlases[STAGES].open)
        return ask(
            state.you, "ask-nearest", [offer("send", who=just(self.who), to=one_of(nearest))], piece=self.who
        )

    def on_send(self, state: State, turn: Turn, who: str, to: str) -> None:
        if who in state.leaders:
            move_leader(state, turn, who, to)
        else:
            enter(state, turn, state.team[who], to)
