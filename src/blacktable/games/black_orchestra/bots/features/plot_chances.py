"""A conspirator's chances with the team's plots: as things stand, and were more to go right."""

from math import ceil, sqrt

from ...content import CONTENT
from ...model.cards import Plot
from ...model.terms import COMMITTED, DICE, EAGLE_LIMIT, LOW, PRISON
from ...rules.legal_actions import MARCH
from ...rules.odds import odds
from ...rules.plots import OWN_DICE, TEAM_DICE, unfit_for
from .caching import cached_features

_CHANCES = 21
_CALM = EAGLE_LIMIT[LOW]


def means_of(cards: tuple[str, ...], items: tuple[str, ...]) -> tuple[str, ...]:
    """Items, and the cards that add dice."""
    return items + ("weapons",) * ("pistol" in cards) + ("rehearsal",) * ("rehearsal" in cards)


def _spent(plot: Plot, means: tuple[str, ...]) -> tuple[int, int]:
    """The dice that these would add, and the eagles that they would cancel."""
    counts = {item: means.count(item) if item == plot.starred else int(item in means) for item in plot.items}
    badges = counts.pop("badge", 0)
    return sum(counts.values()) + OWN_DICE * ("rehearsal" in means), badges


@cached_features
def plot_features(
    cards: tuple[str, ...],
    items: tuple[str, ...],
    affiliation: str,
    motivation: int,
    space: str,
    limit: int,
    with_beck: bool,
    actions: int,
    marches: bool,
    plots: tuple[str, ...],
    pooled: tuple[str, ...],
    support: int,
    floor: int,
    hitler_at: str,
    stage: int,
    together: bool,
    any_beck: bool,
    rerolls: int,
) -> list[float]:
    """Each chance is that of the plot for which it is best."""

    def chance(dice: int, needed: int = floor, limit: int = _CALM) -> float:
        return odds(min(dice, DICE), needed, limit, rerolls).success

    rows, expected_dice, most_dice = [[0.0] * _CHANCES], 0.0, 0
    for name in plots if space != PRISON else ():
        plot = CONTENT.plots[name]
        born = 1 + (plot.affiliation == affiliation)
        free = born + with_beck + TEAM_DICE * (plot.team and together)
        hoped = born + any_beck + TEAM_DICE * plot.team
        paid, badges = _spent(plot, means_of(cards, items))
        dice = min(free + paid, DICE)
        ideal = chance(dice)
        row = [chance(hoped + _spent(plot, pooled)[0]), ideal]
        if name in cards:
            steps = CONTENT.atlases[stage].distance.get(space, {}).get(hitler_at, DICE)
            steps = abs(steps - 1) if plot.reach == "beside" else steps
            spare = max(0, actions - (ceil(steps / MARCH) if marches else steps))
            willing, follows = motivation >= COMMITTED + plot.zealous, plot.reach == "follow"
            fits = not follows and not unfit_for(plot, CONTENT.spaces[hitler_at])
            ready = willing and (fits or follows)
            now, _, detected = odds(dice, support, limit + badges, rerolls)
            bare = chance(free, support, limit)
            row += [ideal, chance(hoped + paid), chance(hoped), chance(free), now]
            row += [now * willing, ideal * willing, ideal * fits]
            row += [ready * fits * each for each in (now, now * (spare > 0), now * (not steps), bare)]
            row += [ready * fits * bare * spare / 2]
            row += [ready * follows * now, ready * follows * bare, follows * ideal]
            row += [ready * chance(dice, max(floor, support - 1), limit + badges)]
            row += [ready * chance(dice, support, _CALM + badges), ready * detected]
            expected_dice, most_dice = expected_dice + ideal, max(most_dice, dice)
        rows.append(row + [0.0] * (_CHANCES - len(row)))
    best = list(map(max, zip(*rows, strict=True)))
    # The roots tell small chances apart, which on hard are all that there are.
    return [*(2 * each for each in best), *map(sqrt, best), expected_dice, most_dice / 4]
