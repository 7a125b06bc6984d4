"""Who plays: one of a game's bots by name, `llm` or `llm:MODEL`, or a user's own as `module:Class`."""

import importlib
import inspect
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from blacktable import llm, to_json
from blacktable.agents import Agents, Bot, seat_bots
from blacktable.describing import situation_of
from blacktable.engine import BadSetup, BlacktableError, Game, Match, Move, Prompt
from blacktable.language.endpoint import endpoint_for_players

TEXTS = ("description", "rules")
"""A user's bot is given these too, if its `choose` has parameters with these names."""


class OwnBot(Bot[Any]):
    """A user's bot gets the same JSON here as at a live table, so one class serves both."""

    def __init__(self, name: str, match: Match, seat: int, language: str = "en") -> None:
        self.inner, self._name = load_own(name), name
        self._wanted = texts_wanted(self.inner)
        self._match, self._seat, self._language = match, seat, language
        self._rules = {"rules": match.rules(language)} if "rules" in self._wanted else {}

    def choose(self, view: Any, prompt: Prompt, rng: Random) -> Move | None:
        texts = dict(self._rules)
        if "description" in self._wanted:
            texts["description"] = self._match.describe(self._seat, self._language)
        try:
            move: Move | None = self.inner.choose(to_json(view), to_json(prompt), rng, **texts)
        except (Exception, SystemExit) as error:
            raise BlacktableError(f"The bot {self._name!r} in seat {self._seat} raised {error!r}") from error
        return move


class SeatedLlm(llm.LlmBot):
    """The `llm` bot in one seat of one match, which it is told about as a table would tell it."""

    def __init__(self, model: str, match: Match, seat: int, language: str = "en") -> None:
        if not endpoint_for_players():
            raise BadSetup(
                "The bot 'llm' needs an endpoint: set BLACKTABLE_LLM_URL and BLACKTABLE_LLM_MODEL."
            )
        super().__init__(model=model)
        self._match, self._seat, self._language = match, seat, language

    def choose(self, view: Any, prompt: Prompt, rng: Random) -> Move | None:
        return super().choose(
            llm.asking_of(situation_of(self._match, self._seat, self._language)), prompt, rng
        )


def load_own(name: str) -> Any:
    try:
        bot = own_class(name)()
    except Exception as error:
        raise BadSetup(f"The bot {name!r} does not load: {error!r}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BadSetup(f"The bot {name!r} has no method `choose(view, prompt, rng)`.")
    return bot


def own_class(name: str) -> Any:
    module, _, attribute = name.partition(":")
    # As `python -m` would: a user's bot is usually a file in the folder that they are in.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    return getattr(importlib.import_module(module), attribute)


def texts_wanted(bot: Any) -> list[str]:
    """The first three parameters are the view, the prompt and the generator, whatever they are called."""
    try:
        further = list(inspect.signature(bot.choose).parameters)[3:]
    except ValueError:
        return []
    return [name for name in TEXTS if name in further]


def model_of(game: Game[Any, Any], name: str) -> str | None:
    """The model in `llm:MODEL`, empty for `llm`, and None for any other bot.

    A game's own bot called `llm`, or a bot's class in a user's module called `llm`, comes first.
    """
    kind, _, model = name.partition(":")
    if kind != llm.NAME or name in Agents.of(game).bots():
        return None
    if model.isidentifier():
        with suppress(ImportError, AttributeError):
            if callable(own_class(name)):
                return None
    return model


def seat_entrants(match: Match, names: dict[int, str], language: str = "en") -> dict[int, Bot[Any]]:
    """Bots for this very match, and its officers. One that reads text gets it in `language`."""
    made: dict[int, Bot[Any]] = {}
    for seat, name in names.items():
        if (model := model_of(match.game, name)) is not None:
            made[seat] = SeatedLlm(model, match, seat, language)
        elif ":" in name:
            made[seat] = OwnBot(name, match, seat, language)
    return seat_bots(match, {seat: name for seat, name in names.items() if seat not in made}) | made
