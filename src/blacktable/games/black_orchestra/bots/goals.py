"""What both bots share: goals, the way to them, and doing as a person has asked."""

from collections.abc import Iterator
from typing import NamedTuple

from blacktable.engine import Move

from ..model.state import Conspirator, Request, State
from ..model.terms import EXTREME, GESTAPO_HQ, PRISON
from ..rules.effects.common import Suspect
from ..rules.effects.conspirator_cards import FreePrisoner
from ..rules.legal_actions import MARCH, may_deliver, obstacle, shareable
from ..rules.talk import granted


class Goal(NamedTuple):
    """Something to do in some space."""

    aim: str
    """With `what`, it makes the messages `reason-<aim>` and `plan-<aim>`."""
    what: str
    space: str
    move: Move
    """What to do on getting there."""
    actions: int = 1
    """That it takes, once there."""


END: Move = {"verb": "end"}


def next_move(state: State, goal: Goal) -> Move:
    """The goal's own move, or some steps of the way to it."""
    you = state.you
    if goal.space == you.space:
        return goal.move
    route = state.atlas.routes[you.space][goal.space]
    if len(route) > 1 and state.can(you, "logistics"):
        return {"verb": "march", "to": route[MARCH - 1]}
    return {"verb": "move", "to": route[: state.actions][-1]}


def nearest(state: State, candidates: Iterator[Goal], within: int = 99) -> Goal | None:
    far = state.atlas.distance[state.you.space]
    near = [goal for goal in candidates if far[goal.space] <= within]
    return min(near, key=lambda goal: far[goal.space] + goal.actions, default=None)


def tile_goals(state: State) -> Iterator[Goal]:
    seizes = state.can(state.you, "supply")
    for space in state.atlas.open:
        if item := state.tiles.get(space):
            yield Goal("fetch", item, space, {"verb": "procure"})
        elif space in state.tiles:
            yield Goal("search", space, space, {"verb": "seize" if seizes else "search"}, 1 if seizes else 2)


def delivery_goals(state: State) -> Iterator[Goal]:
    """Where the space's own tile is in the way, the goal begins with taking it."""
    you = state.you
    for space in state.atlas.open if you.items else ():
        delivery = state.content.spaces[space].delivery
        if (
            delivery is None
            or (delivery.item and delivery.item not in you.items)
            or not may_deliver(state, you, space, delivery)
        ):
            continue
        for item in (delivery.item,) if delivery.item else dict.fromkeys(you.items):
            if space not in state.tiles:
                yield Goal("calm", item, space, {"verb": "deliver", "item": item})
            elif state.tiles[space]:
                yield Goal("calm", item, space, {"verb": "procure"}, 2)
            else:
                yield Goal("calm", item, space, {"verb": "search"}, 3)


def release_goal(state: State, prisoner: str) -> Goal | None:
    if state.you.suspicion == EXTREME:
        return None
    return Goal("free", prisoner, GESTAPO_HQ, {"verb": "release", "who": prisoner})


def playable(state: State, effect: type) -> str | None:
    """A card in hand with that effect, which can be played here."""
    cards = state.content.cards
    return next(
        (
            name
            for name in state.you.cards
            if name in cards
            and any(isinstance(e, effect) for e in cards[name].effects)
            and not obstacle(state, cards[name])
        ),
        None,
    )


def requested(state: State) -> Goal | None:
    """The next thing to do about the first request that anything can be done about."""
    goals = (_serve(state, request) for request in state.requests_to(state.active))
    return next(filter(None, goals), None)


def _serve(state: State, request: Request) -> Goal | None:
    you = state.you
    if granted(state, you.id, request):
        # Drawing spends the rest of the turn without undoing what was asked.
        lasting = request.wish in ("come", "calm")
        return Goal("draw", you.id, you.space, {"verb": "draw"}) if lasting else None
    asker = state.team[request.by]
    if request.wish == "free":
        if card := playable(state, FreePrisoner):
            return Goal("free", asker.id, you.space, {"verb": "play", "card": card})
        return release_goal(state, asker.id) or _lower_suspicion(state)
    if request.wish == "calm":
        return _lower_suspicion(state)
    if asker.space == PRISON:
        return None
    if request.wish == "come":
        return Goal("join", asker.id, asker.space, END)
    return _bring(state, asker, request.what or "")


def _lower_suspicion(state: State) -> Goal | None:
    you = state.you
    for name in you.cards:
        card = state.content.cards.get(name)
        if (
            card
            and not obstacle(state, card)
            and isinstance(first := card.effects[0], Suspect)
            and first.by < 0
        ):
            return Goal("play", name, you.space, {"verb": "play", "card": name})
    room = len(you.items) < state.item_limit(you)
    return nearest(state, delivery_goals(state)) or (nearest(state, tile_goals(state)) if room else None)


def _bring(state: State, asker: Conspirator, item: str) -> Goal | None:
    you = state.you
    if item in you.items:
        if item in shareable(state, you, asker):
            return Goal("bring", item, asker.space, {"verb": "give", "who": asker.id, "what": item})
        # The asker has no room yet: wait beside them.
        return Goal("draw", you.id, asker.space, {"verb": "draw"})
    sources = [goal for goal in tile_goals(state) if goal.what == item]
    sources += [
        Goal("collect", item, other.space, {"verb": "take", "who": other.id, "what": item})
        for other in state.free()
        if other is not asker and other.seat not in state.people and item in shareable(state, other, you)
    ]
    if not sources and item in state.hidden_items:
        sources = [goal for goal in tile_goals(state) if goal.aim == "search"]
    return nearest(state, iter(sources))


def promised(state: State, member: Conspirator) -> set[str]:
    """The items that this conspirator was asked to bring, and so must not throw away."""
    return {request.what for request in state.requests_to(member.id) if request.what}
