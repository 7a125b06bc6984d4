"""The conspiracy, drawn for a terminal."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from blacktable.presentation import Say

from ..model.cards import Content
from ..model.terms import DISSENT_FULL, EXTREME, PRISON, ZEALOUS
from ..model.view import View
from .card_text import card_rule, chances, event_rule, named, said, space_rule


def draw(content: Content, view: View, say: Say) -> RenderableType:
    if view.phase == "choosing":
        return _roster(content, view, say)
    deck = next((stage for stage in view.stages if stage.size), view.stages[-1])
    status = say(
        "status",
        stage=view.stage,
        support=view.support,
        dissent=_track(view.dissent, DISSENT_FULL),
        events=deck.size,
        raids=deck.raids,
    )
    return Group(
        Text(status, "bold"), _team(view, say), _places(content, view, say), *_notes(content, view, say)
    )


def _track(level: int, length: int) -> str:
    return "●" * level + "○" * (length - level)


def _roster(content: Content, view: View, say: Say) -> Table:
    table = Table(say("column-conspirator"), say("column-ability"))
    for person in content.people.values():
        if all(member.id != person.id for member in view.team):
            table.add_row(
                Text(f"{person.name} ({say(f'group-{person.affiliation}')})"),
                say(f"ability-{person.ability}"),
            )
    return table


def _team(view: View, say: Say) -> Table:
    table = Table(*(say(f"column-{name}") for name in ("conspirator", "space", "tracks", "cards", "items")))
    for member in view.team:
        name = f"{say(f'name-{member.id}')}{' ★' * (member.id == view.active)}\n{say.seat(member.seat)}"
        tracks = (
            f"{_track(member.motivation, ZEALOUS)} {say(f'motivation-{member.motivation}')}\n"
            f"{_track(member.suspicion, EXTREME)}  {say(f'suspicion-{member.suspicion}')}"
        )
        table.add_row(
            Text(name, "bold" if member.seat == view.seat else ""),
            Text(say(f"name-{member.space}"), "red" if member.space == PRISON else ""),
            Text(tracks, "red" if member.suspicion == EXTREME else "", no_wrap=True),
            Text(named(member.cards, say)),
            named(member.items, say),
        )
    return table


def _places(content: Content, view: View, say: Say) -> Table:
    """Those with a leader, a conspirator or a face-up tile."""
    table = Table(*(say(f"column-{name}") for name in ("space", "leaders", "tile", "offers")))
    for name in view.open:
        leaders = [leader for leader, space in view.leaders.items() if space == name]
        if leaders or view.tiles.get(name) or any(member.space == name for member in view.team):
            space = content.spaces[name]
            tile = (
                "" if name not in view.tiles else say(f"name-{item}") if (item := view.tiles[name]) else "?"
            )
            title = say(f"name-{name}") + f" ({say('fortified')})" * space.fortified
            table.add_row(title, named(leaders, say), tile, said(space_rule(space), say))
    return table


def _notes(content: Content, view: View, say: Say) -> Iterator[Text]:
    for event in dict.fromkeys(filter(None, (view.event, view.key_event))):
        rule = said(event_rule(content.events[event]), say) if event == view.event else say("key-event-rule")
        yield Text(f"{say(f'name-{event}')}: {rule}", "italic")
    for member in view.team:
        for card in dict.fromkeys(member.cards if member.seat == view.seat else ()):
            if card in content.cards:
                mark = f" ({say('restricted')})" * content.cards[card].restricted
                yield Text(f"{say(f'name-{card}')}{mark}: {said(card_rule(content.cards[card]), say)}")
    for plot in view.plots:
        yield Text(f"{chances(plot, view, say)} {said(plot.missing, say)}", "cyan")
    if view.interrogation:
        for letter, effect in content.interrogations[view.interrogation].options.items():
            yield Text(f"{letter.upper()}: {said([effect.rule()], say)}", "red")
    if view.warnings:
        yield Text(said(view.warnings, say), "yellow")
