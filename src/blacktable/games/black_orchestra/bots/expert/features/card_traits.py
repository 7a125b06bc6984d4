"""What a plot or a conspirator card does, as numbers. A hand or a pile is the sum of its cards."""

from collections.abc import Iterable
from typing import get_args

from ....model.cards import Card, Plot
from ....model.terms import ITEMS, Affiliation, Power
from ....rules.effects.common import Burn, Motivate, Support, Suspect
from ....rules.effects.conspirator_cards import DrawUpTo, Foresee, Recover, Redirect
from ....rules.effects.event_cards import ResetSupport
from .blocks import Blocks

_OF_PLOTS = (
    *("plot", "with", "beside", "follow", "team", "zealous", "fortified", "unfortified", "berlin"),
    *("early spaces", "late spaces", "starred", *get_args(Affiliation)),
    *(f"uses {item}" for item in ITEMS),
)
OF_CARDS = (
    *("card", "restricted", "only somewhere", *get_args(Power), "support", "burn"),
    *(f"{track} {whom}" for track in ("motivate", "suspect") for whom in ("you", "here", "all")),
    *("sow-doubt", "redirect", "travel", "foresee", "free-prisoner", "dig", "recover card", "recover item"),
    *("draw-up-to", "fetch", "reshuffle"),
)
TRAITS = (*OF_CARDS, *_OF_PLOTS)


def total(blocks: Blocks, cards: Iterable[str], each: float = 1) -> list[float]:
    sums, traits = [0.0] * len(TRAITS), blocks.kept[_traits]
    for card in cards:
        for index, amount in traits(card):
            sums[index] += each * amount
    return sums


def _traits(blocks: Blocks, name: str) -> list[tuple[int, float]]:
    plot = blocks.content.plots.get(name)
    does = _of_plot(plot) if plot else _of_card(blocks.content.cards[name])
    return [(TRAITS.index(trait), amount) for trait, amount in does.items() if amount]


def _of_plot(plot: Plot) -> dict[str, float]:
    return {
        **dict.fromkeys(filter(None, ("plot", plot.reach, plot.affiliation)), 1),
        **{f"uses {item}": 1 for item in plot.items},
        "team": plot.team,
        "zealous": plot.zealous,
        "fortified": plot.fortified is True,
        "unfortified": plot.fortified is False,
        "berlin": plot.berlin,
        "early spaces": bool(plot.stages) and min(plot.stages) <= 2,
        "late spaces": bool(plot.stages) and min(plot.stages) > 2,
        "starred": plot.starred not in (None, "badge"),
    }


def _of_card(card: Card) -> dict[str, float]:
    """An amount is 1 for the size that our own cards have."""
    does: dict[str, float] = dict.fromkeys(OF_CARDS, 0)
    does |= {"card": 1, "restricted": card.restricted, "only somewhere": bool(card.at)}
    does |= {card.power: 1} if card.power else {}
    for effect in card.effects:
        match effect:
            case Motivate(group, by) | Suspect(group, by):
                # An affiliation, or those in Berlin, are about a third of the team.
                whom, share = (group, 1.0) if group in ("you", "here", "all") else ("all", 1 / 3)
                does[f"{effect.word()} {whom}"] += share * by
            case Support(by):
                does["support"] += by
            case ResetSupport():
                does["support"] -= 1.5
            case Recover(kind):
                does[f"recover {kind}"] += 1
            case Redirect(count) | DrawUpTo(count) | Burn(count):
                does[effect.word()] += min(count / 3, 1.5)
            case Foresee(count):
                does["foresee"] += count / 2
            case _:
                does[effect.word()] += 1
    return does
