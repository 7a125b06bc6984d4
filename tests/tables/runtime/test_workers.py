import asyncio
import threading

import psutil
import pytest

from blacktable import games
from blacktable.engine import may, offer
from blacktable.language import endpoint
from blacktable.tables.model.contents import content_of
from blacktable.tables.runtime.workers import Question, Workers, lanes
from blacktable.tables.runtime.workers.fair_queue import FairQueue
from blacktable.tables.runtime.workers.worker import ThreadWorker, WorkerError
from tests.language.services import refusal, reply
from tests.language.small_server import serving
from tests.tables.runtime.thinkers import Linguist, Slow


def question(bot, view, table=""):
    game = games.find("black-market")
    return Question(
        game.id, content_of(game, None).packed, bot, view, may("any", [offer("any")]), table=table
    )


def with_workers(test):
    async def run():
        workers = Workers()

        async def ask(view, table=""):
            return (await workers.ask(question(Linguist, view, table))).move

        try:
            await test(ask)
        finally:
            workers.close()

    asyncio.run(run())


def test_a_bot_that_hangs_is_given_up_on_and_idle_workers_end(monkeypatch):
    async def run():
        lane = lanes.Lane([ThreadWorker()], patience=60)
        first = (await lane.ask(question(Slow, None))).move
        monkeypatch.setattr(lane, "_patience", 0.1)
        with pytest.raises(TimeoutError):
            await lane.ask(question(Slow, let_go := threading.Event()))
        let_go.set()
        monkeypatch.setattr(lane, "_patience", 60)
        # The rest is counted from the question, with the patience on top.
        monkeypatch.setattr(lanes, "REST_SECONDS", 0.1 - 60)
        second = (await lane.ask(question(Slow, None))).move
        assert second is not first
        await asyncio.to_thread(second.join, 60)
        assert not second.is_alive()

    asyncio.run(run())


def test_tables_take_turns_however_many_questions_each_has():
    async def run():
        queue, served = FairQueue(["worker"]), []

        async def ask(table):
            worker = await queue.take(table)
            served.append(table)
            await asyncio.sleep(0)
            queue.give_back(table, worker)

        await asyncio.gather(*map(ask, "AAAABBC"))
        return "".join(served)

    assert asyncio.run(run()) == "ABCABAA"


@pytest.mark.parametrize("handed_over", [False, True])
def test_a_table_that_stops_waiting_loses_no_worker(handed_over):
    async def run():
        queue = FairQueue(["worker"])
        worker = await queue.take("A")
        leaving, staying = (asyncio.create_task(queue.take(table)) for table in "BC")
        await asyncio.sleep(0)
        steps = [leaving.cancel, lambda: queue.give_back("A", worker)]
        for step in reversed(steps) if handed_over else steps:
            step()
        return await asyncio.wait_for(staying, 60)

    assert asyncio.run(run()) == "worker"


def test_the_master_has_the_servers_priority_and_one_thread_and_outlives_a_bots_failures(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "2")

    async def test(ask):
        assert await ask("count threads") == {1}
        with pytest.raises(WorkerError, match="A bug in a bot"):
            await ask("raise")
        with pytest.raises(WorkerError, match="ended"):
            await ask("crash")
        assert await ask("tell your priority") == psutil.Process().nice()

    with_workers(test)


def test_waiting_for_the_endpoint_holds_up_no_other_table_and_its_state_reaches_the_server(
    monkeypatch, caplog
):
    arrived, go_on = threading.Semaphore(0), threading.Event()

    def respond(request):
        if "temperature" in request:
            return refusal("Unsupported value: 'temperature'.")
        if go_on.is_set():
            return refusal("No credit.", 402)
        arrived.release()
        return go_on.wait(120) and reply("2")

    async def test(ask):
        waiting = [asyncio.create_task(ask("ask the endpoint", table)) for table in "ABC"]
        for _ in waiting:
            assert await asyncio.to_thread(arrived.acquire, timeout=120)
        assert await ask("tell your priority", "D") is not None
        assert not any(task.done() for task in waiting)
        go_on.set()
        assert await asyncio.gather(*waiting) == [1, 1, 1]
        assert endpoint.endpoint().status.dialect.changes() == ["no temperature"]
        assert await ask("ask the endpoint") is None

    with serving(respond) as (url, _):
        monkeypatch.setenv("BLACKTABLE_LLM_URL", url)
        with_workers(test)
    assert endpoint.endpoint().status.cause == "HTTP 402: No credit."
    assert "No credit." in caplog.text
    endpoint._shared.cache_clear()
