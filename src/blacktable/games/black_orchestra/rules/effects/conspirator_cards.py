"""Effects of conspirator cards. The active conspirator plays them, and they reach open spaces only."""

from typing import Literal

from blacktable.engine import EVERYONE, Ask, Pile, Prompts, Step, Turn, just, offer, one_of, some_of

from ...model.effect import Effect
from ...model.state import State, distinct, without
from ...model.terms import HITLER, MEDIUM
from ..hands import draw, gain, take_tile
from ..prompting import PASS, ask, pick
from ..tracks import enter, move_leader, release, walk
from .common import Motivate, Support


class SowDoubt(Effect, Ask[State], frozen=True):
    def prompts(self, state: State) -> Prompts:
        return ask(state.you, "ask-either", [offer("rally_here"), offer("undermine")])

    def on_rally_here(self, state: State, turn: Turn) -> None:
        turn.then(Motivate("here", 1))

    def on_undermine(self, state: State, turn: Turn) -> None:
        turn.then(Support(-1))


class Redirect(Effect, Ask[State], frozen=True):
    """Hitler or a conspirator. It is no event, so no plot follows it (O25)."""

    steps: int

    def prompts(self, state: State) -> Prompts:
        places = {HITLER: state.leaders[HITLER]} | {member.id: member.space for member in state.free()}
        offers = [
            offer("send", who=just(who), to=one_of(state.atlas.within(space, self.steps)))
            for who, space in places.items()
        ]
        return ask(state.you, "ask-send", offers)

    def on_send(self, state: State, turn: Turn, who: str, to: str) -> None:
        if who == HITLER:
            move_leader(state, turn, HITLER, to)
        else:
            walk(state, turn, state.team[who], to)


class Travel(Effect, Ask[State], frozen=True):
    def prompts(self, state: State) -> Prompts:
        elsewhere = one_of(state.atlas.routes[state.you.space])
        return ask(state.you, "ask-send", [offer("send", who=just(state.active), to=elsewhere)])

    def on_send(self, state: State, turn: Turn, who: str, to: str) -> None:
        enter(state, turn, state.you, to)


class Foresee(Effect, Step[State], frozen=True):
    """The table plays with open hands, so everyone sees."""

    count: int
    may_remove: bool = False

    def obstacle(self, state: State) -> str | None:
        return None if state.next_deck() else "why-no-events"

    def run(self, state: State, turn: Turn) -> None:
        if self.obstacle(state):
            return
        events = tuple(_coming(state).peek(self.count, EVERYONE, turn))
        turn.reveal("foresaw", who=state.active, events=events)
        if self.may_remove or len(set(events)) > 1:
            turn.then(Reorder(events, self.may_remove))


class Reorder(Ask[State], frozen=True):
    events: tuple[str, ...]
    may_remove: bool

    def prompts(self, state: State) -> Prompts:
        offers = [offer("reorder", events=some_of(self.events, len(self.events)))]
        offers += pick("remove", "event", distinct(self.events) if self.may_remove else ())
        return ask(state.you, "ask-reorder", offers)

    def on_reorder(self, state: State, turn: Turn, events: list[str]) -> None:
        self._put_back(state, tuple(events))
        turn.log("reordered", who=state.active, events=tuple(events))

    def on_remove(self, state: State, turn: Turn, event: str) -> None:
        self._put_back(state, without(self.events, event))
        state.seen += (event,)
        turn.log("event-removed", who=state.active, event=event)

    def _put_back(self, state: State, events: tuple[str, ...]) -> None:
        deck = _coming(state)
        deck.layers = deck.layers[len(self.events) :]
        deck.put_on_top(events)


def _coming(state: State) -> Pile:
    deck = state.next_deck()
    assert deck
    return deck


class FreePrisoner(Effect, Ask[State], frozen=True):
    obvious = True

    def obstacle(self, state: State) -> str | None:
        return None if state.prisoners() else "why-no-prisoner"

    def prompts(self, state: State) -> Prompts:
        return ask(state.you, "ask-free-prisoner", pick("name", "who", state.prisoners()))

    def on_name(self, state: State, turn: Turn, who: str) -> None:
        release(turn, state.team[who], MEDIUM)


class Dig(Effect, Step[State], frozen=True):
    """The cards passed over are shuffled back, so each plot in the deck is as likely."""

    def run(self, state: State, turn: Turn) -> None:
        plots = [card for card in state.deck if card in state.content.plots]
        if not plots:
            turn.log("no-plot-found", who=state.active)
            return
        card = turn.pick(plots)
        state.deck = without(state.deck, card)
        turn.reveal("drew", who=state.active, card=card)
        gain(state, turn, state.you, card)


class Recover(Effect, Ask[State], frozen=True):
    kind: Literal["card", "item"]

    obvious = True

    def _discarded(self, state: State) -> tuple[str, ...]:
        return state.discards if self.kind == "card" else state.discarded_items

    def obstacle(self, state: State) -> str | None:
        return None if self._discarded(state) else "why-no-discards"

    def prompts(self, state: State) -> Prompts:
        return ask(state.you, "ask-recover", pick("keep", "what", distinct(self._discarded(state))))

    def on_keep(self, state: State, turn: Turn, what: str) -> None:
        if self.kind == "card":
            state.discards = without(state.discards, what)
        else:
            state.discarded_items = without(state.discarded_items, what)
        turn.log("recovered", who=state.active, what=what)
        gain(state, turn, state.you, what)


class DrawUpTo(Effect, Step[State], frozen=True):
    count: int

    def run(self, state: State, turn: Turn) -> None:
        turn.then(MayDraw(state.active, self.count))


class MayDraw(Ask[State], frozen=True):
    who: str
    count: int

    def prompts(self, state: State) -> Prompts:
        return ask(state.team[self.who], "ask-draw", [offer("draw"), PASS], count=self.count)

    def on_draw(self, state: State, turn: Turn) -> None:
        draw(state, turn, state.team[self.who])
        if self.count > 1:
            turn.then(MayDraw(self.who, self.count - 1))

    def on_pass(self, state: State, turn: Turn) -> None:
        """That is enough."""


class Fetch(Effect, Ask[State], frozen=True):
    obvious = True

    def _spaces(self, state: State) -> tuple[str, ...]:
        return tuple(filter(state.tiles.__contains__, state.atlas.open))

    def obstacle(self, state: State) -> str | None:
        return None if self._spaces(state) else "why-no-tiles"

    def prompts(self, state: State) -> Prompts:
        return ask(state.you, "ask-fetch", pick("fetch", "space", self._spaces(state)))

    def on_fetch(self, state: State, turn: Turn, space: str) -> None:
        take_tile(state, turn, state.you, space)


class Reshuffle(Effect, Step[State], frozen=True):
    """And draw one."""

    def run(self, state: State, turn: Turn) -> None:
        state.deck, state.discards = state.deck + state.discards, ()
        turn.log("reshuffled")
        draw(state, turn, state.you)
