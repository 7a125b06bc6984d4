"""The board as numbers, for reinforcement learning."""

from collections.abc import Iterable
from typing import get_args

from blacktable.agents import Encoding, Features

from ..model.terms import (
    DICE,
    EXTREME,
    FACES,
    ITEMS,
    LEADERS,
    MAX_SUPPORT,
    PRISON,
    STAGES,
    ZEALOUS,
    Affiliation,
    Phase,
)
from ..model.view import View

MOST_ACTIONS = 12
MOST_COPIES = 3
STAGE_SIZE = 10
PEEK = 3


class OrchestraEncoding(Encoding[View]):
    def values(self) -> Iterable[str]:
        content = self.content
        named = (content.spaces, content.people, content.plots, content.cards, content.events)
        return [
            *(name for names in named for name in names),
            *ITEMS,
            *LEADERS,
            *FACES,
            "affiliation",
            "team",
            *"abc",
        ]

    def describe(self, view: View, features: Features) -> None:
        cards = [*self.content.plots, *self.content.cards]
        features.one_of("phase", view.phase, get_args(Phase))
        features.one_of("stage", view.stage, range(1, STAGES + 1))
        features.number("actions", view.actions, MOST_ACTIONS)
        features.number("support", view.support, MAX_SUPPORT)
        features.number("dissent", view.dissent, 3)
        features.number("eagles", view.eagles + 2, 4)
        for used in ("conspired", "inspired", "muted", "watched", "doubled"):
            features.number(used, getattr(view.turn, used))
        features.counts("silenced", view.silenced, get_args(Affiliation))
        features.counts("discards", view.discards, cards, MOST_COPIES)
        features.counts("discarded items", view.discarded_items, ITEMS, MOST_COPIES)
        features.counts("offered", view.offered, cards)
        features.one_of("playing", view.playing, cards)
        features.one_of("interrogation", view.interrogation, list(self.content.interrogations))
        self._team(view, features, cards)
        self._board(view, features)
        self._events(view, features)
        self._attempt(view, features)

    def _team(self, view: View, features: Features, cards: list[str]) -> None:
        """In the order of play, so a lone player has two."""
        places = [*self.content.spaces, PRISON]
        for index in range(max(2, self.seats)):
            member, name = view.team[index] if index < len(view.team) else None, f"conspirator {index}"
            features.one_of(name, member and member.id, list(self.content.people))
            features.one_of(f"{name} at", member and member.space, places)
            features.number(f"{name} is mine", bool(member and member.seat == view.seat))
            features.number(f"{name} is active", bool(member and member.id == view.active))
            features.number(f"{name} motivation", member.motivation if member else 0, ZEALOUS)
            features.number(f"{name} suspicion", member.suspicion if member else 0, EXTREME)
            features.counts(f"{name} cards", member.cards if member else (), cards, MOST_COPIES)
            features.counts(f"{name} items", member.items if member else (), ITEMS, MOST_COPIES)

    def _board(self, view: View, features: Features) -> None:
        spaces = list(self.content.spaces)
        for leader in LEADERS:
            features.one_of(f"{leader} at", view.leaders.get(leader), spaces)
        for space in spaces:
            features.one_of(f"{space} tile", view.tiles.get(space, "gone"), [None, *ITEMS])

    def _events(self, view: View, features: Features) -> None:
        events = list(self.content.events)
        features.one_of("event", view.event, events)
        features.number("key event", view.key_event is not None)
        features.number("raid chance", view.raid_chance)
        features.counts("seen", (event for stage in view.stages for event in stage.seen), events, MOST_COPIES)
        known = next((stage.known for stage in view.stages if stage.size), ())
        for depth in range(PEEK):
            features.counts(f"coming {depth}", known[depth : depth + 1], events)
        for number, stage in enumerate(view.stages, 1):
            features.number(f"stage {number} cards", stage.size, STAGE_SIZE)
            features.number(f"stage {number} raids", stage.raids, MOST_COPIES)

    def _attempt(self, view: View, features: Features) -> None:
        attempt = view.attempt if view.attempt and view.attempt.outcome is None else None
        features.one_of("attempt", attempt and attempt.card, list(self.content.plots))
        features.number("attempt needs", attempt.needed if attempt else 0, MAX_SUPPORT)
        features.number("attempt limit", attempt.limit if attempt else 0, DICE)
        features.counts("attempt shows", attempt.faces if attempt else (), ["target", "eagle"], DICE)
