"""Before the deal: who sits where, and with which options. No seat of a lobby is ever empty."""

from collections.abc import Mapping, Sequence
from random import SystemRandom
from typing import Any

from blacktable import games
from blacktable.engine import BadSetup, Cards, Chance, Game, deal
from blacktable.engine.options import describe_options, read_options
from blacktable.lessons.script import lesson_file
from blacktable.llm import bot_names
from blacktable.text import LANGUAGES
from blacktable.text.cleaning import clean

from ..model import names
from ..model.contents import content_of
from ..model.draft import Draft
from ..model.record import FORMAT, PackInfo, Person, Record, Seat, Tally, Teaching
from ..model.setup import chosen_options, setup_of
from ..model.snapshot import Snapshot, encode
from ..model.tokens import new_code
from ..refusals import Refusal


def find_game(game_id: str) -> Game[Any, Any]:
    try:
        return games.find(game_id)
    except BadSetup as error:
        raise Refusal.because("bad_setup", error) from None


def new_table(game_id: str) -> Draft:
    return Draft(Snapshot(0, Record(FORMAT, new_code(), find_game(game_id).id, Tally())))


def checked_language(language: str | None) -> str | None:
    if language is not None and language not in LANGUAGES:
        raise Refusal("bad_setup", "language", languages=", ".join(LANGUAGES))
    return language


def choose_options(record: Record, options: Mapping[str, Any]) -> None:
    options = _cleaned(options)
    try:
        read_options(record.rules.options_type, options)
    except BadSetup as error:
        raise Refusal.because("bad_setup", error, record.rules) from None
    record.chosen = encode(options)


def change_game(draft: Draft, game_id: str) -> None:
    """If the new game has too few seats, bots give way first, and then people form teams."""
    record, game = draft.record, find_game(game_id)
    if game.id == record.game:
        return
    record.game, record.chosen, record.teaching = game.id, b"{}", None
    record.packs, record.content, draft.content = {}, None, None
    while len(record.seats) > game.max_seats and (bots := _bot_seats(record)):
        drop_seat(record, bots[-1])
    if len(record.seats) > game.max_seats:
        form_teams(record, game.max_seats)
    for seat in _bot_seats(record):
        if record.seats[seat].bot not in bot_names(game):
            record.seats[seat] = Seat(bot_kind(record, None), record.seats[seat].name)


def content_with(draft: Draft, deck: str, cards: Sequence[Any]) -> Any:
    """The table's content, were these the cards of that deck."""
    game, before, packs = draft.record.rules, draft.content, draft.record.packs
    decks = {
        name: Cards.of(game).in_deck(before.value, name) if before and name in packs else box.ours()
        for name, box in Cards.of(game).decks.items()
    }
    return Cards.of(game).content(decks | {deck: cards})


def choose_cards(draft: Draft, deck: str, cards: Sequence[Any], pack: PackInfo | None) -> None:
    """With no pack, ours again. In a mix, a card takes the place of ours with the same id."""
    draft.in_lobby()
    record, game = draft.record, draft.record.rules
    ours = Cards.of(game).decks[deck].ours() if pack is None or pack.mixed else ()
    value = content_with(draft, deck, tuple({card.id: card for card in (*ours, *cards)}.values()))
    if pack is None:
        record.packs.pop(deck, None)
    else:
        record.packs[deck] = pack
    draft.content = content_of(game, value) if record.packs else None
    record.content = draft.content.id if draft.content else None


def bot_kind(record: Record, wanted: str | None) -> str:
    bots = bot_names(record.rules)
    if wanted is None:
        return "normal" if "normal" in bots else next(iter(bots))
    if wanted not in bots:
        raise Refusal("bad_setup", "bot", bot=wanted[:40], bots=", ".join(bots))
    return wanted


def add_bot(record: Record, wanted: str | None) -> None:
    _add_seat(record, Seat(bot_kind(record, wanted), names.bot_name(record)))


def check_seat(record: Record, seat: int) -> int:
    if seat >= len(record.seats):
        raise Refusal("not_found", "seat")
    return seat


