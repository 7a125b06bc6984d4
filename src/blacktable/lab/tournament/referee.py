"""One game, in which a bot's fault is noted and a move is made for it."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from random import Random
from typing import Any

import msgspec

from blacktable.agents import Bot, seat_bots
from blacktable.engine import BlacktableError, Match, Move, Prompt, derive_seed
from blacktable.engine.offers import refusal

from ..simulation import play_out
from .bot_process import Fault
from .outcome import SeatResult
from .players import Ours, Player, seat_player
from .schedule import Fixture

log = logging.getLogger(__name__)

MOST_MOVES = 20_000
"""After so many, whoever has made the most is taken to be stalling."""


class _Seat(Bot[Any]):
    """It gives a legal move, whatever its player does."""

    def __init__(self, make: Callable[[], Player], note: Callable[[Prompt, Move | None, Any], None]) -> None:
        self.faults: Counter[str] = Counter()
        self.first_fault = ""
        self.replaced = 0
        self.out: Fault | None = None
        """Why the rest of its moves are made for it."""
        self._note, self._reported, self._defaults = note, Counter[str](), 0
        try:
            self._player = make()
        except Fault as fault:
            self.put_out(fault)

    def put_out(self, fault: Fault) -> None:
        self._count(fault)
        self.out, self.replaced = fault, self.replaced + 1

    def choose(self, view: Any, prompt: Prompt, rng: Random) -> Move | None:
        move: Move | None
        fault = self.out
        if not fault:
            try:
                move = self._own_move(view, prompt)
                self._note(prompt, move, self._admitted())
                return move
            except Fault as raised:
                self._count(fault := raised)
                self.out = fault if self._player.gone else None
        self.replaced += 1
        move = (prompt.default or prompt.sample(rng)) if prompt.required else None
        self._note(prompt, move, {"kind": fault.kind, "reason": fault.reason, "replaced": True})
        return move

    def _own_move(self, view: Any, prompt: Prompt) -> Move | None:
        move = self._player.choose(view, prompt)
        if move is None and prompt.required:
            raise Fault("illegal", f"It gave no move when it had to ({prompt.about}).")
        if move is not None and not (isinstance(move, dict) and prompt.match(move)):
            raise Fault("illegal", f"{repr(move)[:120]}: {refusal(prompt.offers, move)}")
        return move

    def _admitted(self) -> dict[str, Any] | None:
        """The faults that the bot has counted itself since its last move."""
        if not (new := Counter(self._player.faults) - self._reported):
            return None
        self._reported += new
        replaced, self._defaults = self._player.defaults - self._defaults, self._player.defaults
        self.replaced += replaced
        for kind, times in new.items():
            self._count(fault := Fault(kind, "Counted by the bot itself."), times)
        return {"kind": fault.kind, "reason": fault.reason, "replaced": bool(replaced)}

    def _count(self, fault: Fault, times: int = 1) -> None:
        self.faults[fault.kind] += times
        self.first_fault = self.first_fault or f"{fault.kind}: {fault.reason}"


class Referee:
    def __init__(self, match: Match, fixture: Fixture, seed: int, timeout: float, run: str, record: bool):
        """`run` is the same for all the games that may share a bot's process."""
        self._match, self._fixture, self._timeout, self._run = match, fixture, timeout, run
        self._seed = derive_seed(seed, fixture.deal, "bots")
        self._decisions: list[dict[str, Any]] | None = [] if record else None
        self._seats: dict[int, _Seat] = {}

    def play(
        self, officers: Mapping[int, Bot[Any]] | None = None, until: Callable[[], bool] = lambda: False
    ) -> None:
        match, number, made = self._match, self._fixture.number, Counter[int]()
        with ExitStack() as leaving:
            for seat, name in enumerate(self._fixture.bots):
                self._seats[seat] = self._seat(seat, name, leaving)
            # What a bot writes may be more than the Master can take.
            guarded = {
                seat: self._officer(seat, bot) for seat, bot in (officers or seat_bots(match, {})).items()
            }
            names = dict(enumerate(self._fixture.bots))
            for seat, _ in play_out(match, self._seats | guarded, names, Random(self._seed), number):
                if until():
                    break
                made[seat] += 1
                if made.total() == MOST_MOVES:
                    self._stop_stalling(made)
        for officer in guarded.values():
            if officer.first_fault:
                log.warning("Game %d: the game's own machine player failed. %s", number, officer.first_fault)

    def results(self, wins: list[float], scores: list[int]) -> list[SeatResult]:
        return [
            SeatResult(name, win, score, dict(seat.faults), seat.first_fault, seat.replaced)
            for name, seat, win, score in zip(
                self._fixture.bots, self._seats.values(), wins, scores, strict=True
            )
        ]

    def decisions(self, results: list[SeatResult]) -> bytes:
        """As JSON Lines, in the form that docs/arena.md gives."""

        def lines() -> Iterator[dict[str, Any]]:
            for step, decision in enumerate(self._decisions or ()):
                result = results[decision["seat"]]
                where = {"game": self._fixture.number, "deal": self._fixture.deal, "step": step}
                outcome = {"win": result.win, "score": result.score, "forfeit": bool(result.replaced)}
                yield where | decision | {"outcome": outcome}

        return msgspec.json.Encoder().encode_lines(lines())

    def _seat(self, seat: int, name: str, leaving: ExitStack) -> _Seat:
        match, seed = self._match, derive_seed(self._seed, seat)

        def note(prompt: Prompt, move: Move | None, fault: Any) -> None:
            if self._decisions is not None:
                seen = {"view": match.view(seat), "prompt": prompt, "description": match.describe(seat)}
                observation = msgspec.Raw(msgspec.json.encode(seen))
                self._decisions.append(
                    {"seat": seat, "bot": name, "observation": observation, "move": move, "fault": fault}
                )

        names = self._fixture.bots
        return _Seat(lambda: seat_player(match, seat, names, seed, self._timeout, self._run, leaving), note)

    def _officer(self, seat: int, bot: Bot[Any]) -> _Seat:
        return _Seat(lambda: Ours(bot, derive_seed(self._seed, seat)), lambda *_: None)

    def _stop_stalling(self, made: Counter[int]) -> None:
        playing = [seat for seat, each in self._seats.items() if made[seat] and not each.out]
        if not playing:
            raise BlacktableError(f"Game {self._fixture.number} does not end, even by its default moves.")
        fault = Fault("stalling", f"It made the most of {MOST_MOVES:,} moves that did not end the game.")
        self._seats[max(playing, key=made.__getitem__)].put_out(fault)
        made.clear()
