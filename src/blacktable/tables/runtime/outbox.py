"""Does the jobs that commits have left in the store. Every node runs one, and each job goes to one node."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import Struct, msgpack

from blacktable.store import Conflict, Finish, Job, Postpone, Store, Unavailable

from ..model.jobs import Task
from ..model.record import now

log = logging.getLogger(__name__)

T = TypeVar("T", bound=Task)

_POLL_SECONDS = 0.5
_AT_ONCE = 64
RETRIES = (60_000, 300_000, 1_800_000, 7_200_000)
"""Milliseconds until a job that has begun is tried again, should it fail or the server die."""


class Later(Struct):
    """The job is not ready. This does not count as a try."""

    due: int


Handler = Callable[[T], Awaitable[Sequence[Job] | Later | None]]
"""Returns any jobs that follow from it. After a crash it may run again."""


class Outbox:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._handlers: dict[str, tuple[type[Task], Handler[Any], bool]] = {}
        self._running: set[str] = set()

    def handle(self, kind: type[T], handler: Handler[T], may_give_up: bool = False) -> None:
        self._handlers[kind.__name__] = (kind, handler, may_give_up)

    async def run(self) -> None:
        """Until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            while True:
                with suppress(Unavailable):
                    for job in await self._store.due_jobs(now(), _AT_ONCE - len(self._running)):
                        if job.key not in self._running:
                            self._running.add(job.key)
                            tasks.create_task(self._attempt(job))
                await asyncio.sleep(_POLL_SECONDS)

    async def _attempt(self, job: Job) -> None:
        try:
            # Whichever node postpones it first does it.
            retry = now() + RETRIES[min(job.tries, len(RETRIES) - 1)]
            await self._store.write(Postpone(job, retry, job.tries + 1))
            job.due = retry
            outcome = await self._do(job)
            if isinstance(outcome, Later):
                await self._store.write(Postpone(job, outcome.due, 0))
            else:
                await self._store.write(Finish(job), *(outcome or ()))
        except (Conflict, Unavailable):
            pass
        except Failed as error:
            log.warning("%s", error)
        except Exception:
            log.exception("A job failed, and will be tried again.")
        finally:
            self._running.discard(job.key)

    async def _do(self, job: Job) -> Sequence[Job] | Later | None:
        kind, handler, may_give_up = self._handlers[msgpack.decode(job.body)["type"]]
        if may_give_up and job.tries >= len(RETRIES):
            return None
        return await handler(msgpack.decode(job.body, type=kind))


class Failed(Exception):
    """Something outside this server went wrong. The message is logged, so it must hold no secret."""
