"""W7: all seats sell at once, at the base prices."""

from collections import Counter

from blacktable.sdk import Ask, Prompts, Turn, must, offer, some_of

from .state import State, Trader


class Selling(Ask[State], frozen=True):
    def prompts(self, state: State) -> Prompts:
        return {
            seat: must(
                "ask-sell", [offer("sell", goods=some_of(units))], default={"verb": "sell", "goods": []}
            )
            for seat, trader in enumerate(state.traders)
            if not trader.done and (units := saleable(state, trader))
        }

    def on_sell(self, state: State, turn: Turn, goods: list[str]) -> None:
        trader = state.traders[turn.seat]
        for good, quantity in Counter(goods).items():
            state.hand_in(trader, good, quantity, state.prices[good])
            turn.log("sold", seat=turn.seat, good=good, quantity=quantity, price=state.prices[good])
        if not goods:
            turn.log("kept", seat=turn.seat)
        trader.done = True
        turn.stay()


def saleable(state: State, trader: Trader) -> list[str]:
    """A good's name once for each unit, so that one list can say what to sell."""
    return [good for good in state.prices for _ in range(trader.goods[good])]
