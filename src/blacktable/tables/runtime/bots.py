"""Bots in seats: when each is asked, at what pace, and what happens when one fails."""

import asyncio
import logging
import time
from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from blacktable import llm
from blacktable.agents import Agents, Bot, RandomBot
from blacktable.engine import Move, Prompt
from blacktable.store import Unavailable

from ..commands import moves
from ..model.draft import Draft, Outcome
from ..model.journal import Entry
from ..model.snapshot import Snapshot
from ..refusals import Refusal
from .describing import situation_at
from .table import Table
from .workers import Question

log = logging.getLogger(__name__)

_LEASE_SECONDS = 5
_RETRY_SECONDS = 1
_GIVE_UP = 2
"""After this many failures in a row, the default move is played; after more, a random one."""
_LONGEST_READ = 10
"""In bot delays."""
_UNANSWERED = 3
"""How many optional prompts a bot may take up while a person is awaited."""


def request_for(snapshot: Snapshot, seat: int, bot: type[Bot[Any]], prompt: Prompt) -> Question:
    packed = snapshot.content.packed if snapshot.content else b""
    record = snapshot.record
    others = frozenset(each for each in range(len(record.seats)) if _bot_in(snapshot, each) is not bot)
    view = snapshot.view(seat)
    return Question(record.game, packed, bot, view, prompt, table=record.code, other_players=others - {seat})


