"""What a bot is, and how bots take turns. A bot gets a view and a prompt, and nothing else."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from blacktable.engine import Match, Message, Move, Prompt

V = TypeVar("V")
Workload = Literal["quick", "search", "language"]


class Advice(Struct, frozen=True):
    move: Move | None
    reason: Message | None = None


class Bot(Generic[V]):
    """It keeps nothing between moves, since any process or server may make its next one."""

    workload: ClassVar[Workload] = "quick"
    """A server runs quick bots in a thread, searches in a pool of processes, and language in its own one."""
    other_players: frozenset[int] = frozenset()
    """The seats that this kind of bot does not play, as the lobby shows. A partner may play to suit them."""

    def __init__(self, content: Any = None) -> None:
        self.content = content
        """What anyone could learn by reading the box: `Cards.open_content`."""

    @classmethod
    def workload_for(cls, prompt: Prompt) -> Workload:
        """For a bot that is slow for only some of its prompts."""
        return cls.workload

    def choose(self, view: V, prompt: Prompt, rng: Random) -> Move | None:
        """A legal move, or None to let an optional prompt go by."""
        raise NotImplementedError

    def advise(self, view: V, prompt: Prompt, rng: Random) -> Advice:
        """The move with its reason, for the coach."""
        return Advice(self.choose(view, prompt, rng))


class RandomBot(Bot[Any]):
    EAGERNESS = 0.1
    """How often it takes up an optional prompt."""

    def choose(self, view: Any, prompt: Prompt, rng: Random) -> Move | None:
        return prompt.sample(rng) if prompt.required or rng.random() < self.EAGERNESS else None


def next_bot_move(match: Match, bots: Mapping[int, Bot[Any]], rng: Random) -> tuple[int, Move] | None:
    """The move of whichever bot acts first, by lot where several may. None if no bot wants to."""
    prompts = match.prompts()
    seats = [seat for seat in prompts if seat in bots]
    rng.shuffle(seats)
    for seat in seats:
        bot = bots[seat]
        view = None if type(bot) is RandomBot else match.view(seat)
        move = bot.choose(view, prompts[seat], rng)
        if move is not None:
            return seat, move
    return None
