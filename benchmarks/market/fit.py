"""Fits the weights by which Black Market's expert judges its chance of winning, and prints them.

python -m benchmarks.market.fit --games 12000 --seed 10000

The games are between four seats that bid as the expert's forecasts do, and sell as `normal` does. The weights
are those under which the winners were likeliest, given everyone's coins and goods after each turn.
"""

import argparse
from random import Random

import numpy as np
from msgspec.structs import astuple

from blacktable.engine import Seeded, Setup, Turn, derive_seed
from blacktable.games.black_market import GAME
from blacktable.games.black_market.auction import Auction, Node
from blacktable.games.black_market.bots import resale_value
from blacktable.games.black_market.options import Options
from blacktable.games.black_market.outlook import Outlook, Weights
from blacktable.games.black_market.turn import BeginTurn, hold_armistice

OPTIONS = Options()
SEATS = 4
START = Weights(0, 0, 0, 0.05, 0, 0, 0, 0, 0, 0, unit_variance=3, turn_variance=20, independence=1)


def play(seed: int) -> tuple[list[list[list[int]]], float]:
    """Each seat's coins and then goods, after each turn; and the first seat's share of the win."""
    state, rng, chance = GAME.start(Setup(SEATS, OPTIONS, None)), Random(seed), Turn(0, Seeded(seed))
    names, positions = list(state.bag), []
    for turn in range(1, OPTIONS.turns + 1):
        # An auction counts seats from the active one.
        active = (seed + turn) % SEATS
        traders = state.traders[active:] + state.traders[:active]
        BeginTurn().run(state, chance)
        value = resale_value(OPTIONS.turns - turn, OPTIONS)
        for good, price in state.prices.items():
            for trader in state.traders if price >= value else ():
                state.hand_in(trader, good, trader.goods[good], price)
        lots = [lot for lot in state.lots.values() if lot.base < value]
        auction = Auction(
            me=-active % SEATS,
            value=value,
            coins=tuple(trader.coins for trader in traders),
            goods=tuple(tuple(trader.goods.values()) for trader in traders),
            lots=tuple(Node.of(lot.units, lot.base, (), value) for lot in lots),
            kinds=tuple(names.index(lot.good) for lot in lots),
        )
        order = [*rng.choices(range(SEATS), k=20), *range(SEATS)]
        coins, goods = auction.closed(auction.played_out(auction.lots, order))
        for trader, purse, held in zip(traders, coins, goods, strict=True):
            trader.coins, trader.goods = purse, dict(zip(names, held, strict=True))
        for good, held in zip(OPTIONS.goods, zip(*goods, strict=True), strict=True):
            state.bag[good.name] = good.units - sum(held)
        positions.append([[trader.coins, *trader.goods.values()] for trader in state.traders])
    hold_armistice(state, chance)
    purses = [trader.coins for trader in state.traders]
    return positions, (purses[0] == max(purses)) / purses.count(max(purses))


def chances(weights: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """`positions` is by turn, seat, coins or good, and game."""
    named, promises = Weights(*weights), []
    for turn, position in enumerate(positions, 1):
        outlook = Outlook(OPTIONS, turn, 0, named)
        odds = np.array(outlook.log_odds(position[:, 0], outlook.by_goods(position[:, 1:])))
        promises.append(-named.independence * np.log1p(np.exp(-odds)).sum(0))
    return np.exp(np.concatenate(promises)).clip(1e-4, 1 - 1e-4)


def fit(positions: np.ndarray, wins: np.ndarray) -> Weights:
    """Fisher scoring, in half steps at first, since the start is far off."""
    weights, won = np.array(astuple(START), float), np.tile(wins, len(positions))
    for step in (0.5, 0.5, 0.5, 1, 1, 1, 1):
        now = chances(weights, positions)
        slopes = np.array([chances(weights + 1e-4 * unit, positions) - now for unit in np.eye(len(weights))])
        slopes /= 1e-4
        weighted = slopes / (now * (1 - now) + 0.003)
        weights += step * np.linalg.solve(weighted @ slopes.T, weighted @ (won - now))
    return Weights(*weights.round(3).tolist())


def games(count: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    positions, wins = np.zeros((OPTIONS.turns, SEATS, 1 + len(OPTIONS.goods), count)), np.zeros(count)
    for number in range(count):
        positions[..., number], wins[number] = play(derive_seed(seed, number))
    return positions, wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12000)
    parser.add_argument("--seed", type=int, default=10000)
    asked = parser.parse_args()
    print(fit(*games(asked.games, asked.seed)))


if __name__ == "__main__":
    main()
