"""The changes that every rule is made of: tracks, pawns, arrests and the end. Each tells the log."""

from msgspec.structs import replace

from blacktable.engine import Result, Turn

from ..model.state import Conspirator, State
from ..model.terms import (
    DEPUTIES,
    EXTREME,
    GESTAPO_HQ,
    LIVES_SAVED,
    LOW,
    MAX_SUPPORT,
    NUREMBERG,
    PRISON,
    TIMID,
    ZEALOUS,
    Ending,
)
from .hands import trim


def _shifted(level: int, by: int, least: int, most: int) -> tuple[int, str]:
    """Where a marker ends up on its track, and which way it went."""
    after = level + by
    if after > most:
        after = most
    elif after < least:
        after = least
    return after, "up" if after > level else "down" if after < level else "same"


def motivate(state: State, turn: Turn, member: Conspirator, by: int) -> None:
    """Move along the Motivation track, which also sets the hand limit and turns on the ability (O2)."""
    member.motivation, way = _shifted(member.motivation, by, TIMID, ZEALOUS)
    turn.log("motivation", who=member.id, level=member.motivation, way=way)
    if by < 0:
        trim(state, turn, member)
    elif member.id == state.active and state.phase == "acting":
        drive(state, turn)


def suspect(turn: Turn, member: Conspirator, by: int) -> None:
    """Move along the Suspicion track, between Low and Extreme (O3)."""
    member.suspicion, way = _shifted(member.suspicion, by, LOW, EXTREME)
    turn.log("suspicion", who=member.id, level=member.suspicion, way=way)


def suspect_at_least(turn: Turn, member: Conspirator, level: int) -> None:
    suspect(turn, member, max(0, level - member.suspicion))


def shift_support(state: State, turn: Turn, by: int) -> None:
    """Military Support stays between its starting level and 7 (O4)."""
    state.support, way = _shifted(state.support, by, state.support_floor, MAX_SUPPORT)
    turn.log("support", level=state.support, way=way)


def drive(state: State, turn: Turn) -> None:
    """Stauffenberg's fourth action, from the moment that his ability works."""
    if not state.clock.driven and state.can(state.you, "drive"):
        state.clock = replace(state.clock, driven=True)
        state.actions += 1
        turn.log("fourth-action", who=state.active)


def may_blend(state: State) -> bool:
    """The second Party Rally, once a turn."""
    you = state.you
    if you.space != NUREMBERG or you.suspicion == LOW or state.clock.blended:
        return False
    event = state.current
    return event is not None and event.lasting == "rally"


def blend(state: State, turn: Turn) -> None:
    """It can only help, so whoever leaves the rally or ends the turn without it gets it unasked."""
    if state.team[state.active].space == NUREMBERG and may_blend(state):
        state.clock = replace(state.clock, blended=True)
        turn.log("blended", who=state.active)
        suspect(turn, state.you, LOW - state.you.suspicion)


def enter(state: State, turn: Turn, member: Conspirator, space: str) -> None:
    """A space's effect fires however it is entered."""
    if member.space == space:
        return
    if member.space == NUREMBERG and member.id == state.active:
        blend(state, turn)
    member.space = space
    turn.log("moved", who=member.id, to=space)
    entry = state.content.spaces[space].entry
    if entry:
        turn.log("entry", space=space)
        if entry.motivation:
            motivate(state, turn, member, entry.motivation)
        if entry.suspicion:
            suspect(turn, member, entry.suspicion)
        if entry.support:
            shift_support(state, turn, entry.support)


def walk(state: State, turn: Turn, member: Conspirator, to: str) -> int:
    """By the shortest way. Returns its length."""
    route = state.content.atlases[state.stage].routes[member.space][to]
    for space in route:
        enter(state, turn, member, space)
    return len(route)


def move_leader(state: State, turn: Turn, leader: str, to: str) -> None:
    """One who has left the game is passed over."""
    if state.leaders.get(leader, to) != to:
        state.leaders[leader] = to
        turn.log("leader-moved", leader=leader, to=to)


def deputies(state: State) -> tuple[str, ...]:
    return tuple(filter(state.leaders.__contains__, DEPUTIES))


def arrest(state: State, turn: Turn, member: Conspirator) -> None:
    """A prisoner loses any actions left. With everyone in prison, the team loses (O18, O26)."""
    member.space = PRISON
    state.arrests += 1
    state.plans.pop(member.id, None)
    turn.log("arrested", who=member.id)
    if member.id == state.active:
        state.actions = 0
    if state.free():
        trim(state, turn, member)
    else:
        finish(state, turn, "prison")


def release(turn: Turn, member: Conspirator, suspicion: int) -> None:
    member.space = GESTAPO_HQ
    member.suspicion = suspicion
    turn.log("released", who=member.id, level=suspicion)


def lives_saved(state: State) -> int:
    """O27, in millions."""
    return LIVES_SAVED[state.stage - 1] - len(deputies(state))


def result_of(state: State) -> Result:
    if state.ending == "killed":
        return Result(list(range(state.seats)), [lives_saved(state)] * state.seats)
    return Result([], [0] * state.seats)


def finish(state: State, turn: Turn, ending: Ending) -> None:
    """End the game, with a win or a loss for the whole team (O23, O26)."""
    state.ending = ending
    state.phase = "over"
    state.result = result_of(state)
    turn.log(f"ending-{ending}", lives=state.result.scores[0])
