"""What the model is asked, and what is played when it gives no legal move."""

from collections import Counter
from random import Random
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from blacktable.agents import Agents, Bot
from blacktable.describing import Situation, describe, rules_text, value_names
from blacktable.describing.wording import plain
from blacktable.engine import Game, IllegalMove, Move, Offer, Prompt, Text
from blacktable.engine.offers import only_move
from blacktable.language.dialect import Request
from blacktable.language.endpoint import EndpointError, endpoint, endpoint_for_players
from blacktable.text import server

from .replies import Aliases, read_move, schema_of

NAME = "llm"
WAIT = "do_nothing"
"""The verb by which a model lets an optional prompt go by."""
TRIES = 2
TEMPERATURE = 0.3
_MOVE_TOKENS = 150
_LONGEST_ECHO = 300


class Asking(Struct, frozen=True):
    """All that a model is told for one move, and what it may reply."""

    instructions: str
    description: str
    prompt: Prompt
    aliases: Aliases
    language: str


def bot_names(game: Game[Any, Any]) -> list[str]:
    """Those that a table may seat. Only the owner chooses the model, so `llm:MODEL` is never one."""
    return list(dict.fromkeys([*Agents.of(game).bots(), *([NAME] if endpoint() else [])]))


def asking_of(situation: Situation) -> Asking | None:
    """None if there is nothing to ask a model."""
    prompt = situation.prompt and Agents.of(situation.game).for_model(situation.view, situation.prompt)
    if not prompt or not prompt.offers:
        return None
    say, language = situation.speaker(), situation.language
    description = describe(replace(situation, prompt=prompt), say)
    if not prompt.required:
        description += "\n" + server.say("llm.wait", {"move": json.encode({"verb": WAIT}).decode()}, language)
        prompt = replace(prompt, offers=[*prompt.offers, Offer(WAIT, {})])
    names = value_names(situation, say)
    aliases = {
        (name, plain(alias)): value
        for offer in prompt.offers
        for name, field in offer.fields.items()
        for value in getattr(field, "values", ())
        for alias in (names.get((name, value)), json.encode(value).decode())
        if alias
    }
    instructions = f"{rules_text(situation)}\n\n{server.say('llm.role', {}, language)}"
    return Asking(instructions, description, prompt, aliases, language)


class LlmBot(Bot[Asking | None]):
    """Its view is an `Asking`, which is made from the seat's own."""

    workload = "language"

    def __init__(self, content: Any = None, model: str = "") -> None:
        super().__init__(content)
        self.model = model
        self.faults: Counter[str] = Counter()
        """Of "bad reply", "timeout" and "error". A second try that fails counts again."""
        self.decisions = 0
        """The moves that it has asked the model for."""
        self.defaults = 0
        """Those of them for which it got none."""

    def counts(self) -> dict[str, int]:
        return {
            "decisions": self.decisions,
            "defaults": self.defaults,
            "bad_replies": self.faults["bad reply"],
            "timeouts": self.faults["timeout"],
            "errors": self.faults["error"],
        }

    def choose(self, view: Asking | None, prompt: Prompt, rng: Random) -> Move | None:
        if view is None:
            return _default(prompt, rng)
        if view.prompt.required and (move := only_move({0: view.prompt})) and not _has_order(move):
            return move
        self.decisions += 1
        if (move := self._ask(view)) is None:
            self.defaults += 1
            return _default(view.prompt, rng)
        return None if move["verb"] == WAIT else move

    def _ask(self, asking: Asking) -> Move | None:
        remote, offers = endpoint_for_players(self.model), asking.prompt.offers
        texts = [field.max for offer in offers for field in offer.fields.values() if isinstance(field, Text)]
        tokens = _MOVE_TOKENS + min(max(texts, default=0), 1000) // 3
        request = Request(
            asking.instructions, asking.description, tokens, TEMPERATURE, schema=schema_of(offers)
        )
        for _ in range(TRIES):
            try:
                if remote is None:
                    raise EndpointError
                reply = remote.complete(request)
            except (TimeoutError, EndpointError) as error:
                self.faults["timeout" if isinstance(error, TimeoutError) else "error"] += 1
                return None
            try:
                return read_move(reply, offers, asking.aliases)
            except IllegalMove as error:
                self.faults["bad reply"] += 1
                echo = " ".join(reply.split())[:_LONGEST_ECHO].encode(errors="replace").decode()
                again = server.say("llm.again", {"reply": echo, "reason": str(error)}, asking.language)
                request = replace(request, prompt=f"{asking.description}\n\n{again}")
        return None


def _has_order(move: Move) -> bool:
    """`only_move` does not count the order of a list, which a game may."""
    return any(isinstance(value, list) and len(set(value)) > 1 for value in move.values())


def _default(prompt: Prompt, rng: Random) -> Move | None:
    return (prompt.default or prompt.sample(rng)) if prompt.required else None
