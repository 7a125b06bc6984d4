"""As a server's `sitecustomize`, it notes each stretch of CPU time in which no other table could move.

Those are one turn of the event loop, and one transaction of SQLite's writer. Only a thread's own time counts,
so a busy machine changes little.
"""

import asyncio
import os
import sys
import time
from pathlib import Path

_WORTH_NOTING = 0.02


def _note(where, since):
    if (spent := time.thread_time() - since) > _WORTH_NOTING:
        with Path(os.environ["BLACKTABLE_DATA_DIR"], "stalls").open("a") as file:
            file.write(f"{spent:.3f} {where}\n")


def _watch():
    from blacktable.server.hosting import garbage_collection
    from blacktable.store.sqlite.writer import Writer

    collect, write = garbage_collection.collect, Writer._write

    async def watch_the_loop():
        while True:
            since = time.thread_time()
            await asyncio.sleep(0.002)
            _note("loop", since)

    async def collect_and_watch():
        Path(os.environ["BLACKTABLE_DATA_DIR"], "stalls").touch()
        await asyncio.gather(collect(), watch_the_loop())

    def watched_write(writer, batch):
        since = time.thread_time()
        try:
            return write(writer, batch)
        finally:
            _note("writer", since)

    garbage_collection.collect, Writer._write = collect_and_watch, watched_write


if "serve" in sys.orig_argv:
    _watch()
