"""A conspirator's chances with the team's plots: as things stand, and were more to go right."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import Any, NamedTuple

from ....model.terms import COMMITTED, DICE, EAGLE_LIMIT, LOW, PRISON
from ....rules.legal_actions import MARCH
from ....rules.odds import odds
from ....rules.plots import OWN_DICE, TEAM_DICE, unfit_for
from .blocks import Blocks, Groups

_CHANCES = 21
_CALM = EAGLE_LIMIT[LOW]

Names = tuple[str, ...]


class TeamMeans(NamedTuple):
    """What the free conspirators hold between them."""

    plots: Names
    wanted: frozenset[str]
    """The items that those plots can use."""
    pooled: Names
    rerolls: int
    ignores: int


class _Prospect(NamedTuple):
    """One plot in one conspirator's case. The first four are numbers of dice."""

    pooled: int
    """With all that the team holds, and everyone in place."""
    ideal: int
    held: bool = False
    hoped: int = 0
    """With everyone in place, and nothing spent."""
    free: int = 0
    paid: int = 0
    badges: int = 0
    willing: bool = False
    follows: bool = False
    fits: bool = False
    there: bool = False
    spare: int = 0
    """Actions that the way to Hitler would leave."""


def means_of(blocks: Blocks, *hands: tuple[Names, Names]) -> TeamMeans:
    plots, card_with = blocks.content.plots, blocks.content.card_with
    cards = tuple([card for held, _ in hands for card in held])
    held = tuple(sorted(filter(plots.__contains__, cards)))
    return TeamMeans(
        held,
        frozenset([item for plot in held for item in plots[plot].items]),
        _dice_givers(blocks, cards, tuple([item for _, items in hands for item in items])),
        cards.count(card_with["reroll"]),
        cards.count(card_with["ignore"]),
    )


def _dice_givers(blocks: Blocks, cards: Names, items: Names) -> Names:
    """Items, and the powers of the cards that add dice."""
    card_with = blocks.content.card_with
    items += ("weapons",) * (card_with["weapons"] in cards) + ("own-dice",) * (card_with["own-dice"] in cards)
    return tuple(sorted(items))


def _spent(blocks: Blocks, name: str, means: Names) -> tuple[int, int]:
    """The dice that these would add, and the eagles that they would cancel."""
    plot = blocks.content.plots[name]
    counts = {item: means.count(item) if item == plot.starred else int(item in means) for item in plot.items}
    badges = counts.pop("badge", 0)
    return sum(counts.values()) + OWN_DICE * ("own-dice" in means), badges


def plot_chances(blocks: Blocks, *facts: Any) -> bytes:
    """For the arguments of `_plot_chances`."""
    packed: bytes = blocks.kept[_plot_chances](*facts)
    return packed


def _plot_chances(
    blocks: Blocks,
    cards: Names,
    items: Names,
    affiliation: str,
    motivation: int,
    space: str,
    limit: int,
    with_beck: bool,
    actions: int,
    marches: bool,
    plots: Names,
    pooled: Names,
    rerolls: int,
    support: int,
    floor: int,
    hitler_at: str,
    stage: int,
    together: bool,
    any_beck: bool,
) -> bytes:
    content, spent = blocks.content, blocks.kept[_spent]
    means = blocks.kept[_dice_givers](cards, items)
    prospects: list[tuple[int, ...]] = []
    for name in plots if space != PRISON else ():
        plot = content.plots[name]
        born = 1 + (plot.affiliation == affiliation)
        free = born + with_beck + TEAM_DICE * (plot.team and together)
        hoped = born + any_beck + TEAM_DICE * plot.team
        paid, badges = spent(name, means)
        # Plain tuples in `_Prospect`'s order, since this runs for most positions.
        prospect = (hoped + spent(name, pooled)[0], min(free + paid, DICE))
        if name not in cards:
            prospects.append(prospect)
            continue
        willing, follows = motivation >= COMMITTED + plot.zealous, plot.reach == "follow"
        fits = not follows and not unfit_for(plot, content.spaces[hitler_at])
        there, spare = False, 0
        if willing and fits:
            steps = content.atlases[stage].distance[space].get(hitler_at, DICE)
            steps = abs(steps - 1) if plot.reach == "beside" else steps
            there, spare = not steps, max(0, actions - (ceil(steps / MARCH) if marches else steps))
        prospects.append((*prospect, True, hoped, free, paid, badges, willing, follows, fits, there, spare))
    return blocks.packed[_best](support, floor, limit, rerolls, *prospects)


def _best(blocks: Blocks, support: int, floor: int, limit: int, rerolls: int, *prospects: Any) -> Groups:
    """Each chance is that of the plot for which it is best."""
    row = blocks.kept[_chances]
    rows = [row(support, floor, limit, rerolls, prospect) for prospect in prospects]
    best = list(map(max, zip(*rows, strict=True))) if rows else [0.0] * _CHANCES
    held = [(each[1], prospect[1]) for each, prospect in zip(rows, prospects, strict=True) if prospect[2:]]
    return {
        "plot chances": [2 * each for each in best],
        # The roots tell small chances apart, which on hard are all that there are.
        "their roots": list(map(sqrt, best)),
        "plots in all": [sum([ideal for ideal, _ in held]), max([dice for _, dice in held], default=0) / 4],
    }


def _chances(_: Blocks, support: int, floor: int, limit: int, rerolls: int, facts: Any) -> Sequence[float]:
    def chance(dice: int, needed: int = floor, limit: int = _CALM) -> float:
        return odds(min(dice, DICE), needed, limit, rerolls).success

    pooled, dice, held, hoped, free, paid, badges, willing, follows, fits, there, spare = _Prospect(*facts)
    ideal = chance(dice)
    row = [chance(pooled), ideal]
    if held:
        ready = willing and (fits or follows)
        now, __, detected = odds(dice, support, limit + badges, rerolls)
        bare = chance(free, support, limit)
        row += [ideal, chance(hoped + paid), chance(hoped), chance(free), now]
        row += [now * willing, ideal * willing, ideal * fits]
        row += [ready * fits * each for each in (now, now * (spare > 0), now * there, bare)]
        row += [ready * fits * bare * spare / 2]
        row += [ready * follows * now, ready * follows * bare, follows * ideal]
        row += [ready * chance(dice, max(floor, support - 1), limit + badges)]
        row += [ready * chance(dice, support, _CALM + badges), ready * detected]
    return row + [0.0] * (_CHANCES - len(row))
