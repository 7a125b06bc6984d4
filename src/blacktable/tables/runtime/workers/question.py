"""What a worker is asked, and how it has a bot answer."""

from random import Random
from typing import Any

from msgspec import Struct

from blacktable import games
from blacktable.agents import Advice, Bot
from blacktable.engine import Cards, Prompt, saving
from blacktable.llm import LlmBot


class Question(Struct):
    """All that a bot is given."""

    game: str
    content: bytes
    bot: type[Bot[Any]]
    view: Any
    prompt: Prompt
    explain: bool = False
    table: str = ""
    """Its code, by which tables take turns. The bot is not told."""
    other_players: frozenset[int] = frozenset()


class Faulty(Advice, frozen=True):
    """From the `llm` bot, when its model has let it down."""

    faults: tuple[str, ...] = ()


def think(question: Question) -> Advice:
    bot = question.bot(_open_content(question.game, question.content)[1])
    bot.other_players = question.other_players
    if question.explain:
        return bot.advise(question.view, question.prompt, Random())
    move = bot.choose(question.view, question.prompt, Random())
    if isinstance(bot, LlmBot) and bot.faults:
        return Faulty(move, faults=tuple(bot.faults.elements()))
    return Advice(move)


@saving.cached_by_bytes()
def _open_content(game_id: str, packed: bytes) -> tuple[bytes, Any]:
    game = games.find(game_id)
    return packed, Cards.of(game).open_content(saving.unpack_content(game, packed))
