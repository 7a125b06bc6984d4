"""The two ways to get a match: deal a new one, or open a saved one."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from . import saving
from .chance import Chance
from .errors import BadSave, BadSetup
from .game import Game, Setup
from .match import Match
from .messages import Message
from .options import describe_options, read_options
from .parts import Cards, Decks, Lobby

Find = Callable[[str], Game[Any, Any]]


def prepare(
    game: Game[Any, Any],
    seats: int,
    options: Mapping[str, Any] | None = None,
    *,
    people: Iterable[int] = (),
    memory: Mapping[str, Any] | None = None,
    decks: Decks | None = None,
    language: str = "en",
) -> Setup:
    """Check a table's choices. `decks` replaces some of the game's own."""
    if type(seats) is not int or not game.min_seats <= seats <= game.max_seats:
        raise BadSetup(
            f"{game.id} takes {game.min_seats} to {game.max_seats} seats, not {seats!r}.",
            wording=Message("setup.seats", {"min": game.min_seats, "max": game.max_seats}),
        )
    held = tuple(sorted(people))
    chosen = read_options(game.options_type, {**Lobby.of(game).suggest(seats, len(held)), **(options or {})})
    if options:
        for name, info in describe_options(game.options_type).items():
            if info.kind == "seat" and getattr(chosen, name) not in (None, *range(seats)):
                raise BadSetup(
                    f"Option {name!r}: name a seat from 0 to {seats - 1}.",
                    wording=Message("setup.option", {"option": Message(f"option-{name}")}),
                )
    cards = Cards.of(game)
    if not decks:
        return Setup(seats, chosen, cards.our_content, held, memory or {}, language)
    content = cards.content({name: decks.get(name, deck.ours()) for name, deck in cards.decks.items()})
    return Setup(seats, chosen, content, held, memory or {}, language)


def deal(game: Game[Any, Any], setup: Setup, chance: Chance) -> Match:
    """The deal's events are in `match.last`."""
    state = game.start(setup)
    state.content = setup.content
    state.people = setup.people
    return Match(game, state, setup.seats, chance)


def restore(find: Find, snapshot: bytes, content: bytes) -> Match:
    """From `Match.snapshot` and `saving.pack_content`."""
    try:
        header = saving.unpack_header(snapshot)
        game = find(header.game)
        state = saving.unpack_state(game, header, saving.unpack_content(game, content))
        match = Match(game, state, header.seats, header.chance(), header.ids)
        match.recent.extend(header.recent)
        return match
    except BadSave:
        raise
    except BadSetup as error:
        raise BadSave(str(error)) from None
    except Exception as error:
        # A state that decodes can still be nonsense to the rules.
        raise BadSave(saving.DAMAGED) from error


def load(find: Find, saved: bytes) -> Match:
    """From `Match.save`."""
    return restore(find, *saving.unbundle(saved))