def sit(record: Record, person: Person, seat: int | None) -> None:
    """None is a new seat."""
    if person.screen:
        raise Refusal("not_now", "screen")
    if seat is None:
        if person.seat is not None and len(record.team(person.seat)) == 1:
            return
        seat = _add_seat(record, Seat())
    record.seats[check_seat(record, seat)] = Seat()
    person.seat, person.former, person.asking, person.waiting = seat, None, None, False
    close_gaps(record)


def sit_anywhere(record: Record, person: Person) -> None:
    """A free seat, or a bot's. Nobody is put in a team unasked, since a team shares its secrets."""
    if len(record.seats) < record.rules.max_seats:
        sit(record, person, None)
    elif bots := _bot_seats(record):
        sit(record, person, bots[-1])
    else:
        person.waiting = True


def close_gaps(record: Record) -> None:
    _rearrange(record, sorted({*record.held(), *_bot_seats(record)}))


def drop_seat(record: Record, seat: int) -> None:
    check_seat(record, seat)
    _rearrange(record, [other for other in range(len(record.seats)) if other != seat])


def order_seats(record: Record, order: Sequence[int] | None) -> None:
    seats = range(len(record.seats))
    if order is not None and sorted(order) != list(seats):
        raise Refusal("stale", "seats")
    _rearrange(record, SystemRandom().sample(seats, len(seats)) if order is None else order)


def form_teams(record: Record, teams: int) -> None:
    seated = [person for seat in record.held() for person in record.team(seat)]
    seated += [person for person in record.people if person.waiting]
    teams = min(teams, len(seated))
    if teams > record.rules.max_seats:
        raise _full(record)
    bots = [record.seats[seat] for seat in _bot_seats(record)]
    _rearrange(record, [])
    record.seats = [*[Seat()] * teams, *bots][: record.rules.max_seats]
    for index, person in enumerate(seated):
        person.seat, person.waiting = index % teams, False


def teach(draft: Draft, scene: int | None, paused: bool, anew: bool) -> None:
    draft.in_lobby()
    record, now = draft.record, draft.entry.at
    if scene is None:
        record.teaching = None
        return
    if not lesson_file(record.rules).is_file():
        raise Refusal("not_found")
    began = record.teaching.began if record.teaching and not anew else now
    record.teaching = Teaching(began, scene, None if paused else now)


def start(draft: Draft, host: Person) -> None:
    draft.in_lobby()
    record = draft.record
    game, setup = record.rules, setup_of(record, draft.content)
    match = draft.match = deal(game, setup, Chance())
    draft.content = draft.content or content_of(game, setup.content)
    record.status, record.content, record.dealt_options = "playing", draft.content.id, encode(setup.options)
    record.teaching = None
    for person in record.people:
        person.seen = () if person.seat is None else (person.seat,)
    draft.note("started", host)
    draft.log(match.last.events)
    draft.entry.luck = match.last.outcomes


def _cleaned(value: Any, depth: int = 8) -> Any:
    """Options can hold free text, such as the name of a good. No option nests deeper than `depth`."""
    if isinstance(value, str):
        return clean(value)
    if depth and isinstance(value, Mapping):
        return {key: _cleaned(item, depth - 1) for key, item in value.items()}
    if depth and isinstance(value, list):
        return [_cleaned(item, depth - 1) for item in value]
    return value


def _add_seat(record: Record, seat: Seat) -> int:
    if len(record.seats) >= record.rules.max_seats:
        raise _full(record)
    record.seats.append(seat)
    return len(record.seats) - 1


def _full(record: Record) -> Refusal:
    return Refusal("full", "seats", most=record.rules.max_seats)


def _bot_seats(record: Record) -> list[int]:
    return [index for index, seat in enumerate(record.seats) if seat.bot]


def _rearrange(record: Record, order: Sequence[int]) -> None:
    """Keep these seats, in this order. Whatever names a seat follows it."""
    if list(order) == list(range(len(record.seats))):
        return
    moved: dict[Any, int] = {old: new for new, old in enumerate(order)}
    record.seats = [record.seats[old] for old in order]
    for person in record.people:
        person.seat, person.former = moved.get(person.seat), moved.get(person.former)
        person.asking = moved.get(person.asking)
    if chosen := chosen_options(record):
        for name, option in describe_options(record.rules.options_type).items():
            if option.kind == "seat" and name in chosen:
                chosen[name] = moved.get(chosen[name])
        record.chosen = encode(chosen)
