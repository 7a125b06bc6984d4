"""Builds a seat's view from the state."""

from blacktable.engine import EVERYONE

from ..model.state import Conspirator, State
from ..model.view import ConspiratorView, StageView, View
from ..rules.actions import Act
from ..rules.tracks import lives_saved
from . import why_not


def view_of(state: State, seat: int | None) -> View:
    acting = bool(state.steps) and type(state.steps[-1]) is Act
    stages = _stage_views(state)
    cards = why_not.blocked_cards(state) if acting else {}
    event = state.current
    return View(
        seat=seat,
        options=state.options,
        seats=state.seats,
        people=state.people,
        phase=state.phase,
        turn=state.clock,
        team=tuple([_conspirator_view(state, member) for member in state.team.values()]),
        active=state.active,
        actions=state.actions,
        stage=state.stage,
        support=state.support,
        support_floor=state.support_floor,
        dissent=state.dissent,
        free_dice=state.free_dice,
        leaders=state.leaders.copy(),
        tiles=state.tiles.copy(),
        open=state.atlas.open,
        stages=stages,
        raid_chance=_raid_chance(state),
        event=state.event,
        key_event=state.key_event,
        eagles=event.eagles if event else 0,
        silenced=state.silenced,
        deck=len(state.deck),
        discards=state.discards,
        discarded_items=state.discarded_items,
        lost_items=state.lost_items,
        playing=state.playing,
        offered=state.offered,
        interrogation=state.interrogation if state.interrogation and seat == state.you.seat else None,
        attempt=state.attempt,
        routes=state.atlas.routes[state.you.space].copy() if acting else {},
        blocked=why_not.blocked(state, cards) if acting else {},
        blocked_cards=cards,
        warnings=tuple(why_not.warnings(state, _raid_ahead(state, stages))) if acting else (),
        plots=tuple(why_not.plot_views(state)),
        requests=state.requests.copy(),
        later_requests=state.later_requests.copy(),
        plans=state.plans.copy(),
        ending=state.ending,
        lives_saved=lives_saved(state),
        pending=tuple(state.steps),
    )


def _conspirator_view(state: State, member: Conspirator) -> ConspiratorView:
    return ConspiratorView(
        member.id,
        member.seat,
        member.space,
        member.motivation,
        member.suspicion,
        member.cards,
        member.items,
        state.hand_limit(member),
        state.item_limit(member),
        state.able(member),
    )


def _stage_views(state: State) -> tuple[StageView, ...]:
    content = state.content
    seen: list[list[str]] = [[] for _ in state.stages]
    for event in state.seen:
        seen[content.events[event].stage - 1].append(event)
    views = []
    for deck, gone in zip(state.stages, seen, strict=True):
        known: tuple[str, ...] = ()
        size = raids = 0
        for layer in deck.layers:
            size += layer.size
            raids += min(layer.size, sum(map(content.raids.__contains__, layer.cards)))
            if layer.known is EVERYONE:
                known += layer.cards
        views.append(StageView(size, known, tuple(gone), raids))
    return tuple(views)


def _raid_chance(state: State) -> float:
    deck = state.next_deck()
    candidates = deck.layers[0].cards if deck else ()
    return sum(map(state.content.raids.__contains__, candidates)) / (len(candidates) or 1)


def _raid_ahead(state: State, stages: tuple[StageView, ...]) -> bool:
    """In this deck, or in the next if this one may run out within the round."""
    left = [stage for stage in stages if stage.size]
    return any(stage.raids for stage in left[: 1 if left and left[0].size > 2 * len(state.team) else 2])
