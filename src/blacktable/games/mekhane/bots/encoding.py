"""The table as numbers, for reinforcement learning. Tellings are words, and are left out."""

from collections.abc import Collection, Iterable
from typing import get_args

from blacktable.agents import Encoding, Features

from ..model.options import POSITIONS
from ..presentation.view import Phase, View

CHAPTERS = 6
MOST_CARDS = 9
RESERVE = 3


class MekhaneEncoding(Encoding[View]):
    def unused_verbs(self) -> Collection[str]:
        """Only people are offered these."""
        return ("speak", "finish", "pass_shared", "share")

    def values(self) -> Iterable[str]:
        return list(self.content.tales)

    def describe(self, view: View, features: Features) -> None:
        seats, tales = range(self.seats), list(self.content.tales)
        features.one_of("phase", view.phase, get_args(Phase))
        features.one_of("chapter", view.chapter, range(1, CHAPTERS + 1))
        features.one_of("fate", view.fate, seats)
        features.one_of("turn", view.turn, seats)
        features.one_of("interjector", view.interjector, seats)
        features.counts("dead", view.dead, POSITIONS)
        features.counts("gaps", view.gaps, POSITIONS)
        features.counts("hand", view.hand, tales)
        first, second = (view.seat is not None and view.seats[view.seat].destiny) or (None, None)
        features.one_of("first", first, POSITIONS)
        features.one_of("second", second, POSITIONS)
        plays = [telling for telling in view.story if telling.card]
        features.counts(
            "this chapter", (p.character for p in plays if p.chapter == view.chapter), POSITIONS, 8
        )
        for position in POSITIONS:
            features.counts(f"under {position}", (p.card for p in plays if p.character == position), tales)
        for seat, other in enumerate(view.seats):
            features.number(f"seat {seat} cards", other.cards, MOST_CARDS)
            features.number(f"seat {seat} reserve", other.reserve, RESERVE)
            features.number(f"seat {seat} passed", other.passed)
            features.counts(
                f"seat {seat} told", (p.character for p in plays if p.seat == seat), POSITIONS, MOST_CARDS
            )
