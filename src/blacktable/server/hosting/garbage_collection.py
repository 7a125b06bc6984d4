"""Python's cycle collector, run by the clock. While it runs, every table waits.

Left to itself it counts objects made less objects freed. A move frees as many as it makes, so it would
come seldom, and then look through every table's latest snapshot at once.
"""

import asyncio
import gc
import time

_YOUNG_SECONDS = 0.05
_OLD_SECONDS = 600
"""Mostly closed sockets and tables that have left memory wait for this one, which is the slow one."""
_IN_VAIN = 0.01
"""The share of time for looking at new objects while they hold no garbage, as those of moves do not."""


async def collect() -> None:
    gc.disable()
    next_look = 0.0
    try:
        while True:
            for _ in range(round(_OLD_SECONDS / _YOUNG_SECONDS)):
                # What is frozen waits for the full collection.
                gc.freeze()
                await asyncio.sleep(_YOUNG_SECONDS)
                if time.monotonic() >= next_look:
                    started = time.thread_time()
                    if not gc.collect(0):
                        next_look = time.monotonic() + min(1, (time.thread_time() - started) / _IN_VAIN)
            collect_all()
    finally:
        gc.unfreeze()
        gc.enable()


def collect_all() -> None:
    gc.unfreeze()
    gc.collect()
