"""What is in the box. A folder beside this file translates the cards, by their ids."""

import tomllib
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ..model.cards import Content
from .cards import CARDS, PLOTS
from .early_war import EARLY_WAR
from .interrogations import INTERROGATIONS
from .late_war import LATE_WAR
from .people import PEOPLE
from .spaces import LEADER_STARTS, SPACES


def _translated(cards: tuple[Any, ...], name: str) -> dict[str, Any]:
    files = sorted(Path(__file__).parent.glob(f"*/{name}.toml"))
    texts = {file.parent.name: tomllib.loads(file.read_text("utf-8")) for file in files}
    return {
        card.id: replace(
            card, translations={code: by_id[card.id] for code, by_id in texts.items() if card.id in by_id}
        )
        for card in cards
    }


CONTENT = Content(
    spaces={space.id: space for space in SPACES},
    leader_starts=LEADER_STARTS,
    people=_translated(PEOPLE, "people"),
    plots=_translated(PLOTS, "cards"),
    cards=_translated(CARDS, "cards"),
    events=_translated(EARLY_WAR + LATE_WAR, "events"),
    interrogations=_translated(INTERROGATIONS, "interrogations"),
)
