"""How often a game was won after a card was drawn, against after another card was drawn from the same pile.

Counting the games that met a card would blame late cards for long games. Counting draws does not: however
long a game is, each of its draws was as likely to be any card of the pile.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blacktable.agents import Draw

Z_95 = 1.96
FEWEST_GAMES = 20
"""With fewer that drew the card, or that drew another, no interval is given."""

Pile = tuple[str, str]
"""A deck, and the part of it that is shuffled together."""


class CardEffect(NamedTuple):
    deck: str
    pile: str
    card: str
    draws: int
    win_rate: float
    difference: float | None
    """From the win rate after the pile's other cards."""
    interval: tuple[float, float] | None


class CardTally:
    """A sample is one game, or one seat's game among rivals. Samples that are alike are counted together."""

    def __init__(self) -> None:
        self._piles: defaultdict[Pile, Counter[tuple[int, float]]] = defaultdict(Counter)
        """By draws from the pile, and win."""
        self._cards: defaultdict[tuple[Pile, str], Counter[tuple[int, int, float]]] = defaultdict(Counter)
        """By draws of the card, draws from its pile, and win."""

    def add(self, draws: Sequence[Draw], wins: Sequence[float]) -> None:
        hands: defaultdict[tuple[Pile, int], Counter[str]] = defaultdict(Counter)
        for draw in draws:
            hands[(draw.deck, draw.pile), draw.seat][draw.card] += 1
        for (pile, seat), cards in hands.items():
            total = cards.total()
            self._piles[pile][total, wins[seat]] += 1
            for card, count in cards.items():
                self._cards[pile, card][count, total, wins[seat]] += 1

    def effects(self) -> Iterator[CardEffect]:
        for (pile, card), met in sorted(self._cards.items()):
            others = self._piles[pile].copy()
            for (_, total, won), samples in met.items():
                others[total, won] -= samples
            rows = [(own, total - own, won, samples) for (own, total, won), samples in met.items()]
            rows += [(0, total, won, samples) for (total, won), samples in others.items()]
            yield CardEffect(pile[0], pile[1], card, *_contrast(rows))


def _contrast(
    rows: list[tuple[int, int, float, int]],
) -> tuple[int, float, float | None, tuple[float, float] | None]:
    """Each row is the card's draws, the other cards' draws, the win, and how many samples were so."""
    own, other = sum(row[0] * row[3] for row in rows), sum(row[1] * row[3] for row in rows)
    own_wins, other_wins = (sum(row[side] * row[2] * row[3] for row in rows) for side in (0, 1))
    if not other:
        return own, own_wins / own, None, None
    difference, overall = own_wins / own - other_wins / other, (own_wins + other_wins) / (own + other)
    # The draws of one game share its result, so the variance is summed over samples and not over draws.
    variance = sum(count * ((won - overall) * (x / own - y / other)) ** 2 for x, y, won, count in rows)
    fewest = min(sum(row[3] for row in rows if row[side]) for side in (0, 1))
    reach = Z_95 * math.sqrt(variance)
    known = fewest >= FEWEST_GAMES and reach > 0
    return own, own_wins / own, difference, (difference - reach, difference + reach) if known else None
