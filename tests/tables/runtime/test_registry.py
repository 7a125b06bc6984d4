import asyncio
import gc
import weakref

from blacktable.server.v1.encoder import V1Encoder
from blacktable.store import store_at
from blacktable.tables.commands import lobby, people
from blacktable.tables.commands.kinds import Chat
from blacktable.tables.limits import Limits
from blacktable.tables.runtime.registry import Registry
from blacktable.tables.runtime.services import Services
from blacktable.tables.runtime.subscribers import Subscriber


def new_lobby():
    draft = lobby.new_table("black-market")
    people.admit(draft, "Ann", "token", "player", 9)
    return draft


def test_an_idle_table_leaves_memory_and_comes_back_as_it_was_and_a_watched_one_stays(tmp_path):
    async def run():
        registry = Registry(Services(store_at(str(tmp_path / "tables.db")), Limits(), 0))
        await registry.start()
        idle, watched = [await registry.create_from(new_lobby) for _ in range(2)]
        await idle.command(0, Chat("key", "Back soon"))
        await watched.attach(Subscriber(V1Encoder(), backlog_bytes=1000), None)
        record, gone = idle.snapshot.record, weakref.ref(idle)
        del idle

        registry.unload_idle()
        assert len(registry.tables) == 2
        registry.unload_idle(idle_seconds=0)
        gc.collect()
        assert (list(registry.tables.values()), gone()) == ([watched], None)

        one, two = await asyncio.gather(registry.open(record.code), registry.open(record.code.lower()))
        assert one is two
        assert one.snapshot.record == record
        await registry.stop()

    asyncio.run(run())
