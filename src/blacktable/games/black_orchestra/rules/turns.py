"""Setting up, and the frame of a turn (O7 to O10)."""

from msgspec.structs import replace

from blacktable.engine import Ask, Pile, Prompts, Setup, Step, Turn, must
from blacktable.engine.pile import Layer

from ..model.cards import Content
from ..model.options import STARTING_SUPPORT
from ..model.state import Clock, Conspirator, State
from ..model.terms import ACTIONS, LEADERS, PRISON, TILES
from .actions import Act
from .deck_checks import REMOVED_UNSEEN, check_decks
from .events import EventDue
from .hands import Discard, draw, trim
from .prison import Confiscate
from .prompting import pick
from .tracks import drive, motivate, suspect


def set_up(setup: Setup) -> State:
    content: Content = setup.content
    check_decks(content, setup.seats)
    support = STARTING_SUPPORT[setup.options.difficulty]
    return State(
        steps=[FirstTurn(), Choose() if setup.options.conspirators == "chosen" else Deal()],
        options=setup.options,
        seats=setup.seats,
        support=support,
        support_floor=support,
        leaders=dict(content.leader_starts),
        tiles=dict.fromkeys(content.tile_spaces),
        hidden_items=TILES,
        stages=[Pile((Layer(events, len(events) - REMOVED_UNSEEN),)) for events in content.stage_decks],
        deck=content.deck,
    )


def _untaken(state: State) -> tuple[str, ...]:
    """Nobody, once the team is whole. A lone player takes two."""
    whole = len(state.team) == max(2, state.seats)
    return () if whole else tuple([who for who in state.content.people if who not in state.team])


def _join(state: State, turn: Turn, who: str) -> None:
    seat, person = len(state.team) % state.seats, state.content.people[who]
    state.team[who] = Conspirator(who, seat, person.affiliation, person.ability)
    turn.log("joined", seat=seat, who=who)


class Deal(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        while untaken := _untaken(state):
            _join(state, turn, turn.pick(untaken))


class Choose(Ask[State], frozen=True):
    def prompts(self, state: State) -> Prompts:
        untaken = _untaken(state)
        if not untaken:
            return {}
        default = {"verb": "become", "who": untaken[0]}
        prompt = must("ask-conspirator", pick("become", "who", untaken), default=default)
        return {len(state.team) % state.seats: prompt}

    def on_become(self, state: State, turn: Turn, who: str) -> None:
        _join(state, turn, who)
        turn.then(Choose())


class FirstTurn(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        first = state.options.first
        if first is None:
            first = turn.pick(range(state.seats)) if state.seats > 1 else 0
        begin_turn(state, turn, list(state.team)[first])


class NextTurn(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        order = [*state.team]
        begin_turn(state, turn, order[(order.index(state.active) + 1) % len(order)])


def begin_turn(state: State, turn: Turn, who: str) -> None:
    state.active = who
    state.clock = Clock(state.clock.number + 1)
    you = state.team[who]
    state.plans.pop(who, None)
    turn.log("turn-begins", who=who, seat=you.seat, turn=state.clock.number)
    if you.space == PRISON:
        state.phase = "prison"
        turn.then(Confiscate(), EVENT_DUE, NEXT_TURN)
        return
    state.phase = "acting"
    state.actions = ACTIONS
    if you.space in state.leaders.values():
        for leader in LEADERS:
            if state.leaders.get(leader) == you.space:
                turn.then(Penalty(leader))
        turn.then(GET_READY)
    elif you.ability in ("drive", "network"):
        turn.then(GET_READY)
    turn.then(ACT, EVENT_DUE, NEXT_TURN)


class Penalty(Step[State], frozen=True):
    """At the start of your turn, suffer the penalty of a leader in your space (O10)."""

    leader: str

    def run(self, state: State, turn: Turn) -> None:
        you = state.you
        if state.can(you, "command"):
            turn.log("immune", who=you.id, leader=self.leader)
            return
        turn.log("penalty", who=you.id, leader=self.leader)
        match self.leader:
            case "hitler":
                motivate(state, turn, you, -1)
            case "himmler":
                suspect(turn, you, 1)
            case "hess":
                turn.then(Discard(you.id, "card"))
            case "goering":
                turn.then(Discard(you.id, "item"))
            case "goebbels":
                state.clock = replace(state.clock, muted=True)
                trim(state, turn, you)
            case "bormann":
                state.clock = replace(state.clock, watched=True)


class GetReady(Step[State], frozen=True):
    """Abilities that start a turn, after the penalties."""

    def run(self, state: State, turn: Turn) -> None:
        you = state.you
        if you.ability == "drive":
            drive(state, turn)
        elif state.can(you, "network"):
            turn.log("ability", who=you.id)
            draw(state, turn, you)


GET_READY, ACT, EVENT_DUE, NEXT_TURN = GetReady(), Act(), EventDue(), NextTurn()
