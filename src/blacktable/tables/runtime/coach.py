"""What would a good player do? The coach is a bot, so it knows only what the seat knows."""

import logging

from blacktable.agents import Advice, coach_of

from ..commands.moves import seat_of
from ..model.record import Person
from ..refusals import Refusal
from .bots import request_for
from .table import Table

log = logging.getLogger(__name__)


async def advise(table: Table, person: Person) -> tuple[int, Advice]:
    """Returns the id of the prompt that the advice is for, too."""
    snapshot, seat = table.snapshot, seat_of(person)
    bot = coach_of(snapshot.record.rules)
    if not snapshot.record.coach or not bot:
        raise Refusal("coach_off")
    if not (prompt := snapshot.prompt(seat)):
        raise Refusal("stale")
    table.services.rates.advice.spend((table.code, person.id))
    question = request_for(snapshot, seat, bot, prompt)
    question.explain = True
    try:
        advice = await table.services.workers.ask(question)
    except Exception:
        log.exception("The coach of %s failed.", snapshot.record.game)
        raise Refusal("not_now", "coach") from None
    return prompt.id, advice
