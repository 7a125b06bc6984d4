"""Deadlines, as they are kept in a table's record. `runtime/timers.py` acts on them."""

from collections.abc import Callable

from blacktable.engine import Match, Prompt

from . import nights
from .record import Clock, Record

_RULE_SECONDS_OVER_DAYS = 3600
"""In place of a rule's few seconds: time to answer an alert, but not enough to stall the week."""
_GRACE = 10_000
"""Whoever comes back has at least this long, or the whole span if that is shorter."""


def update(record: Record, match: Match, now: int, changed: Callable[[int, Prompt], bool]) -> None:
    """A clock for each person's prompt that has a time and a default. It runs on while the prompt lasts.

    The table's timer starts again when someone else has `changed` the prompt, as by outbidding its seat.
    A limit that the rules set does not.
    """
    clocks, zone = {}, record.zone if record.over_days else None
    for seat, prompt in match.prompts().items():
        seconds = prompt.seconds or (record.timer if prompt.required else None)
        if prompt.seconds and record.over_days:
            seconds = max(prompt.seconds, _RULE_SECONDS_OVER_DAYS)
        if seconds and prompt.default and seat < len(record.seats) and not record.seats[seat].bot:
            clock = record.clocks.get(seat)
            if not clock or (clock.prompt, clock.span) != (prompt.id, seconds * 1000):
                clock = Clock(prompt.id, seconds * 1000, nights.after(now, seconds * 1000, zone))
            elif not prompt.seconds and changed(seat, prompt):
                fresh = Clock(prompt.id, clock.span, nights.after(now, clock.span, zone))
                clock = paused(fresh, now) if clock.due is None else fresh
            clocks[seat] = clock
    record.clocks = clocks


def paused(clock: Clock, now: int) -> Clock:
    return clock if clock.due is None else Clock(clock.prompt, clock.span, None, clock.due - now)


def resumed(clock: Clock, now: int) -> Clock:
    least = min(clock.span, _GRACE)
    if clock.due is None:
        return Clock(clock.prompt, clock.span, now + max(clock.left, least))
    # It ran on while the server was down, and the time may have been set back meanwhile.
    return (
        clock if least <= clock.due - now <= clock.span else Clock(clock.prompt, clock.span, now + clock.span)
    )
