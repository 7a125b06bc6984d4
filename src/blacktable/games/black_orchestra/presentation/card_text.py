"""Rule texts, made from the data that the rules run on, and the reference that carries them to the page."""

from collections.abc import Iterable

from blacktable.engine import Message
from blacktable.presentation import Say

from ..model.board import Space
from ..model.cards import Card, Content, EventCard, Plot
from ..model.effect import signed
from ..model.terms import EAGLE_LIMIT, HITLER, ITEMS, RESISTS, Ability
from ..model.view import PlotView, View
from ..rules import odds
from ..rules.events import eagles_rule
from .reference import (
    CardInfo,
    ConspiratorInfo,
    EventInfo,
    InterrogationInfo,
    LeaderInfo,
    Reference,
    SpaceInfo,
)

ONGOING = ("weapons", "listen", "safe")
REMEMBERED = ("auschwitz", "treblinka")
ABILITY_VERBS: dict[Ability, tuple[str, ...]] = {
    "logistics": ("march", "order"),
    "supply": ("seize", "scout"),
    "inspire": ("inspire",),
    "cover": ("cover",),
    "foresee": ("foresee",),
}


def space_rule(space: Space) -> tuple[Message, ...]:
    if delivery := space.delivery:
        args = {
            "item": delivery.item or "any",
            "relief": delivery.relief,
            "team": delivery.team,
            "only": delivery.only or "none",
            "stage": space.stage,
        }
        return (Message("space-delivery", args),)
    entry = space.entry
    changes = (
        {"motivation": entry.motivation, "suspicion": entry.suspicion, "support": entry.support}
        if entry
        else {}
    )
    return tuple(Message(f"entry-{track}", {"change": signed(by)}) for track, by in changes.items() if by)


def card_rule(card: Card) -> tuple[Message, ...]:
    if card.power:
        return (Message(f"power-{card.power}"),)
    key = "only-at" if card.at[1:] else "only-there"
    where = [Message(key, {"first": card.at[0], "second": card.at[-1]})] if card.at else []
    return (*where, *(effect.rule() for effect in card.effects))


def requirement(key: str, plot: Plot, target: str = HITLER) -> Message:
    stages = {"first": plot.stages[0], "last": plot.stages[-1]} if key == "needs-stages" else {}
    return Message(key, {"target": target, **stages})


def plot_rule(plot: Plot) -> tuple[Message, ...]:
    keys = ["needs-zealous" if plot.zealous else "needs-committed", f"needs-{plot.reach}"]
    if plot.fortified is not None:
        keys.append("needs-fortified" if plot.fortified else "needs-unfortified")
    keys += ["needs-berlin"] * plot.berlin + ["needs-stages"] * bool(plot.stages)
    return tuple(requirement(key, plot) for key in keys)


def optional_elements(plot: Plot) -> dict[str, Message]:
    """By the id of the boost that each gives."""
    elements = (
        {"affiliation": Message("adds-affiliation", {"group": plot.affiliation})} if plot.affiliation else {}
    )
    for item in plot.items:
        key = "adds-badge" if item == "badge" else "adds-item"
        elements[item] = Message(key, {"item": item, "starred": item == plot.starred})
    if plot.team:
        elements["team"] = Message("adds-team")
    return elements


def event_rule(event: EventCard) -> tuple[Message, ...]:
    lines = [effect.rule() for effect in event.effects]
    if event.eagles:
        lines.append(eagles_rule(event.eagles))
    if event.lasting:
        lines.append(Message(f"lasting-{event.lasting}"))
    return tuple(lines)


def _card_info(card: Card) -> CardInfo:
    return CardInfo(
        title=card.title,
        kind="restricted" if card.restricted else "ordinary",
        timing="ongoing" if card.power in ONGOING else "free" if card.power else "action",
        copies=card.copies,
        icon=card.icon,
        rule=card_rule(card),
        optional=(),
    )


def _plot_info(plot: Plot) -> CardInfo:
    return CardInfo(
        title=plot.title,
        kind="plot",
        timing="free" if plot.reach == "follow" else "action",
        copies=1,
        icon=plot.icon,
        rule=plot_rule(plot),
        optional=tuple(optional_elements(plot).values()),
    )


def reference_of(content: Content) -> Reference:
    return Reference(
        spaces={
            name: SpaceInfo(
                space, space_rule(space), Message(f"history-{name}") if name in REMEMBERED else None
            )
            for name, space in content.spaces.items()
        },
        conspirators={
            who: ConspiratorInfo(
                person.full_name,
                person.years,
                person.affiliation,
                Message(f"ability-{person.ability}"),
                ABILITY_VERBS.get(person.ability, ()),
                person.history,
                person.language,
            )
            for who, person in content.people.items()
        },
        leaders={
            leader: LeaderInfo(start, Message(f"penalty-{leader}"))
            for leader, start in content.leader_starts.items()
        },
        items=ITEMS,
        cards={name: _plot_info(plot) for name, plot in content.plots.items()}
        | {name: _card_info(card) for name, card in content.cards.items()},
        events={
            name: EventInfo(
                event.title,
                event.stage,
                event.kind,
                event.copies,
                event_rule(event),
                event.history,
                event.language,
            )
            for name, event in content.events.items()
        },
        interrogations={
            name: InterrogationInfo(
                card.title, {letter: effect.rule() for letter, effect in card.options.items()}
            )
            for name, card in content.interrogations.items()
        },
        eagle_limits=EAGLE_LIMIT,
        resists=RESISTS,
        odds=odds.table(content.deck.count(content.card_with["ignore"])),
    )


def names(content: Content) -> dict[str, str]:
    titled = content.plots | content.cards | content.events | content.interrogations
    return {f"name-{name}": card.title for name, card in titled.items()} | {
        f"name-{who}": person.name for who, person in content.people.items()
    }


def named(ids: Iterable[str], say: Say) -> str:
    return ", ".join(say(f"name-{name}") for name in ids)


def said(messages: Iterable[Message], say: Say) -> str:
    return " ".join(say(message.key, **message.args) for message in messages)


def chances(plot: PlotView, view: View, say: Say) -> str:
    """With everything at hand."""
    dice = min(view.free_dice, 1 + sum(boost.dice for boost in plot.boosts))
    limit = plot.limit + sum(boost.cancels for boost in plot.boosts)
    chance = odds.odds(dice, plot.needed, limit, sum(boost.rerolls for boost in plot.boosts))
    success, detected = round(100 * chance.success), round(100 * chance.detected)
    return say(
        "plot-chances",
        name=plot.who,
        card=plot.card,
        target=plot.target,
        dice=dice,
        success=success,
        detected=detected,
    )
