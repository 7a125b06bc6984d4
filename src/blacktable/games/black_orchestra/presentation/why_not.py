"""What a player would otherwise look up: why something can't be done, and what ending the turn risks."""

from collections.abc import Iterator
from functools import cache

from blacktable.engine import Message

from ..model.state import Conspirator, State
from ..model.terms import EXTREME, GESTAPO_HQ, HITLER, LEADERS, POSITIVE
from ..model.view import PlotView
from ..rules.effects.raid import incriminating
from ..rules.legal_actions import ability_offers, deliverable, may_deliver, obstacle, shareable
from ..rules.plots import boosts, eagle_limit, in_sight, needed, targets, unmet
from ..rules.tracks import deputies
from .card_text import ABILITY_VERBS, ONGOING, optional_elements, requirement

COMMON_VERBS = (
    "conspire",
    "move",
    "draw",
    "play",
    "attempt",
    "drop",
    "search",
    "procure",
    "deliver",
    "give",
    "take",
    "release",
)

_plain = cache(Message)


def blocked(state: State, cards: dict[str, Message]) -> dict[str, Message]:
    """By verb. `cards` is what `blocked_cards` found."""
    you = state.you
    own = ABILITY_VERBS.get(you.ability, ())
    if not state.actions:
        return dict.fromkeys(COMMON_VERBS + own, _plain("why-no-actions"))
    reasons = {verb: _plain(key) for verb, key in _common_reasons(state, you, cards)}
    if undeliverable := _why_not_deliver(state, you):
        reasons["deliver"] = undeliverable
    offered = {offer.verb for offer in ability_offers(state, you)} if state.able(you) else ()
    for verb in own:
        if verb not in offered:
            reasons[verb] = _plain(_why_no_ability(state, you, verb))
    return reasons


def _common_reasons(state: State, you: Conspirator, blocked: dict[str, Message]) -> Iterator[tuple[str, str]]:
    if state.clock.watched or state.clock.conspired:
        yield "conspire", "why-watched" if state.clock.watched else "why-once"

    content = state.content
    plots = [card for card in you.cards if card in content.plots]
    if all(card in blocked or card in plots or content.cards[card].power for card in you.cards):
        yield "play", "why-no-card"
    if not plots:
        yield "drop", "why-no-plot"
    if all(card in blocked for card in plots):
        yield "attempt", "why-not-ready" if plots else "why-no-plot"

    if you.space not in state.tiles:
        yield from (("search", "why-no-tile"), ("procure", "why-no-tile"))
    else:
        yield ("search", "why-face-up") if state.tiles[you.space] else ("procure", "why-face-down")

    others = [other for other in state.at(you.space) if other is not you]
    if not any(shareable(state, you, other) for other in others):
        yield "give", "why-nothing-to-give" if others else "why-alone"
    if not any(shareable(state, other, you) for other in others):
        yield "take", "why-nothing-to-take" if others else "why-alone"

    if not state.prisoners():
        yield "release", "why-no-prisoner"
    elif you.space != GESTAPO_HQ:
        yield "release", "why-not-at-hq"
    elif you.suspicion == EXTREME:
        yield "release", "why-extreme"


def _why_not_deliver(state: State, you: Conspirator) -> Message | None:
    space = state.content.spaces[you.space]
    if space.delivery is None:
        return _plain("why-no-delivery")
    if you.space in state.tiles:
        return _plain("why-tile-first")
    if not may_deliver(state, you, you.space, space.delivery):
        return Message("why-unwelcome", {"only": space.delivery.only, "stage": space.stage})
    return (
        None if deliverable(state, you) else Message("why-lacks-item", {"item": space.delivery.item or "any"})
    )


def _why_no_ability(state: State, you: Conspirator, verb: str) -> str:
    if you.affiliation in state.silenced:
        return "why-silenced"
    if you.motivation < POSITIVE:
        return "why-not-positive"
    if state.clock.muted:
        return "why-muted"
    return {
        "order": "why-nobody-free",
        "seize": "why-face-up" if you.space in state.tiles else "why-no-tile",
        "scout": "why-none-hidden",
        "inspire": "why-once" if state.clock.inspired else "why-alone",
        "cover": "why-no-suspects" if you.items else "why-no-item",
        "foresee": "why-no-events",
    }[verb]


def blocked_cards(state: State) -> dict[str, Message]:
    you = state.you
    return {card: reason for card in you.cards if (reason := _why_not_play(state, you, card))}


def _why_not_play(state: State, you: Conspirator, name: str) -> Message | None:
    if plot := state.content.plots.get(name):
        if plot.reach == "follow":
            return requirement("needs-follow", plot)
        if not targets(state, you, plot):
            return requirement(next(unmet(state, you, plot, HITLER)), plot)
    else:
        card = state.content.cards[name]
        if card.power == "hurry":
            return None
        if card.power == "summon":
            return None if deputies(state) else _plain("why-no-deputies")
        if card.power:
            return _plain("why-ongoing" if card.power in ONGOING else "why-reaction")
        if key := obstacle(state, card):
            return Message(key, {"first": card.at[0], "second": card.at[-1]}) if card.at else _plain(key)
    return None if state.actions else _plain("why-no-actions")


def warnings(state: State, raid_ahead: bool) -> Iterator[Message]:
    """`raid_ahead`: one may come before this conspirator's next turn."""
    you = state.you
    if you.suspicion == EXTREME:
        yield Message("warn-extreme", {"name": you.id, "soon": raid_ahead})
    elif raid_ahead and you.suspicion + len(incriminating(state, you)) >= EXTREME:
        yield Message("warn-papers", {"name": you.id})
    if not state.can(you, "command"):
        for leader in LEADERS:
            if state.leaders.get(leader) == you.space:
                yield Message("warn-leader", {"name": you.id, "leader": leader})
    if not state.next_deck():
        yield _plain("warn-no-events")


def plot_views(state: State) -> Iterator[PlotView]:
    for member in state.team.values():
        for card in member.cards:
            if plot := state.content.plots.get(card):
                at_hand = tuple(boosts(state, member, plot))
                covered = {boost.id for boost in at_hand} | {"affiliation"}
                if state.content.card_with["weapons"] in covered:
                    covered.add("weapons")
                wanted = tuple(
                    element
                    for name, element in optional_elements(plot).items()
                    if name not in covered or name == plot.starred
                )
                for target in in_sight(state, member, plot):
                    missing = tuple(
                        requirement(key, plot, target) for key in unmet(state, member, plot, target)
                    )
                    limit = eagle_limit(state, member)
                    yield PlotView(
                        member.id, card, target, missing, at_hand, wanted, needed(state, target), limit
                    )
