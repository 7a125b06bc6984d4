"""The deal prefers cards that the table has not met, and one that returns has its other wording (M16)."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from blacktable.engine import Turn
from blacktable.engine.parts import recalled

from ..model.cards import Content
from ..model.state import Meeting, State

MOST_MET = 300
"""Twice our own cards. It bounds the snapshot, whatever the size of a host's deck."""

_ENTRY = re.compile(r"(\S+) ([0-9]{1,6}) ([01])")


def recall(memory: Mapping[str, Any]) -> dict[str, Meeting]:
    """Devices and groups merge their lists, so a card may have several entries. The latest game's counts."""
    found = filter(None, map(_ENTRY.fullmatch, recalled(memory, "met")))
    entries = sorted((Meeting(int(entry[2]), int(entry[3])), entry[1]) for entry in found)
    latest = sorted({key: meeting for meeting, key in entries}.items(), key=lambda item: item[1].game)
    return dict(latest[-MOST_MET:])


def remember(state: State) -> list[str]:
    """Only cards that lay face up, since every device is sent this."""
    stage = state.stage
    keys = [f"locations-{stage.location}", f"dangers-{stage.danger}"]
    keys += [f"characters-{who}" for who in stage.cast]
    # A group stores every change, so Tales are added a chapter at a time.
    keys += [f"tales-{told.card}" for told in state.story if told.card and told.chapter <= len(state.dead)]
    met = state.met | {key: Meeting(stage.game, int(key in stage.retold)) for key in keys}
    return [f"{key} {game} {wording}" for key, (game, wording) in met.items()]


def games_played(met: Mapping[str, Meeting]) -> int:
    return max((meeting.game + 1 for meeting in met.values()), default=0)


def to_retell(met: Mapping[str, Meeting], content: Content) -> tuple[str, ...]:
    """The cards that have a second wording, and were last told in their first."""
    decks, keys = content.decks(), []
    for key, meeting in met.items():
        deck, _, card_id = key.partition("-")
        card = decks.get(deck, {}).get(card_id)
        if card and not meeting.wording and any(getattr(card, f"{name}_again", "") for name in card.LINES):
            keys.append(key)
    return tuple(keys)


def pick_fresh(state: State, turn: Turn, deck: str, cards: Sequence[str]) -> str:
    """One that the table has never met, or else one that was not in its last game, or else any."""
    if met := state.met:
        last = games_played(met) - 1
        unmet = [card for card in cards if f"{deck}-{card}" not in met]
        cards = unmet or [card for card in cards if met[f"{deck}-{card}"].game < last] or cards
    return turn.pick(cards)


def draw_tales(state: State, turn: Turn, seat: int, count: int) -> list[str]:
    deck, drawn = state.undrawn(), []
    for _ in range(count):
        drawn.append(pick_fresh(state, turn, "tales", deck))
        deck.remove(drawn[-1])
    state.hands[seat] += drawn
    return drawn
