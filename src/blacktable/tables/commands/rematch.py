"""One evening, several games: everyone moves on to a new table, with the tokens that they hold."""

from msgspec.structs import replace

from blacktable.engine import Lobby

from ..model import names
from ..model.draft import Draft, Outcome
from ..model.record import Person, Seat
from ..model.setup import setup_of
from ..model.snapshot import encode
from ..refusals import Refusal
from . import lobby


def play_again(draft: Draft, host: Person, game_id: str | None, start: bool) -> Outcome | None:
    old = draft.record
    if old.status == "lobby" or old.imported:
        raise Refusal("not_started")
    if old.next:
        return None
    successor = lobby.new_table(old.game)
    new = successor.record
    new.people = [
        replace(person, asking=None, seen=(), transfer=None, noticed=0, offset=0) for person in old.people
    ]
    new.next_person, new.host, new.founder, new.removed = old.next_person, old.host, old.founder, old.removed
    new.timer, new.coach, new.locked = old.timer, old.coach, old.locked
    new.reactions, new.call = old.reactions, old.call
    new.chosen, new.memory = old.chosen, dict(old.memory)
    new.group, new.over_days, new.zone = old.group, old.over_days, old.zone
    new.seats, new.language = list(old.seats), old.language
    for index, seat in enumerate(old.seats):
        # A bot that stood in for someone gets a name of its own.
        if seat.bot and seat.name not in names.BOTS:
            new.seats[index] = Seat(seat.bot, names.bot_name(new))
    if draft.match and old.status == "playing":
        new.memory[old.game] = encode(Lobby.of(old.rules).remember(draft.match.state))
    if old.packs:
        new.packs, new.content, successor.content = dict(old.packs), old.content, draft.content
    lobby.change_game(successor, game_id or old.game)
    if start and _ready(successor):
        lobby.start(successor, host)
    old.next, new.previous = new.code, old.code
    draft.note("next", host, game=new.game, table=new.code)
    return Outcome(successor=successor)


def _ready(draft: Draft) -> bool:
    try:
        setup_of(draft.record, draft.content)
    except Refusal:
        return False
    return True
