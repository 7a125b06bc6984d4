"""Plays the default move when a clock runs out, and stops the clocks while no player is here.

Every node that has the table open does this. The commit decides whose move counts.
"""

import asyncio
import time
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from ..commands import moves
from ..model import clocks
from ..model.draft import PRIVATE, Draft, Outcome
from ..model.journal import Entry
from ..model.record import Clock, now
from ..model.snapshot import Snapshot
from ..refusals import Refusal
from .table import Edit, Table

_RETRY_SECONDS = 2
_SET_BACK = 1000
"""Milliseconds. Less is the system keeping its time true."""


class Timers:
    __slots__ = ("_busy", "_deadlines", "_moved", "_running", "_table", "_timer")

    def __init__(self, table: Table) -> None:
        self._table = table
        self._running = False
        self._moved = False
        """A bot may finish its move after the last player has left, and so start a clock."""
        self._busy = False
        self._deadlines: dict[tuple[int, Clock], float] = {}
        """When each seat's clock is due by the monotonic clock, which nobody can set back."""
        self._timer: asyncio.TimerHandle | None = None

    def committed(self, before: Snapshot, after: Snapshot, entries: Sequence[Entry]) -> None:
        self._moved = self._moved or any(entry.frame for entry in entries)
        self._review()

    def presence_changed(self) -> None:
        self._review()

    def _review(self) -> None:
        self.close()
        table = self._table
        if self._busy:
            return
        running, was_running = table.attended, self._running
        moved, self._moved, self._running = self._moved, False, running
        current = table.snapshot.record.clocks
        if not current:
            return
        due = {seat: clock.due for seat, clock in current.items() if clock.due is not None}
        # Over days the clocks never stop, so a restart gives nobody more time.
        was_running = was_running or table.snapshot.record.over_days
        if not running:
            if (was_running or moved) and due:
                self._act(lambda draft: _reset(draft, clocks.paused))
        elif not was_running or len(due) < len(current):
            self._act(lambda draft: _reset(draft, clocks.resumed))
        elif sooner := self._set_back(current):
            self._act(lambda draft: _bring_forward(draft, sooner))
        else:
            seat = min(due, key=due.__getitem__)
            if (wait := due[seat] - now()) > 0:
                self._timer = asyncio.get_running_loop().call_later(wait / 1000, self._review)
            else:
                clock = current[seat]
                self._act(lambda draft: moves.time_out(draft, seat, clock))

    def _set_back(self, current: dict[int, Clock]) -> dict[tuple[int, Clock], int]:
        """The true deadlines of clocks that the system's time has been set back under."""
        offset = now() - time.monotonic() * 1000
        self._deadlines = {
            (seat, clock): self._deadlines.get((seat, clock), clock.due - offset)
            for seat, clock in current.items()
            if clock.due is not None
        }
        true = {key: round(deadline + offset) for key, deadline in self._deadlines.items()}
        return {
            (seat, clock): due for (seat, clock), due in true.items() if due + _SET_BACK < (clock.due or 0)
        }

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _act(self, edit: Edit) -> None:
        self._busy = True
        self._table.spawn(self._commit(edit))

    async def _commit(self, edit: Edit) -> None:
        try:
            await self._table.change(edit)
        except Refusal as refusal:
            if refusal.code != "stale":
                await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._busy = False
        self._review()


def _bring_forward(draft: Draft, sooner: dict[tuple[int, Clock], int]) -> Outcome:
    for (seat, clock), due in sooner.items():
        if draft.record.clocks.get(seat) == clock:
            draft.record.clocks[seat] = replace(clock, due=due)
    return PRIVATE


def _reset(draft: Draft, change: Callable[[Clock, int], Clock]) -> Outcome:
    before = draft.record.clocks
    draft.record.clocks = {seat: change(clock, draft.entry.at) for seat, clock in before.items()}
    if draft.record.clocks == before:
        raise Refusal("stale")
    return PRIVATE
