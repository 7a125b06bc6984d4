"""The optional part of a game that serves bots and research, and how its bots get their seats."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from blacktable.engine import BadSetup, Cards, Event, Game, Match, Part, Prompt, State

from .bots import Bot, RandomBot
from .features import Encoding


class Draw(NamedTuple):
    """A card that chance dealt."""

    deck: str
    card: str
    seat: int = 0
    """Whose win it bears on. Partners win together, so a cooperative game leaves it out."""
    pile: str = ""
    """For a deck whose parts are shuffled apart."""


class Agents(Part):
    officer: ClassVar[type[Bot[Any]]] = RandomBot
    """The bot that plays for each of `Game.officers`."""
    tournament_options: ClassVar[Mapping[str, Any]] = {}
    """Options that every tournament has, where the rules otherwise rely on the players' honesty."""

    def bots(self) -> Mapping[str, type[Bot[Any]]]:
        return {"random": RandomBot}

    def imagine(self, view: Any, content: Any, rng: Random) -> State | None:
        """A state that gives this view, with the secrets guessed from the open content."""
        return None

    def for_model(self, view: Any, prompt: Prompt) -> Prompt | None:
        """What the `llm` bot asks its model: the offers that are worth a request, and that lead to an end.

        None lets an optional prompt go by.
        """
        return prompt

    def encoding(self) -> type[Encoding[Any]] | None:
        """How a learning agent sees the game."""
        return None

    def figures(self, state: Any) -> Mapping[str, float | str]:
        """What a designer would want to know about a finished match."""
        return {}

    def draws(self, state: Any, events: Sequence[Event]) -> Iterable[Draw]:
        """The cards that were drawn in a finished match, from all its events."""
        return ()


def coach_of(game: Game[Any, Any]) -> type[Bot[Any]] | None:
    """The bot whose advice is worth asking for, if the game has one."""
    bots = Agents.of(game).bots()
    return bots.get("expert") or bots.get("normal")


def make_bot(game: Game[Any, Any], name: str, content: Any) -> Bot[Any]:
    """One of the game's bots, which is given the content less its secrets."""
    bots = Agents.of(game).bots()
    if name not in bots:
        raise BadSetup(f"There is no bot {name[:40]!r}. Bots: {', '.join(bots)}.")
    return bots[name](Cards.of(game).open_content(content))


def seat_bots(match: Match, names: Mapping[int, str]) -> dict[int, Bot[Any]]:
    """The named bots for some seats, and the game's officers after them."""
    game, content = match.game, match.state.content
    bots = {seat: make_bot(game, name, content) for seat, name in names.items()}
    for seat, bot in bots.items():
        bot.other_players = frozenset(each for each in range(match.seats) if names.get(each) != names[seat])
    for seat in range(match.seats, match.seats + game.officers(match.state)):
        bots[seat] = Agents.of(game).officer(Cards.of(game).open_content(content))
    return bots
