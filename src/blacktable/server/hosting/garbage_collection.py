"""Python's cycle collector, run by the clock. While it runs, every table waits.

Left to itself it counts objects made less objects freed. A move frees as many as it makes, so it would
come seldom, and then look through every table's latest snapshot at once.
"""

import asyncio
import gc

_YOUNG_SECONDS = 0.05
_OLD_SECONDS = 600
"""Only closed sockets and tables that have left memory wait for this one, which is the slow one."""


async def collect() -> None:
    gc.freeze()
    gc.disable()
    try:
        while True:
            for _ in range(round(_OLD_SECONDS / _YOUNG_SECONDS)):
                await asyncio.sleep(_YOUNG_SECONDS)
                gc.collect(1)
            gc.collect()
    finally:
        gc.enable()
