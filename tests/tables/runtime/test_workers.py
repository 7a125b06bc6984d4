import asyncio
import threading
import time

import pytest

from blacktable import games
from blacktable.agents import Bot
from blacktable.engine import may, offer
from blacktable.tables.model.contents import content_of
from blacktable.tables.runtime import workers


class Slow(Bot):
    """Its view is how long it thinks, and its move is the thread that it thought in."""

    def choose(self, view, prompt, rng):
        time.sleep(view)
        return threading.current_thread()


def question(seconds):
    game = games.find("black-market")
    return workers.Question(game.id, content_of(game, None).packed, Slow, seconds, may("any", [offer("any")]))


def test_a_bot_that_hangs_is_given_up_on_and_idle_workers_end(monkeypatch):
    monkeypatch.setattr(workers, "REST_SECONDS", 0)

    async def run():
        lane = workers.Lane(1, patience=2, niceness=None)
        first = (await lane.ask(question(0))).move
        with pytest.raises(TimeoutError):
            await lane.ask(question(4))
        second = (await lane.ask(question(0))).move
        assert second is not first
        await asyncio.to_thread(second.join, 60)
        assert not second.is_alive()

    asyncio.run(run())
