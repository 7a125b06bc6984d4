"""What a plot requires, and what can be added to it (O21, O28, O29)."""

from collections.abc import Iterator

from ..model.board import Space
from ..model.cards import Plot
from ..model.state import Conspirator, State
from ..model.terms import COMMITTED, DEPUTY_TARGETS, EAGLE_LIMIT, HITLER, PRISON, ZEALOUS
from ..model.view import Boost
from .tracks import deputies

TEAM_DICE = 2
OWN_DICE = 2
OVERCONFIDENT = 5
"""The Support from which the card for any plot works."""


def unmet(state: State, member: Conspirator, plot: Plot, target: str) -> Iterator[str]:
    """The required elements that are missing, as keys of messages. The moment to follow is not among them."""
    if member.space == PRISON:
        yield "needs-freedom"
    if member.motivation < (ZEALOUS if plot.zealous else COMMITTED):
        yield "needs-zealous" if plot.zealous else "needs-committed"
    space = state.content.spaces[state.leaders[target]]
    if plot.reach == "with" and member.space != space.id:
        yield "needs-with"
    if plot.reach == "beside" and member.space not in space.links:
        yield "needs-beside"
    if unfit := unfit_for(plot, space):
        yield unfit


def unfit_for(plot: Plot, space: Space) -> str | None:
    """Why the target can't be struck in this space."""
    if plot.fortified is not None and plot.fortified != space.fortified:
        return "needs-fortified" if plot.fortified else "needs-unfortified"
    if plot.berlin and not space.berlin:
        return "needs-berlin"
    if plot.stages and space.stage not in plot.stages:
        return "needs-stages"
    return None


def in_sight(state: State, member: Conspirator, plot: Plot) -> tuple[str, ...]:
    """Hitler, and in the variant the deputies at hand (O28)."""
    if state.options.deputy_plots and plot.reach == "with":
        return (HITLER, *(deputy for deputy in deputies(state) if state.leaders[deputy] == member.space))
    return (HITLER,)


def targets(state: State, member: Conspirator, plot: Plot) -> tuple[str, ...]:
    return tuple(
        target for target in in_sight(state, member, plot) if not any(unmet(state, member, plot, target))
    )


def needed(state: State, target: str) -> int:
    return state.support if target == HITLER else DEPUTY_TARGETS


def eagle_limit(state: State, member: Conspirator) -> int:
    event = state.current
    return EAGLE_LIMIT[member.suspicion] - (event.eagles if event else 0)


def boosts(state: State, member: Conspirator, plot: Plot) -> list[Boost]:
    """Where the same item can come from several hands, the plotter's own is first."""
    free = state.free()
    beside = [other for other in free if other.space == member.space]
    found = []
    if plot.affiliation == member.affiliation:
        found.append(Boost("affiliation", "element", member.id, 1))
    if plot.team and len(beside) == len(state.team):
        found.append(Boost("team", "element", member.id, TEAM_DICE))
    found += [Boost(other.id, "element", other.id, 1) for other in beside if state.can(other, "command")]

    card_with = state.content.card_with
    carriers = [member, *(other for other in beside if other is not member and state.options.shared_items)]
    for item in plot.items:
        sources = [
            Boost(item, "item", carrier.id, int(item != "badge"), int(item == "badge"))
            for carrier in carriers
            for _ in range(carrier.items.count(item))
        ]
        if item == "weapons" and card_with["weapons"] in member.cards:
            sources.insert(0, Boost(card_with["weapons"], "card", member.id, 1))
        found += sources if item == plot.starred else sources[:1]

    if card_with["own-dice"] in member.cards:
        found.append(Boost(card_with["own-dice"], "card", member.id, OWN_DICE))
    for other in free:
        for card in other.cards:
            if card == card_with["any-die"] and state.support >= OVERCONFIDENT:
                found.append(Boost(card, "card", other.id, 1))
            elif card == card_with["reroll"]:
                found.append(Boost(card, "reaction", other.id, rerolls=1))
            elif card == card_with["ignore"]:
                found.append(Boost(card, "reaction", other.id, cancels=1))
    return found
