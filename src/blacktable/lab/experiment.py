"""From `simulate`'s flags to its runs: one for each point of a sweep, each perhaps with a baseline."""

import json
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from blacktable import games
from blacktable.engine import BadSetup
from blacktable.packs import BadPack, find_layout
from blacktable.packs.choosing import choose_all

from .comparison import Comparison
from .simulation import Plan, make_plan
from .tally import Tally

OUR_CARDS, DEFAULTS = "ours", "defaults"


class Run(NamedTuple):
    tally: Tally
    comparison: Comparison | None


class Experiment(NamedTuple):
    game: str
    bots: list[str]
    seed: int
    options: dict[str, Any]
    packs: Sequence[str]
    """Each `FILE` or `DECK=FILE`."""
    mix: bool
    sweeps: Mapping[str, str]
    against: Sequence[str]
    """How the baseline differs: `ours`, `defaults`, an option's `NAME=VALUE`, or a pack."""
    count_draws: bool

    def runs(self, seats: str) -> list[Run]:
        if "," in seats and "seats" in self.sweeps:
            raise BadSetup("Sweep the seats in one place: --seats 2,3,4.")
        points = _points({**({"seats": seats} if "," in seats else {}), **self.sweeps})
        decks = self._decks(self.packs)
        other_options, other_decks = self._baseline(decks)
        runs = []
        for swept in points:
            options = {name: value for name, value in swept.items() if name != "seats"}
            bots = self._entrants(swept.get("seats", seats), "seats" in swept)
            tally, comparison = Tally(self._plan(bots, self.options | options, decks), swept), None
            if self.against:
                shared = options if DEFAULTS in self.against else self.options | options
                baseline = self._plan(bots, shared | other_options, other_decks, count_draws=False)
                comparison = Comparison(tally, Tally(baseline, swept))
            runs.append(Run(tally, comparison))
        if all(each and each.baseline.plan.setup() == tally.plan.setup() for tally, each in runs):
            raise BadSetup("The baseline has the same cards and options as the variant. Is the change saved?")
        return runs

    def _plan(self, bots: list[str], options: dict[str, Any], decks: Any, count_draws: bool = True) -> Plan:
        return make_plan(
            self.game, len(bots), bots, options, self.seed, decks, count_draws and self.count_draws
        )

    def _entrants(self, seats: Any, swept: bool) -> list[str]:
        game = games.find(self.game)
        if not str(seats).isdecimal() or not game.min_seats <= float(seats) <= game.max_seats:
            raise BadSetup(
                f"{game.id} takes {game.min_seats} to {game.max_seats} seats, not {str(seats)[:40]}."
            )
        missing = int(seats) - len(self.bots)
        if missing < 0 or (missing and self.bots[1:] and not swept):
            raise BadSetup(f"Name one bot, or one for each of the {seats} seats.")
        return self.bots + self.bots[-1:] * missing

    def _baseline(self, decks: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
        options, packs = {}, []
        for word in self.against:
            name, equals, value = word.partition("=")
            if equals and not self._names_a_pack(word):
                options[name.strip()] = value.strip()
            elif word not in (OUR_CARDS, DEFAULTS):
                packs.append(word)
        return options, ({} if {OUR_CARDS, DEFAULTS} & {*self.against} else decks) | self._decks(packs)

    def _names_a_pack(self, word: str) -> bool:
        game, name = games.find(self.game), word.partition("=")[0].strip()
        if name in game.options_type.__struct_fields__:
            return False
        try:
            return _is_file(word) or bool(find_layout(game, name))
        except BadPack:
            return False

    def _decks(self, packs: Sequence[str]) -> dict[str, Any]:
        parts = [(word, *word.partition("=")) for word in packs]
        sources = [
            (deck, file) if equals and not _is_file(word) else (None, word)
            for word, deck, equals, file in parts
        ]
        return choose_all(games.find(self.game), sources, self.mix)


def _is_file(word: str) -> bool:
    try:
        return Path(word).is_file()
    except OSError:  # An option's value can be too long for a path.
        return False


def _points(sweeps: Mapping[str, str]) -> list[dict[str, Any]]:
    """Every combination. Values that hold commas themselves come as one JSON list."""
    axes = {}
    for name, values in sweeps.items():
        try:
            axes[name] = (
                json.loads(values) if values.startswith("[") else [v.strip() for v in values.split(",")]
            )
        except ValueError as error:
            raise BadSetup(f"The sweep of {name!r} is not a JSON list: {error}.") from None
        if not axes[name]:
            raise BadSetup(f"The sweep of {name!r} has no values.")
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
