"""What changed decks must hold between them, for a game to be dealt."""

from typing import Any

from blacktable.engine import BadSetup, Message

from ..model.cards import Content
from ..model.state import HAND_LIMIT

REMOVED_UNSEEN = 2
"""From each stage's events (O9)."""
_IN_TRANSIT = 3
"""Cards in no hand and no pile: one being played, or two being chosen between, and one over a limit."""


def check_decks(content: Content, seats: int) -> None:
    team = max(2, seats)
    if len(content.people) < team:
        raise _bad("sheets", f"This team needs {team} sheets.", least=team)
    for stage, events in enumerate(content.stage_decks, 1):
        if len(events) <= REMOVED_UNSEEN:
            least = REMOVED_UNSEEN + 1
            why = f"Stage {stage} has {len(events)} events, and needs {least}."
            raise _bad(
                "events",
                f"{why} Mix the pack with ours, or add some.",
                stage=stage,
                given=len(events),
                least=least,
            )
    networks = [person.ability for person in content.people.values()].count("network")
    least = team * HAND_LIMIT[seats - 1] + 2 * min(networks, team) + _IN_TRANSIT
    if len(content.deck) < least:
        why = f"There are {len(content.deck)} conspirator cards and plots, and this team needs {least}."
        raise _bad("cards", why, given=len(content.deck), least=least)
    if content.twin_cards:
        card, other = content.twin_cards
        why = f"{card.title!r} and {other.title!r} have the same power. Keep one, with two copies."
        raise _bad("power", why, one=card.title, other=other.title)
    if (shared := content.shared_id) is not None:
        raise _bad("id", f"Cards of two decks have the id {shared!r}.", id=shared)


def _bad(key: str, why: str, /, **args: Any) -> BadSetup:
    return BadSetup(why, wording=Message(f"setup-{key}", args))
