"""What both bots share: errands, the way to them, and doing as a person has asked."""

from collections.abc import Iterator
from typing import NamedTuple

from blacktable.engine import Move

from ..model.state import Conspirator, State
from ..model.terms import EXTREME, GESTAPO_HQ, PRISON
from ..rules.effects.common import Suspect
from ..rules.effects.conspirator_cards import FreePrisoner
from ..rules.legal_actions import MARCH, shareable, welcome
from ..rules.talk import granted


class Errand(NamedTuple):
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


def next_move(state: State, errand: Errand) -> Move:
    """The errand's own move, or some steps of the way to it."""
    you = state.you
    if errand.space == you.space:
        return errand.move
    route = state.atlas.routes[you.space][errand.space]
    if len(route) > 1 and state.can(you, "logistics"):
        return {"verb": "march", "to": route[MARCH - 1]}
    return {"verb": "move", "to": route[: state.actions][-1]}


def nearest(state: State, errands: Iterator[Errand], within: int = 99) -> Errand | None:
    far = state.atlas.distance[state.you.space]
    near = [errand for errand in errands if far[errand.space] <= within]
    return min(near, key=lambda errand: far[errand.space] + errand.actions, default=None)


def tile_errands(state: State) -> Iterator[Errand]:
    seizes = state.can(state.you, "supply")
    for space in state.atlas.open:
        if item := state.tiles.get(space):
            yield Errand("fetch", item, space, {"verb": "procure"})
        elif space in state.tiles:
            yield Errand(
                "search", space, space, {"verb": "seize" if seizes else "search"}, 1 if seizes else 2
            )


def delivery_errands(state: State) -> Iterator[Errand]:
    """Where the space's own tile is in the way, the errand begins with taking it."""
    you = state.you
    for space in state.atlas.open if you.items else ():
        delivery = state.content.spaces[space].delivery
        if (
            delivery is None
            or (delivery.item and delivery.item not in you.items)
            or not welcome(state, you, space, delivery)
        ):
            continue
        for item in (delivery.item,) if delivery.item else dict.fromkeys(you.items):
            if space not in state.tiles:
                yield Errand("calm", item, space, {"verb": "deliver", "item": item})
            elif state.tiles[space]:
                yield Errand("calm", item, space, {"verb": "procure"}, 2)
            else:
                yield Errand("calm", item, space, {"verb": "search"}, 3)


def release_errand(state: State, prisoner: str) -> Errand | None:
    if state.you.suspicion == EXTREME:
        return None
    return Errand("free", prisoner, GESTAPO_HQ, {"verb": "release", "who": prisoner})


def playable(state: State, effect: type) -> str | None:
    """A card in hand with that effect."""
    cards = state.content.cards
    return next(
        (
            name
            for name in state.you.cards
            if name in cards and any(isinstance(e, effect) for e in cards[name].effects)
        ),
        None,
    )


def requested(state: State) -> Errand | None:
    """The next thing to do about a person's request, if anything can be done."""
    you = state.you
    request = state.requests.get(you.id)
    if request is None:
        return None
    if granted(state, you.id, request):
        # Drawing spends the rest of the turn without undoing what was asked.
        lasting = request.wish in ("come", "calm")
        return Errand("draw", you.id, you.space, {"verb": "draw"}) if lasting else None
    asker = state.team[request.by]
    if request.wish == "free":
        if card := playable(state, FreePrisoner):
            return Errand("free", asker.id, you.space, {"verb": "play", "card": card})
        return release_errand(state, asker.id) or _lie_low(state)
    if request.wish == "calm":
        return _lie_low(state)
    if asker.space == PRISON:
        return None
    if request.wish == "come":
        return Errand("join", asker.id, asker.space, END)
    return _bring(state, asker, request.what or "")


def _lie_low(state: State) -> Errand | None:
    you = state.you
    for name in you.cards:
        card = state.content.cards.get(name)
        if card and card.effects and isinstance(card.effects[0], Suspect):
            return Errand("play", name, you.space, {"verb": "play", "card": name})
    room = len(you.items) < state.item_limit(you)
    return nearest(state, delivery_errands(state)) or (nearest(state, tile_errands(state)) if room else None)


def _bring(state: State, asker: Conspirator, item: str) -> Errand | None:
    you = state.you
    if item in you.items:
        if item in shareable(state, you, asker):
            return Errand("bring", item, asker.space, {"verb": "give", "who": asker.id, "what": item})
        # The asker has no room yet: wait beside them.
        return Errand("draw", you.id, asker.space, {"verb": "draw"})
    sources = [errand for errand in tile_errands(state) if errand.what == item]
    sources += [
        Errand("collect", item, other.space, {"verb": "take", "who": other.id, "what": item})
        for other in state.free()
        if other is not asker and other.seat not in state.people and item in shareable(state, other, you)
    ]
    if not sources and item in state.hidden_items:
        sources = [errand for errand in tile_errands(state) if errand.aim == "search"]
    return nearest(state, iter(sources))


def promised(state: State, member: Conspirator) -> str | None:
    """The item that this conspirator was asked to bring, and so must not throw away."""
    request = state.requests.get(member.id)
    return request.what if request else None
