"""The course of a turn and of the game: stock, prices, famine and the armistice."""

from blacktable.sdk import Result, Step, Turn

from .bidding import Bidding, OpenMarket, Settle
from .lot import Lot
from .selling import Selling
from .state import Ledger, State


class ChooseFirst(Step[State], frozen=True):
    """Chance picks the first active seat (W3)."""

    def run(self, state: State, turn: Turn) -> None:
        state.active = turn.pick(range(len(state.traders)))
        turn.then(BeginTurn())


class BeginTurn(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        state.turn += 1
        state.phase = "selling"
        state.clear_marks()
        turn.log("turn-begins", turn=state.turn, seat=state.active)
        if state.turn == state.options.turns:
            turn.log("last-turn", ending=state.options.ending)
        stock = draw_stock(state, turn)
        roll_prices(state, turn, list(stock))
        state.lots = {good: Lot(good, stock[good], state.prices[good], state.active) for good in stock}
        for lot in state.lots.values():
            turn.log("lot", good=lot.good, quantity=lot.units, price=lot.base)
        state.famine = list(state.prices.values()).count(1) >= state.options.famine
        if state.famine:
            strike_famine(state, turn)
        turn.then(Selling(), OpenMarket(), Bidding(), Settle(), EndTurn())


class EndTurn(Step[State], frozen=True):
    """The next seat becomes active, unless the turns are used up or the bag is empty (W10, W19)."""

    def run(self, state: State, turn: Turn) -> None:
        write_ledger(state)
        if state.turn < state.options.turns and any(state.bag.values()):
            state.active = (state.active + 1) % len(state.traders)
            turn.then(BeginTurn())
            return
        if state.options.ending == "armistice":
            hold_armistice(state, turn)
        state.phase = "over"
        state.result = Result.highest([trader.coins for trader in state.traders])
        turn.log(
            "won", seats=state.result.winners, count=len(state.result.winners), coins=max(state.result.scores)
        )


def draw_stock(state: State, turn: Turn) -> dict[str, int]:
    """Draw the turn's units from the bag, or all that it has (W4)."""
    units = [good for good, count in state.bag.items() for _ in range(count)]
    stock = dict.fromkeys(state.bag, 0)
    for _ in range(min(state.options.stock, len(units))):
        good = turn.pick(units)
        units.remove(good)
        state.bag[good] -= 1
        stock[good] += 1
    return {good: count for good, count in stock.items() if count}


def roll_prices(state: State, turn: Turn, goods: list[str]) -> None:
    """Roll one die for each good, to set its price (W5)."""
    state.prices = {good: turn.roll(state.options.sides) for good in goods}


def strike_famine(state: State, turn: Turn) -> None:
    """Everyone puts one unit of each good that they own back in the bag, for nothing (W6)."""
    turn.log("famine")
    for seat, trader in enumerate(state.traders):
        lost = [good for good, count in trader.goods.items() if count]
        for good in lost:
            state.hand_in(trader, good, 1, price=0)
        if lost:
            turn.log("starved", seat=seat, goods=lost)


def hold_armistice(state: State, turn: Turn) -> None:
    """Roll every die a last time, and sell all goods at those prices (W20)."""
    turn.log("armistice")
    state.famine = False
    roll_prices(state, turn, list(state.bag))
    for good, price in state.prices.items():
        turn.log("last-price", good=good, price=price)
    for seat, trader in enumerate(state.traders):
        for good, quantity in trader.goods.items():
            if quantity:
                state.hand_in(trader, good, quantity, state.prices[good])
                turn.log("sold", seat=seat, good=good, quantity=quantity, price=state.prices[good])
    write_ledger(state)


def write_ledger(state: State) -> None:
    purses = tuple(trader.coins for trader in state.traders)
    state.ledger += (Ledger(dict(state.prices), purses, state.famine),)
