"""The bots of a tournament. Ours think in the referee's process, and all others in one of their own."""

import hashlib
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from typing import Any, Protocol

from blacktable import games, to_json
from blacktable.agents import Agents
from blacktable.engine import BadSetup, Cards, Match, Prompt
from blacktable.language.endpoint import endpoint_for_players

from ..entrants import load_own, model_of, own_class, seat_entrants, texts_wanted
from .bot_process import BotProcess, Fault, borrowed

STARTING_FACTOR = 3
"""Importing a bot and making it may take this many times as long as a move."""


class Player(Protocol):
    faults: Mapping[str, int]
    """Those that the bot has counted itself."""
    defaults: int
    """How often it has played the default move for want of one of its own."""

    @property
    def gone(self) -> bool:
        """Its process has ended."""

    def choose(self, view: Any, prompt: Prompt) -> Any:
        """Raises Fault."""


def seat_player(
    match: Match, seat: int, names: Sequence[str], seed: int, timeout: float, run: str, leaving: ExitStack
) -> Player:
    """Raises Fault if the bot can't be made."""
    name = names[seat]
    kind = Agents.of(match.game).bots().get(name)
    others = frozenset(each for each, other in enumerate(names) if other != name)
    if model_of(match.game, name) is not None or (kind and kind.__module__.startswith("blacktable.")):
        bot = seat_entrants(match, {seat: name})[seat]
        bot.other_players = others
        return Ours(bot, seed)
    process = leaving.enter_context(borrowed((run, name), _ready))
    content = Cards.of(match.game).open_content(match.state.content) if kind else None
    wanted = process.call(STARTING_FACTOR * timeout, _make, kind or name, content, others, seed)
    return _Isolated(match, seat, timeout, process, wanted, as_json=kind is None)


class Ours:
    gone = False

    def __init__(self, bot: Any, seed: int) -> None:
        self._bot, self._rng = bot, Random(seed)
        self.faults: Mapping[str, int] = getattr(bot, "faults", {})
        self.defaults = 0

    def choose(self, view: Any, prompt: Prompt) -> Any:
        try:
            move = self._bot.choose(view, prompt, self._rng)
        except Exception as error:
            raise Fault("crash", repr(error)) from None
        self.defaults = getattr(self._bot, "defaults", 0)
        return move


class _Isolated:
    defaults = 0

    def __init__(
        self, match: Match, seat: int, timeout: float, process: BotProcess, wanted: list[str], as_json: bool
    ) -> None:
        self._match, self._seat, self._timeout, self._process = match, seat, timeout, process
        self._wanted, self._as_json = wanted, as_json
        self._texts = {"rules": match.rules()} if "rules" in wanted else {}
        self.faults: Mapping[str, int] = {}

    @property
    def gone(self) -> bool:
        return self._process.ended

    def choose(self, view: Any, prompt: Prompt) -> Any:
        if "description" in self._wanted:
            self._texts["description"] = self._match.describe(self._seat)
        shown = to_json((view, prompt)) if self._as_json else (view, prompt)
        move, self.faults = self._process.call(self._timeout, _choose, *shown, self._texts)
        return move


def identify(game_id: str, timeout: float, run: str, name: str) -> str:
    """What tells this bot from another version of it. Refuses a name that is no bot's."""
    game = games.find(game_id)
    if (model := model_of(game, name)) is not None:
        if not (remote := endpoint_for_players(model)):
            raise BadSetup(
                f"The bot {name!r} needs an endpoint: set BLACKTABLE_LLM_URL and BLACKTABLE_LLM_MODEL."
            )
        return remote.name
    if name in Agents.of(game).bots():
        return ""
    if ":" not in name:
        known = ", ".join(Agents.of(game).bots())
        raise BadSetup(f"There is no bot {name[:40]!r}. Bots: {known}, llm, llm:MODEL or module:Class.")
    try:
        with borrowed((run, name), _ready) as process:
            return str(process.call(STARTING_FACTOR * timeout, _source_digest, name))
    except Fault as fault:
        # A bot that hangs or dies as it is imported is there all right, and will be faulted for it.
        if fault.kind == "missing":
            raise BadSetup(f"The bot {name!r} {fault.reason}") from None
        return ""


# The rest runs in the bot's process.

_seated: list[Any] = []


def _ready() -> None:
    """Calling it imports this module."""


def _source_digest(name: str) -> str:
    try:
        kind = own_class(name)
    except Exception as error:
        raise Fault("missing", f"does not load: {error!r}") from None
    if not callable(kind) or (isinstance(kind, type) and not hasattr(kind, "choose")):
        raise Fault("missing", "has no method `choose(view, prompt, rng)`.")
    with suppress(OSError):
        source = Path(getattr(sys.modules[name.partition(":")[0]], "__file__", None) or "")
        return hashlib.sha256(source.read_bytes()).hexdigest()[:16]
    return ""


def _make(kind: Any, content: Any, others: frozenset[int], seed: int) -> list[str]:
    """A user's bot from its name, or a plug-in's from its class. Returns the texts that it asks for."""
    if isinstance(kind, str):
        _seated[:] = load_own(kind), Random(seed)
        return texts_wanted(_seated[0])
    _seated[:] = kind(content), Random(seed)
    _seated[0].other_players = others
    return []


def _choose(view: Any, prompt: Any, texts: dict[str, str]) -> tuple[Any, dict[str, int]]:
    bot, rng = _seated
    move, counted = bot.choose(view, prompt, rng, **texts), getattr(bot, "faults", None)
    counts = counted.items() if isinstance(counted, Counter) else ()
    return move, {str(kind)[:40]: int(count) for kind, count in counts}
