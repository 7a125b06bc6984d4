"""Six seats at six lots, through a famine, a tie and a reckoning to the armistice; then eight goods."""

from blacktable.games.black_market.options import GOODS
from tests.browser.phases.black_market import LOTS, full_market
from tests.games.black_market.test_rules import stock
from tests.harness import scripted


def finish_bidding(screen):
    while (match := screen.table.match).view(None).phase == "bidding":
        seat = next(seat for seat, prompt in match.prompts().items() if prompt.required)
        turn = match.state.turn
        screen.play(seat, "done")
        if screen.table.match.state.turn != turn:
            return


def sell_nothing(screen):
    while (match := screen.table.match).view(None).phase == "selling":
        screen.play(next(iter(match.prompts())), "sell", goods=[])


def play(screen):
    screen.show(full_market(turns=3, limits=True))
    screen.play(0, "sell", goods=["vodka", "medicine", "cow"])
    screen.look("selling", ".sold")
    sell_nothing(screen)
    screen.look("no-bids", "[data-good=vodka]")

    for seat in (1, 2, 3, 4, 5, 0):
        screen.play(seat, "bid", good="fuel", quantity=1, price=(seat or 6) + 1)
    for seat, good in [(1, "cow"), (2, "cow"), (3, "bread"), (4, "potatoes")]:
        screen.play(seat, "bid", good=good, quantity=2, price=3)
    screen.play(5, "bid", good="potatoes", quantity=2, price=4)
    screen.play(4, "limit", good="vodka", quantity=1, price=13)
    standings = [f"[data-standing={standing}]" for standing in ("leading", "tied", "outbid")]
    screen.look("bidding", *standings, secrets=["up to 13", "bis 13", ">13<"])

    finish_bidding(screen)
    screen.look("sharing", ".settling")
    screen.play(0, "share", *stock(**LOTS | {"bread": (2, 4)}), good="cow", shares=[2, 1])
    screen.look("reckoning", "[data-reckoning]")
    screen.end_moments()
    screen.look("next-turn", "[data-trader] .loss")

    sell_nothing(screen)
    screen.table.rig(*stock(**LOTS))
    finish_bidding(screen)
    screen.look("famine", "[data-curtain] .famine")
    screen.end_moments()
    sell_nothing(screen)
    finish_bidding(screen)
    screen.look("ending", "[data-place='5']")

    goods = [{"name": good.name, "die": good.die, "icon": good.icon, "units": 1} for good in GOODS]
    goods += [{"name": name, "die": "purple", "units": 1} for name in ("Silk stockings", "Cigarettes")]
    screen.show(scripted("black-market", 6, options={"goods": goods, "coins": 200}))
    for seat in range(6):
        screen.play(seat, "bid", good="cow", quantity=1, price=100 + seat)
    screen.play(0, "bid", good="bread", quantity=1, price=100)
    screen.look("eight-goods", "[data-good=Cigarettes]")