class Bots:
    __slots__ = ("_busy", "_declined", "_last_move", "_optional_moves", "_quiet_until", "_table")

    def __init__(self, table: Table) -> None:
        self._table = table
        self._busy: set[int] = set()
        self._declined: dict[int, int] = {}
        """The snapshot at which each bot last let its prompt go by."""
        self._optional_moves: dict[int, int] = {}
        """The optional prompts that each bot has taken up since a person last moved."""
        self._quiet_until = 0.0
        self._last_move = 0.0

    def committed(self, before: Snapshot, after: Snapshot, entries: Sequence[Entry]) -> None:
        # People get time to read what has just happened.
        for entry in entries:
            if entry.frame:
                if entry.by is not None:
                    self._optional_moves.clear()
                if delay := self._table.services.bot_delay:
                    self._quiet_until = max(
                        self._quiet_until, time.monotonic() + delay * _reading_time(entry)
                    )
        self._wake()

    def presence_changed(self) -> None:
        self._wake()

    def close(self) -> None:
        """The table cancels the tasks that it spawned."""

    def _wake(self) -> None:
        for seat in self._table.snapshot.prompts:
            if seat not in self._busy and self._due(seat):
                self._busy.add(seat)
                self._table.spawn(self._play(seat))

    def _due(self, seat: int) -> Prompt | None:
        table = self._table
        record = table.snapshot.record
        if (seat < len(record.seats) and not record.seats[seat].bot) or not table.attended:
            return None
        # A move would end the vote, and a table that everyone has left behind is not played out.
        if record.ballot or record.next or self._declined.get(seat) == record.snapshot_at:
            return None
        prompt = table.snapshot.prompt(seat)
        said_enough = prompt and not prompt.required and self._optional_moves.get(seat, 0) >= _UNANSWERED
        return None if said_enough and not set(record.awaited).isdisjoint(record.held()) else prompt

    async def _play(self, seat: int) -> None:
        failures = 0
        try:
            while self._due(seat):
                try:
                    if not await self._take_turn(seat, failures):
                        await asyncio.sleep(_RETRY_SECONDS)
                    failures = 0
                except Unavailable:
                    await asyncio.sleep(_RETRY_SECONDS)
                except Exception as error:
                    # A bot that has kept everyone waiting gets no second try.
                    timed_out = isinstance(error, TimeoutError)
                    failures = max(failures + 1, _GIVE_UP) if timed_out else failures + 1
                    log.exception(
                        "The bot in seat %d of a game of %s failed.", seat, self._table.snapshot.record.game
                    )
                    await asyncio.sleep(min(failures - 1, 30))
        finally:
            self._busy.discard(seat)

    async def _take_turn(self, seat: int, failures: int) -> bool:
        """False if it should be tried again in a while."""
        table = self._table
        await self._keep_pace(seat)
        if not await table.services.store.claim(table.code, f"bot-{seat}", _LEASE_SECONDS):
            return False
        snapshot = table.snapshot
        if not (prompt := self._due(seat)):
            return True
        if failures < _GIVE_UP:
            move = await self._choose(snapshot, seat, prompt)
        else:
            move = _last_resort(prompt, failures)
        if move is None and not prompt.required:
            self._declined[seat] = snapshot.record.snapshot_at
            return True
        if not isinstance(move, dict) or not prompt.match(move):
            raise ValueError("It chose a move that it was not offered.")
        try:
            await table.change(lambda draft: self._move(draft, snapshot, seat, prompt, move))
        except Refusal as refusal:
            if refusal.code == "broken":
                raise
            return refusal.code != "unavailable"
        if seat < len(snapshot.record.seats) and not prompt.required:
            self._optional_moves[seat] = self._optional_moves.get(seat, 0) + 1
        return True

    async def _choose(self, snapshot: Snapshot, seat: int, prompt: Prompt) -> Move | None:
        services = self._table.services
        question = request_for(snapshot, seat, _bot_in(snapshot, seat), prompt)
        if question.bot is llm.LlmBot:
            if not (Agents.of(snapshot.record.rules).for_model(question.view, prompt) or prompt.required):
                return None
            situation = await situation_at(services.store, snapshot, seat)
            question = replace(question, view=await asyncio.to_thread(llm.asking_of, situation))
        return (await services.workers.ask(question)).move

    def _move(self, draft: Draft, thought_on: Snapshot, seat: int, prompt: Prompt, move: Move) -> Outcome:
        if draft.record.moves.get(seat) != thought_on.record.moves.get(seat) or not self._due(seat):
            raise Refusal("stale")
        return moves.play(draft, seat, prompt.id, move, None)

    async def _keep_pace(self, seat: int) -> None:
        """One bot at a time, after a pause that grows while it chimes in and no person answers."""
        table = self._table
        delay, asked = table.services.bot_delay, time.monotonic()
        if not delay:
            return
        if seat >= len(table.snapshot.record.seats):
            await asyncio.sleep(delay / 2)
            return
        prompt_id = None
        while prompt := self._due(seat):
            if prompt.id != prompt_id:
                prompt_id, asked = prompt.id, time.monotonic()
            pause = 1 if prompt.required else 1 + 6 * min(self._optional_moves.get(seat, 0), _UNANSWERED)
            # People who never stop moving must not keep it from its turn.
            read = min(self._quiet_until, asked + delay * _LONGEST_READ)
            wait = max(asked + delay * pause, read, self._last_move + delay / 2) - time.monotonic()
            if wait < 0.005:
                self._last_move = time.monotonic() if prompt.required else self._last_move
                return
            await asyncio.sleep(min(wait, delay))


def _bot_in(snapshot: Snapshot, seat: int) -> type[Bot[Any]]:
    record, game = snapshot.record, snapshot.record.rules
    if snapshot.match and seat >= len(record.seats):
        return Agents.of(game).officer
    bots, name = Agents.of(game).bots(), record.seats[seat].bot or ""
    if name == llm.NAME and name not in bots:
        # The server may have been started again without its endpoint.
        return llm.LlmBot if name in llm.bot_names(game) else bots.get("normal", RandomBot)
    return bots.get(name, RandomBot)


def _last_resort(prompt: Prompt, failures: int) -> Move | None:
    if not prompt.required:
        return None
    return prompt.default if prompt.default and failures == _GIVE_UP else prompt.sample(Random())


def _reading_time(entry: Entry) -> float:
    """How long a move takes to read, in bot delays. Counting its secrets would betray them."""
    public = [event for event in entry.events if event.audience is None]
    prose = sum(
        len(arg) for event in public for arg in event.args.values() if isinstance(arg, str) and " " in arg
    )
    return min(_LONGEST_READ, (len(public) - 1) / 3 + prose / 20)
