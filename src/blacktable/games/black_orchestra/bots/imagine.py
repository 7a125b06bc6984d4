"""Builds a state that fits a view."""

from random import Random

from blacktable.engine import Pile

from ..model.cards import Content
from ..model.state import Conspirator, State
from ..model.terms import TILES
from ..model.view import ConspiratorView, StageView, View
from ..rules.prison import Confess, usable_cards
from ..rules.tracks import result_of


def _less(whole: tuple[str, ...], *parts: tuple[str, ...]) -> list[str]:
    left = list(whole)
    for part in parts:
        for thing in part:
            left.remove(thing)
    return left


def unseen_cards(view: View, content: Content) -> list[str]:
    playing = (view.playing,) if view.playing else ()
    return _less(content.deck, view.discards, view.offered, playing, *(member.cards for member in view.team))


def unseen_items(view: View) -> list[str]:
    shown = tuple(item for item in view.tiles.values() if item)
    return _less(TILES, shown, view.discarded_items, view.lost_items, *(member.items for member in view.team))


def unseen_events(view: View, content: Content, stage: int) -> list[str]:
    deck = view.stages[stage - 1]
    return _less(content.stage_decks[stage - 1], deck.seen, deck.known)


def state_of(view: View, content: Content, rng: Random) -> State:
    """Face-down cards and tiles need no guess, since chance picks each as it is turned."""
    state = State(
        steps=list(view.pending),
        content=content,
        options=view.options,
        seats=view.seats,
        people=view.people,
        team={member.id: _conspirator(member, content) for member in view.team},
        active=view.active,
        phase=view.phase,
        clock=view.turn,
        actions=view.actions,
        stage=view.stage,
        support=view.support,
        support_floor=view.support_floor,
        dissent=view.dissent,
        leaders=view.leaders.copy(),
        tiles=view.tiles.copy(),
        hidden_items=tuple(unseen_items(view)),
        discarded_items=view.discarded_items,
        lost_items=view.lost_items,
        stages=[
            _pile(deck, unseen_events(view, content, stage)) for stage, deck in enumerate(view.stages, 1)
        ],
        seen=tuple(event for deck in view.stages for event in deck.seen),
        event=view.event,
        key_event=view.key_event,
        silenced=view.silenced,
        deck=tuple(unseen_cards(view, content)),
        discards=view.discards,
        playing=view.playing,
        offered=view.offered,
        interrogation=view.interrogation,
        attempt=view.attempt,
        requests=view.requests.copy(),
        later_requests=view.later_requests.copy(),
        plans=view.plans.copy(),
        ending=view.ending,
    )
    if view.ending:
        state.result = result_of(state)
    elif not view.interrogation and isinstance(view.pending[-1], Confess):
        state.interrogation = rng.choice(usable_cards(state))
    return state


def _conspirator(member: ConspiratorView, content: Content) -> Conspirator:
    person = content.people[member.id]
    return Conspirator(
        member.id,
        member.seat,
        person.affiliation,
        person.ability,
        member.space,
        member.motivation,
        member.suspicion,
        member.cards,
        member.items,
    )


def _pile(deck: StageView, unseen: list[str]) -> Pile:
    pile = Pile.shuffled(unseen)
    pile.burn(len(unseen) + len(deck.known) - deck.size)
    pile.put_on_top(deck.known)
    return pile
