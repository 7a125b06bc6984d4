"""What would a good player do? The coach is a bot, so it knows only what the seat knows."""

import logging

from blacktable.agents import Agents

from ..commands.moves import seat_of
from ..model.record import Person
from ..refusals import Refusal
from ..wire import CoachAdvice
from .bots import question_for
from .table import Table

log = logging.getLogger(__name__)


async def advise(table: Table, person: Person) -> CoachAdvice:
    snapshot, seat = table.snapshot, seat_of(person)
    bots = Agents.of(snapshot.record.rules).bots()
    bot = bots.get("expert") or bots.get("normal")
    if not snapshot.record.coach or not bot:
        raise Refusal("coach_off", "There is no coach at this table.")
    if not (prompt := snapshot.prompt(seat)):
        raise Refusal("stale", "It is not your move.")
    table.services.rates.advice.spend((table.code, person.id))
    question = question_for(snapshot, seat, bot, prompt)
    question.explain = True
    try:
        advice = await table.services.workers.ask(question)
    except Exception:
        log.exception("The coach of %s failed.", snapshot.record.game)
        raise Refusal("not_now", "The coach has no idea this time.") from None
    return CoachAdvice(prompt.id, advice.move, advice.reason)
