"""Plays at a server in this process, with the collector off, and prints what stays in memory."""

import asyncio
import gc
import json
import socket
import sys
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager

from msgspec import Struct, structs
from websockets.asyncio.client import connect

from blacktable.engine import Seeded
from blacktable.server.hosting import event_loop, garbage_collection, running
from blacktable.server.settings import Settings
from blacktable.server.site import Site
from blacktable.tables.commands import lobby, people

SEATS, TABLES = 4, 15


def dealt():
    draft = people.host_table("black-market", {}, "Seat 0", "0", "player")
    for seat in range(1, SEATS):
        people.admit(draft, f"Seat {seat}", str(seat), "player", SEATS)
    draft.record.timer = 600
    lobby.start(draft, draft.record.people[0])
    return draft


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)


async def answer_to(client, message):
    await client.send(json.dumps(message))
    while not isinstance(reply := await client.recv(), str) or '"key"' not in reply:
        pass
    return json.loads(reply)["type"]


@asynccontextmanager
async def table_in_play(site):
    table, clients = await site.registry.create_from(dealt), []
    for seat in range(SEATS):
        url = f"ws://127.0.0.1:{site.port}/api/page/tables/{table.code}/live?deltas"
        clients.append(await connect(url, proxy=None, ping_interval=None))
        await clients[-1].send(json.dumps({"type": "hello", "token": str(seat)}))
        await clients[-1].recv()
    for key in "abc":
        seat, prompt = next((seat, p) for seat, p in table.snapshot.prompts.items() if p.required)
        move = {"type": "move", "key": key, "prompt": prompt.id, "move": prompt.default}
        assert await answer_to(clients[seat], move) == "ack"
    assert await answer_to(clients[0], move | {"key": "late", "prompt": 0}) == "error"
    del table
    yield
    await (await clients[0].ping())
    clients.pop().transport.abort()
    await asyncio.gather(*(client.close() for client in clients))


async def one_table(site):
    async with table_in_play(site):
        pass
    await all_gone(site)


async def all_gone(site):
    await until(lambda: not site.sockets)
    for table in site.registry.tables.values():
        table.close()
    site.registry.unload_idle()
    await site.registry.services.store.check()


def ours(things):
    return Counter(
        type(thing).__name__ for thing in things if type(thing).__module__.startswith("blacktable")
    )


def tracked_for_tables(site):
    """The objects of its tables and their sockets that a full collection looks at."""
    tracked = set(map(id, gc.get_objects()))
    seen, found, reached = set(), 0, [*site.registry.tables.values()]
    while reached:
        thing = reached.pop()
        # What the collector skips may still hold something that it doesn't.
        if id(thing) not in seen and (
            id(thing) in tracked or isinstance(thing, Struct) or not gc.is_tracked(thing)
        ):
            seen.add(id(thing))
            found += id(thing) in tracked
            reached += structs.astuple(thing) if isinstance(thing, Struct) else gc.get_referents(thing)
    return found


async def blocks_after_more_tables(site):
    for _ in range(TABLES):
        await one_table(site)
    garbage_collection.collect_all()
    sys._clear_type_cache()
    return sys.getallocatedblocks()


async def measure(site):
    await one_table(site)
    gc.collect()
    garbage_collection.exempt_what_is_loaded()
    found = {}
    async with table_in_play(site):
        found["in play"] = ours(gc.get_objects())
    await all_gone(site)
    found["left"] = ours(gc.get_objects())
    async with table_in_play(site):
        gc.collect()
        found["tracked"] = tracked_for_tables(site)
    before = await blocks_after_more_tables(site)
    found["blocks a table"] = (await blocks_after_more_tables(site) - before) / TABLES
    return found


async def main(database):
    site = Site(Settings(host="127.0.0.1", port=0, database=database, bot_delay=0))
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        server = await running.start(site, listener, stack)
        serving = asyncio.create_task(server.serve([listener]))
        try:
            print(json.dumps(await measure(site)))
        finally:
            server.should_exit = True
            await serving


if __name__ == "__main__":
    # With one deal for all, the game's own caches stop growing.
    lobby.Chance = lambda: Seeded(0)
    gc.disable()
    with asyncio.Runner(loop_factory=event_loop.new) as runner:
        runner.run(main(sys.argv[1]))
