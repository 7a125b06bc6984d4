import asyncio

from blacktable.store import store_at
from blacktable.tables.commands import dispatch, kinds, moves, people
from blacktable.tables.limits import Limits
from blacktable.tables.runtime.registry import Registry
from blacktable.tables.runtime.services import Services


def ann_and_a_bot():
    draft = people.host_table("parlour", {"in_turn": True}, "Ann", "Ann", "player")
    for command in (kinds.AddBot("bot", "normal"), kinds.Configure("timer", timer=600), kinds.Start("start")):
        dispatch.apply(draft, 0, command, ())
    return draft


def test_a_clock_that_a_bots_last_move_starts_after_everyone_has_left_is_stopped(tmp_path):
    async def run():
        registry = Registry(Services(store_at(str(tmp_path / "tables.db")), Limits(), 0))
        await registry.start()
        table = await registry.create_from(ann_and_a_bot)
        assert not table.attended
        for seat in (0, 1):
            prompt = table.snapshot.prompt(seat)
            await table.change(lambda draft: moves.play(draft, seat, prompt.id, prompt.default, None))  # noqa: B023
        async with asyncio.timeout(30):
            while table.snapshot.record.clocks[0].due is not None:
                await asyncio.sleep(0.01)
        assert table.snapshot.record.clocks[0].left > 500_000
        await registry.stop()

    asyncio.run(run())
