"""What is in the box."""

from typing import Any

from ..model.cards import Content
from .cards import CARDS, PLOTS
from .early_war import EARLY_WAR
from .interrogations import INTERROGATIONS
from .late_war import LATE_WAR
from .people import PEOPLE
from .spaces import LEADER_STARTS, SPACES


def _by_id(things: tuple[Any, ...]) -> dict[str, Any]:
    return {thing.id: thing for thing in things}


CONTENT = Content(
    spaces=_by_id(SPACES),
    leader_starts=LEADER_STARTS,
    people=_by_id(PEOPLE),
    plots=_by_id(PLOTS),
    cards=_by_id(CARDS),
    events=_by_id(EARLY_WAR + LATE_WAR),
    interrogations=_by_id(INTERROGATIONS),
)
