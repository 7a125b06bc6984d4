from collections import Counter
from itertools import islice
from random import Random

import pytest

from blacktable.lab.tournament import schedule
from blacktable.lab.tournament.outcome import Outcome, SeatResult
from blacktable.lab.tournament.ratings import standings


@pytest.mark.parametrize(("bots", "seats"), [("abcd", 4), ("abcdefg", 3), ("ab", 5), ("aab", 2)])
def test_every_bot_holds_every_seat_equally_often(bots, seats):
    fixtures = list(islice(schedule.rivals(bots, seats, 1), 2 * len(bots) * seats))
    assert [fixture.number for fixture in fixtures] == list(range(len(fixtures)))
    for seat in range(seats):
        assert Counter(fixture.bots[seat] for fixture in fixtures) == Counter(bots * 2 * seats)
    for first in range(0, len(fixtures), seats):
        deal = fixtures[first : first + seats]
        assert {fixture.deal for fixture in deal} == {first // seats}
        assert all(Counter(f.bots[seat] for f in deal) == Counter(deal[0].bots) for seat in range(seats))


def test_with_more_bots_than_seats_everyone_meets_everyone():
    met = {frozenset(fixture.bots) for fixture in islice(schedule.rivals("abcdef", 2, 0), 240)}
    assert len(met) == 15


def lotteries(bots, seats, games, seed, skill=None):
    """Games with one winner and no scores, as Mekhane's are."""
    rng = Random(seed)
    for fixture in islice(schedule.rivals(bots, seats, seed), games):
        (winner,) = rng.choices(range(seats), [(skill or {}).get(bot, 1) for bot in fixture.bots])
        results = [SeatResult(bot, float(seat == winner), 0) for seat, bot in enumerate(fixture.bots)]
        yield Outcome(fixture.number, fixture.deal, results)


@pytest.mark.parametrize(("bots", "seats"), [("ab", 2), ("abbb", 4), ("ab", 6)])
def test_equal_bots_are_seldom_told_apart_whatever_their_share_of_seats(bots, seats):
    tables = [standings(bots, lotteries(bots, seats, 60, seed), False) for seed in range(20)]
    assert sum(first.interval[0] > second.interval[1] for first, second in tables) <= 2
    assert 4 <= sum(first.bot == "a" for first, _ in tables) <= 16


def test_a_stronger_bot_is_told_apart():
    first, second = standings("ab", lotteries("ab", 2, 300, 0, {"b": 2}), False)
    assert first.bot == "b"
    assert first.interval[0] > second.interval[1]


def test_a_forfeit_ranks_below_a_bot_that_it_never_met():
    def game(number, winner, loser, **fault):
        return Outcome(
            number,
            number,
            [SeatResult(winner, 0.0 if fault else 1.0, 0), SeatResult(loser, float(bool(fault)), 0, **fault)],
        )

    games = [game(0, "strong", "weak"), game(1, "strong", "broken", faults={"crash": 1}, replaced=1)]
    table = standings(["broken", "strong", "weak"], games, False)
    assert [(row.bot, row.win_rate) for row in table] == [("strong", 0.5), ("weak", 0), ("broken", 0)]
