"""Wartime Black Market: open bidding on scarce goods. The numbered rules are in text/en/rules.md."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from blacktable.sdk import (
    Agents,
    BadSetup,
    Bot,
    Game,
    Lobby,
    Message,
    Presentation,
    Prompt,
    RandomBot,
    Say,
    Setup,
    is_icon,
)

from .bots import Normal
from .describing import describe
from .encoding import MarketEncoding
from .expert import Expert
from .options import GOODS, Options
from .posts import MarketPosts
from .state import Limit, State, Trader
from .turn import ChooseFirst
from .view import View, state_of, view_of

if TYPE_CHECKING:
    from rich.console import RenderableType


class MarketLobby(Lobby):
    over_days = {"limits": True}

    def notes(self, seats: int, options: Options) -> list[Message]:
        """Points out a number of turns that makes every seat active equally often (W19)."""
        even = options.turns - options.turns % seats
        return [Message("note-turns", {"turns": even})] if 0 < even < options.turns else []


class MarketPresentation(Presentation):
    described_events = frozenset({"lot", "market-opens"})

    def describe(self, content: None, view: View, prompt: Prompt | None, say: Say) -> Iterable[str]:
        return describe(view, say)

    def draw(self, content: None, view: View, say: Say) -> "RenderableType":
        from .terminal import draw

        return draw(view, say)


class MarketAgents(Agents):
    def bots(self) -> Mapping[str, type[Bot[View]]]:
        return {"random": RandomBot, "normal": Normal, "expert": Expert}

    def imagine(self, view: View, content: Any, rng: Random) -> State:
        return state_of(view)

    def for_model(self, view: View, prompt: Prompt) -> Prompt | None:
        """It is asked again whenever it is outbid, so it needs neither limits nor a say once it is done."""
        offers = [offer for offer in prompt.offers if offer.verb not in ("limit", "unlimit")]
        return replace(prompt, offers=offers) if prompt.required else None

    def encoding(self) -> type[MarketEncoding]:
        return MarketEncoding

    def figures(self, state: State) -> Mapping[str, float | str]:
        return {
            "famines": sum(entry.famine for entry in state.ledger),
            "winning purse": max(trader.coins for trader in state.traders),
            "lowest purse": min(trader.coins for trader in state.traders),
        }


class BlackMarket(Game[State, View]):
    id = "black-market"
    min_seats = 2
    max_seats = 6
    minutes = 20
    min_age = 10
    icon = "cow"
    takes_text = False
    state_type = State
    view_type = View
    options_type = Options
    parts = (MarketLobby(), MarketPosts(), MarketPresentation(), MarketAgents())

    def start(self, setup: Setup) -> State:
        """Every unit begins in the bag, and every seat with coins and nothing else (W1, W2)."""
        options: Options = setup.options
        for good in options.goods if options.goods is not GOODS else ():
            if not is_icon(good.icon):
                raise BadSetup(
                    f"Option 'goods': game-icons.net has no icon called {good.icon!r}.",
                    wording=Message("setup-icon", {"icon": good.icon}),
                )
        bag = {good.name: good.units for good in options.goods}
        traders = [Trader(options.coins, dict.fromkeys(bag, 0)) for _ in range(setup.seats)]
        return State(steps=[ChooseFirst()], options=options, traders=traders, bag=bag)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def check(self, state: State) -> None:
        for good in state.options.goods:
            on_table = state.lots[good.name].units if good.name in state.lots else 0
            places = [state.bag[good.name], on_table, *(trader.goods[good.name] for trader in state.traders)]
            assert sum(places) == good.units, good.name
            assert min(places) >= 0, good.name
        assert min(state.free_coins()) >= 0

    def disguise(self, state: State, seat: int | None, rng: Random) -> None:
        """Nobody knows another's limits (W22)."""
        for other, trader in enumerate(state.traders):
            if other != seat and state.options.limits and state.phase == "bidding":
                trader.limits = {
                    good: Limit(1, rng.randint(1, 9)) for good in state.lots if rng.random() < 0.5
                }


GAME = BlackMarket()
