"""Python's cycle collector, run by the clock. While it runs, every table waits.

Left to itself it counts objects made less objects freed. A move frees as many as it makes, so it would
come seldom, and then look through every table's latest snapshot at once.

Tables and sockets leave no cycles behind, so reference counts free them. They also hold few objects that the
collector has to look at. `tests/server/hosting/test_garbage.py` checks both.
"""

import asyncio
import gc
import sys

_YOUNG_SECONDS = 0.1
_OLD_SECONDS = 600


async def collect() -> None:
    gc.disable()
    modules = len(sys.modules)
    try:
        while True:
            for _ in range(round(_OLD_SECONDS / _YOUNG_SECONDS)):
                await asyncio.sleep(_YOUNG_SECONDS)
                gc.collect(0)
            collect_all()
            if len(sys.modules) > modules:
                modules = len(sys.modules)
                exempt_what_is_loaded()
    finally:
        gc.unfreeze()
        gc.enable()


def collect_all() -> None:
    gc.collect()


def exempt_what_is_loaded() -> None:
    """Only after code has been loaded, so a few times in all. No collection looks at any of it again."""
    gc.freeze()
