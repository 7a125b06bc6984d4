"""What a prisoner gives away (O20). The prisoner is active, and names the victims."""

from msgspec.structs import replace

from blacktable.engine import Ask, Prompts, Step, Turn, just, offer, one_of, some_of

from ...model.effect import Effect
from ...model.state import Conspirator, State
from ...model.terms import EXTREME, TIMID
from ..hands import Discard, Kind, discard, held, restricted_cards
from ..prompting import ask, pick
from ..tracks import arrest, deputies, motivate, move_leader, suspect, suspect_at_least


class Someone(Effect, Ask[State], frozen=True):
    """It falls on one free conspirator, who must be able to bear all of it."""

    obvious = True

    def fits(self, state: State, member: Conspirator) -> bool:
        raise NotImplementedError

    def strike(self, state: State, turn: Turn, member: Conspirator) -> None:
        raise NotImplementedError

    def victims(self, state: State) -> tuple[str, ...]:
        return tuple([member.id for member in state.free() if self.fits(state, member)])

    def in_full(self, state: State) -> bool:
        return any(self.fits(state, member) for member in state.free())

    def prompts(self, state: State) -> Prompts:
        prompts = ask(state.you, "ask-victim", pick("name", "who", self.victims(state)))
        return in_silence(prompts)

    def on_name(self, state: State, turn: Turn, who: str) -> None:
        self.strike(state, turn, state.team[who])


def in_silence(prompts: Prompts) -> Prompts:
    """The prisoner takes no advice."""
    for prompt in prompts.values():
        prompt.silent = True
    return prompts


class SomeoneSuspected(Someone, frozen=True):
    by: int

    def fits(self, state: State, member: Conspirator) -> bool:
        return member.suspicion + self.by <= EXTREME

    def strike(self, state: State, turn: Turn, member: Conspirator) -> None:
        suspect(turn, member, self.by)


class SomeoneExposed(Someone, frozen=True):
    def fits(self, state: State, member: Conspirator) -> bool:
        return member.suspicion < EXTREME

    def strike(self, state: State, turn: Turn, member: Conspirator) -> None:
        suspect_at_least(turn, member, EXTREME)


class SomeoneDoubts(Someone, frozen=True):
    by: int

    def fits(self, state: State, member: Conspirator) -> bool:
        return member.motivation + self.by >= TIMID

    def strike(self, state: State, turn: Turn, member: Conspirator) -> None:
        motivate(state, turn, member, self.by)


class SomeoneDiscards(Someone, frozen=True):
    kind: Kind
    count: int

    def fits(self, state: State, member: Conspirator) -> bool:
        return len(held(state, member, self.kind)) >= self.count

    def strike(self, state: State, turn: Turn, member: Conspirator) -> None:
        turn.then(Discard(member.id, self.kind, self.count))


class ArrestSomeone(Someone, frozen=True):
    def fits(self, state: State, member: Conspirator) -> bool:
        return len(state.free()) > 1

    def strike(self, state: State, turn: Turn, member: Conspirator) -> None:
        arrest(state, turn, member)


class DeputiesClose(Effect, Step[State], frozen=True):
    """In the order of play, each is joined by the nearest deputy who has not just joined another."""

    def in_full(self, state: State) -> bool:
        whereabouts = {state.leaders[deputy] for deputy in deputies(state)}
        return all(whereabouts - {member.space} for member in state.free())

    def run(self, state: State, turn: Turn) -> None:
        turn.then(DeputyJoins(tuple(member.id for member in state.free())))


def _closest(state: State, member: Conspirator, busy: tuple[str, ...]) -> list[str]:
    away = [
        deputy for deputy in deputies(state) if deputy not in busy and state.leaders[deputy] != member.space
    ]
    nearest = state.atlas.nearest(member.space, [state.leaders[deputy] for deputy in away])
    return [deputy for deputy in away if state.leaders[deputy] in nearest]


class DeputyJoins(Ask[State], frozen=True):
    waiting: tuple[str, ...]
    busy: tuple[str, ...] = ()

    obvious = True

    def _next(self, state: State) -> tuple[int, list[str]] | None:
        for index, who in enumerate(self.waiting):
            if closest := _closest(state, state.team[who], self.busy):
                return index, closest
        return None

    def prompts(self, state: State) -> Prompts:
        found = self._next(state)
        if not found:
            return {}
        member = state.team[self.waiting[found[0]]]
        send = offer("send", who=one_of(found[1]), to=just(member.space))
        return in_silence(ask(state.you, "ask-nearest", [send], piece=member.id))

    def on_send(self, state: State, turn: Turn, who: str, to: str) -> None:
        found = self._next(state)
        assert found
        move_leader(state, turn, who, to)
        turn.then(DeputyJoins(self.waiting[found[0] + 1 :], (*self.busy, who)))


class SecondEvent(Effect, Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        state.clock = replace(state.clock, doubled=True)


class EmptyDissent(Effect, Step[State], frozen=True):
    count: int

    def in_full(self, state: State) -> bool:
        return state.dissent >= self.count

    def run(self, state: State, turn: Turn) -> None:
        state.dissent = 0
        turn.log("dissent-emptied")


def _open_tiles(state: State) -> list[str]:
    """Only open spaces lose their tiles (O20): one that nobody can reach would be no loss."""
    return [*filter(state.atlas.routes.__contains__, state.tiles)]


def _remove_tiles(state: State, turn: Turn, spaces: list[str]) -> None:
    """A face-down tile leaves unseen."""
    state.lost_items += tuple(item for space in spaces if (item := state.tiles.pop(space)))
    turn.log("tiles-removed", spaces=tuple(spaces))


class RemoveTiles(Effect, Ask[State], frozen=True):
    count: int

    obvious = True

    def in_full(self, state: State) -> bool:
        return len(_open_tiles(state)) >= self.count

    def prompts(self, state: State) -> Prompts:
        spaces = _open_tiles(state)
        # A game saved by release 0.1.0 may wait here with too few.
        count = min(self.count, len(spaces))
        offers = [offer("clear", spaces=some_of(spaces, count, count))] if count else []
        return in_silence(ask(state.you, "ask-tiles", offers, count=count))

    def on_clear(self, state: State, turn: Turn, spaces: list[str]) -> None:
        _remove_tiles(state, turn, spaces)


class SweepTiles(Effect, Step[State], frozen=True):
    stages: tuple[int, ...]

    def spaces(self, state: State) -> list[str]:
        return [space for space in _open_tiles(state) if state.content.spaces[space].stage in self.stages]

    def in_full(self, state: State) -> bool:
        return bool(self.spaces(state))

    def run(self, state: State, turn: Turn) -> None:
        _remove_tiles(state, turn, self.spaces(state))


class PurgeRestricted(Effect, Step[State], frozen=True):
    least: int

    def in_full(self, state: State) -> bool:
        return sum(len(restricted_cards(state, member)) for member in state.free()) >= self.least

    def run(self, state: State, turn: Turn) -> None:
        for member in state.free():
            discard(state, turn, member, restricted_cards(state, member))
