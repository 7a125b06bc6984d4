"""Time that rests at night, for the clocks of a game over days."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ..refusals import Refusal

MORNING, NIGHT = time(8), time(22)


def check_zone(name: str) -> None:
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Refusal("bad_request", "zone") from None


def after(start: int, span: int, zone: str | None) -> int:
    """When `span` milliseconds of daytime will have passed. With no zone, nights count too."""
    if zone is None:
        return start + span
    local = ZoneInfo(zone)
    day = datetime.fromtimestamp(start / 1000, local).date()
    while True:
        morning, night = (int(datetime.combine(day, at, local).timestamp() * 1000) for at in (MORNING, NIGHT))
        start = max(start, morning)
        if start + span <= night:
            return start + span
        span -= max(0, night - start)
        day += timedelta(days=1)
