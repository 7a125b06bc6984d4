"""The conspiracy in words, with the text of each card that bears on the next move."""

from collections.abc import Iterator

from blacktable.engine import Prompt
from blacktable.presentation import Say

from ..model.cards import Content
from ..model.terms import DISSENT_FULL
from ..model.view import ConspiratorView, View
from .card_text import card_rule, chances, event_rule, named, optional_elements, plot_rule, said, space_rule


def describe(content: Content, view: View, prompt: Prompt | None, say: Say) -> Iterator[str]:
    if view.phase == "choosing":
        for person in content.people.values():
            if all(member.id != person.id for member in view.team):
                group, ability = say(f"group-{person.affiliation}"), say(f"ability-{person.ability}")
                yield f"- {person.name} ({group}): {ability}"
        return
    yield from _places(content, view, say)
    yield from _war(content, view, say)
    yield from _cards(content, view, prompt, say)
    yield f"{say('ui-team')}:"
    yield from (_conspirator(content, member, say) for member in view.team)
    for plot in view.plots:
        missing = f"{say('ui-missing')} {said(plot.missing, say)}" if plot.missing else say("ui-ready")
        yield f"{chances(plot, view, say)} {missing}"
    yield from _moment(content, view, say)


def _war(content: Content, view: View, say: Say) -> Iterator[str]:
    deck = next((stage for stage in view.stages if stage.size), view.stages[-1])
    yield say(
        "describe-status",
        stage=view.stage,
        support=view.support,
        dissent=view.dissent,
        full=DISSENT_FULL,
        events=deck.size,
        raid=round(100 * view.raid_chance),
    )
    if view.event:
        yield f"{say('ui-event-current')}: {_card(content, view.event, say)}"
    if view.key_event:
        yield f"{say(f'name-{view.key_event}')}: {say('ui-key-holds')}"
    if deck.known:
        yield f"{say('ui-events-known')}: {named(deck.known, say)}."


def _conspirator(content: Content, member: ConspiratorView, say: Say) -> str:
    person = content.people[member.id]
    return say(
        "describe-conspirator",
        who=member.id,
        seat=member.seat,
        group=person.affiliation,
        space=member.space,
        motivation=member.motivation,
        suspicion=member.suspicion,
        cards=named(member.cards, say) or say("describe-none"),
        hand=member.hand_limit,
        items=named(member.items, say) or say("describe-none"),
        bag=member.item_limit,
        able=member.able,
        ability=person.ability,
    )


def _cards(content: Content, view: View, prompt: Prompt | None, say: Say) -> Iterator[str]:
    """One's own, every plot in a hand, and whatever a move can name."""
    own = [card for member in view.team if member.seat == view.seat for card in member.cards]
    fields = [field for offer in (prompt.offers if prompt else ()) for field in offer.fields.values()]
    offered = [value for field in fields for value in getattr(field, "values", ())]
    shown = dict.fromkeys([*own, *(plot.card for plot in view.plots), view.playing, *offered])
    if cards := [c for c in shown if c in content.cards or c in content.plots or c in content.events]:
        yield say("describe-cards")
        yield from (f"- {_card(content, str(card), say)}" for card in cards)


def _card(content: Content, card: str, say: Say) -> str:
    name = say(f"name-{card}")
    if plot := content.plots.get(card):
        needs, adds = said(plot_rule(plot), say), said(optional_elements(plot).values(), say)
        return say("describe-plot", name=name, needs=needs, adds=adds)
    if event := content.events.get(card):
        return f"{name}. {said(event_rule(event), say)}"
    mark = f" ({say('restricted')})" * content.cards[card].restricted
    return f"{name}{mark}. {said(card_rule(content.cards[card]), say)}"


def _places(content: Content, view: View, say: Say) -> Iterator[str]:
    """A delivery is told only if the team carries an item for it."""
    carried = {item for member in view.team for item in member.items}
    yield say("describe-places")
    for name in view.open:
        space, tile = content.spaces[name], view.tiles.get(name)
        notes = [say("fortified")] * space.fortified
        if name in view.tiles:
            notes.append(say("describe-tile", item=tile) if tile else say("describe-hidden-tile"))
        wanted = space.delivery and (space.delivery.item in carried or (carried and not space.delivery.item))
        rule = said(space_rule(space), say) if wanted or not space.delivery else ""
        yield f"- {say(f'name-{name}')}{': ' * bool(notes)}{', '.join(notes)}. {rule}"
    yield say("describe-leaders")
    for leader, name in view.leaders.items():
        yield f"- {say(f'name-{leader}')}, {say(f'at-{name}')}: {say(f'penalty-{leader}')}"


def _moment(content: Content, view: View, say: Say) -> Iterator[str]:
    distances = sorted({len(route) for route in view.routes.values()} - {0})
    for steps in distances if view.actions else ():
        places = named((name for name, route in view.routes.items() if len(route) == steps), say)
        yield say("describe-distance", who=view.active, steps=steps, places=places)
    if (attempt := view.attempt) and not attempt.outcome:
        yield say("describe-attempt", who=attempt.who, card=attempt.card, target=attempt.target)
        yield say("ui-stakes", needed=attempt.needed, limit=attempt.limit)
        if attempt.faces:
            yield f"{say('ui-dice')}: {', '.join(say(f'face-{face}') for face in attempt.faces)}."
    if view.interrogation:
        for letter, effect in content.interrogations[view.interrogation].options.items():
            yield f"{say('field-option')} {letter.upper()}: {said([effect.rule()], say)}"
    if view.warnings:
        yield said(view.warnings, say)
