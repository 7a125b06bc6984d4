"""What a lobby would be dealt from, and what is in the way."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from blacktable.engine import BadSetup, Game, Lobby, Message, Setup, prepare
from blacktable.engine.options import describe_options, read_options
from blacktable.text import known

from ..refusals import Refusal
from .contents import Content
from .record import Record


class Readiness(Struct):
    """How a lobby stands."""

    options: Any
    """Every option's value: the host's choice, or else what suits this table."""
    notes: list[Message]
    obstacle: Refusal | None


def chosen_options(record: Record) -> dict[str, Any]:
    return msgspec.json.decode(record.chosen, type=dict[str, Any])


def _wanted_options(record: Record) -> dict[str, Any]:
    return {**(Lobby.of(record.rules).over_days if record.over_days else {}), **chosen_options(record)}


def setup_of(record: Record, content: Content | None) -> Setup:
    """The one place where a lobby's choices meet the rules. Refuses what could not be dealt."""
    game, seats, held = record.rules, len(record.seats), record.held()
    if seats < game.min_seats:
        raise Refusal("too_few_seats", "least", least=game.min_seats)
    sizes = [len(record.team(seat)) for seat in held]
    if sizes and max(sizes) - min(sizes) > 1:
        raise Refusal("uneven_teams")
    memory = msgspec.json.decode(record.memory.get(record.game, b"{}"))
    try:
        setup = prepare(
            game, seats, _wanted_options(record), people=held, memory=memory, language=known(record.language)
        )
        if content:
            setup = msgspec.structs.replace(setup, content=content.value)
        game.start(setup)
    except BadSetup as error:
        raise Refusal.because("bad_setup", error, game) from None
    return setup


def readiness(record: Record, content: Content | None) -> Readiness:
    game, seats = record.rules, len(record.seats)
    try:
        options = setup_of(record, content).options
    except Refusal as refusal:
        return Readiness(_options_so_far(record), [], refusal.with_traceback(None))
    return Readiness(options, Lobby.of(game).notes(seats, options), None)


def _options_so_far(record: Record) -> Any:
    game = record.rules
    seats = max(len(record.seats), game.min_seats)
    try:
        return read_options(
            game.options_type,
            {**Lobby.of(game).suggest(seats, len(record.held())), **_wanted_options(record)},
        )
    except BadSetup:
        return game.options_type()


def holds_typed_text(record: Record) -> bool:
    """Whether the match may: from a move, or from an option that the host has set. Everyone can know this."""
    game = record.rules
    return game.takes_text or (
        record.chosen != b"{}" and not _free_options(game).isdisjoint(chosen_options(record))
    )


@cache
def _free_options(game: Game[Any, Any]) -> frozenset[str]:
    return frozenset(
        name for name, option in describe_options(game.options_type).items() if option.kind == "data"
    )
