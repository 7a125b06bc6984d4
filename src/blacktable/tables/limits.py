"""How much anyone may ask of a server. Each limit is far above real use: see docs/limits.md."""

import time
from collections import OrderedDict
from collections.abc import Hashable

from msgspec import Struct

from .refusals import Refusal


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    message_bytes: int = 65_536
    mark_bytes: int = 16_384
    stream_bytes: int = 4_000_000
    import_bytes: int = 16_000_000
    unpacked_bytes: int = 128_000_000
    backlog_bytes: int = 1_000_000
    people_per_table: int = 100
    sockets_per_person: int = 16
    spectators_per_table: int = 200
    sockets_per_address: int = 500
    moves_per_minute: int = 12_000
    commands_per_minute: int = 600
    chats_per_minute: int = 60
    reactions_per_minute: int = 30
    marks_per_minute: int = 7_200
    advice_per_minute: int = 30
    files_per_minute: int = 120
    download_bytes_per_minute: int = 50_000_000
    work_seconds_per_hour: int = 600
    joins_per_minute: int = 300
    guesses_per_minute: int = 200
    passwords_per_minute: int = 10
    tables_per_hour: int = 200
    recoveries_per_hour: int = 20
    members_per_group: int = 50
    tables_per_group: int = 30
    decks_per_group: int = 20
    presets_per_group: int = 50


class RateLimit:
    """A token bucket for each of many callers: `amount` at once, refilled over `seconds`."""

    _CALLERS_KEPT = 50_000

    def __init__(self, amount: int, seconds: float = 60, reason: str | None = None) -> None:
        self._amount = amount
        self._rate = amount / seconds
        self._reason = reason
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def left(self, caller: Hashable) -> float:
        bucket = self._buckets.get(caller)
        if bucket is None:
            return self._amount
        left, then = bucket
        return min(self._amount, left + (time.monotonic() - then) * self._rate)

    def check(self, caller: Hashable) -> float:
        left = self.left(caller)
        if left < 1:
            raise Refusal("too_fast", self._reason)
        return left

    def spend(self, caller: Hashable) -> None:
        self._keep(caller, self.check(caller) - 1)

    def charge(self, caller: Hashable, cost: float) -> None:
        """For a cost that is known only afterwards. The caller may end up in debt."""
        self._keep(caller, self.left(caller) - cost)

    def _keep(self, caller: Hashable, left: float) -> None:
        buckets = self._buckets
        new = caller not in buckets
        buckets[caller] = (left, time.monotonic())
        buckets.move_to_end(caller)
        # A bucket that has filled up again is the same as none.
        while (
            new
            and buckets
            and (len(buckets) > self._CALLERS_KEPT or self.left(next(iter(buckets))) >= self._amount)
        ):
            buckets.popitem(last=False)


class Rates:
    """What each person may do at one table."""

    def __init__(self, limits: Limits) -> None:
        self.moves = RateLimit(limits.moves_per_minute)
        self.commands = RateLimit(limits.commands_per_minute)
        self.chats = RateLimit(limits.chats_per_minute)
        self.reactions = RateLimit(limits.reactions_per_minute)
        self.marks = RateLimit(limits.marks_per_minute)
        self.advice = RateLimit(limits.advice_per_minute)
