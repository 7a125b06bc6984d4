"""Ratings from openskill. They depend on the order of the games, which is always that of their numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby
from typing import Any, NamedTuple

from msgspec import Struct
from openskill.models import BradleyTerryFull

from ..card_effects import Z_95
from .outcome import Outcome, SeatResult


class Standing(Struct):
    bot: str
    rating: float = 0.0
    interval: tuple[float, float] = (0.0, 0.0)
    games: int = 0
    win_rate: float = 0.0
    """For each seat that it held. A forfeited game is no win."""
    faults: int = 0
    faults_by_kind: dict[str, int] = {}
    first_fault: str | None = None


class _Side(NamedTuple):
    bot: str
    merit: tuple[int, float, int, int]
    """Fewer moves made for it, then the win, the score and fewer faults."""

    @property
    def forfeited(self) -> bool:
        return self.merit[0] < 0


def standings(bots: Sequence[str], outcomes: Iterable[Outcome], as_teams: bool) -> list[Standing]:
    """Best first. A name that was given twice is one bot."""
    # A bot's strength does not drift (tau), and each game counts in full (gamma). The defaults suit people.
    model = BradleyTerryFull(tau=0.0, gamma=_undamped)
    ratings = {name: model.rating() for name in bots}
    rows = {name: Standing(name) for name in bots}
    seats, wins = Counter[str](), dict.fromkeys(bots, 0.0)

    def counted() -> Iterator[Outcome]:
        for outcome in outcomes:
            for name in {seat.bot for seat in outcome.seats}:
                rows[name].games += 1
            for seat in outcome.seats:
                seats[seat.bot] += 1
                wins[seat.bot] += 0 if _side(outcome.seats if as_teams else [seat]).forfeited else seat.win
                add_faults(rows[seat.bot], outcome.number, seat)
            yield outcome

    for sides in _contests(counted(), as_teams):
        # Pair by pair, since openskill can't seat one player twice.
        for one, other in combinations(sides, 2):
            if one.bot != other.bot:
                ranks = [float(one.merit < other.merit), float(other.merit < one.merit)]
                pair = [[ratings[one.bot]], [ratings[other.bot]]]
                [[ratings[one.bot]], [ratings[other.bot]]] = model.rate(pair, ranks)
        # Whoever was not there would have beaten a forfeit too.
        absent = [name for name in ratings if all(side.bot != name for side in sides)]
        for side in sides:
            for name in absent if side.forfeited else ():
                ratings[side.bot] = model.rate([[ratings[name]], [ratings[side.bot]]])[1][0]
    for name, row in rows.items():
        mu, reach = ratings[name].mu, Z_95 * ratings[name].sigma
        row.rating, row.interval = round(mu, 3), (round(mu - reach, 3), round(mu + reach, 3))
        row.win_rate = wins[name] / max(1, seats[name])
    return sorted(rows.values(), key=lambda row: (-row.rating, row.faults, row.bot))


def add_faults(row: Any, number: int, seat: SeatResult) -> None:
    row.faults += sum(seat.faults.values())
    row.faults_by_kind = dict(Counter(row.faults_by_kind) + Counter(seat.faults))
    if seat.first_fault and not row.first_fault:
        row.first_fault = f"Game {number}, {seat.first_fault}"


def _contests(outcomes: Iterable[Outcome], as_teams: bool) -> Iterator[list[_Side]]:
    """Those who are compared: the seats of a game, or the teams of a deal."""
    if as_teams:
        for _, games in groupby(outcomes, key=lambda outcome: outcome.deal):
            yield [_side(outcome.seats) for outcome in games]
    else:
        yield from ([_side([seat]) for seat in outcome.seats] for outcome in outcomes)


def _side(seats: Sequence[SeatResult]) -> _Side:
    replaced, score = sum(seat.replaced for seat in seats), sum(seat.score for seat in seats)
    faults = sum(sum(seat.faults.values()) for seat in seats)
    return _Side(seats[0].bot, (-replaced, seats[0].win, score, -faults))


def _undamped(*_: Any) -> float:
    return 1.0
